"""Where the benchmarks go in the app: lessons to open, and stored games to sit down at."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median_low
from typing import NamedTuple

import msgspec

import snowtutor
from snowtutor.app.routes.page import Learner, link
from snowtutor.app.store.database import Database
from snowtutor.engine import Game, Move
from snowtutor.shelf import Title, find_ruleset, titles
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.tasks import Step, routine_move

LEARNER = "be" * 16


class Lesson(NamedTuple):
    address: str
    move: str  # the first move of its solution


def lessons() -> Iterator[Lesson]:
    """Each lesson of the first game, at its first step that begins with a move."""
    title = titles()[0]
    for book in notebooks("tutorials", title.id):
        for number, page in enumerate(book.task_cells, 1):
            task = book.tasks[page.id]
            if isinstance(task, Step):
                move = task.solution.split(";")[0].strip()
                if move in map(str, task.opening.legal_moves()):
                    yield Lesson(link(title, "lessons", book.slug, number), move)
                    break


def first_step(title: Title) -> str:
    """The address of its first step that is played by moves."""
    book = notebooks("tutorials", title.id)[0]
    steps = enumerate(book.tasks.values(), 1)
    number = next(number for number, task in steps if isinstance(task, Step))
    return link(title, "lessons", book.slug, number)


def asks_first_seat(game: Game) -> bool:
    return game.to_act == 0 and game.decision.main and routine_move(game.state) is None


def full_table(title: Title, seed: int = 1) -> Game:
    ruleset = find_ruleset(title.rulesets[0])
    return snowtutor.new_game(ruleset.id, ruleset.players[-1], seed, options=ruleset.screen_options)


def busiest(title: Title) -> Game:
    """Of the first seat's turns in five random games at a full table, the one with most to draw."""

    def turns() -> Iterator[Game]:
        for seed in range(5):
            game, random = full_table(title, seed), Random(seed)
            while not game.is_over:
                if asks_first_seat(game):
                    yield game.copy()
                game.play(random.choice(game.legal_moves()))

    return max(turns(), key=lambda game: len(msgspec.json.encode(game.view(0))))


def seats_for(game: Game) -> list[str]:
    rival = "person" if game.ruleset.cooperative else "greedy"
    return ["person", *[rival] * (game.players - 1)]


def store(home: Path, title: Title, game: Game, slot: str) -> str:
    """Store the game as LEARNER's, and return its address."""
    with closing(Database(home / "snowtutor.db")) as database:
        Learner(database, LEARNER).game(title, slot).begin(game, seats_for(game))
    return link(title, "table", slot)


def usual_length(title: Title) -> int:
    """The median number of moves in five random games at a full table."""

    def length(seed: int) -> int:
        game, random = full_table(title, seed), Random(seed)
        while not game.is_over:
            game.play(random.choice(game.legal_moves()))
        return len(game.history)

    return median_low(map(length, range(5)))


def campaign_after(moves: int) -> Game:
    """A random Expedition campaign that never retires, when its AP die can next be rerolled."""
    game, random = snowtutor.new_game("expedition", 1, 1, options={"campaign": True}), Random(1)
    while len(game.history) < moves or not {Move("stay"), Move("reroll")} <= {*game.legal_moves()}:
        game.play(random.choice([move for move in game.legal_moves() if move.verb != "retire"]))
    return game
