"""A teacher's table: it walks a task's own line, and keeps its answer until that is told."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ...engine import Error, Game, Move
from ...engine.saves import snapshot
from ..bots import Bot
from ..drills.drill import Drill
from ..drills.exercise import answer_on_board
from ..tasks import Guided, Question, Step, Task
from .exercises import exercise_for
from .lesson_line import LessonLine
from .projection import hand_covered
from .sandbox import Sandbox
from .session import Action
from .shapes import Changes, TaskFrame

_MOST_MARKS = 40
_FOLLOWS = "Here is what follows."


class Presenter(Sandbox):
    def __init__(self, game: Game, task: Task | None = None) -> None:
        self.task = task
        self.marks: list[str] = []
        self.tool = "play"  # what a tap does: play, point or mark
        self.hand: int | str = "turn"  # whose hand shows: a seat, "turn" or "none"
        self.pause = 0  # between the bots' moves, in milliseconds; 0 while they are stopped
        self._line = LessonLine(task)
        self.told = False  # a question's answer is a step of its own
        self._line.reopen_window(game)
        super().__init__(game)
        self._first = min(len(task.opening.history), len(game.history)) if task else 0

    def seat_at(self, game: Game, bots: Sequence[Bot | None]) -> None:
        start = snapshot(self.task.opening.state_after(0)) if self.task else None
        self._from_task = snapshot(game.state_after(0)) == start  # not so once a deck is stacked
        super().seat_at(game, bots)

    @property
    def waiting(self) -> bool:
        return bool(self.pause) and not self.game.is_over

    @property
    def at_start(self) -> bool:
        """Whether this is the step's own position."""
        if self.task is None or self.in_what_if:
            return False
        return self._played() == [one.move for one in self._start.history[self._first :]]

    @property
    def at_end(self) -> bool:
        if self.in_what_if:
            return self.game.is_over
        if self.astray or self.asking:
            return False
        return self.game.is_over or self._line_left() == [] or self._solved

    @property
    def has_line(self) -> bool:
        return self._line.moves is not None

    @property
    def astray(self) -> bool:
        """Whether the teacher has left the lesson's line, and not reached its goal another way."""
        if not self.has_line or self.in_what_if:
            return False
        untold = isinstance(self.task, Question) and not (self.told or self._at_opening)
        return untold or (self._line_left() is None and not self._solved)

    @property
    def starter(self) -> int | None:
        """The seat that is to move in the step's own position."""
        return self._start.to_act

    @property
    def asking(self) -> bool:
        """Whether a question is open, so that no screen may give its answer away."""
        return isinstance(self.task, Question) and self._at_opening and not self.told

    @property
    def caption(self) -> str:
        if isinstance(self.task, Drill) and not self._at_opening:
            return "" if self.in_what_if else _FOLLOWS
        return self.task.text if self.task else ""

    @property
    def ending(self) -> str:
        """The answer, or the words of success, while they are true of the board."""
        task = self.task
        if isinstance(task, Drill):
            return task.success if self.told and self._at_opening else ""
        if isinstance(task, Question):
            shown = self.told and not (self.astray or self.in_what_if)
            return f"{task.right}. {task.success}" if shown else ""
        done = self.game.is_over if isinstance(task, Guided) else self._solved
        return task.success if task and done else ""

    @property
    def line(self) -> str | None:
        """The moves since the task's opening. None without a task, or after a stacked deck."""
        played = self._played()
        return None if played is None else "; ".join(map(str, played))

    @property
    def reader(self) -> int | None:
        return None if self.hand == "none" else self._seat_on_show()

    def actions(self) -> dict[str, Action]:
        return super().actions() | {"tick": self._tick, "mark": self._mark}

    def task_frame(self) -> TaskFrame | None:
        task = self.task
        if not (isinstance(task, Question) and self._at_opening):
            return None
        frame: TaskFrame = {
            "text": task.text,
            "status": "playing",
            "focus": list(task.focus),
            "say": "",
            "rules": [],
            "hint": None,
            "started": False,
            "choices": [],
        }
        if not self.told:
            return frame
        if not isinstance(task, Drill):
            return None
        say = " ".join([task.success, *task.workings])
        return frame | {"status": "won", "say": say, "rules": list(task.teaches)}

    def extras(self) -> Changes:
        extras: Changes = {"marks": self.marks, "marking": self.tool != "play", "pause": self.pause}
        seat = self._seat_on_show()
        if self.hand != "turn" and self.last_choice():
            extras["undo"] = "the last move"  # its label may name a card that stays secret
        if self.hand == "none":
            extras |= hand_covered(self, seat or 0)
        elif seat is not None and seat != self.holder:
            extras["view"] = self.game.view(seat)
        if seat != self.holder or self.task_frame() is not None:
            extras |= {"seat": seat, "moves": [], "proposal": None}
        if isinstance(self.task, Drill) and self._at_opening:
            extras |= answer_on_board(self.task) if self.told else {"quiz": True}
        return extras

    def show_hand(self, hand: int | str) -> None:
        """Marks go, as each holds its piece's name."""
        if isinstance(hand, int):
            self.game.view(hand)  # refuses a seat that is not at the table
        self.hand, self.marks = hand, []

    def forward(self) -> bool:
        """One choice on: redone, from the lesson's own line, or a bot's. False at the end.

        Off the line it leads back to it, unless this is a what-if.
        """
        if self.asking:
            return self.tell(True)
        if self.astray:
            self.rejoin()
            return True
        if self.redo():
            return True
        if self.at_end:
            return False
        self._undoable(self._play_on)("")
        return True

    def back(self) -> bool:
        return self.tell(False) if self.told and self._at_opening else super().back()

    def toggle_what_if(self) -> None:
        if self.in_what_if:
            self.pause = 0
        super().toggle_what_if()

    def rejoin(self) -> None:
        """Go back to where the lesson's line was left."""
        if self.in_what_if:
            self.toggle_what_if()
        if not self._from_task:
            self.restart()
        while self.astray and self.back():
            pass
        if self.astray:
            self.restart()
        self._future.clear()

    def restart(self) -> None:
        """Go back to the step's own position, with its answer untold."""
        self.told, self.pause = False, 0
        self._begin_again(self._start.copy())

    def tell(self, told: bool) -> bool:
        self.told = told
        self.position += 1
        return True

    @cached_property
    def _start(self) -> Game:
        assert self.task
        game = exercise_for(self.task).game.copy()
        self._line.reopen_window(game)
        return game

    @property
    def _at_opening(self) -> bool:
        return self._played() == [] and not self.in_what_if

    @property
    def _solved(self) -> bool:
        task = self.task
        if not isinstance(task, Step) or self._played() is None:
            return False
        return self._line_left() == [] or task.outcome(task.scene(self.game)) is True

    def _seat_on_show(self) -> int | None:
        """A finished line stays with whoever played it, so that the room sees what it did."""
        if isinstance(self.hand, int):
            return self.hand
        if self.task and not (self.in_what_if or self.pause) and self._line_left() == []:
            for played in reversed(self.game.history[self._first :]):
                decision = played.decision
                if decision.seat in self.task.seats and not decision.is_aside(played.move):
                    return decision.seat
        return self.holder

    def _move(self, text: str) -> None:
        if self.task_frame() is not None:
            raise Error("This is a question. Step on, or choose “What if…” to play from here.")
        if self.hand == "none" and self.game.why_not(text):
            raise Error("That cannot be played now. Show the hand to see why.")
        if self.game.is_over or self._seat_on_show() == self.holder:
            return super()._move(text)
        name = self.names[self.game.state.stack[-1].seat]
        how = "Show their hand" if isinstance(self.hand, int) else "Choose “What if…”"
        raise Error(f"{name} is to move. {how} to play for them.")

    def _carry_on_from(self, state: Any) -> None:
        """A stacked deck is no longer the lesson's game, and so it is a what-if."""
        if self.has_line and not self.in_what_if:
            self.toggle_what_if()
        super()._carry_on_from(state)

    def _played(self) -> list[Move] | None:
        return [one.move for one in self.game.history[self._first :]] if self._from_task else None

    def _line_left(self) -> list[Move] | None:
        return self._line.left_after(self.game.history[self._first :]) if self._from_task else None

    def _play_on(self, _: str) -> None:
        self._line.play_on(self.game, self._line_left())

    def _tick(self, _: str) -> None:
        if self.waiting:
            self._undoable(self._play_on)("")

    def _mark(self, piece: str) -> None:
        others = [mark for mark in self.marks if mark != piece] if self.tool == "mark" else []
        self.marks = others if piece in self.marks else [*others, piece][-_MOST_MARKS:]
