"""Snowtutor's contract, and an example of each rule."""

from pathlib import Path

import pytest
import snowtutor
from snowtutor.contract import Contract

from snow_yard.rules import BOOK


class TestContract(Contract):
    rulesets = ("snow-yard",)


def after(yard, line="", round=1):
    game = snowtutor.new_game("snow-yard", seed=1, position={"yard": yard, "round": round})
    for move in filter(None, line.split(";")):
        game.play(move)
    return game


def test_every_rule_is_in_the_rulebook_as_its_label_says():
    rulebook = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    assert [rule.id for rule in BOOK.rules if rule.text not in rulebook] == []


@pytest.mark.rule("snow-yard.setup")
def test_each_square_starts_with_one_to_three_snow():
    snow = snowtutor.new_game("snow-yard", seed=1).state.snow
    assert (len(snow), set(snow.values())) == (16, {1, 2, 3})


@pytest.mark.rule("snow-yard.turn")
@pytest.mark.parametrize("line", ["stop", "lift a1; throw b1; lift b1; throw c1"])
def test_a_turn_ends_after_two_throws_or_sooner(line):
    assert after("1 . . . / . . . . / . . . . / . . . .", line).to_act == 1


@pytest.mark.rule("snow-yard.shovel")
def test_a_whole_drift_moves_one_square_and_never_diagonally():
    game = after("3 2 . . / . . . . / . . . . / . . . .", "lift a1")
    assert game.why_not("throw b2").rule.id == "snow-yard.shovel"
    game.play("throw b1")
    assert (game.state.snow["a1"], game.state.snow["b1"]) == (0, 5)


@pytest.mark.rule("snow-yard.limit")
def test_no_drift_passes_seven():
    game = after("3 5 . . / . . . . / . . . . / . . . .", "lift a1")
    assert game.why_not("throw b1").rule.id == "snow-yard.limit"


@pytest.mark.rule("snow-yard.snowman")
def test_seven_snow_make_a_snowman_that_stays():
    game = after("3 4 . . / . . . . / . . . . / . . . .", "lift a1; throw b1")
    assert game.state.snowmen == {"b1": 0}
    assert game.why_not("lift b1").rule.id == "snow-yard.snowman"


@pytest.mark.rule("snow-yard.snowfall")
def test_snow_falls_on_one_row_but_misses_snowmen_and_drifts_of_six():
    snow = after("R 6 2 . / " * 4, "stop; stop").state.snow
    rows = sorted([snow[f"{column}{row}"] for column in "abcd"] for row in "1234")
    assert rows == [[0, 6, 2, 0]] * 3 + [[0, 6, 3, 1]]


@pytest.mark.rule("snow-yard.scoring")
def test_a_snowman_scores_three_and_one_for_each_bare_square_beside_it():
    result = after("B 1 . . / . R . . / . . . . / . . . .", "stop; stop", round=4).result
    assert (result.scores, result.winners) == ([6, 4], [0])
