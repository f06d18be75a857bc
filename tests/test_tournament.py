import sys

import pytest

import snowtutor
from snowtutor import Error
from snowtutor.tutor import tournament


class Chooses:
    def __init__(self, choose):
        self.choose = choose


def test_a_row_is_one_seat_of_one_game_and_agrees_with_the_game():
    finished = []

    def first_move(game):
        move = game.legal_moves()[-1]
        game.play(move)  # it is a copy
        if game.is_over:
            finished.append(game.result)
        return str(move)

    bots = {"one": Chooses(first_move), "two": Chooses(first_move)}
    rows = snowtutor.tournament("new-season", bots, games=3, seed=1)
    assert [(row["game"], row["seat"], row["bot"]) for row in rows] == [
        (0, 0, "one"), (0, 1, "two"), (1, 0, "two"), (1, 1, "one"), (2, 0, "one"), (2, 1, "two"),
    ]  # fmt: skip
    assert [row["score"] for row in rows] == [n for result in finished for n in result.scores]
    assert [row["won"] for row in rows] == [s in r.winners for r in finished for s in (0, 1)]
    assert finished[0] == finished[1] != finished[2]  # a deal is played from both seats


def test_a_seed_repeats_a_tournament():
    def rows(seed):
        return snowtutor.tournament("snowcrest", {"a": "random", "b": "random"}, 3, seed)

    assert rows(1) == rows(1) != rows(2)


def test_only_a_terminal_gets_a_line_of_progress(capsys, monkeypatch):
    snowtutor.tournament("expedition", {"a": "random"}, 2, 1)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    snowtutor.tournament("expedition", {"a": "random"}, 2, 1)
    assert capsys.readouterr().err.endswith("[####################] 2 of 2\n")


@pytest.mark.parametrize(
    ("bots", "more", "said"),
    [
        ({"a": "gredy", "b": "random"}, {}, "Choose from: random, greedy, coach"),
        ({"a": print, "b": "random"}, {}, r"choose\(game\), or choose from: random"),
        ({"a": Chooses(lambda _: "rest"), "b": "random"}, {}, 'seat 0 chose "rest"'),
        ({"a": Chooses(lambda _: None), "b": "random"}, {}, 'seat 0 chose "None"'),
        ({"a": "random"}, {}, "2, 3 or 4 players, not 1"),
        (["random", "random"], {}, "by name"),
        ({"a": "random", "b": "random"}, {"games": 0}, "1 game or more"),
        ({"a": "random", "b": "random"}, {"seed": "x"}, "whole number"),
    ],
)
def test_a_mistake_is_named(bots, more, said):
    with pytest.raises(Error, match=said):
        snowtutor.tournament("snowcrest", bots, **more)


def test_a_bot_that_goes_round_in_circles_is_stopped(monkeypatch):
    monkeypatch.setattr(tournament, "MOST_MOVES", 50)
    dither = Chooses(lambda game: next(m for m in game.legal_moves() if m.verb == "lead"))
    with pytest.raises(Error, match=r'after 50 moves.*"ditherer" was to move'):
        snowtutor.tournament("expedition", {"ditherer": dither}, 1, 1)
