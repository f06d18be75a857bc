"""What a game supplies to keep a real table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Struct

from ...engine import Rule, unknown
from ...shelf import Title, title_of, titles
from ..parts import companion_of, needed
from .script import Command, Script
from .table import Said, Table


class Tool(Struct, frozen=True):
    """A tab of the table, and a tile that leads to it."""

    id: str
    tab: str
    title: str
    blurb: str
    icon: str


TEACH = Tool("teach", "Teach", "Teach my table", "From setup through your first rounds", "hint")
SCORE_PAD = Tool("score", "Score", "Score pad", "Step by step, with tie-breaks", "crown")


class PadSection(NamedTuple):
    title: str
    ask: str
    rules: Sequence[Rule]
    columns: Sequence[str]  # of the game's score sheet


class Onward(Struct, frozen=True):
    label: str
    command: str  # the name of one that takes no arguments


class Status(Struct, frozen=True):
    """What the banner says, and the buttons that move the game on. The last is the usual one."""

    onward: list[Onward]
    phase: str = ""  # while it is nobody's turn
    rounds: int | None = None
    reminder: Said | None = None


@dataclass(frozen=True, kw_only=True)
class Trackers:
    play: type[Struct]
    lay_out: Callable[[str, int, Mapping[str, Any]], Struct]  # ruleset, players, options
    commands: Sequence[Command]
    answers: Callable[[Any], Mapping[str, Any]]  # for its tools, which know no rule
    status: Callable[[Any], Status]
    tools: Sequence[Tool]  # that the game's companion/table.js draws
    script: Script
    options: Sequence[str] = ()  # those that matter at a real table
    pad: Sequence[PadSection] = ()
    pad_tool: Tool = SCORE_PAD
    tracked: Callable[[Any, int], Mapping[str, int]] = lambda table, seat: {}  # by column
    hints: Callable[[Any, int], Mapping[str, str]] = lambda table, seat: {}

    @property
    def tabs(self) -> list[Tool]:
        return [TEACH, *self.tools, *[self.pad_tool] * bool(self.pad)]


def title_named(game: str) -> Title:
    known = {title.id: title for title in titles()}
    if game not in known:
        raise unknown("game", game, known)
    return known[game]


def trackers_of(title: Title) -> Trackers:
    return needed(companion_of(title).trackers, title, "trackers")


def trackers_at(table: Table[Any]) -> Trackers:
    return trackers_of(title_of(table.ruleset))
