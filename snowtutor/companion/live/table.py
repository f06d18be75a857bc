"""What every game's table holds."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Generic, Literal, NoReturn, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field

from ...engine import Error, IllegalMove, Refusal, Rule, RuleId
from ...engine.names import name_key

P = TypeVar("P", bound=Struct)

Count = Annotated[int, Meta(ge=0, le=99)]
Amount = Annotated[int, Meta(ge=1, le=99)]
Delta = Annotated[int, Meta(ge=-20, le=20)]
Points = Annotated[int, Meta(ge=0, le=999)]
Seat = Annotated[int, Meta(ge=0, le=3)]
Face = Annotated[int, Meta(ge=1, le=6)]
Name = Annotated[str, Meta(min_length=1, max_length=30)]
Day = Annotated[date, Meta(extra={"js": "string"})]
Tone = Literal["", "good", "bad"]


class Said(Struct):
    """An answer or an announcement, with the id of its rule."""

    text: str
    rule: RuleId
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


def tidy_names(typed: Sequence[str]) -> list[str]:
    names = [" ".join(name.split()) for name in typed]
    for seat, name in enumerate(names):
        if not name_key(name):
            raise Error(f"Player {seat + 1} needs a name.")
        if name_key(name) in map(name_key, names[:seat]):
            raise Error(f"Two players are called {name}. Add an initial.")
    return names


class Bookmark(Struct):
    """Where Teach my table has got to."""

    stage: Literal["aim", "setup", "play", "done"] = "setup"
    step: Count = 0  # of setup
    scene: str = ""  # the script's cue; "" for the one that the position itself calls for
    told: list[str] = []
    fresh: list[str] = []  # the rules that have only just come up
    ticked: list[str] = []  # the steps of setup that were done on the checklist, by their text


class Pad(Struct):
    step: Count = 0  # where a phone opens it: the page that was last written on
    finished: bool = False  # the group has said that these are the final scores
    entered: dict[str, int] = {}  # by "seat column"; these overrule the trackers
    day: Day | UnsetType = UNSET  # on which they said so, by their own clock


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
    teaching: Bookmark = field(default_factory=Bookmark)
    pad: Pad = field(default_factory=Pad)

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def rivals(self, seat: int) -> list[int]:
        """Clockwise from the seat."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]

    def say(self, rule: Rule, text: str, tone: Tone = "") -> None:
        self.news.append(said(rule, text, tone))
