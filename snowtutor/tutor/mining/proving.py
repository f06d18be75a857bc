"""Proving: a candidate must need several choices and no luck, as a shipped puzzle does."""

from dataclasses import replace
from typing import NamedTuple

from ...engine import Error
from ..proofs import prove_fair
from ..scene import Scene
from ..solver import Solver
from ..tasks import Puzzle, routine_move
from .finding import solution_of

FEWEST_CHOICES = 4
_SHORTCUT_BUDGET = 500


class Proof(NamedTuple):
    puzzle: Puzzle
    end: Scene
    choices: int  # the real ones in its solution


def proven(puzzle: Puzzle) -> Proof | None:
    puzzle = _without_detours(puzzle)
    if _choices(puzzle) < FEWEST_CHOICES:
        return None
    scene = puzzle.scene()
    shortest = Solver(puzzle).solve(scene, _SHORTCUT_BUDGET, shortest=True)
    if shortest.reachable:
        for move in shortest.line:
            scene = scene.after(move)
        puzzle = _without_detours(_solved_by(puzzle, solution_of(puzzle, scene)))
    if (choices := _choices(puzzle)) < FEWEST_CHOICES:
        return None
    try:
        prove_fair(puzzle)
    except Error:
        return None
    return Proof(puzzle, puzzle.play_out(puzzle.solution)[-1], choices)


def _choices(puzzle: Puzzle) -> int:
    """Moves that the screen would take or propose for the learner are not choices."""
    scenes = puzzle.play_out(puzzle.solution)
    return sum(
        seat in puzzle.seats
        and move not in (routine_move(scene.state), scene.state.stack[-1].propose(scene.state))
        for scene, (seat, move) in zip(scenes, scenes[-1].moves, strict=False)
    )


def _without_detours(puzzle: Puzzle) -> Puzzle:
    """Drop each move, or pair of moves, that the goal does not need."""
    start, moves, place = puzzle.scene(), puzzle.solution.split("; "), 0

    def wins(line: list[str]) -> bool:
        try:
            scenes, refusal = puzzle.follow(start, "; ".join(line))
        except Error:  # it ended before the line did
            return False
        return refusal is None and puzzle.outcome(scenes[-1]) is True

    while place < len(moves):
        shorter = (moves[:place] + moves[place + width :] for width in (1, 2))
        if line := next(filter(wins, shorter), None):
            moves, place = line, 0  # an earlier move may have served only the one just dropped
        else:
            place += 1
    return _solved_by(puzzle, "; ".join(moves))


def _solved_by(puzzle: Puzzle, solution: str) -> Puzzle:
    twin = replace(puzzle, solution=solution)
    twin.opening = puzzle.opening  # so that the bot game is not replayed
    return twin
