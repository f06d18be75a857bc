"""One drill."""

import secrets

from ....shelf import Title
from ....tutor.drills import kinds_of
from ....tutor.drills.drill import Kind
from ....tutor.drills.exercise import DrillExercise
from ....tutor.sessions.shapes import Link
from ....widgets.board import SessionScreen
from ..page import Learner, NotFound, Shown, above, link
from ..shapes import StepDrawn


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
    onward: Link = {"label": "Another", "href": link(title, "drills", kind.id)}
    return drill_shown(title, kind, seed, onward, link(title, "drills", kind.id, seed))


def drill_shown(title: Title, kind: Kind, seed: int, onward: Link, address: str) -> Shown:
    exercise = DrillExercise(kind.drill(seed))
    exercise.onward = onward
    data: StepDrawn = {"title": "", "prose": "", "steps": []}
    return Shown("step", kind.title, data, above(title), SessionScreen(exercise), address=address)
