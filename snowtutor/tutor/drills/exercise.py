"""A learner answering one drill. There is no second try: the next drill is the retry."""

from ..exercises import QuestionExercise
from ..table import Action, Frame
from .drill import Drill


class DrillExercise(QuestionExercise):
    task: Drill

    def __init__(self, task: Drill) -> None:
        self._picked: set[str] = set()
        self._passed: bool | None = None
        super().__init__(task)

    @property
    def outcome(self) -> bool | None:
        return self._passed

    def actions(self) -> dict[str, Action]:
        if self._passed is not None:
            return {}
        if self.task.pieces:
            return {"pick": self._pick, "check": self._check}
        return {"answer": self._mark}

    def task_frame(self) -> Frame:
        task = self.task
        frame = super().task_frame() | ({"choices": []} if task.pieces else {})
        if self._passed is None:
            return frame
        missed = [one for one in task.pieces if one.right != (one.id in self._picked)]
        whys = [f"{one.label}: {one.why}" for one in missed if one.why]
        verdict = "Right!" if self._passed else "Not quite."
        return frame | {"say": f"{verdict} {task.success}", "workings": [*whys, *task.workings]}

    def extras(self) -> Frame:
        answered = self._passed is not None
        pieces = [
            {
                "id": piece.id,
                "label": piece.label,
                "picked": piece.id in self._picked,
                "right": piece.right if answered else None,
            }
            for piece in self.task.pieces
        ]
        return {"quiz": not answered, "drill": {"pieces": pieces, "single": self.task.single}}

    def _mark(self, answer: str) -> None:
        super()._mark(answer)
        if self._answer is not None:
            self._passed = self._answer == self.task.right

    def _pick(self, name: str) -> None:
        if any(piece.id == name for piece in self.task.pieces):
            self._picked ^= {name}
            if self.task.single:
                self._check("")

    def _check(self, _: str) -> None:
        """The position stays as it is, so that each piece can show how it was judged."""
        if self._picked or not self.task.single:
            self._passed = self._picked == {one.id for one in self.task.pieces if one.right}
            self.position += 1
