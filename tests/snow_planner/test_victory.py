import pytest

from snowtutor.games.snow_planner.rules.challenge.victory import failed_tests
from tests.snow_planner.table import challenge

FULL = dict.fromkeys(["1a", "1b", "1c", "2a", "2b", "3a"], "blue+blue")


def ending(pyramid, lodge=40, chalet=60):
    """A full board gives Lodge 12 more points, in House icons."""
    hotels = {"pyramid": pyramid, "points": lodge}, {"points": chalet}
    return challenge(*hotels, round=6, phase="cleaning", station=["skier", "skier"])


def failed(game):
    return [test["id"] for test in game.view(0)["tests"] if not test["passed"]]


@pytest.mark.rule("new-challenge.victory")
def test_everyone_wins_when_all_three_tests_are_passed():
    game = ending(FULL)
    assert (game.result.scores, game.result.winners, failed(game)) == ([52, 60], [0, 1], [])


@pytest.mark.rule("new-challenge.victory-projects")
def test_one_empty_space_loses():
    game = ending({space: project for space, project in FULL.items() if space != "3a"})
    assert (game.result.winners, failed(game)) == ([], ["projects"])
    assert game.result.verdict == "Everyone loses: the Co-op board has 1 empty space."


@pytest.mark.rule("new-challenge.victory-windows")
def test_one_missing_window_loses():
    game = ending(FULL | {"1b": "blue"})
    assert (game.result.winners, failed(game)) == ([], ["windows"])


@pytest.mark.rule("new-challenge.victory-average")
def test_an_average_of_exactly_50_loses():
    game = ending(FULL, chalet=48)
    assert (game.result.scores, game.result.winners, failed(game)) == ([52, 48], [], ["average"])


@pytest.mark.rule("new-challenge.exact-average")
def test_the_average_is_never_rounded():
    assert ending(FULL, chalet=49).result.winners == [0, 1]
    assert failed_tests([50, 50, 50, 51], 0, 0) == []
