"""What a lesson's notebook imports. Each task shows as its live board."""

from typing import Any

from .tutor import tasks
from .tutor.goals import Reach
from .tutor.proofs import text_form
from .tutor.tasks import Mistake, Refused

__all__ = ["Guided", "Mistake", "Puzzle", "Question", "Reach", "Refused", "Step"]


class _Shown(tasks.Task):
    def __repr__(self) -> str:
        return text_form(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .ui.board import show_task  # widgets load only when something is shown

        return show_task(self)


class Step(tasks.Step, _Shown):
    pass


class Puzzle(tasks.Puzzle, _Shown):
    pass


class Question(tasks.Question, _Shown):
    pass


class Guided(tasks.Guided, _Shown):
    pass
