"""A Snowcrest position."""

from typing import Annotated, Self

import msgspec

from snowtutor.engine import Decision, Move, Refusal, State

from . import rules
from .pack import Pack
from .village import SPACES_IN, lines_in
from .vocabulary import BUILDINGS

COLOURS = ("Red", "Blue", "Green", "Gold")
USED = "used-"  # a flipped Farm is "used-farm"
NOWHERE = -1


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    outbidders_pay: Annotated[
        bool,
        msgspec.Meta(
            title="Outbidders pay",
            description="Whoever outbids a Meditation pays their bid. Turn this off and they only "
            "show that they could.",
        ),
    ] = True
    all_juniper_from_forest: Annotated[
        bool,
        msgspec.Meta(
            title="All juniper comes from the forest",
            description="Turn this off and juniper from a Rest, an exchange or a reward comes "
            "from the supply.",
        ),
    ] = True


class Player(msgspec.Struct):
    tokens: dict[str, int]
    village: list[str]  # by space; "" is empty
    down: int  # a mask of the face-down spaces
    hand: list[str]  # kept sorted, so that a card that comes back lies where it did
    deck: list[str]  # like every deck here, its top card is first
    discards: list[str]
    buildings: list[str]
    omen: int  # the points at the marker
    black_omens: int
    scrolls: int
    achievements: list[str]
    deeds: dict[str, int]  # how often they did each thing that an achievement may count

    def copy(self) -> "Player":
        return Player(
            self.tokens.copy(),
            self.village.copy(),
            self.down,
            self.hand.copy(),
            self.deck.copy(),
            self.discards.copy(),
            self.buildings.copy(),
            self.omen,
            self.black_omens,
            self.scrolls,
            self.achievements.copy(),
            self.deeds.copy(),
        )

    def tally(self, thing: str, pack: Pack) -> int:
        """How many they have of anything that a card's text or an achievement counts."""
        if thing in self.tokens:
            return self.tokens[thing]
        if thing in BUILDINGS:
            return self.buildings.count(thing) + self.buildings.count(USED + thing)
        match thing:
            case "building":
                return len(self.buildings)
            case "hand card":
                return len(self.hand)
            case "village card":
                return 9 - self.village.count("")
            case "face-down card":
                return len(SPACES_IN[self.down])
            case "common villager":
                return sum(pack.cards[card].group == "common" for card in self.village if card)
            case "omen point":
                return self.omen
        return self.deeds.get(thing, 0)


class SnowcrestState(State, kw_only=True):
    pack: Pack
    options: Options
    basic: bool
    players: list[Player]
    display: list[str]  # "" is a gap
    commons: list[str]
    juniper: int  # in the forest
    forest: list[str]
    guardians: list[str]
    achievements: list[str]
    supply: dict[str, int]  # of buildings
    # Buildings that an arranged position leaves out. It never changes in play.
    boxed: dict[str, int] = msgspec.field(default_factory=dict)
    pool: int
    from_reserve: int = 0  # scrolls taken from the reserve, less those spent
    held: str = ""  # the card being added, until it has a space
    acting: int = NOWHERE  # the space of the active player's card in use
    spirit: str = ""  # the forest card or Guardian that is face up
    # A Meditation's bids, from the active player clockwise; 0 is a pass.
    bids: list[int] = msgspec.field(default_factory=list)
    # What paid the opening bid; a building is "#" and its slot.
    pledged: list[str] = msgspec.field(default_factory=list)

    def copy(self) -> Self:
        return type(self)(
            pack=self.pack,
            options=self.options,
            chance=self.chance.copy(),
            stack=self.stack.copy(),
            turn=self.turn,
            basic=self.basic,
            players=[player.copy() for player in self.players],
            display=self.display.copy(),
            commons=self.commons.copy(),
            juniper=self.juniper,
            forest=self.forest.copy(),
            guardians=self.guardians.copy(),
            achievements=self.achievements.copy(),
            supply=self.supply.copy(),
            boxed=self.boxed,
            pool=self.pool,
            from_reserve=self.from_reserve,
            held=self.held,
            acting=self.acting,
            spirit=self.spirit,
            bids=self.bids.copy(),
            pledged=self.pledged.copy(),
        )

    @property
    def active(self) -> int:
        return self.turn % len(self.players)

    def rivals(self, seat: int) -> list[int]:
        """The other seats, clockwise."""
        return [*range(seat + 1, len(self.players)), *range(seat)]

    def in_use(self, seat: int) -> int:
        """The space of the seat's card that is acting now, and so cannot be spent."""
        return self.acting if seat == self.turn % len(self.players) else NOWHERE

    def name(self, card: str) -> str:
        return self.pack.cards[card].name

    def source(self) -> str:
        """The card that is being resolved, in words."""
        if self.spirit:
            return self.pack.spirits[self.spirit].name
        return f"the {self.name(self.players[self.active].village[self.acting])}"


class SnowcrestDecision(Decision, frozen=True):
    """A Snowcrest decision. It knows why the moves that learners try too early are refused."""

    def out_of_place(self, state: SnowcrestState, move: Move) -> Refusal:
        if move.verb != "rest":
            return Refusal(self.rule, f"Not now. {self.prompt(state)}")
        if lines_in(state.players[self.seat].down):
            return Refusal(
                rules.REST_TIMING, "You have a line, but you Rest only when your next turn starts."
            )
        return no_line(state.players[self.seat].down)


def cannot_rest(face_down: int) -> Refusal | None:
    return None if lines_in(face_down) else no_line(face_down)


def no_line(face_down: int) -> Refusal:
    down = len(SPACES_IN[face_down])
    have = ("You have none.", "You have only one.", "You have only two.")
    facts = have[down] if down < len(have) else f"Your {down} do not make one."
    return Refusal(rules.REST, f"You can Rest only with three face-down cards in a line. {facts}")


def building_name(piece: str) -> str:
    """ "Farm", or "used Farm"."""
    kind = piece.removeprefix(USED)
    return kind.title() if kind == piece else f"used {kind.title()}"
