"""A bounded search over the engine's own moves: the judge, and the source of hints."""

from collections import deque
from typing import NamedTuple

from ..engine import Move
from .scene import Scene
from .tasks import Step

Line = tuple[Move, ...]

# Counted in moves tried, not in seconds, so that a verdict can be repeated.
HINT_BUDGET = 4000


class Verdict(NamedTuple):
    reachable: bool | None  # None: the budget ran out, so nothing is known
    line: Line = ()  # every move to the goal, the rivals' included


class Solver:
    def __init__(self, step: Step) -> None:
        self.step = step
        # Lines that are known to win. Keeping them makes hints quick, and stops them circling.
        self._known: dict[object, Line] = {}
        scenes = step.play_out(step.solution)
        if step.outcome(scenes[-1]) is True:
            self._remember(scenes[0], tuple(move for _, move in scenes[-1].moves))

    def solve(self, scene: Scene, budget: int = HINT_BUDGET) -> Verdict:
        step = self.step
        waiting: deque[tuple[Scene, Line]] = deque()
        seen = set()
        reached: list[tuple[Scene, Line]] = [(scene, ())]
        while True:
            for found, line in reached:
                outcome = step.outcome(found)
                if outcome is not True and outcome is not None:
                    continue
                key = found.key()
                if outcome or key in self._known:
                    line += self._known.get(key, ())
                    self._remember(scene, line)
                    return Verdict(True, line)
                if key not in seen:
                    seen.add(key)
                    # A move that nobody chose costs the learner nothing.
                    (waiting.appendleft if len(reached) == 1 else waiting.append)((found, line))
            if not waiting or budget <= 0:
                return Verdict(None if waiting else False)
            parent, line = waiting.popleft()
            reached = [(parent.after(move), (*line, move)) for move in self._options(parent)]
            budget -= len(reached)

    def _options(self, scene: Scene) -> list[Move]:
        state = scene.state
        decision = state.stack[-1]
        mine = decision.seat in self.step.seats
        return decision.moves(state) if mine else [self.step.reply(state)]

    def _remember(self, scene: Scene, line: Line) -> None:
        for index, move in enumerate(line):
            key = scene.key()
            if len(line) - index < len(self._known.get(key, (*line, move))):
                self._known[key] = line[index:]
            scene = scene.after(move)
