"""A bounded search over the engine's own moves: the judge, and the source of hints."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..engine import Move
from .scene import Scene
from .tasks import Step

Line = tuple[Move, ...]

# Counted in moves tried, not in seconds, so that a verdict can be repeated.
HINT_BUDGET = 4000


class Verdict(NamedTuple):
    reachable: bool | None  # None: the budget ran out, so nothing is known
    line: Line = ()  # every move to the goal, forced ones and the rivals' included
    choices: int | None = None  # the fewest real choices that reach it, if that was asked


class Solver:
    def __init__(self, step: Step) -> None:
        self.step = step
        # Lines that are known to win. Keeping them makes hints quick, and stops them circling.
        self._known: dict[object, Line] = {}
        scenes = step.play_out(step.solution)
        if step.outcome(scenes[-1]) is True:
            self._remember(scenes[0], tuple(move for _, move in scenes[-1].moves))

    def solve(self, start: Scene, budget: int = HINT_BUDGET, *, shortest: bool = False) -> Verdict:
        """Breadth first. Unless `shortest`, it is content to join any line that is known to win."""
        while True:
            asked = len(start.asked)
            verdict = self._search(start, budget, shortest)
            # Stepping in multiplies the lines, so it is tried only when nothing else will do.
            if verdict.reachable is False and start.ruleset.cooperative:
                verdict = self._search(start, budget, shortest, step_in=True)
            # If the goal looked for a new kind of event, scenes taken as equal may not be.
            if len(start.asked) == asked:
                return verdict

    def _search(self, start: Scene, budget: int, shortest: bool, step_in: bool = False) -> Verdict:
        # A move waits unplayed, as thousands of waiting positions would slow the collector.
        waiting: deque[tuple[Scene, Move | None, int]] = deque([(start, None, 0)])
        seen, unfinished = set(), False
        while waiting:
            scene, last, choices = waiting.popleft()
            scene = scene.after(last) if last else scene
            outcome = self.step.outcome(scene)
            if outcome not in (True, None) or (key := self.key(scene)) in seen:
                continue
            if outcome or (not shortest and key in self._known):
                line = tuple(move for _, move in scene.moves[len(start.moves) :])
                line += self._known.get(key, ())
                self._remember(start, line)
                return Verdict(True, line, choices if shortest else None)
            if budget <= 0:
                if shortest:
                    return Verdict(None)
                unfinished = True  # but what is already waiting may still be the goal
                continue
            seen.add(key)
            options = self._options(scene) + (self._step_ins(scene) if step_in else [])
            budget -= len(options)
            if len(options) == 1:  # a move that nobody chose costs nothing
                waiting.appendleft((scene, options[0], choices))
            else:
                waiting.extend((scene, move, choices + 1) for move in options)
        return Verdict(None if unfinished else False)

    def first_moves(self, scene: Scene, budget: int = HINT_BUDGET) -> dict[Move, int]:
        """The moves that are known to keep the goal in reach, with the choices that each needs."""
        verdicts = {
            move: self.solve(scene.after(move), budget, shortest=True)
            for move in self._options(scene)
        }
        return {move: v.choices + 1 for move, v in verdicts.items() if v.choices is not None}

    def endings(self, budget: int) -> Iterator[Scene]:
        """Where the step ends, won or lost, on each line that the budget covers, shortest first."""
        waiting: deque[tuple[Scene, Move | None]] = deque([(self.step.scene(), None)])
        seen = set()
        while waiting and budget > 0:
            scene, last = waiting.popleft()
            scene, budget = scene.after(last) if last else scene, budget - 1
            if self.step.outcome(scene) is not None:
                yield scene
            elif (key := self.key(scene)) not in seen:
                seen.add(key)
                if len(options := self._options(scene)) == 1:
                    waiting.appendleft((scene, options[0]))
                else:
                    waiting.extend((scene, move) for move in options)

    def key(self, scene: Scene) -> object:
        """Equal for scenes from which the same lines win."""
        return scene.key()

    def _options(self, scene: Scene) -> list[Move]:
        state = scene.state
        decision = state.stack[-1]
        mine = decision.seat in self.step.seats
        return decision.moves(state) if mine else [self.step.reply(state)]

    def _step_ins(self, scene: Scene) -> list[Move]:
        return [move for seat, move in scene.state.step_ins().items() if seat in self.step.seats]

    def _remember(self, scene: Scene, line: Line) -> None:
        for index, move in enumerate(line):
            key = self.key(scene)
            if len(line) - index < len(self._known.get(key, (*line, move))):
                self._known[key] = line[index:]
            scene = scene.after(move)
