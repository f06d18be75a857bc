"""Puzzles from bot games."""

from dataclasses import replace
from functools import cache

import pytest

from snowtutor.shelf import titles
from snowtutor.tutor.mining import mine
from snowtutor.tutor.mining.proving import proven
from snowtutor.tutor.proofs import prove
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.solver import Solver
from snowtutor.tutor.tasks import Puzzle
from tests.tutor.tables import command


@cache
def mined(title, seed=0):
    return next(filter(None, mine(title, seed)))


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_a_mined_puzzle_passes_the_proofs_of_a_shipped_one(title):
    name, puzzle = mined(title)
    prove(puzzle)
    assert name and "{" not in puzzle.text and puzzle.grade in (1, 2, 3)
    assert puzzle.teaches and all(puzzle.rule(tag).basis != "practice" for tag in puzzle.teaches)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_following_the_hints_solves_it(title):
    exercise = exercise_for(mined(title).puzzle)
    for _ in range(40):
        if exercise.my_move:
            command(exercise, "hint")
            command(exercise, "hint")
            command(exercise, "move", exercise.task_frame()["hint"]["move"])
        elif exercise.outcome is None:
            command(exercise, "tick")
    assert exercise.outcome is True


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_a_miss_is_told_what_it_lacks(title):
    puzzle = mined(title).puzzle
    misses = [end for end in Solver(puzzle).endings(150) if puzzle.outcome(end) is False]
    assert misses and all(puzzle.goal.lacks(end) for end in misses)


def test_a_seed_always_gives_the_same_puzzle():
    first, again = mined(titles()[0]).puzzle, next(filter(None, mine(titles()[0], 0))).puzzle
    assert (first.text, first.before, first.solution) == (again.text, again.before, again.solution)


def test_a_candidate_that_is_too_short_is_thrown_out():
    puzzle = Puzzle(
        "snowcrest",
        "",
        success="",
        position={},
        goal=lambda scene: scene.turns and scene.state.players[0].tokens["bowl"],
        solution="activate c1; side left",
    )
    assert proven(puzzle) is None


def test_a_candidate_that_needs_hidden_cards_is_thrown_out():
    puzzle = mined(titles()[0]).puzzle
    deck = puzzle.opening.state.guardians
    lucky = replace(puzzle, goal=lambda scene: puzzle.goal(scene) and scene.start.guardians == deck)
    assert proven(replace(puzzle)) and proven(lucky) is None
