"""What a game must provide to be played, shown, stored and taught."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from .chance import Chance
from .errors import Error, quoted
from .events import Event
from .plain import as_text
from .rules import Rule
from .state import State
from .words import listing

S = TypeVar("S", bound=State)
View = Mapping[str, Any]  # a dict; a TypedDict, where the game says what is in it


class ScoreLine(msgspec.Struct, frozen=True):
    """One row of a seat's score, with the rule that gives it."""

    label: str
    points: int
    rule: Rule
    working: str = ""  # how this seat's points came about

    @property
    def text(self) -> str:
        return f"{self.label}: {self.working}" if self.working else self.label


class Result(msgspec.Struct, frozen=True):
    """The scores by seat, who wins, and why."""

    scores: list[int]
    winners: list[int]
    lines: list[list[ScoreLine]]  # by seat; they add up to the score
    verdict: str = ""  # what decided it, when the totals alone do not say

    @classmethod
    def highest(cls, lines: list[list[ScoreLine]]) -> "Result":
        """The highest total wins, and a tie is shared."""
        scores = [sum(line.points for line in own) for own in lines]
        return cls(scores, [seat for seat, n in enumerate(scores) if n == max(scores)], lines)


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


class _Nothing(msgspec.Struct, frozen=True):
    """The pack, options or position of a game that has none."""


class Ruleset(ABC, Generic[S]):
    """One way to play a game. It holds no position: each method is given one."""

    id: str
    title: str
    players: range
    seat_word = "player"
    seat_names: Sequence[str] = ("Red", "Blue", "Green", "Gold")
    cooperative = False  # nothing is hidden between seats, and they win or lose together
    rolls_dice = False
    uncounted: Container[str] = ()  # its nouns that take no plural, in lower case
    # Kinds of event from free moves that can go round for ever. A search overlooks them, and so
    # sees that it has come full circle, unless its goal asks about them.
    idle_events: Sequence[str] = ()
    rules: Sequence[Rule]
    verbs: Mapping[str, str]  # see `parse_move`
    # Verbs whose moves every seat sees in full. Of a rival's other moves, only the verb is told.
    open_verbs: Collection[str] = ()
    presets: Sequence[Preset] = ()
    screen_options: Mapping[str, Any] = {}  # where free play's defaults differ from `new_game`'s

    state_type: type[S]
    pack_type: type[msgspec.Struct] = _Nothing
    options_type: type[msgspec.Struct] = _Nothing
    position_type: type[msgspec.Struct] = _Nothing

    def practice_pack(self) -> Any:
        """The components to play with, where nobody has entered their own."""
        return self.pack_type()

    @abstractmethod
    def deal(self, players: int, options: Any, pack: Any, chance: Chance) -> S:
        """Set the table by the rules, telling each rule of setup as an event."""

    def arrange(self, players: int, options: Any, pack: Any, chance: Chance, position: Any) -> S:
        """Set the table as a `position_type` describes it; the rest takes plain defaults."""
        raise Error(f"{self.title} can only be dealt: it takes no position.")

    def audit(self, state: S) -> None:
        """Raise `Error` if the position is impossible: a piece lost, doubled or out of range."""
        return

    @abstractmethod
    def view(self, state: S, seat: int) -> View:
        """Plain JSON data that holds only what the seat may know."""

    @abstractmethod
    def onlookers_view(self, state: S, seat: int) -> View:
        """The seat's view without its hand, or anything that would betray what is in it."""

    def public_view(self, state: S, seat: int) -> View | None:
        """Only what every seat knows, from this one's side. None while there is nothing to see.

        Override it if a seat knows more than its hand that the others do not.
        """
        return self.onlookers_view(state, seat)

    def describe(self, view: Any) -> str:
        """The board as a few lines of text."""
        return as_text(view, self.seat_names)

    @abstractmethod
    def result(self, state: S) -> Result:
        """The score if the game ended now."""

    @abstractmethod
    def redeal(self, state: S, seat: int, random: Random) -> None:
        """Deal afresh all that the seat cannot see, in a way that ignores how it lay before."""

    def worth(self, state: S, seat: int) -> float:
        """How good the position is for the seat, in points; bots steer by it."""
        scores = list(self.result(state).scores)
        own = scores.pop(seat)
        return own + sum(scores) if self.cooperative else own - max(scores, default=0)

    def known_result(self, state: S, seat: int) -> Result:
        """The score as far as the seat can tell. Override it if hidden things score."""
        return self.result(self.imagine(state, seat, Random(0)))

    def past_bounds(self, pack: Any) -> list[str]:
        """Where a new pack asks more of a move than the game allows. A stored pack still opens."""
        return []

    def decks(self, state: S) -> list[Deck]:
        return []

    def unseen(self, state: S) -> object:
        """What is yet to come to light. A move has revealed something if this has changed."""
        return [(deck.cards[deck.top :][:1], len(deck.cards)) for deck in self.decks(state)]

    def is_a_look(self, event: Event) -> bool:
        """Whether it tells its seat something even if nothing turns up, as a search does."""
        return False

    def return_hands(self, state: S) -> None:
        """Put every hand back in its deck, so that no move, prompt or deck betrays one."""
        return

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

    def house_rules(self, options: Mapping[str, Any]) -> list[Rule]:
        """The Rulings that these options turn the other way, each as it then reads."""
        ours = self.options_type()
        return [
            msgspec.structs.replace(rule, text=rule.otherwise, reason="This is your house rule.")
            for rule in self.rules
            if rule.option in options and options[rule.option] != getattr(ours, rule.option)
        ]

    def check_players(self, players: object) -> None:
        if type(players) is not int or players not in self.players:
            given = players if type(players) is int else quoted(players)
            raise Error(
                f"{self.title} is for {listing(self.players, 'or')} {self.seat_word}s, not {given}."
            )


class OpenRuleset(Ruleset[S]):
    """A ruleset in which everything lies face up: no hands and no decks. Dice are fine."""

    def __init__(self) -> None:
        self.open_verbs = self.verbs

    def onlookers_view(self, state: S, seat: int) -> View:
        return self.view(state, seat)

    def redeal(self, state: S, seat: int, random: Random) -> None:
        """Nothing is hidden, and `imagine` has already changed the dice to come."""
