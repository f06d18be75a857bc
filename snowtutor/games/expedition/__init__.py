"""Expedition's title."""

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
    "map", "weather", "goal", "die", "resources", "actions", "camp", "event", "squad", "hand",
    "legend", "rivals", "missions", "limits", "deck", "report", "purse", "roster", "shop", "school",
    "recruits",
)  # fmt: skip

TITLE = Title(
    "expedition",
    "Expedition",
    "Lead a squad across a frozen map, and bring them home.",
    rulesets=("expedition",),
    load=_rulesets,
    order=4,
    widgets=WIDGETS / "expedition",
    tutorials=NOTEBOOKS / "tutorials" / "expedition",
    scenarios=NOTEBOOKS / "scenarios" / "expedition",
    explorables=NOTEBOOKS / "explorables" / "expedition",
    areas=_AREAS,
    parts={
        "map": ["weather", "map", "event", "plan", "actions", "camp"],
        "hand": ["hand", "plan"],
        "stores": ["die", "resources"],
        **{n: [n] for n in ("camp", "squad", "goal", "legend", "rivals")},
    },
    teaching=_teaching,
    companion=_companion,
)
