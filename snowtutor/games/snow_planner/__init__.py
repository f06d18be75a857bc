"""Snow Planner's two titles."""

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


def _season_teaching() -> "Teaching":
    from .teaching import NEW_SEASON

    return NEW_SEASON


def _season_companion() -> "Companion":
    from .companion import NEW_SEASON

    return NEW_SEASON


def _challenge_teaching() -> "Teaching":
    from .teaching import NEW_CHALLENGE

    return NEW_CHALLENGE


def _challenge_companion() -> "Companion":
    from .companion import NEW_CHALLENGE

    return NEW_CHALLENGE


_AREAS = (
    "round", "dice", "choice", "areas", "projects", "station", "rooms", "windows", "hand", "shared",
    "goals", "tracks", "promotion", "works", "pyramid", "victory", "rivals",
)  # fmt: skip
_ALONE = ("projects", "station", "hand", "goals", "tracks", "works", "promotion", "rivals")
_PARTS = {
    "project-die": ["dice", "choice", "die-table", "projects"],
    "slope": ["dice", "choice", "areas"],
    "hotel": ["rooms", "windows"],
    **{name: [name] for name in _ALONE},
}

NEW_SEASON = Title(
    "new-season",
    "Snow Planner: New Season",
    "Place your dice to run the best Hotel on the slope.",
    rulesets=("new-season",),
    load=_rulesets,
    package="snow_planner",
    order=2,
    widgets=WIDGETS / "snow_planner",
    tutorials=NOTEBOOKS / "tutorials" / "new-season",
    scenarios=NOTEBOOKS / "scenarios" / "new-season",
    explorables=NOTEBOOKS / "explorables" / "new-season",
    areas=_AREAS,
    parts=_PARTS,
    teaching=_season_teaching,
    companion=_season_companion,
)
NEW_CHALLENGE = Title(
    "new-challenge",
    "Snow Planner: New Challenge",
    "Six rounds to build one resort together.",
    rulesets=("new-challenge",),
    load=_rulesets,
    package="snow_planner",
    builds_on=("new-season",),
    order=3,
    widgets=WIDGETS / "snow_planner",
    tutorials=NOTEBOOKS / "tutorials" / "new-challenge",
    scenarios=NOTEBOOKS / "scenarios" / "new-challenge",
    areas=_AREAS,
    parts=_PARTS | {"pyramid": ["pyramid"], "victory": ["victory"], "shared-events": ["shared"]},
    teaching=_challenge_teaching,
    companion=_challenge_companion,
)
