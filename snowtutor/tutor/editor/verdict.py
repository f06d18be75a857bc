"""What the solver says of a draft's goal."""

from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from ...engine import Error, count
from ..goals import Measure, find_goal
from ..proofs import prove_fair
from ..scene import Scene
from ..solver import Solver
from ..tasks import Step
from .draft import LONGEST_SOLUTION, Draft

# In moves tried. A rival's reply is a small search of its own, so its games get less.
BUDGET = 12_000
BUDGET_WITH_RIVALS = 6_000


class Finding(NamedTuple):
    solvable: bool | None  # None: the search ran out of budget
    say: str
    solution: str = ""
    first_moves: tuple[tuple[str, int], ...] = ()  # each label, with the choices that it needs
    warning: str = ""


class _MenuSolver(Solver):
    """A goal from the menu reads one number, so two ways to a position are mostly the same."""

    def __init__(self, step: Step, measure: Measure) -> None:
        self._measure = measure
        super().__init__(step)

    def key(self, scene: Scene) -> object:
        return replace(scene, events=()).key(), self._measure(scene)


def examine(draft: Draft, *, thorough: bool = True) -> Finding:
    """Unless `thorough`, it leaves out the other first moves and whether the puzzle is fair."""
    if not draft.goal:
        raise Error("Choose a goal first.")
    puzzle = replace(draft.puzzle(), solution="")
    budget = BUDGET_WITH_RIVALS if draft.rival and draft.turns > 1 else BUDGET
    solver = _MenuSolver(puzzle, find_goal(draft.ruleset, draft.goal).measure)
    scene = puzzle.scene()
    verdict = solver.solve(scene, budget, shortest=True)
    if verdict.reachable is None:
        stopped = f"The solver tried {budget:,} moves and ran out, so it cannot tell."
        return Finding(None, f"{stopped} Try fewer turns, or a simpler position.")
    if not verdict.choices:
        if verdict.reachable:
            return Finding(False, "The goal is reached before the learner has any choice.")
        return Finding(False, "It cannot be solved: the solver tried every line.")
    own, opening = [], None
    for move in verdict.line:
        decision = scene.state.stack[-1]
        if decision.seat in puzzle.seats:
            own.append(str(move))
            if opening is None and len(decision.moves(scene.state)) > 1:
                opening = scene
        scene = scene.after(move)
    solution = "; ".join(own)
    if opening is None or len(solution) > LONGEST_SOLUTION:
        return Finding(None, "The solver's line is too long to keep. Try fewer turns.")
    say = f"It can be solved in {count(verdict.choices, 'choice')}."
    if not thorough:
        return Finding(True, say, solution)
    state = opening.state
    decision = state.stack[-1]
    firsts = solver.first_moves(opening, budget // len(decision.moves(state)))
    firsts.setdefault(verdict.line[len(opening.moves)], verdict.choices)
    labels = sorted(
        ((decision.label(state, move), n) for move, n in firsts.items()), key=itemgetter(1)
    )
    try:
        prove_fair(replace(puzzle, solution=solution))
        warning = ""
    except Error as fault:
        warning = f"As a puzzle it is weak. {fault}"
    return Finding(True, say, solution, tuple(labels), warning)
