"""A learner answering one drill. There is no second try: the next drill is the retry."""

from collections import defaultdict
from collections.abc import Sequence

from ...engine import listing
from ..tables.exercises import QuestionExercise
from ..tables.table import Action, Frame
from .drill import Drill, Piece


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
        frame = super().task_frame()
        if task.pieces:
            frame["choices"] = []
        if self._passed is None:
            return frame
        missed = [one for one in task.pieces if one.right != (one.id in self._picked)]
        missed.sort(key=lambda one: one.right)  # a wrong pick has the most to teach
        verdict = "Right!" if self._passed else "Not quite."
        return frame | {
            "say": f"{verdict} {task.success}",
            "workings": [*_reasons(missed), *task.workings],
            "rules": _rules_broken(missed, task.teaches),
        }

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


def _reasons(pieces: Sequence[Piece]) -> list[str]:
    """One line for all the pieces that share a reason."""
    labels = defaultdict(list)
    for piece in pieces:
        labels[piece.why].append(piece.label)
    return [
        why if listing(named) in why else f"{listing(named)}: {why}"
        for why, named in labels.items()
        if why
    ]


def _rules_broken(missed: Sequence[Piece], asked: Sequence[str]) -> list[str]:
    """A wrong pick may break another rule than the one that the drill is about."""
    broken = [
        [one.rule.id] if one.rule and one.rule.basis != "practice" else asked for one in missed
    ]
    return list(dict.fromkeys(rule for rules in broken or [asked] for rule in rules))
