"""The moves that a step plays by itself, and how a game stands to them."""

from collections.abc import Sequence
from itertools import dropwhile
from random import Random

from ...engine import Game, Move
from ...engine.game import Played
from ..bots import greedy_move
from ..tasks import Question, Step, Task, routine_move


class LessonLine:
    """A step's solution, or what a question plays out. Other tasks, and plain games, have none."""

    def __init__(self, task: Task | None) -> None:
        line = _own_line(task)
        self.moves = None if line is None else [played.move for played in line]
        self._asides = {one.move for one in line or () if one.decision.is_aside(one.move)}
        self._first = len(task.opening.history) if task else 0

    def left_after(self, history: Sequence[Played]) -> list[Move] | None:
        """None where there is no line, or those moves have left it by more than an aside."""
        if self.moves is None:
            return None
        left = self.moves.copy()
        for played in history:
            if left and played.move != left[0] and not played.decision.is_aside(played.move):
                left = list(dropwhile(self._asides.__contains__, left))
                if left and played.move != left[0]:
                    return None
            if left[:1] == [played.move]:
                del left[0]
        return left

    def reopen_window(self, game: Game) -> None:
        """A lesson's table lets a window go by, even the one in which its own line begins."""
        pairs = zip(game.history[self._first :], self.moves or (), strict=False)
        for place, (played, move) in enumerate(pairs, self._first):
            if played.move != move:
                if all(later.move == later.decision.passing for later in game.history[place:]):
                    game.rewind(place)
                return

    def play_on(self, game: Game, left: list[Move] | None) -> None:
        """One choice of those `left`, with the chores that follow it. With none, a bot's."""
        left = left or None
        while not game.is_over:
            game.play(self._next_move(game, left))
            if game.is_over or left == []:
                break
            routine = routine_move(game.state) or game.state.stack[-1].propose(game.state)
            if not routine or (left and left[0] != routine):
                break

    def _next_move(self, game: Game, left: list[Move] | None) -> Move:
        """The line's, once any moment that the teacher opened or closed is allowed for."""
        while left and left[0] in self._asides and game.why_not(left[0]):
            del left[0]
        if left and not game.why_not(left[0]):
            return left.pop(0)
        passing: Move | None = game.state.stack[-1].passing if left else None
        return passing or greedy_move(game.ruleset, game.state, Random(1))


def _own_line(task: Task | None) -> list[Played] | None:
    if isinstance(task, Step) and task.solution:
        end = task.play_out(task.solution)[-1]
    elif isinstance(task, Question):
        end = task.shown[-1]
    else:
        return None
    game = task.opening.copy()
    for _, move in end.moves:
        game.play(move)
    return game.history[len(task.opening.history) :]
