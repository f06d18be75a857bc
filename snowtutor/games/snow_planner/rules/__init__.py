"""Snow Planner's two expansions, on a practice base of our own."""

from .challenge.ruleset import NewChallenge
from .season.ruleset import NewSeason

RULESETS = (NewSeason(), NewChallenge())
