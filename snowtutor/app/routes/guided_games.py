"""A lesson's guided game, among its learner's kept games once it is finished."""

import time
from contextlib import suppress

from ...engine import Error
from ...shelf import title_of
from ...tutor.sessions.exercises import GuidedExercise
from ..rooms.protocol import GUEST, PERSON
from ..store.kept_games import GUIDED, key_of, own_slot
from .page import Learner, link


def keep_guided(learner: Learner, exercise: GuidedExercise, notebook: str, step: str) -> None:
    """Adds to what the exercise already stores. Its rivals are the lesson's, and no named bot."""
    title, keep_step = title_of(exercise.game.ruleset.id), exercise.keep
    kept = learner.kept_games(title)
    seats = [GUEST if bot else PERSON for bot in exercise.bots]
    ended: str | None = None  # the slot of the ending that is on the screen

    def file(at: float | None) -> None:
        nonlocal ended
        slot = own_slot(title.id, GUIDED, notebook, step, exercise.line)
        if at or not kept.find(key_of(slot)):
            kept.put(slot, exercise.game, seats, at)
        ended = slot
        exercise.kept = link(title, "games", key_of(slot)) if kept.find(key_of(slot)) else None

    def keep() -> None:
        nonlocal ended
        with learner.database.transaction():
            keep_step()
            if exercise.game.is_over:
                file(time.time())
            elif ended and exercise.last_choice():  # taken back, and not started again
                kept.withdraw(ended)
        ended = ended if exercise.game.is_over else None

    exercise.keep = keep
    if exercise.game.is_over:  # it may be from before such games were kept
        with suppress(Error):
            file(None)
