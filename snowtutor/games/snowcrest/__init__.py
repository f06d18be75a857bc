"""Snowcrest's title."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from snowtutor.engine import Ruleset
from snowtutor.shelf import Title
from snowtutor.shipped import NOTEBOOKS, WIDGETS

if TYPE_CHECKING:
    from snowtutor.companion.parts import Companion
    from snowtutor.tutor.parts import Teaching


def _rulesets() -> Sequence[Ruleset[Any]]:
    from .rules import RULESETS

    return RULESETS


def _teaching() -> "Teaching":
    from .teaching import TEACHING

    return TEACHING


def _companion() -> "Companion":
    from .companion import COMPANION

    return COMPANION


_AREAS = (
    "village", "tokens", "hand", "display", "buildings", "omens", "middle", "achievements", "rivals"
)  # fmt: skip

TITLE = Title(
    "snowcrest",
    "Snowcrest",
    "Flip cards in a mountain village, and race for scrolls.",
    rulesets=("snowcrest", "snowcrest-basic"),
    load=_rulesets,
    order=1,
    widgets=WIDGETS / "snowcrest",
    tutorials=NOTEBOOKS / "tutorials" / "snowcrest",
    scenarios=NOTEBOOKS / "scenarios" / "snowcrest",
    explorables=NOTEBOOKS / "explorables" / "snowcrest",
    areas=_AREAS,
    parts={name: [name] for name in _AREAS},
    teaching=_teaching,
    companion=_companion,
)
