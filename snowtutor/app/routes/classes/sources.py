"""The lesson step, puzzle or drill behind an address, for a teacher to put before a class."""

from ....tutor.editor.exercise import PositionExercise
from ....tutor.sessions.exercises import Exercise
from ....tutor.tasks import Task
from ....widgets.board import SessionScreen
from ..page import Learner, NotFound, Shown


def source_at(learner: Learner, address: str) -> tuple[Shown, Task]:
    """Its page, already closed, and its task."""
    from .. import page_at  # the router imports the pages that call this

    while True:
        source = page_at(learner, address)
        table = source.widget.session if isinstance(source.widget, SessionScreen) else None
        if source.widget:
            source.widget.close()
        if isinstance(table, Exercise):
            solved = isinstance(table, PositionExercise) and table.solved_task()
            return source, solved or table.task
        if source.kind != "looking" or source.address is None:
            raise NotFound
        address = source.address  # the miner is still at work
