"""Counting in this game's words."""

from functools import partial

from snowtutor import engine

UNCOUNTED = frozenset(["snow", "bread"])
count = partial(engine.count, uncounted=UNCOUNTED)
