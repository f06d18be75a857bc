"""A move's work is bounded whatever the pack, and a new pack has bounds."""

import copy
import re

import msgspec
import pytest

import snowtutor
from snowtutor.games.snow_planner.rules import limits
from snowtutor.games.snow_planner.rules.effects import TALLIES, noun
from snowtutor.games.snow_planner.rules.pack import Pack, practice_pack
from snowtutor.shelf import find_ruleset
from tests.playing import arranged, random_walk
from tests.snow_planner.table import cited, legal

BOTH = pytest.mark.parametrize("ruleset", ["new-season", "new-challenge"])
EXPLODING = "99 point, 99 point per 1 point, 99 snow per 1 point, 99 window per 1 snow"
EVERYTHING = f"{EXPLODING}, 99 vip per 1 point, 99 event per 1 point, 99 promotion per 1 snow"


def pack_with(**tables):
    """Each table's cells are set on all of its rows that are of an ordinary kind."""
    pack = copy.deepcopy(msgspec.to_builtins(practice_pack()))
    for table, cells in tables.items():
        for row in pack[table]:
            if row.get("kind") not in ("end-game", "opening"):
                row |= cells
    return pack


def snowfall(reward):
    pack = pack_with(events={"reward": reward})
    position = {"hotels": [{"hand": ["snowfall"]}]}
    return arranged("new-season", position, pack=pack)


@pytest.mark.rule("snow-planner.limits")
def test_a_reward_that_feeds_on_itself_is_cut_and_says_so():
    game = snowfall(EXPLODING)
    events = game.play("play snowfall")
    assert (game.state.hotels[0].points, game.state.hotels[0].stock["snow"]) == (999, 999)
    assert game.state.stack.count(game.decision) == 20
    assert [event.rule.id for event in events if event.loss] == ["snow-planner.limits"]


@BOTH
def test_a_stored_pack_of_the_worst_rewards_opens_and_plays_to_the_end(ruleset, tmp_path):
    worst = {"reward": EVERYTHING}
    pack = pack_with(
        **dict.fromkeys(("events", "talents", "vips", "rounds", "promotion"), worst),
        grid={"reward": "99 vip, 99 window, 99 promotion"},
        projects={"reward": "99 track step per 1 point, 99 window move per 1 point"},
    )
    game = arranged(ruleset, pack=pack)
    for _ in random_walk(game, 1):
        assert len(game.state.stack) < 2 * limits.MOST_WAITING
    assert max(len(played.events) for played in game.history) < 1000
    assert max(len(hotel.vips) for hotel in game.state.hotels) == limits.MOST_VIPS
    game.save(tmp_path / "game.json")
    assert snowtutor.load(tmp_path / "game.json").result == game.result


def test_an_event_that_draws_itself_cannot_be_played_for_ever():
    pack = pack_with()
    pack["events"] = [{"name": "Echo", "reward": "1 point, 1 event"}]
    game = arranged("new-season", {"hotels": [{"hand": ["echo"]}]}, pack=pack)
    for _ in range(limits.MOST_SHUFFLES):
        events = game.play("play echo")
    assert legal(game, "play") == []
    assert "snow-planner.limits" in cited(events)


@pytest.mark.rule("new-challenge.table-limits")
def test_a_table_is_set_up_from_a_pack_of_inspectors_and_co_op_events():
    pack = pack_with()
    guests = {row["kind"]: row for row in pack["guests"]}
    pack["guests"] = [
        *(row for row in pack["guests"] if row["kind"] == "opening"),
        guests["guest"] | {"copies": 3},
        *(guests["inspector"] | {"name": f"Inspector {n}", "copies": 99} for n in range(5)),
    ]
    pack["events"] = [
        row | {"copies": 99} if row["kind"] == "shared" else row for row in pack["events"]
    ]
    game = arranged("new-challenge", pack=pack)
    game.ruleset.audit(game.state)
    assert [card.startswith("inspector") for card in game.state.station].count(True) == 3
    assert len(game.state.shared) == limits.MOST_SHARED


@BOTH
def test_the_practice_pack_is_within_bounds_and_meets_no_limit(ruleset):
    assert find_ruleset(ruleset).past_bounds(practice_pack()) == []
    for seed in range(3):
        game = arranged(ruleset, players=4, seed=seed)
        list(random_walk(game, seed))
        assert not any(event.kind == "limit" for played in game.history for event in played.events)


@pytest.mark.parametrize(
    ("table", "cells", "problem"),
    [
        ("events", {"reward": EXPLODING}, 'row 1, column reward: "99 points per point" is too'),
        ("guests", {"day2": "21 windows"}, "column day2: .* at most 20 Windows"),
        (
            "tiles",
            {"back": ", ".join(f"1 point per {noun(kind)}" for kind in TALLIES)},
            "at most 8 parts",
        ),
        ("vips", {"reward": "1 vip"}, "a VIP cannot give a VIP"),
        ("events", {"copies": 99}, "table events has .* copies in all; keep it to 1000"),
    ],
)
def test_a_new_pack_past_a_bound_is_told_where(table, cells, problem):
    pack = msgspec.convert(pack_with(**{table: cells}), Pack)
    assert re.search(problem, find_ruleset("new-season").past_bounds(pack)[0])
