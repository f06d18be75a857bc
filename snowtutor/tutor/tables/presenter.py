"""A teacher's table: every seat is theirs, and time runs both ways."""

from collections.abc import Callable
from random import Random
from typing import Any

from ...engine import Error, Game, Move
from ...engine.saves import snapshot
from ..bots import greedy_move
from ..drills.drill import Drill
from ..tasks import Question, Step, Task, routine_move
from .frames import frame_of
from .table import Action, Frame, Table

_MOST_MARKS = 40


class Presenter(Table):
    def __init__(self, game: Game, task: Task | None = None) -> None:
        self.task = task
        self.marks: list[str] = []
        self.tool = "play"  # what a tap does: play, point or mark
        self.hand: int | str = "turn"  # whose hand shows: a seat, "turn" or "none"
        self.pause = 0  # between the bots' moves, in milliseconds; 0 while they are stopped
        self._past: list[Game] = []
        self._future: list[Game] = []
        self._what_if: tuple[Game, int] | None = None
        self._script = _script(task)
        if task and self._script:
            _reopen_window(game, len(task.opening.history), self._script)
        super().__init__(game, [None] * game.players)
        self._first = min(len(task.opening.history), len(game.history)) if task else 0

    @property
    def waiting(self) -> bool:
        return bool(self.pause) and not self.game.is_over

    @property
    def my_move(self) -> bool:
        return not self.game.is_over

    @property
    def in_what_if(self) -> bool:
        return self._what_if is not None

    @property
    def at_end(self) -> bool:
        return self.game.is_over or self._script_left() == []

    @property
    def reader(self) -> int | None:
        return None if self.hand == "none" else self._seat_on_show()

    def actions(self) -> dict[str, Action]:
        inherited = super().actions()
        playing = {name: self._undoable(inherited[name]) for name in ("move", "accept", "window")}
        return playing | {"undo": lambda _: self.back(), "tick": self._tick, "mark": self._mark}

    def task_frame(self) -> Frame | None:
        """While a question is open, the board must not print its answer."""
        if not (isinstance(self.task, Question) and self._asking):
            return None
        quiet: Frame = {"say": "", "rules": [], "hint": None, "started": False, "choices": []}
        return quiet | {"text": self.task.text, "status": "playing", "focus": list(self.task.focus)}

    def extras(self) -> Frame:
        extras: Frame = {"marks": self.marks, "marking": self.tool != "play", "pause": self.pause}
        extras["quiz"] = isinstance(self.task, Drill) and len(self.game.history) == self._first
        extras["handsHidden"] = self.hand == "none"
        if self._asking:
            extras |= {"moves": [], "proposal": None}
        seat = self._seat_on_show()
        if seat is not None and seat != self.holder:
            extras |= {"seat": seat, "view": self.game.view(seat), "moves": [], "proposal": None}
        return extras

    def class_frame(self) -> Frame:
        """The board for those who follow it. Of a hidden hand it holds nothing."""
        frame = frame_of(self)
        frame |= {"watching": True, "waiting": False, "undo": None, "windows": []}
        if self.hand != "none":
            return frame
        view = self.game.ruleset.onlookers_view(self.game.state, frame["seat"])
        # What may be played, and why something may not, depends on the hand.
        return frame | {"view": view, "moves": [], "proposal": None, "refusal": None}

    def show_hand(self, hand: int | str) -> None:
        """Marks go, as each holds its piece's name."""
        if isinstance(hand, int):
            self.game.view(hand)  # refuses a seat that is not at the table
        self.hand, self.marks = hand, []

    def forward(self) -> bool:
        """One choice on: redone, from the lesson's own line, or a bot's. False at the end."""
        if self._future:
            self._past.append(self.game)
            self.seat_at(self._future.pop(), self.bots)
            return True
        if self.at_end:
            return False
        self._undoable(self._play_on)("")
        return True

    def back(self) -> bool:
        """False at the start."""
        if self._past:
            earlier = self._past.pop()
        elif choice := self.last_choice():  # it was made before the page was reloaded
            earlier = self.game.copy()
            earlier.rewind(choice[0])
        else:
            return False
        self._future.append(self.game)
        self.seat_at(earlier, self.bots)
        return True

    def toggle_what_if(self) -> None:
        """Remember this position, or return to the one that was remembered."""
        if self._what_if is None:
            self._what_if = self.game.copy(), len(self._past)
            return
        (game, depth), self._what_if = self._what_if, None
        del self._past[depth:], self._future[:]
        self.pause = 0
        self.seat_at(game, self.bots)

    def set_roll(self, face: int) -> None:
        state = self.game.state.copy()
        state.chance.rolls[:1] = [face]
        self._carry_on_from(state)

    def set_draw(self, title: str, name: str) -> None:
        state = self.game.state.copy()
        for deck in self.game.ruleset.decks(state):
            if deck.title == title and name in deck.names:
                card = deck.cards.pop(deck.names.index(name))
                deck.cards.insert(len(deck.cards) if deck.top else 0, card)
                return self._carry_on_from(state)
        raise Error("That card is not in that deck now.")

    def change(self, act: Callable[[], object]) -> None:
        """Do something from the presenter's own controls, as if it were a board's command."""
        self._handling = True
        try:
            self.refusal, self.notice = None, ""
            self._carry_out(lambda _: act(), "")
        finally:
            self._handling = False
            self._publish()

    @property
    def _asking(self) -> bool:
        unplayed = len(self.game.history) == self._first and bool(self._script_left())
        return isinstance(self.task, Question) and unplayed and not self.in_what_if

    def _seat_on_show(self) -> int | None:
        """A finished line stays with whoever played it, so that the room sees what it did."""
        if isinstance(self.hand, int):
            return self.hand
        if self.task and not (self.in_what_if or self.pause) and self._script_left() == []:
            for played in reversed(self.game.history[self._first :]):
                decision = played.decision
                if decision.seat in self.task.seats and played.move != decision.passing:
                    return decision.seat
        return self.holder

    def _move(self, text: str) -> None:
        if self.game.is_over or self._seat_on_show() == self.holder:
            return super()._move(text)
        name = self.names[self.game.state.stack[-1].seat]
        how = "Show their hand" if isinstance(self.hand, int) else "Choose “What if…”"
        raise Error(f"{name} is to move. {how} to play for them.")

    def _carry_on_from(self, state: Any) -> None:
        """The old moves would not lead to a stacked deck, so a new history starts here."""
        self._past.append(self.game)
        self._future.clear()
        self.seat_at(Game(self.game.ruleset, self.game.players, state), self.bots)

    def _script_left(self) -> list[Move] | None:
        """None where there is no script, or the teacher has left it."""
        if self._script is None or self.task is None:
            return None
        first = len(self.task.opening.history)
        if snapshot(self.game.state_after(0)) != snapshot(self.task.opening.state_after(0)):
            return None
        played = [one.move for one in self.game.history[first:]]
        if played[: len(self._script)] != self._script[: len(played)]:
            return None
        return self._script[len(played) :]

    def _play_on(self, _: str) -> None:
        game = self.game
        script = self._script_left()
        while not game.is_over:
            move = script.pop(0) if script else greedy_move(game.ruleset, game.state, Random(1))
            game.play(move)
            if game.is_over or script == []:
                break
            routine = routine_move(game.state) or game.state.stack[-1].propose(game.state)
            if not routine or (script and script[0] != routine):
                break

    def _tick(self, _: str) -> None:
        if self.waiting:
            self._undoable(self._play_on)("")

    def _mark(self, piece: str) -> None:
        others = [mark for mark in self.marks if mark != piece] if self.tool == "mark" else []
        self.marks = others if piece in self.marks else [*others, piece][-_MOST_MARKS:]

    def _undoable(self, action: Action) -> Action:
        def act(what: str) -> None:
            before, position = self.game.copy(), self.position
            action(what)
            if self.position != position:
                self._past.append(before)
                self._future.clear()

        return act


def _reopen_window(game: Game, first: int, script: list[Move]) -> None:
    """A lesson's table lets a window go by, even the one in which its own line begins."""
    for place, (played, move) in enumerate(zip(game.history[first:], script, strict=False), first):
        if played.move != move:
            if all(later.move == later.decision.passing for later in game.history[place:]):
                game.rewind(place)
            return


def _script(task: Task | None) -> list[Move] | None:
    if isinstance(task, Step) and task.solution:
        return [move for _, move in task.play_out(task.solution)[-1].moves]
    return [move for _, move in task.shown[-1].moves] if isinstance(task, Question) else None
