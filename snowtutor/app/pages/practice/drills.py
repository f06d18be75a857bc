"""One drill."""

import secrets
from typing import Any

from ....games import Title
from ....tutor.drills import kinds_of
from ....tutor.drills.drill import Kind
from ....tutor.drills.exercise import DrillExercise
from ....ui.board import Board
from ..page import Learner, NotFound, Shown, above, link


def fresh_seed() -> int:
    return secrets.randbelow(10**8)


def seed_in(words: list[str]) -> int:
    """The seed that an address gives, or else a fresh one."""
    if not words:
        return fresh_seed()
    if not (words[0].isascii() and words[0].isdecimal() and len(words[0]) < 10):
        raise NotFound
    return int(words[0])


def drill_page(_: Learner, title: Title, words: list[str]) -> Shown:
    kind = next((kind for kind in kinds_of(title) if words[:1] == [kind.id]), None)
    if kind is None:
        raise NotFound
    seed = seed_in(words[1:])
    onward = {"label": "Another", "href": link(title, "drills", kind.id)}
    return drill_shown(title, kind, seed, onward, link(title, "drills", kind.id, seed))


def drill_shown(title: Title, kind: Kind, seed: int, onward: dict[str, str], address: str) -> Shown:
    exercise = DrillExercise(kind.drill(seed))
    exercise.onward = onward
    data: dict[str, Any] = {"title": "", "prose": "", "steps": []}
    return Shown("step", kind.title, data, above(title), Board(exercise), address=address)
