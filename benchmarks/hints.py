"""The first hint of every shipped puzzle, timed in this process from the command to its frame."""

import time
from collections.abc import Iterator
from statistics import median

from snowtutor.app.routes.page import Learner, link
from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.sessions.exercises import StepExercise
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.tasks import Puzzle

from .bench import Bench
from .rows import Row


def puzzles() -> Iterator[Puzzle]:
    for title in titles():
        for book in notebooks("scenarios", title.id):
            yield from (task for task in book.tasks.values() if isinstance(task, Puzzle))


def command(exercise: StepExercise, action: str, what: str = "") -> None:
    exercise.handle({"do": action, "what": what, "position": exercise.position})


def gone_astray(puzzle: Puzzle) -> Iterator[StepExercise]:
    """After each first move that is not the solution's, wherever the puzzle is then still open."""
    right = puzzle.line(puzzle.solution)[0]
    for move in StepExercise(puzzle).game.legal_moves():
        exercise = StepExercise(puzzle)
        command(exercise, "move", str(move))
        while not (exercise.my_move or exercise.stopped):
            command(exercise, "tick")
        if move != right and exercise.my_move:
            yield exercise


def ask(exercise: StepExercise) -> tuple[float, bool]:
    """The milliseconds, and whether there was a hint or word of a dead end."""
    start = time.process_time()
    command(exercise, "hint")
    task = frame_of(exercise)["task"]
    return (time.process_time() - start) * 1000, bool(task["hint"] or task["deadEnd"])


def store_slowest(learner: Learner) -> str:
    """Store the attempt at a puzzle after which a hint takes longest, and give its address."""
    timed = []
    for title in titles():
        for book in notebooks("scenarios", title.id):
            for step, puzzle in book.tasks.items():
                assert isinstance(puzzle, Puzzle)
                for one in [StepExercise(puzzle), *gone_astray(puzzle)]:
                    address = link(title, "puzzles", book.slug, 1)
                    timed.append((ask(one)[0], address, book.id, step, one.line))
    _, address, *attempt = max(timed)
    learner.progress.keep_attempt(*attempt)
    return address


def hints(_: Bench) -> Iterator[Row]:
    shipped = list(puzzles())
    cases = {
        "at a puzzle's start": [ask(StepExercise(puzzle)) for puzzle in shipped],
        "after a wrong move": [ask(one) for puzzle in shipped for one in gone_astray(puzzle)],
    }
    for where, answers in cases.items():
        times, helped = zip(*answers, strict=True)
        measure = (
            f"The slowest of {len(times)} hints {where} "
            f"({helped.count(False)} found nothing; peer: their median)"
        )
        yield Row(measure, "ms", [max(times)], [median(times)], under=1000)
