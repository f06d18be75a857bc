"""A move's work is bounded, whatever the pack."""

import msgspec
import pytest

from snowtutor.shelf import find_ruleset
from tests.playing import arranged, play

SNOWCREST = find_ruleset("snowcrest")


def greedy_pack():
    pack = msgspec.to_builtins(SNOWCREST.practice_pack())
    pack["villagers"] = [
        row | {"left": ", ".join(["gain 99 juniper"] * 500), "right": ""}
        if row["name"] == "Herder"
        else row
        for row in pack["villagers"]
    ]
    endless = {"curse": "", "lesser_curse": "", "reward": "gain 5 juniper"}
    pack["forest"] = [row | endless for row in pack["forest"]]
    return pack


@pytest.mark.rule("snowcrest.practice.limits")
def test_a_stored_pack_past_the_bounds_plays_within_them():
    game = arranged("snowcrest", {}, pack=greedy_pack())
    events = play(game, "activate a1")
    assert [event.facts["n"] for event in events if event.kind == "limit"] == [30] * 8
    assert len(events) < 3000


@pytest.mark.rule("snowcrest.practice.limits")
def test_the_highest_bid_is_99():
    game = arranged("snowcrest", {"tokens": "99 bells, 9 gold"})
    play(game, "activate c3; side right")
    assert str(game.legal_moves()[-1]) == "bid 99"
    assert game.why_not("bid 100").rule.id == "snowcrest.practice.limits"


def test_a_new_pack_is_told_where_it_is_past_the_bounds():
    assert SNOWCREST.past_bounds(SNOWCREST.practice_pack()) == []
    assert SNOWCREST.past_bounds(msgspec.convert(greedy_pack(), SNOWCREST.pack_type)) == [
        'villagers, "Herder", left: it has 500 parts, and the limit is 8',
        '"Herder" can give 792 juniper, and the limit is 30',
    ]
