"""Endless quick questions on fresh positions, marked by the engine."""

from collections.abc import Sequence

from ...shelf import Title
from ..parts import teaching_of
from .drill import Kind


def kinds_of(title: Title) -> Sequence[Kind]:
    return teaching_of(title).drills
