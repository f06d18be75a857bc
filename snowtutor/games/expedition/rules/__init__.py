"""Expedition: our playable version of the mission walkthrough of *Klondike*."""

from .ruleset import ExpeditionRules

RULESETS = (ExpeditionRules(),)
