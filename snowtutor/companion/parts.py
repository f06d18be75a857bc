"""What a game may supply for a real table. Each part is optional."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, TypeVar

from ..engine import Error
from ..shelf import Title

if TYPE_CHECKING:
    from .galleries import Gallery
    from .live.trackers import Trackers
    from .scoring import ScoreSheet
    from .setup import Setup

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Companion:
    """With `setup` or `trackers`, the title's widgets need a companion/ folder to draw them."""

    wording: Traversable | None = None  # players' words, laid out as our own wording.toml is
    starters: Sequence[str] = ()  # questions that the lookup suggests
    aid: Mapping[str, str] | None = None  # by heading: rule ids without their first word
    setup: Setup | None = None
    score_sheet: ScoreSheet | None = None
    gallery: Gallery | None = None  # with it, an owner can enter their own cards
    trackers: Trackers | None = None


@cache
def companion_of(title: Title) -> Companion:
    return title.companion() if title.companion else Companion()


def needed(part: T | None, title: Title, name: str) -> T:
    if part is None:
        raise Error(f"{title.name} has no {name}.")
    return part
