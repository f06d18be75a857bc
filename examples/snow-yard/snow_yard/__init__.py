"""Snow Yard's title. The shelf imports this on every start, so the rules load only when asked."""

from pathlib import Path
from typing import Any

from snowtutor.kit import Ruleset, Title

HERE = Path(__file__).parent


def _rulesets() -> list[Ruleset[Any]]:
    from .rules import SnowYard

    return [SnowYard()]


TITLE = Title(
    "snow-yard",
    "Snow Yard",
    "Shovel drifts into snowmen, and keep the ground round them clear.",
    rulesets=("snow-yard",),
    load=_rulesets,
    tutorials=HERE / "tutorials",
    scenarios=HERE / "scenarios",
)
