"""Keeping what each page's table shows about the learner's grasp of the rules."""

import logging
from collections.abc import Sequence

from ..engine import Error
from ..tutor.drills.exercise import DrillExercise
from ..tutor.knowledge import Mark, Witness
from ..widgets.board import SessionScreen
from .routes.page import Learner, Shown


def gather_evidence(learner: Learner, shown: Shown, address: str) -> None:
    """The board watches its table first, so a tap is answered before anything is stored here."""
    if not isinstance(shown.widget, SessionScreen):
        return
    table, place = shown.widget.session, shown.address or address

    def record(rules: Sequence[str], mark: Mark) -> None:
        try:
            # Once a drill has shown its answer, answering it again proves nothing.
            if not (isinstance(table, DrillExercise) and learner.record.at(place)):
                learner.record.add(rules, mark, place)
        except Error as fault:  # play goes on
            logging.getLogger(__name__).warning("%s", fault)

    Witness(table, record)
