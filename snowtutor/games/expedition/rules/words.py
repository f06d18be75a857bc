"""Counting in this game's words."""

from functools import partial

from snowtutor import engine

UNCOUNTED = frozenset(["gold", "ap", "luck", "spirit", "frost"])
count = partial(engine.count, uncounted=UNCOUNTED)
