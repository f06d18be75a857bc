"""What a game's author imports. docs/adding-a-game.md walks through it."""

from .engine import (
    Chance,
    Decision,
    Deck,
    Error,
    Move,
    Pending,
    Refusal,
    Result,
    Rule,
    Rulebook,
    Ruleset,
    ScoreLine,
    State,
    count,
    listing,
    number,
    quoted,
)
from .engine.plain import piece
from .engine.ruleset import OpenRuleset
from .shelf import Title

__all__ = [
    "Chance",
    "Decision",
    "Deck",
    "Error",
    "Move",
    "OpenRuleset",
    "Pending",
    "Refusal",
    "Result",
    "Rule",
    "Rulebook",
    "Ruleset",
    "ScoreLine",
    "State",
    "Title",
    "count",
    "listing",
    "number",
    "piece",
    "quoted",
]
