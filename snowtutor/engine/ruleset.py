"""What a game must provide to be played, shown, stored and taught."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from .chance import Chance
from .errors import Error, quoted
from .rules import Rule
from .state import State
from .words import listing

S = TypeVar("S", bound=State)
View = dict[str, Any]


class ScoreLine(msgspec.Struct, frozen=True):
    label: str
    points: int
    rule: Rule


class Result(msgspec.Struct, frozen=True):
    scores: list[int]
    winners: list[int]
    lines: list[list[ScoreLine]]  # by seat; they add up to the score
    verdict: str = ""  # what decided it, when the totals alone do not say


class Preset(msgspec.Struct, frozen=True):
    """A way to play that has its own button and its own stored game, such as a campaign."""

    id: str
    title: str
    blurb: str
    players: int
    options: dict[str, Any]


class Option(NamedTuple):
    name: str
    title: str
    description: str
    values: Sequence[Any]
    default: Any
    players: Sequence[int]  # the counts at which it can be changed


class Deck(NamedTuple):
    """A face-down pile whose next card a teacher may choose."""

    title: str
    cards: list[Any]  # the position's own list
    names: Sequence[str]  # of those cards, in the same order
    top: int = 0  # 0 or -1


class Ruleset(ABC, Generic[S]):
    id: str
    title: str
    players: range
    seat_word = "player"
    seat_names: Sequence[str] = ("Red", "Blue", "Green", "Gold")
    cooperative = False  # nothing is hidden between seats, and they win or lose together
    rolls_dice = False
    # Kinds of event from free moves that can go round for ever. A search overlooks them, and so
    # sees that it has come full circle, unless its goal asks about them.
    idle_events: Sequence[str] = ()
    rules: Sequence[Rule]
    verbs: Mapping[str, str]  # see `parse_move`
    presets: Sequence[Preset] = ()
    screen_options: Mapping[str, Any] = {}  # where free play's defaults differ from `new_game`'s

    state_type: type[S]
    pack_type: type[msgspec.Struct]
    options_type: type[msgspec.Struct]
    position_type: type[msgspec.Struct]

    @abstractmethod
    def practice_pack(self) -> Any: ...

    @abstractmethod
    def deal(self, players: int, options: Any, pack: Any, chance: Chance) -> S:
        """Set the table by the rules, telling each rule of setup as an event."""

    @abstractmethod
    def arrange(self, players: int, options: Any, pack: Any, chance: Chance, position: Any) -> S:
        """Set the table as a `position_type` describes it; the rest takes plain defaults."""

    @abstractmethod
    def audit(self, state: S) -> None:
        """Raise `Error` if the position is impossible: a piece lost, doubled or out of range."""

    @abstractmethod
    def view(self, state: S, seat: int) -> View:
        """Plain JSON data that holds only what the seat may know."""

    @abstractmethod
    def onlookers_view(self, state: S, seat: int) -> View:
        """The seat's view without its hand, or anything that would betray what is in it."""

    @abstractmethod
    def describe(self, view: View) -> str:
        """The board as a few lines of text."""

    @abstractmethod
    def result(self, state: S) -> Result:
        """The score if the game ended now."""

    @abstractmethod
    def redeal(self, state: S, seat: int, random: Random) -> None:
        """Deal afresh all that the seat cannot see, in a way that ignores how it lay before."""

    @abstractmethod
    def worth(self, state: S, seat: int) -> float:
        """How good the position is for the seat, in points; bots steer by it."""

    def decks(self, state: S) -> list[Deck]:
        return []

    def imagine(self, state: S, seat: int, random: Random) -> S:
        """A position that the seat cannot tell from this one; all that a bot may search."""
        state = state.copy()
        state.chance = Chance(random.getrandbits(63))
        self.redeal(state, seat, random)
        return state

    def offered_options(self) -> list[Option]:
        """The options that players choose: each bool or Literal with a `Meta(title=...)`."""
        shape: Any = msgspec.inspect.type_info(self.options_type)
        return [
            Option(
                field.name,
                about["title"],
                about.get("description", ""),
                getattr(field.type.type, "values", (False, True)),
                field.default,
                about.get("players", list(self.players)),
            )
            for field in shape.fields
            if "title" in (about := getattr(field.type, "extra_json_schema", None) or {})
        ]

    def check_players(self, players: object) -> None:
        if type(players) is not int or players not in self.players:
            given = players if type(players) is int else quoted(players)
            raise Error(
                f"{self.title} is for {listing(self.players, 'or')} {self.seat_word}s, not {given}."
            )
