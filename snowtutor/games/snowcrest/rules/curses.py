"""Facing the curses of a forest card or a Guardian."""

from collections.abc import Iterator

from snowtutor.engine import Move, Pending, Refusal

from . import rules
from .buildings import discard_building
from .cards import clear_space
from .omens import take_omens
from .pack import Spirit
from .payment import Pay, funds, might_raise, what_you_can_raise
from .state import SnowcrestDecision, SnowcrestState, building_name
from .village import NOT_DOWN, SPACE_INDEX, SPACES
from .vocabulary import PIECES, Amount
from .words import count

OFFER, OMEN = Move("offer"), Move("omen")


def curses(state: SnowcrestState, seat: int, spirit: Spirit) -> list[Pending]:
    """The seat's own curse, then each opponent's, part by part."""
    steps: list[Pending] = [
        FaceCurse(seat, need.n, need.what, part) for part, need in enumerate(spirit.curse)
    ]
    for rival in state.rivals(seat):
        steps += [
            CurseRival(rival, need.n, need.what, part)
            for part, need in enumerate(spirit.lesser_curse)
        ]
    return steps


def _spare_pieces(state: SnowcrestState, seat: int, what: str) -> list[str]:
    """The pieces of that kind that the seat could give up."""
    player = state.players[seat]
    if what == "hand card":
        return player.hand
    if what == "building":
        return player.buildings
    in_use = state.in_use(seat)
    return [SPACES[s] for s in NOT_DOWN[player.down] if player.village[s] and s != in_use]


def _anti_curses(state: SnowcrestState, seat: int) -> Iterator[str]:
    village = state.players[seat].village
    for space in _spare_pieces(state, seat, "village card"):
        if state.pack.cards[village[SPACE_INDEX[space]]].anti_curse:
            yield space


def _guard_village_card(
    state: SnowcrestState, seat: int, piece: str, otherwise: Refusal
) -> Refusal | None:
    """Refuse all but a face-up card of the seat's village that is not acting."""
    if piece in _spare_pieces(state, seat, "village card"):
        return None
    if SPACE_INDEX.get(piece) == state.in_use(seat):
        return Refusal(rules.PAY_ITSELF, "That card is busy with this very action.")
    return otherwise


class CurseRival(Pending, frozen=True):
    """Ask an opponent, unless everyone can see that the Omen is all that they can choose."""

    seat: int
    n: int
    what: str
    part: int

    def run(self, state: SnowcrestState) -> None:
        seat = self.seat
        text = "The curse asked {who} for {need}."
        state.tell(rules.CURSE_RIVALS, "curse", seat, text, need=Amount(self.n, self.what))
        if self.what in PIECES:
            means = len(_spare_pieces(state, seat, self.what))
        else:
            means = might_raise(state, seat, self.what)
        guardian = state.pack.spirits[state.spirit].guardian
        if means >= self.n or (guardian and any(_anti_curses(state, seat))):
            state.push(FaceCurse(seat, self.n, self.what, self.part))
        else:
            why = f"for lack of {Amount(self.n, self.what)} to give {state.source()}"
            take_omens(state, seat, 1, rules.CURSE_OMEN, why)


class FaceCurse(SnowcrestDecision, frozen=True):
    n: int
    what: str
    part: int

    verbs = ("offer", "omen", "ward")
    rule = rules.CURSE_OMEN
    always_ask = True

    @property
    def need(self) -> Amount:
        return Amount(self.n, self.what)

    def candidates(self, state: SnowcrestState) -> list[Move]:
        return [*(Move("ward", space) for space in _anti_curses(state, self.seat)), OFFER, OMEN]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        if move.verb == "ward":
            return self._guard_ward(state, move.what)
        if move.verb == "omen":
            return None
        if self.what in PIECES:
            spare = len(_spare_pieces(state, self.seat, self.what))
            if spare < self.n:
                return self._all_or_nothing(f"You have {spare or 'none'} to give.")
        elif funds(state, self.seat, self.what) < self.n:
            return self._all_or_nothing(what_you_can_raise(state, self.seat, self.what))
        return None

    def _all_or_nothing(self, means: str) -> Refusal:
        return Refusal(rules.CURSE_PARTS, f"The curse asks for {self.need}. {means}")

    def _guard_ward(self, state: SnowcrestState, piece: str) -> Refusal | None:
        if not state.pack.spirits[state.spirit].guardian:
            return Refusal(
                rules.ANTI_CURSE_WHO,
                "This is a forest card. An anti-curse works only on Guardians.",
            )
        if piece in _anti_curses(state, self.seat):
            return None
        refusal = Refusal(rules.ANTI_CURSE, "That is not a face-up card with the anti-curse icon.")
        return _guard_village_card(state, self.seat, piece, refusal) or refusal

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat = self.seat
        if move.verb == "omen":
            take_omens(state, seat, 1, self.rule)
        elif move.verb == "ward":
            player, space = state.players[seat], SPACE_INDEX[move.what]
            player.down |= 1 << space
            text = "{who} flipped the {name}, and so kept {need}."
            facts = {"name": state.name(player.village[space]), "space": move.what}
            state.tell(rules.ANTI_CURSE, "ward", seat, text, need=self.need, **facts)
        else:
            state.tell(self.rule, "offer", seat, "{who} chose to give up {need}.", need=self.need)
            if self.what in PIECES:
                state.push(GiveUp(seat, self.n, self.what))
            else:
                state.push(Pay(seat, self.what, self.n, "the curse"))

    def prompt(self, state: SnowcrestState) -> str:
        name = state.pack.spirits[state.spirit].name
        return f"{name} asks for {self.need}. Give that up, or take an Omen."

    def label(self, state: SnowcrestState, move: Move) -> str:
        if move.verb == "ward":
            card = state.players[self.seat].village[SPACE_INDEX[move.what]]
            return f"Flip the {state.name(card)} to ignore it"
        return "Take an Omen" if move.verb == "omen" else f"Give up {self.need}"

    def out_of_place(self, state: SnowcrestState, move: Move) -> Refusal:
        if move.verb in ("pay", "discard"):
            return self.guard(state, OFFER) or Refusal(
                self.rule, f"First choose: give up {self.need}, or take an Omen."
            )
        return SnowcrestDecision.out_of_place(self, state, move)


class GiveUp(SnowcrestDecision, frozen=True):
    """Discard cards or buildings to a curse, one at a time."""

    n: int
    what: str

    verbs = ("discard",)
    rule = rules.CURSE_PARTS

    def candidates(self, state: SnowcrestState) -> list[Move]:
        pieces = dict.fromkeys(_spare_pieces(state, self.seat, self.what))
        return [Move("discard", piece) for piece in pieces]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        if move.what in _spare_pieces(state, self.seat, self.what):
            return None
        refusal = Refusal(self.rule, f"The curse asks you for {Amount(self.n, self.what)}.")
        if self.what == "village card":
            return _guard_village_card(state, self.seat, move.what, refusal)
        return refusal

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat, piece = self.seat, move.what
        if self.what == "building":
            discard_building(state, seat, piece)
        elif self.what == "village card":
            clear_space(state, seat, SPACE_INDEX[piece], rules.CURSE_DISCARD)
        else:
            state.players[seat].hand.remove(piece)
            state.players[seat].discards.append(piece)
            text = "{who} discarded the {name}."
            state.tell(rules.CURSE_OMEN, "discard", seat, text, name=state.name(piece), piece=piece)
        if self.n > 1:
            state.push(GiveUp(seat, self.n - 1, self.what))

    def prompt(self, state: SnowcrestState) -> str:
        if self.what == "hand card":
            return f"Discard {count(self.n, 'card')} from your hand."
        return f"Discard {Amount(self.n, self.what)}."

    def label(self, state: SnowcrestState, move: Move) -> str:
        piece = move.what
        if self.what == "building":
            return f"Discard your {building_name(piece)}"
        if self.what == "village card":
            piece = state.players[self.seat].village[SPACE_INDEX[piece]]
        return f"Discard the {state.name(piece)}"
