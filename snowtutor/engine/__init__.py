"""What every game shares: moves, rules, decisions, chance, history and saves."""

from .chance import Chance
from .errors import BadPosition, Error, IllegalMove, quoted, unknown
from .events import Event
from .game import Game
from .moves import Move, number
from .rules import Refusal, Rule, Rulebook, RuleId
from .ruleset import Deck, Preset, Result, Ruleset, ScoreLine, View
from .state import Decision, Pending, State
from .words import capital, count, listing

__all__ = [
    "BadPosition",
    "Chance",
    "Decision",
    "Deck",
    "Error",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Pending",
    "Preset",
    "Refusal",
    "Result",
    "Rule",
    "RuleId",
    "Rulebook",
    "Ruleset",
    "ScoreLine",
    "State",
    "View",
    "capital",
    "count",
    "listing",
    "number",
    "quoted",
    "unknown",
]  # fmt: skip
