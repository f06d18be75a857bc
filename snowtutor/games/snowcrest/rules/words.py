"""Counting in this game's words."""

from functools import partial

from snowtutor import engine

UNCOUNTED = frozenset(["barley", "gold", "juniper"])
count = partial(engine.count, uncounted=UNCOUNTED)
