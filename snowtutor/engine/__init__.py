"""What every game shares: moves, rules, decisions, chance, history and saves."""

from .chance import Chance
from .errors import Error, IllegalMove, quoted, unknown
from .events import Event
from .game import Game
from .moves import Move, number
from .rules import Refusal, Rule, Rulebook
from .ruleset import Deck, Preset, Result, Ruleset, ScoreLine, View
from .state import Decision, State, Step
from .words import capital, count, listing

__all__ = [
    "Chance", "Decision", "Deck", "Error", "Event", "Game", "IllegalMove", "Move", "Preset",
    "Refusal", "Result", "Rule", "Rulebook", "Ruleset", "ScoreLine", "State", "Step", "View",
    "capital", "count", "listing", "number", "quoted", "unknown",
]  # fmt: skip
