"""What a game may supply to be taught with. Each part is optional."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from ..engine.forms import Part
    from ..shelf import Title
    from .drills.drill import Kind
    from .goals import Goal
    from .habits import Spotter
    from .mining.aims import Seam

Position = dict[str, Any]  # as a lesson describes one


class Effort(NamedTuple):
    """The coach's. Where little is hidden it pays to look further, and else to deal more often."""

    rounds: int = 1  # how many more turns of its own it looks ahead
    work: int = 300  # it imagines another deal until it has tried out this many moves


@dataclass(frozen=True, kw_only=True)
class Editing:
    """What the position editor needs."""

    start: Position
    parts: Callable[[Any, Position, int], list[Part]]  # for a state, its position and a seat
    fit: Callable[[Position, str, int], None]  # trims a position to a ruleset and a player count
    allowed: Mapping[str, Sequence[Any]]  # fields that may take only these values
    unhidden: Position = field(default_factory=dict)  # laid over the position, for its author
    fixed_options: Sequence[str] = ()  # those that a position has left behind


@dataclass(frozen=True, kw_only=True)
class Teaching:
    drills: Sequence[Kind] = ()
    goals: Mapping[str, Goal] = field(default_factory=dict)  # for `Reach` and the editor
    mining: Seam | None = None
    editing: Editing | None = None
    effort: Effort = field(default_factory=Effort)
    habits: Sequence[Spotter] = ()  # for the review
    yardstick: str = ""  # a sentence on what `Ruleset.worth` counts, if that is not just the score
    taps: Mapping[str, int] = field(default_factory=dict)  # by verb, if its board needs over one


def teaching_of(title: Title) -> Teaching:
    return title.teaching() if title.teaching else Teaching()
