"""Each mistake that a caller can make gets one clear `Error`, and changes nothing."""

import json

import pytest

import snowtutor
from snowtutor.engine.saves import snapshot
from tests.playing import random_walk


@pytest.fixture
def game():
    game = snowtutor.new_game("snowcrest", players=2, seed=7)
    for _ in zip(range(30), random_walk(game, 1), strict=False):
        pass
    return game


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"ruleset": "snowcrst"}, 'no ruleset "snowcrst". Did you mean "snowcrest"'),
        ({"ruleset": "chess"}, "Choose from: snowcrest, snowcrest-basic, new-season"),
        ({"ruleset": None}, "no ruleset"),
        ({"ruleset": ["snowcrest"]}, "no ruleset"),
        ({"players": 5}, "Snowcrest is for 2, 3 or 4 players, not 5"),
        ({"players": "2"}, 'not "2"'),
        ({"players": 2.0}, 'not "2.0"'),
        ({"seed": "seven"}, "seed must be a whole number"),
        ({"options": {"outbiders_pay": True}}, 'Did you mean "outbidders_pay"'),
        ({"options": {"outbidders_pay": "maybe"}}, "outbidders_pay"),
        ({"options": "basic"}, "options"),
        ({"pack": "nowhere.json"}, "no pack at nowhere.json"),
        ({"pack": 3}, "pack"),
    ],
)
def test_a_game_that_cannot_start_says_why(arguments, message):
    with pytest.raises(snowtutor.Error, match=message):
        snowtutor.new_game(**{"ruleset": "snowcrest", **arguments})


def test_a_ruleset_may_be_typed_in_any_case():
    assert snowtutor.new_game(" Snowcrest Basic ").ruleset.id == "snowcrest-basic"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The move is empty"),
        ("activat a1", 'Did you mean "activate"'),
        ("activate", 'Write it as "activate SPACE"'),
        ("rest now", 'Write it as "rest"'),
        ("rest " * 100, "too long"),
        (None, "A move is text"),
        (7, "A move is text"),
    ],
)
def test_text_that_is_no_move_leaves_the_game_alone(game, text, message):
    before = snapshot(game.state)
    for ask in (game.play, game.why_not):
        with pytest.raises(snowtutor.Error, match=message):
            ask(text)
    assert snapshot(game.state) == before


def test_an_illegal_move_names_its_rule():
    game = snowtutor.new_game("snowcrest", seed=7)
    with pytest.raises(snowtutor.IllegalMove) as refused:
        game.play("rest")
    assert (refused.value.rule.id, refused.value.rule.basis) == ("snowcrest.rest.forced", "source")
    assert refused.value.reason == game.why_not("rest").reason


def test_there_is_nothing_to_undo_or_redo_at_first():
    game = snowtutor.new_game("snowcrest")
    with pytest.raises(snowtutor.Error, match="no move to undo"):
        game.undo()
    with pytest.raises(snowtutor.Error, match="no move to redo"):
        game.redo()


def test_a_new_move_ends_redo(game):
    game.undo()
    game.play(game.legal_moves()[-1])
    with pytest.raises(snowtutor.Error, match="no move to redo"):
        game.redo()


@pytest.mark.parametrize("seat", [-1, 2, "0", None, True])
def test_only_a_real_seat_has_a_view(game, seat):
    with pytest.raises(snowtutor.Error, match="Choose from: 0, 1"):
        game.view(seat)


def test_a_finished_game_takes_no_more_moves(game):
    list(random_walk(game, 2))
    assert game.to_act is None
    with pytest.raises(snowtutor.IllegalMove, match="game is over"):
        game.play("rest")
    with pytest.raises(snowtutor.Error, match="game is over"):
        snowtutor.bot("greedy").choose(game)


def test_an_unknown_bot_lists_the_others():
    with pytest.raises(snowtutor.Error, match="random, greedy"):
        snowtutor.bot("oracle")


def changed(**fields):
    return lambda text: json.dumps(json.loads(text) | fields)


def with_position(**fields):
    return lambda text: changed(position=json.loads(text)["position"] | fields)(text)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut short or damaged at line 1"),
        (lambda text: "", "is empty"),
        (lambda text: "player,scrolls\nRed,9\n", "not a Snowtutor save"),
        (lambda text: '{"cells": []}', "not a Snowtutor save"),
        (lambda text: "[" * 100_000, "not a Snowtutor save"),
        (lambda text: " " * 5_000_001, "limit is 5 MB"),
        (changed(version=2), "newer Snowtutor"),
        (changed(version="one"), r"damaged.*version"),
        (changed(ruleset="chess"), 'no ruleset "chess"'),
        (changed(players=3), "not one for 3 players"),
        (with_position(pool="many"), r"damaged.*pool"),
        (with_position(display=["dragon"] * 5), "damaged"),
        (with_position(stack=[{"step": "Turn", "seat": 9}]), "damaged"),
    ],
)
def test_a_bad_save_gets_one_message_and_is_left_alone(game, tmp_path, spoil, message):
    path = tmp_path / "game.json"
    game.save(path)
    path.write_text(text := spoil(path.read_text("utf-8")), "utf-8")
    with pytest.raises(snowtutor.Error, match=message) as fault:
        snowtutor.load(path)
    assert str(path) in str(fault.value)
    assert path.read_text("utf-8") == text


def test_a_missing_save_or_a_folder_is_named(tmp_path):
    with pytest.raises(snowtutor.Error, match="no save at"):
        snowtutor.load(tmp_path / "gone.json")
    with pytest.raises(snowtutor.Error, match="Cannot read the save"):
        snowtutor.load(tmp_path)


def test_a_save_that_cannot_be_written_leaves_nothing_behind(game, tmp_path):
    (tmp_path / "taken").mkdir()
    for path in (tmp_path / "no" / "such.json", tmp_path / "taken"):
        with pytest.raises(snowtutor.Error, match="Cannot write the save"):
            game.save(path)
    assert [file.name for file in tmp_path.iterdir()] == ["taken"]
