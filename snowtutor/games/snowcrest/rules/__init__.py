"""Snowcrest, under its standard and its basic rules."""

from .ruleset import Snowcrest

RULESETS = (Snowcrest(basic=False), Snowcrest(basic=True))
