import copy

import msgspec
import pytest

import snowtutor
from snowtutor.games.snow_planner.rules.effects import GAINS, RESOURCES, TALLIES
from snowtutor.games.snow_planner.rules.pack import practice_pack
from tests.playing import arranged
from tests.snow_planner.table import challenge, season

PACK = msgspec.to_builtins(practice_pack())


@pytest.mark.parametrize(
    ("table", "column", "cell", "message"),
    [
        ("events", "reward", "2 snwo", "table events, row 1, column reward.*snwo"),
        ("events", "cost", "1 point", "table events, row 1, column cost"),
        ("events", "cost", "1 snow, 2 snow", "listed twice"),
        ("events", "cost", "1 snow per window", "only a reward"),
        ("events", "reward", "1 point per 0 windows", "from 1 to 99"),
        ("events", "kind", "permanent", "column when"),
        ("events", "name", "Skier", "a name of its own"),
        ("guests", "colour", "purple", "purple means a Partner"),
        ("areas", "modifiers", "0 x", "table areas, row 1, column modifiers"),
        ("grid", "reward", "1 window move", "table grid, row 1"),
        ("pyramid", "row", 2, "table pyramid, row 1"),
    ],
)
def test_a_bad_cell_is_named(table, column, cell, message):
    pack = copy.deepcopy(PACK)
    pack[table][0][column] = cell
    with pytest.raises(snowtutor.Error, match=message):
        arranged("new-season", pack=pack)


@pytest.mark.parametrize("ruleset", ["new-season", "new-challenge"])
@pytest.mark.parametrize(
    "table", ["guests", "events", "talents", "goals", "rounds", "projects", "milestones", "tiles"]
)
def test_a_pack_with_too_few_cards_is_refused(ruleset, table):
    with pytest.raises(snowtutor.Error, match="pack"):
        arranged(ruleset, pack=PACK | {table: []})


@pytest.mark.parametrize("table", [season, challenge])
def test_every_word_of_the_vocabulary_has_its_rule(table):
    state = table().state
    assert set(state.tallies) == set(TALLIES)
    assert {*state.grants, *RESOURCES, "point"} == set(GAINS)


@pytest.mark.parametrize(
    ("table", "lodge", "more", "message"),
    [
        (season, {"guests": ["skeir"]}, {}, r'hotels\[0\].guests.*Did you mean "skier"'),
        (season, {"guests": ["skier:4"]}, {}, "Days 1 to 3"),
        (season, {"guests": ["skier:x"]}, {}, "skier:2"),
        (season, {"guests": ["slope-inspector"]}, {}, "guests"),
        (season, {"hand": ["gala"] * 4}, {}, "no more copies"),
        (season, {"hand": ["blue"]}, {}, "hand"),
        (season, {"windows": ["red"]}, {}, "windows"),
        (season, {"windows": ["blue"] * 7}, {}, "w7"),
        (season, {"placed": {"d1": "moon"}}, {}, "moon"),
        (season, {"placed": {"d3": "snow-1"}}, {}, "placed"),
        (season, {"tracks": {"blue": 9}}, {}, "tracks"),
        (season, {"opening": 2}, {}, "opening"),
        (season, {"sled": True}, {}, "sled"),
        (season, {"done": True}, {"to_act": 0}, "to_act"),
        (season, {}, {"round": 9}, "round"),
        (season, {}, {"phase": "lunch"}, "phase"),
        (season, {}, {"order": [0, 5]}, "order"),
        (season, {}, {"order": [0, 5], "phase": "milestones"}, "order"),
        (season, {}, {"milestones": {"academy": [0, 0]}}, "milestones"),
        (season, {}, {"snowman": 0}, "snowman"),
        (challenge, {"pyramid": {"2a": "blue"}}, {}, "below it"),
        (challenge, {"pyramid": {"4a": "blue"}}, {}, "pyramid"),
        (challenge, {"hand": ["gala"]}, {}, "hand"),
        (challenge, {}, {"card_tokens": 2}, "card_tokens"),
        (challenge, {}, {"shared": ["postcards"]}, "shared"),
    ],
)
def test_an_impossible_position_names_its_field(table, lodge, more, message):
    with pytest.raises(snowtutor.Error, match=message):
        table(lodge, **more)
