"""Farms, Forges and Altars."""

from snowtutor.engine import Move, Pending, Refusal

from . import rules
from .scrolls import claim_achievements
from .state import USED, SnowcrestDecision, SnowcrestState, building_name
from .vocabulary import BUILDINGS, a_building

TRACK_SLOTS = 8


def out_of_stock(state: SnowcrestState, kind: str) -> Refusal | None:
    if kind == "any":
        if any(state.supply.values()):
            return None
        return Refusal(rules.BUILDING_SUPPLY, "The supply has no buildings left.")
    if state.supply[kind]:
        return None
    return Refusal(rules.BUILDING_SUPPLY, f"The supply has no {kind.title()}s left.")


def build(state: SnowcrestState, seat: int, kind: str) -> None:
    if refusal := out_of_stock(state, kind):
        state.tell(refusal.rule, "no-building", seat, refusal.reason)
    elif kind == "any":
        state.push(ChooseBuilding(seat))
    elif len(state.players[seat].buildings) < TRACK_SLOTS:
        Erect(seat, kind).run(state)
    else:
        state.cite(rules.TRACK_LENGTH, "track-full", seat)
        state.push(MakeRoom(seat, kind), Erect(seat, kind))


def discard_building(state: SnowcrestState, seat: int, piece: str) -> None:
    state.players[seat].buildings.remove(piece)
    kind = piece.removeprefix(USED)
    state.supply[kind] += 1
    text = "{who} returned {name} to the supply."
    state.tell(rules.BUILDING_DISCARD, "discard", seat, text, name=a_building(kind), piece=piece)


def refresh(state: SnowcrestState, seat: int) -> None:
    player = state.players[seat]
    player.buildings = [piece.removeprefix(USED) for piece in player.buildings]
    state.tell(rules.REFRESH, "refresh", seat, "{whose} buildings were all refreshed.")


class Erect(Pending, frozen=True):
    seat: int
    kind: str

    def run(self, state: SnowcrestState) -> None:
        state.supply[self.kind] -= 1
        state.players[self.seat].buildings.append(self.kind)
        name = a_building(self.kind)
        state.tell(
            rules.BUILD, "build", self.seat, "{who} built {name}.", name=name, kind=self.kind
        )
        claim_achievements(state, self.kind, "building")


class ChooseBuilding(SnowcrestDecision, frozen=True):
    verbs = ("build",)
    rule = rules.BUILD

    def candidates(self, state: SnowcrestState) -> list[Move]:
        return [Move("build", kind) for kind in BUILDINGS]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        if move.what not in BUILDINGS:
            return Refusal(self.rule, "You can build a Farm, a Forge or an Altar.")
        return out_of_stock(state, move.what)

    def apply(self, state: SnowcrestState, move: Move) -> None:
        build(state, self.seat, move.what)

    def prompt(self, state: SnowcrestState) -> str:
        return "Choose a building from the supply."

    def label(self, state: SnowcrestState, move: Move) -> str:
        return f"Build {a_building(move.what)}"


class MakeRoom(SnowcrestDecision, frozen=True):
    kind: str

    verbs = ("discard",)
    rule = rules.TRACK_FULL

    def candidates(self, state: SnowcrestState) -> list[Move]:
        pieces = dict.fromkeys(state.players[self.seat].buildings)
        return [Move("discard", piece) for piece in pieces]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        if move.what in state.players[self.seat].buildings:
            return None
        return Refusal(self.rule, "Your track is full. Choose one of your own buildings.")

    def apply(self, state: SnowcrestState, move: Move) -> None:
        text = "{whose} track was full, so a building had to go."
        state.tell(self.rule, "make-room", self.seat, text)
        discard_building(state, self.seat, move.what)

    def prompt(self, state: SnowcrestState) -> str:
        return (
            f"Your track is full. Choose the building that your new {self.kind.title()} replaces."
        )

    def label(self, state: SnowcrestState, move: Move) -> str:
        return f"Replace your {building_name(move.what)}"
