"""A learner at work on a position from a link, which nobody may have proved."""

from dataclasses import replace
from functools import cached_property

from ..sessions.exercises import Exercise, StepExercise, exercise_for
from ..sessions.shapes import Changes, TaskFrame
from ..tasks import Step
from .draft import Draft
from .verdict import Finding, examine

_NO_SOLUTION = "This position cannot be solved. That is no fault of yours."
_OUT_OF_REACH = "The goal is out of reach from here."


class PositionExercise(StepExercise):
    """The search for a solution can take seconds, so it waits until something needs it."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        super().__init__(draft.puzzle())

    @cached_property
    def finding(self) -> Finding:
        if self._draft.solution:
            return Finding(True, "", self._draft.solution)
        return examine(self._draft, thorough=False)

    def solved_task(self) -> Step:
        return replace(self.task, solution=self.finding.solution)

    def task_frame(self) -> TaskFrame:
        frame = super().task_frame()
        if self.outcome is False and self.finding.solvable is False:
            frame["say"] = _NO_SOLUTION
        if self.dead_end and not self.finding.solvable:
            frame |= {"deadEnd": None, "blamed": False}
        return frame

    def extras(self) -> Changes:
        if not self.dead_end or self.finding.solvable:
            return super().extras()
        notice = _OUT_OF_REACH if self.finding.solvable is None else _NO_SOLUTION
        return super().extras() | {"notice": notice}

    def _give_hint(self, what: str) -> None:
        if self.task.solution != self.finding.solution:
            self.task = self.solved_task()
            vars(self).pop("solver", None)  # the next one starts from the solution
        super()._give_hint(what)


def exercise_of(draft: Draft) -> Exercise:
    return PositionExercise(draft) if draft.goal else exercise_for(draft.task())


def is_unsolvable(exercise: Exercise) -> bool:
    return isinstance(exercise, PositionExercise) and exercise.finding.solvable is False
