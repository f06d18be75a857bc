"""A learner answering one drill. There is no second try: the next drill is the retry."""

from collections import defaultdict
from collections.abc import Sequence

from ...engine import listing
from ..sessions.exercises import QuestionExercise
from ..sessions.session import Action
from ..sessions.shapes import Changes, DrillPiece, TaskFrame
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

    def task_frame(self) -> TaskFrame:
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

    def extras(self) -> Changes:
        return _on_board(self.task, self._picked, answered=self._passed is not None)

    def _mark(self, answer: str) -> None:
        if answer in map(str, self.task.choices):
            self._judge(answer == self.task.right)

    def _pick(self, name: str) -> None:
        if any(piece.id == name for piece in self.task.pieces):
            self._picked ^= {name}
            if self.task.single:
                self._check("")

    def _check(self, _: str) -> None:
        if self._picked or not self.task.single:
            self._judge(self._picked == _right_pieces(self.task))

    def _judge(self, passed: bool) -> None:
        """Nothing is played: the answer is true of the position that was asked about."""
        self._passed = passed
        self.position += 1


def question_on_board(drill: Drill) -> Changes:
    """What a frame needs to light the pieces that may be picked."""
    return _on_board(drill, set(), answered=False)


def answer_on_board(drill: Drill) -> Changes:
    """What a frame needs to mark the right pieces."""
    return _on_board(drill, _right_pieces(drill), answered=True)


def _on_board(drill: Drill, picked: set[str], *, answered: bool) -> Changes:
    pieces: list[DrillPiece] = [
        {
            "id": piece.id,
            "label": piece.label,
            "picked": piece.id in picked,
            "right": piece.right if answered else None,
        }
        for piece in drill.pieces
    ]
    return {"quiz": not answered, "drill": {"pieces": pieces, "single": drill.single}}


def _right_pieces(drill: Drill) -> set[str]:
    return {piece.id for piece in drill.pieces if piece.right}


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
