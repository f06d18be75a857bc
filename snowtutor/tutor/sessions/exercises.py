"""A learner at work on a task: a table that also judges, hints and offers a retry."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from ...engine import Decision, Error, Move, Refusal
from ..bots import Bot, greedy_move
from ..scene import Scene
from ..script import Scripted
from ..solver import HINT_BUDGET, Line, Solver
from ..tasks import Guided, Mistake, Puzzle, Question, Step, Task, routine_move
from .session import Action, Session
from .shapes import Changes, Hint, ScriptFrame, TaskFrame

# The dead-end search runs between taps, so it gets less than a hint that was asked for.
_WATCH_BUDGET = 1200


class DeadEnd(NamedTuple):
    found_at: int  # the place from which the goal is known to be out of reach
    place: int  # of the last choice before which it is known to be in reach
    label: str
    blamed: bool  # False if the search gave up on a later choice, which may be the losing one


class Exercise(Session):
    def __init__(self, task: Task) -> None:
        self.task = task
        self.helped = False  # a hint was given, in any try; set it to restore that after a reload
        self._hint: Hint | None = None
        self._judged: tuple[int, bool | Mistake | None] = (-1, None)
        bots = [None if seat in task.seats else Bot() for seat in range(task.players)]
        super().__init__(task.opening.copy(), bots)
        self._first = len(task.opening.history)
        self.settle()

    @property
    def scene(self) -> Scene:
        return self.task.scene(self.game)

    @property
    def outcome(self) -> bool | Mistake | None:
        if self._judged[0] != self.position:
            self._judged = self.position, self.task.outcome(self.scene)
        return self._judged[1]

    @property
    def stopped(self) -> bool:
        return self.outcome is not None

    @property
    def dead_end(self) -> bool:
        """Whether the goal is known to be out of reach, though the step is not over."""
        return False

    @property
    def line(self) -> str:
        """The moves so far, from which `resume` carries on."""
        return "; ".join(str(played.move) for played in self.game.history[self._first :])

    def resume(self, line: str) -> None:
        self.game.rewind(self._first)
        try:
            for move in self.task.line(line):
                self.game.play(move)
        except Error:  # the lesson has been rewritten since
            self.game.rewind(self._first)
        self.settle()

    def actions(self) -> dict[str, Action]:
        return super().actions() | {"retry": self._retry, "hint": self._help}

    def rival_move(self) -> Move:
        return self.task.reply(self.game.state)

    def task_frame(self) -> TaskFrame:
        task, outcome = self.task, self.outcome
        frame: TaskFrame = {
            "text": task.text,
            "focus": list(task.focus),
            "status": "playing" if outcome is None else "won" if outcome is True else "lost",
            "say": "",
            "rules": list(task.teaches),
            "hint": self._hint,
            "started": self.last_choice() is not None,
        }
        if outcome is True:
            return frame | {"say": task.success}
        if isinstance(outcome, Mistake):
            return frame | {"say": outcome.say, "rules": [outcome.rule]}
        return frame

    def _retry(self, _: str) -> None:
        self.resume("")

    def _help(self, what: str) -> None:
        self._give_hint(what)
        if self._hint and not self.helped:
            self.helped = True
            try:
                self.keep()
            except Error:  # help that was not stored is not shown
                self.helped, self._hint = False, None
                raise

    def _give_hint(self, _: str) -> None:
        raise NotImplementedError

    def _game_changed(self) -> None:
        self._hint = None
        super()._game_changed()


class StepExercise(Exercise):
    task: Step

    def __init__(self, task: Step) -> None:
        self._watched = -1  # the last position that was searched for a dead end
        self._dead_end: DeadEnd | None = None
        self._way: tuple[Scene, Line] | None = None  # to the goal, as the last search found it
        self._promised: list[tuple[Decision, Move]] = []  # the free actions that a hint counts on
        super().__init__(task)
        self._watched = self.position

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.task)

    @property
    def dead_end(self) -> bool:
        return self._dead_end is not None

    @property
    def waiting(self) -> bool:
        return super().waiting or (self.my_move and self._watched != self.position)

    def lingers(self) -> bool:
        """At a window that the step is about, if the game would otherwise run on past it."""
        decision = self.game.state.stack[-1]
        if not decision.passing:
            return False
        scene, legal = self.scene, self.game.legal_moves()
        planned = (*self._free_actions, *self._promised)
        due = (move for window, move in planned if window == decision)
        if not any(move in legal and (decision.seat, move) not in scene.moves for move in due):
            return False
        later = scene
        while later.decision and later.decision.passing and later.decision.seat in self.people:
            later = later.after(later.decision.passing)
        waits = later.decision is not None and later.decision.seat in self.people
        return not waits or len(later.events) > len(scene.events)

    @cached_property
    def _free_actions(self) -> list[tuple[Decision, Move]]:
        """Those of the solution that are taken in a window."""
        scenes = self.task.play_out(self.task.solution)
        return list(_in_windows(scenes[0], [move for _, move in scenes[-1].moves]))

    def actions(self) -> dict[str, Action]:
        return super().actions() | {"back": self._go_back}

    def task_frame(self) -> TaskFrame:
        frame = super().task_frame()
        if self.outcome is False:
            scene = self.scene
            failed = [e.rule.id for e in scene.events if e.facts.get("passed") is False]
            tests = failed if scene.is_over and self.game.ruleset.cooperative else []
            frame |= {"say": self.task.lacks(scene), "rules": tests or frame["rules"]}
        elif self.refusal and self.outcome is None:
            frame["say"] = self.task.advice(self.scene, self.game.parse(self.tried), self.refusal)
        end = self._dead_end
        return frame | {"deadEnd": end.label if end else None, "blamed": bool(end and end.blamed)}

    def proposal(self) -> list[tuple[Move, str]]:
        """In a puzzle, or as a step opens, how to pay may be the very thing to find."""
        opens = not any(self._moves_by_people())
        return [] if opens or isinstance(self.task, Puzzle) else super().proposal()

    def _tick(self, what: str) -> None:
        if self.my_move:
            self._search(_WATCH_BUDGET)
        super()._tick(what)

    def _scene_at(self, place: int) -> Scene:
        game = self.game.copy()
        game.rewind(place)
        return self.task.scene(game)

    def _search(self, budget: int) -> tuple[int, Scene, Move] | None:
        """The learner's next real choice on a way to the goal, and where to make it."""
        self._watched = self.position
        now = len(self.game.history)
        # A window that went by is still open, so the way on may start there.
        for place in dict.fromkeys([now, *self.windows()[:1]]):
            scene = self._scene_at(place)
            verdict = self.solver.solve(scene, budget)
            if verdict.reachable is None:
                return None
            self._way = scene, verdict.line
            for offset, move in enumerate(verdict.line):
                if place + offset == now or move != routine_move(scene.state):
                    return place + offset, scene, move
                scene = scene.after(move)
        self._dead_end = self._dead_end or self._losing_move(budget)
        return None

    def _losing_move(self, budget: int) -> DeadEnd:
        now, blamed = len(self.game.history), True
        for place, state in self._moves_by_people():
            played = self.game.history[place]
            reachable = self.solver.solve(self._scene_at(place), budget).reachable
            if reachable:
                return DeadEnd(now, place, played.decision.label(state, played.move), blamed)
            blamed = reachable is False
        return DeadEnd(now, self._first, "your first move", blamed)

    def _give_hint(self, _: str) -> None:
        """Each asking goes one level further: the rule, then the piece, then the move."""
        if not self.my_move:
            return
        level = min(self._hint["level"] + 1, 3) if self._hint else 1
        found = self._search(HINT_BUDGET)
        if found is None:
            if not self._dead_end:
                advice = "Undo a move or two" if self.last_choice() else "Try a move"
                self.notice = f"No hint for this position. {advice}, and ask again."
            return
        place, scene, move = found
        self._promised = list(_in_windows(*self._way)) if self._way else []
        decision = scene.state.decision_for(move)
        ahead = scene.after(move).events[len(scene.events) :]
        taught = [event.rule.id for event in ahead if event.rule.id in self.task.teaches]
        self._hint = {
            "level": level,
            "rule": next(iter([*taught, *self.task.teaches]), decision.rule.id),
            "window": place if place < len(self.game.history) else None,
            "move": str(move) if level > 1 else None,
            "label": decision.label(scene.state, move) if level > 2 else None,
        }

    def _go_back(self, _: str) -> None:
        if self._dead_end:
            self.game.rewind(self._dead_end.place)
            self._watched = self.position

    def _game_changed(self) -> None:
        if self._dead_end and len(self.game.history) < self._dead_end.found_at:
            self._dead_end = None
        super()._game_changed()


def _in_windows(scene: Scene, line: Iterable[Move]) -> Iterator[tuple[Decision, Move]]:
    """The free actions of a line, each with the window in which it is taken."""
    for move in line:
        if scene.decision and scene.decision.passing not in (None, move):
            yield scene.decision, move
        scene = scene.after(move)


class ScriptedExercise(Exercise):
    """Only the script's next move is on offer, and its cue stands in for the prompt."""

    task: Scripted

    @property
    def news_from(self) -> int:
        return self._first

    @property
    def _ahead(self) -> Sequence[Move]:
        return self.task.moves[len(self.game.history) - self._first :]

    @property
    def _cue(self) -> str:
        return self.task.cues[-len(self._ahead) or -1]

    def resume(self, line: str) -> None:
        super().resume(line)
        if self.outcome is False:  # the script has been rewritten since
            super().resume("")

    def settle(self) -> None:
        game = self.game
        while not self.stopped and game.to_act in self.people:
            if self._ahead[0] != routine_move(game.state):
                break
            game.play(self._ahead[0])

    def step_ins(self) -> dict[int, Move]:
        return {}

    def windows(self) -> list[int]:
        return []

    def proposal(self) -> list[tuple[Move, str]]:
        """The rest of a cue's chore, such as a payment, as the script does it."""
        if not self.my_move:
            return []
        state, moves = self.game.state.copy(), []
        chore = type(state.stack[-1])
        for move, cue in zip(self._ahead, self.task.cues[-len(self._ahead) :], strict=True):
            decision = state.stack[-1]
            if cue != self._cue or type(decision) is not chore or not decision.propose(state):
                break
            moves.append((move, decision.label(state, move)))
            state.play(move)
        return moves if moves[1:] else []

    def task_frame(self) -> TaskFrame:
        script: ScriptFrame = {"explain": self.task.explain and not self.stopped}
        return super().task_frame() | {"text": self._cue, "script": script, "deadEnd": None}

    def extras(self) -> Changes:
        if not self.my_move:
            return {}
        state, move = self.game.state, self._ahead[0]
        label = state.stack[-1].label(state, move)
        return {"prompt": "", "moves": [{"move": str(move), "label": label}]}

    def _move(self, text: str) -> None:
        move = self.game.parse(text)
        if not self.my_move or self.game.why_not(move):
            super()._move(text)
            if self.refusal and (decision := self.game.decision):
                # A refusal may end with the prompt, which offers more than the script does.
                reason = self.refusal.reason.replace(decision.prompt(self.game.state), self._cue)
                self.refusal = Refusal(self.refusal.rule, reason)
        elif move == self._ahead[0]:
            self.game.play(move)
            self.settle()
        else:
            self.notice = f"The rules allow that, but this game goes another way. {self._cue}"

    def _give_hint(self, _: str) -> None:
        for offer in self.extras().get("moves", ()):
            move, label = offer["move"], offer["label"]
            self._hint = {"level": 3, "rule": None, "window": None, "move": move, "label": label}


class QuestionExercise(Exercise):
    task: Question

    def __init__(self, task: Question) -> None:
        self._answer: str | None = None
        super().__init__(task)

    @property
    def outcome(self) -> bool | None:
        return None if self._answer is None else self._answer == self.task.right

    @property
    def stopped(self) -> bool:
        return True  # the board is there to be read

    @property
    def line(self) -> str:
        return ""

    def actions(self) -> dict[str, Action]:
        return {"answer": self._mark, "retry": self._retry}

    def last_choice(self) -> None:
        return None

    def task_frame(self) -> TaskFrame:
        task = self.task
        frame = super().task_frame() | {"choices": [str(choice) for choice in task.choices]}
        if self.outcome is False:
            wrong = {str(choice): say for choice, say in task.wrong.items()}
            frame["say"] = wrong.get(self._answer or "", f"The answer is not {self._answer}.")
        return frame

    def _carry_out(self, action: Action, what: str) -> None:
        answer = self._answer
        try:
            super()._carry_out(action, what)
        except Error:  # it was not stored, so the answer goes back with the board
            self._answer = answer
            raise

    def _mark(self, answer: str) -> None:
        if self._answer is None and answer in map(str, self.task.choices):
            self._answer = answer
            self.position += 1
            for _, move in self.task.shown[-1].moves:
                self.game.play(move)

    def _retry(self, what: str) -> None:
        self._answer = None
        super()._retry(what)


class GuidedExercise(Exercise):
    task: Guided

    def __init__(self, task: Guided) -> None:
        self._read: set[str] = set()
        self.kept: str | None = None  # the address of the finished game's review
        super().__init__(task)

    @property
    def tip(self) -> tuple[str, str] | None:
        return next((tip for tip in self.task.due(self.scene) if tip[0] not in self._read), None)

    def resume(self, line: str) -> None:
        super().resume(line)
        self._read = {rule for rule, _ in self.task.due(self.scene)} if line else set()

    def actions(self) -> dict[str, Action]:
        return super().actions() | {"read": self._read.add}

    def task_frame(self) -> TaskFrame:
        tip = self.tip if self.my_move else None
        return super().task_frame() | {"tip": {"rule": tip[0], "text": tip[1]} if tip else None}

    def extras(self) -> Changes:
        return {"kept": self.kept} if self.kept and self.game.is_over else {}

    def _move(self, text: str) -> None:
        self._moving_on(super()._move, text)

    def _accept(self, what: str) -> None:
        self._moving_on(super()._accept, what)

    def _moving_on(self, action: Action, what: str) -> None:
        """A tip that was on the screen for a move has been read."""
        tip, before = self.tip, self.position
        action(what)
        if tip and self.position != before:
            self._read.add(tip[0])

    def _give_hint(self, _: str) -> None:
        if self.my_move:
            state = self.game.state
            move = greedy_move(self.game.ruleset, state, Random(state.turn))
            label = state.stack[-1].label(state, move)
            self._hint = {
                "level": 3,
                "rule": None,
                "window": None,
                "move": str(move),
                "label": label,
            }


def exercise_for(task: Task) -> Exercise:
    if isinstance(task, Scripted):
        return ScriptedExercise(task)
    if isinstance(task, Step):
        return StepExercise(task)
    if isinstance(task, Question):
        return QuestionExercise(task)
    assert isinstance(task, Guided)
    return GuidedExercise(task)
