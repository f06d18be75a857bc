"""Saves open for ever."""

import json
from pathlib import Path

import pytest

import snowtutor
from snowtutor.engine import Chance
from snowtutor.engine.saves import VERSION, snapshot
from snowtutor.shelf import ruleset_ids
from tests.playing import random_walk

FIXTURES = Path(__file__).parents[1] / "fixtures"
SNOWCREST = FIXTURES / "save-v1-snowcrest.json"


@pytest.mark.parametrize("name", ruleset_ids())
def test_each_ruleset_has_a_fixture_of_the_current_version(name):
    assert (FIXTURES / f"save-v{VERSION}-{name}.json").exists()


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-*.json")), ids=lambda path: path.stem)
def test_a_stored_save_opens_whole_and_plays_on(path):
    game = snowtutor.load(path)
    assert len(game.history) == len(json.loads(path.read_bytes())["moves"]) > 0
    for _ in zip(range(100), random_walk(game, 1), strict=False):
        game.ruleset.audit(game.state)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_again_is_the_same(tmp_path, encoding):
    text = json.dumps(json.loads(SNOWCREST.read_bytes()), indent=2, sort_keys=True)
    (tmp_path / "edited.json").write_text(text, encoding, newline="\r\n")
    edited, clean = snowtutor.load(tmp_path / "edited.json"), snowtutor.load(SNOWCREST)
    assert (edited.view(0), len(edited.history)) == (clean.view(0), len(clean.history))


def test_a_save_opens_at_its_position_when_its_moves_are_no_longer_legal(tmp_path):
    save = json.loads(SNOWCREST.read_bytes())
    save["moves"][0]["move"] = "rest"
    (tmp_path / "old.json").write_text(json.dumps(save))
    game = snowtutor.load(tmp_path / "old.json")
    assert (snapshot(game.state), game.history) == (save["position"], [])


def test_a_save_keeps_its_history_when_the_generator_changes(tmp_path, monkeypatch):
    game = snowtutor.new_game("snowcrest", seed=3)
    list(random_walk(game, 3))
    assert any(played.outcomes for played in game.history)
    game.save(tmp_path / "game.json")
    monkeypatch.setattr("snowtutor.engine.chance._mix", lambda value: value * 7 + 1)
    loaded = snowtutor.load(tmp_path / "game.json")
    assert (len(loaded.history), loaded.result) == (len(game.history), game.result)


@pytest.mark.parametrize("name", ruleset_ids())
def test_a_loaded_game_s_log_starts_with_its_setup(tmp_path, name):
    game = snowtutor.new_game(name, seed=4)
    game.play(game.legal_moves()[0])
    game.save(tmp_path / "game.json")
    assert list(map(str, snowtutor.load(tmp_path / "game.json").opening)) == list(
        map(str, game.opening)
    )


def test_a_save_from_before_a_field_was_added_keeps_its_moves(tmp_path):
    save = json.loads(SNOWCREST.read_bytes())
    del save["position"]["chance"]["drawn"]
    (tmp_path / "old.json").write_text(json.dumps(save))
    assert len(snowtutor.load(tmp_path / "old.json").history) == len(save["moves"])


def test_a_save_too_long_to_be_read_back_is_not_written(tmp_path):
    game = snowtutor.load(SNOWCREST)
    game.save(path := tmp_path / "game.json")
    before = path.read_bytes()
    game.history *= 300_000 // len(game.history)
    with pytest.raises(snowtutor.Error, match=r"Nothing was written.*limit is 5 MB"):
        game.save(path)
    assert path.read_bytes() == before


def test_one_stream_of_chance_does_not_disturb_another():
    plain, busy = Chance(5), Chance(5)
    busy.shuffle("deck", list(range(9)))
    assert [plain.roll("die") for _ in range(20)] == [busy.roll("die") for _ in range(20)]


def test_dice_and_shuffles_are_even():
    chance = Chance(1)
    rolls = [chance.roll("die") for _ in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(1, 7))
    orders = []
    for _ in range(6000):
        chance.shuffle("deck", cards := [0, 1, 2])
        orders.append(tuple(cards))
    assert all(900 < orders.count(order) < 1100 for order in set(orders))
