"""What every game's table holds, and what a game supplies to keep one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, NamedTuple, NoReturn, TypeVar

from msgspec import Meta, Struct, field

from ...engine import IllegalMove, Refusal, Rule

P = TypeVar("P", bound=Struct)

Count = Annotated[int, Meta(ge=0, le=99)]
Amount = Annotated[int, Meta(ge=1, le=99)]
Change = Annotated[int, Meta(ge=-20, le=20)]
Points = Annotated[int, Meta(ge=0, le=999)]
Seat = Annotated[int, Meta(ge=0, le=3)]
Face = Annotated[int, Meta(ge=1, le=6)]
Name = Annotated[str, Meta(min_length=1, max_length=30)]
Tone = Literal["", "good", "bad"]


class Said(Struct):
    """An answer or an announcement, with the id of its rule."""

    text: str
    rule: str
    tone: Tone = ""


def said(rule: Rule, text: str, tone: Tone = "") -> Said:
    return Said(text, rule.id, tone)


def objection(refusal: Refusal) -> Said:
    return said(refusal.rule, refusal.reason, "bad")


def refuse(rule: Rule, reason: str) -> NoReturn:
    raise IllegalMove(Refusal(rule, reason))


def heed(refusal: Refusal | None) -> None:
    if refusal:
        raise IllegalMove(refusal)


class Teaching(Struct):
    stage: Literal["setup", "play", "done"] = "setup"
    step: Count = 0  # of setup
    scene: str = ""  # "" for the one that the position itself calls for
    told: list[str] = []
    fresh: list[str] = []  # the rules that have only just come up


class Pad(Struct):
    step: Count = 0
    finished: bool = False
    entered: dict[str, int] = {}  # by "seat column"; these overrule the trackers


class Table(Struct, Generic[P]):
    ruleset: str
    names: list[Name]  # in turn order
    options: dict[str, bool | str]
    seed: int  # it also tells this game from the others in the history
    play: P
    round: Annotated[int, Meta(ge=1, le=999)] = 1
    seat: Seat = 0
    over: bool = False
    news: list[Said] = []
    teaching: Teaching = field(default_factory=Teaching)
    pad: Pad = field(default_factory=Pad)

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def rivals(self, seat: int) -> list[int]:
        """Clockwise from the seat."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]

    def say(self, rule: Rule, text: str, tone: Tone = "") -> None:
        self.news.append(said(rule, text, tone))


# It changes a copy of the table, and returns the label of its undo.
Command = Callable[..., str]


class Choice(NamedTuple):
    label: str
    icon: str
    to: str = ""  # the next scene
    command: Command | None = None


class Scene(NamedTuple):
    """One question of Teach my table."""

    ask: str  # {who} is the player whose turn it is
    rules: Sequence[Rule] = ()  # each is given only the first time
    choices: Sequence[Choice] = ()
    tool: str = ""  # the tracker to show with it
    moment: str = ""  # when an opening scene's moment changes, the teaching returns to it


class PadStep(NamedTuple):
    title: str
    ask: str
    rules: Sequence[Rule]
    columns: Sequence[str]


class Script(NamedTuple):
    opening: Callable[[Any], Scene]
    scenes: Mapping[str, Scene]
    rounds: int  # after which the trackers take over
    parting: Sequence[Rule]  # what the group must know before they do


@dataclass(frozen=True)
class Kit:
    """One game's part."""

    play: type[Struct]
    lay_out: Callable[[str, int, Mapping[str, Any]], Struct]  # ruleset, players, options
    commands: Sequence[Command]
    answers: Callable[[Any], dict[str, Any]]
    script: Script
    options: Sequence[str]  # those that matter at a real table
    pad: Sequence[PadStep] = ()
    tracked: Callable[[Any, int], Mapping[str, int]] = lambda table, seat: {}
    hints: Callable[[Any, int], Mapping[str, str]] = lambda table, seat: {}
