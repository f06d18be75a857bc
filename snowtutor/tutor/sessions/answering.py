"""A learner's own copy of the teacher's position, in which they answer "Your move"."""

from typing import Annotated

import msgspec

from ...engine import Game, Move
from ..bots import Bot
from ..tasks import Step, routine_move
from .exercises import StepExercise
from .session import Action, Session
from .shapes import Changes

_LONGEST_WORDS = 400
_NO_HELP = ("hint", "retry", "back")


class Answer(msgspec.Struct, frozen=True):
    words: Annotated[str, msgspec.Meta(max_length=_LONGEST_WORDS)]
    right: bool | None = None  # None where nothing judges it
    line: Annotated[str, msgspec.Meta(max_length=20_000)] = ""  # its moves, for a reload


class Answering(Session):
    """It gives no help and no verdict: that waits for the teacher."""

    @property
    def answer(self) -> Answer | None:
        if not self.stopped:
            return None
        game, labels = self.game, []
        for place, played in enumerate(game.history[self._first :], self._first):
            state, decision = game.state_after(place), played.decision
            if decision.seat in self.people and self._tells_apart(place, played.move):
                labels.append(decision.label(state, played.move))
        words = " → ".join(labels)
        if len(words) > _LONGEST_WORDS:
            words = f"{words[: _LONGEST_WORDS - 1]}…"
        line = "; ".join(str(played.move) for played in game.history[self._first :])
        return Answer(words, self._right(), line)

    def replay(self, line: str) -> None:
        for move in filter(None, line.split(";")):
            self.game.play(move)

    def actions(self) -> dict[str, Action]:
        return {name: act for name, act in super().actions().items() if name not in _NO_HELP}

    def extras(self) -> Changes:
        handed_in: Changes = (
            {"prompt": "Your answer is in.", "result": None} if self.stopped else {}
        )
        return {"task": None, **handed_in}

    def _right(self) -> bool | None:
        return None

    def _tells_apart(self, place: int, move: Move) -> bool:
        if self.game.history[place].decision.is_aside(move):
            return False
        return place == self._first or move != routine_move(self.game.state_after(place))


class OneMove(Answering):
    """Where there is no goal, the answer is one move and the choices that it brings."""

    def __init__(self, game: Game) -> None:
        self._turn = game.state.turn
        super().__init__(game, [None if n == game.to_act else Bot() for n in range(game.players)])

    @property
    def stopped(self) -> bool:
        game = self.game
        decision = game.decision
        if decision is None or decision.seat not in self.people or game.state.turn != self._turn:
            return True
        return decision.main and not all(one.decision.is_aside(one.move) for one in game.history)

    def _tells_apart(self, place: int, move: Move) -> bool:
        """How they paid is left out, so that like answers group."""
        state = self.game.state_after(place)
        paying = place > 0 and state.stack[-1].propose(state)
        return not paying and super()._tells_apart(place, move)


class WholeStep(Answering, StepExercise):
    """The answer runs from the teacher's `line` until the step is judged."""

    def __init__(self, task: Step, line: str) -> None:
        super().__init__(task)
        self.game.rewind(self._first)
        self.replay(line)
        self._first = len(self.game.history)

    @property
    def waiting(self) -> bool:
        return not self.stopped and self.game.to_act not in self.people

    def _right(self) -> bool:
        return self.outcome is True


def model_answer(task: Step, line: str) -> str | None:
    """The step's own solution, in the words of a learner's answer, if it begins with that line."""
    table = WholeStep(task, line)
    played = [one.move for one in table.game.history[len(task.opening.history) :]]
    moves = [move for _, move in task.play_out(task.solution)[-1].moves] if task.solution else []
    if moves[: len(played)] != played:
        return None
    for move in moves[len(played) :]:
        table.game.play(move)
    return table.answer.words if table.answer else None
