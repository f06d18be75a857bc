"""What a game's map shows to a learner who comes back."""

import pytest

from snowtutor.app.routes.page import Learner
from snowtutor.shelf import title_of
from snowtutor.tutor.notebooks import notebooks
from tests.app.test_practice import App
from tests.app.test_store import LEARNER
from tests.tutor.tables import send, tap
from tests.tutor.test_coach_at_the_table import lost_game


@pytest.fixture
def app(tmp_path):
    return App(tmp_path / "snowtutor.db")


def test_a_missed_puzzle_is_offered_afresh_until_it_is_solved(app):
    def entry():
        return app.open("#/snowcrest")["puzzles"][0]

    send(app.open(entry()["href"]), "tick")
    assert entry()["retry"] is None
    puzzle = app.open(entry()["href"])
    while puzzle.outcome is None:
        tap(puzzle, str(puzzle.game.legal_moves()[-1]))
    assert puzzle.outcome is not True
    puzzle = app.open(entry()["retry"])
    assert puzzle.outcome is None and entry()["retry"]
    puzzle = app.open(entry()["href"])
    tap(puzzle, puzzle.task.solution)
    assert (entry()["retry"], entry()["done"]) == (None, 1)


def test_a_guided_game_is_in_play_from_the_learners_first_move(app):
    book = next(
        book for book in notebooks("tutorials", "snowcrest") if book.slug == "your-first-game"
    )

    def entry():
        return next(one for one in app.open("#/snowcrest")["lessons"] if one["title"] == book.title)

    send(app.open(entry()["href"]), "tick")
    assert "playing" not in entry()
    game = app.open(entry()["href"])
    played = tap(game, str(game.game.legal_moves()[0]))
    assert entry()["playing"]
    assert send(app.open(entry()["href"]), "tick")["view"] == played["view"]


def test_the_map_leads_to_finished_games_once_there_is_one(app):
    assert app.open("#/snowcrest")["games"] is None
    Learner(app.database, LEARNER).game(title_of("snowcrest"), "free").begin(
        lost_game(), ["person", "greedy"]
    )
    assert len(app.open(app.open("#/snowcrest")["games"])["games"]) == 1
