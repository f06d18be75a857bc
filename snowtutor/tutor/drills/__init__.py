"""Endless quick questions on fresh positions, marked by the engine. One module a game."""

from collections.abc import Sequence
from importlib import import_module

from ...games import Title
from .drill import Kind


def kinds_of(title: Title) -> Sequence[Kind]:
    kinds: Sequence[Kind] = import_module(f".{title.id.replace('-', '_')}", __name__).KINDS
    return kinds
