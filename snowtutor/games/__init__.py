"""The list of games. A game's rules are imported only when someone plays it."""

from importlib import import_module
from typing import Any, NamedTuple

from ..engine import Rule, Ruleset, unknown


class Title(NamedTuple):
    """One box on the shelf."""

    id: str  # its folder under notebooks/
    name: str
    blurb: str
    package: str  # its folder under games/ and widgets/
    rulesets: tuple[str, ...]

    def rules(self) -> list[Rule]:
        """The rules of all its rulesets, each once."""
        every = (rule for name in self.rulesets for rule in find_ruleset(name).rules)
        return list(dict.fromkeys(every))


TITLES = (
    Title(
        "snowcrest",
        "Snowcrest",
        "Flip cards in a mountain village, and race for scrolls.",
        "snowcrest",
        ("snowcrest", "snowcrest-basic"),
    ),
    Title(
        "new-season",
        "Snow Planner: New Season",
        "Place your dice to run the best Hotel on the slope.",
        "snow_planner",
        ("new-season",),
    ),
    Title(
        "new-challenge",
        "Snow Planner: New Challenge",
        "Six rounds to build one resort together.",
        "snow_planner",
        ("new-challenge",),
    ),
    Title(
        "expedition",
        "Expedition",
        "Lead a squad across a frozen map, and bring them home.",
        "expedition",
        ("expedition",),
    ),
)

RULESET_IDS = tuple(ruleset for title in TITLES for ruleset in title.rulesets)


def title_of(ruleset: object) -> Title:
    for title in TITLES:
        if ruleset in title.rulesets:
            return title
    raise unknown("ruleset", ruleset, RULESET_IDS)


def find_ruleset(name: str) -> Ruleset[Any]:
    if isinstance(name, str):
        name = "-".join(name.lower().replace("_", " ").split())
    rulesets: tuple[Ruleset[Any], ...] = import_module(
        f".{title_of(name).package}", __name__
    ).RULESETS
    return next(ruleset for ruleset in rulesets if ruleset.id == name)
