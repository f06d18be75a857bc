import pytest

from tests.playing import play
from tests.snowcrest.table import (
    cited,
    face_down,
    legal,
    player,
    refused,
    table,
    tokens,
)

MEDITATE = "activate c3; side right"
BID_ONE = f"{MEDITATE}; bid 1; pay bell"
BID_TWO = "bid 2; pay bell; pay bell"
RICH = {"tokens": "3 bells"}


def scrolls(game):
    return [each.scrolls for each in game.state.players]


@pytest.mark.rule("snowcrest.meditation.bid")
def test_a_bid_is_at_most_what_can_be_paid():
    game = table(tokens="1 bell, 1 gold", hand="novice", buildings="forge used-forge")
    play(game, MEDITATE)
    assert legal(game) == [f"bid {n}" for n in range(1, 6)]
    assert refused(game, "bid 6") == (
        "meditation.bid",
        "You must be able to pay 6 bells. You can raise 5: 1 token, 1 gold, your Forge and 2 by "
        "discarding the Novice.",
    )


@pytest.mark.rule("snowcrest.meditation.least-bid")
def test_nobody_meditates_for_nothing():
    game = table()
    play(game, "activate c3")
    assert refused(game, "side right")[0] == "meditation.least-bid"
    game = table(**RICH)
    play(game, MEDITATE)
    assert refused(game, "bid 0")[0] == refused(game, "pass")[0] == "meditation.least-bid"


@pytest.mark.rule("snowcrest.meditation.unbeaten")
@pytest.mark.parametrize(("players", "prize"), [(2, 2), (3, 1), (4, 1)])
def test_an_unbeaten_bid_is_spent_and_wins(players, prize):
    game = table(players, rivals=[RICH], **RICH)
    play(game, f"{BID_ONE}; pass")
    assert (scrolls(game), tokens(game)) == ([prize] + [0] * (players - 1), {"bell": 2})


@pytest.mark.rule("snowcrest.meditation.outbid", "snowcrest.meditation.beaten")
def test_each_opponent_needs_to_beat_only_the_opening_bid():
    game = table(4, rivals=[RICH] * 3, **RICH)
    play(game, BID_ONE)
    assert refused(game, "bid 1")[0] == "meditation.outbid"
    play(game, f"bid 3; pay bell; pay bell; pay bell; {BID_TWO}; {BID_TWO}")
    assert (scrolls(game), game.state.turn) == ([0, 1, 1, 1], 1)


@pytest.mark.rule("snowcrest.meditation.undo", "snowcrest.meditation.card-stays")
def test_an_outbid_payment_is_wholly_undone_but_the_card_still_flips():
    game = table(
        village="herder *potter pilgrim / . blacksmith . / peasant . monk",
        hand="healer novice woodcutter",
        discards="elder",
        tokens="1 bell, 1 gold",
        buildings="used-forge forge farm",
        rivals=[{"tokens": "7 bells"}],
    )
    before = player(game).copy()
    play(game, f"{MEDITATE}; bid 6; pay bell; pay gold; pay forge; pay b2; pay novice")
    assert (tokens(game), face_down(game)) == ({}, ["b1", "b2"])
    play(game, "bid 7" + "; pay bell" * 7)
    assert (face_down(game), scrolls(game)) == (["b1", "c3"], [0, 2])
    before.down = player(game).down
    assert player(game) == before


@pytest.mark.rule("snowcrest.meditation.outbidders-pay")
@pytest.mark.parametrize(("pay", "line", "left"), [(True, BID_TWO, 1), (False, "bid 2", 3)])
def test_outbidders_pay_by_the_option_and_must_always_be_able_to(pay, line, left):
    game = table(rivals=[RICH], options={"outbidders_pay": pay}, **RICH)
    play(game, BID_ONE)
    assert refused(game, "bid 4")[0] == "meditation.bid"
    play(game, line)
    assert (scrolls(game), tokens(game, 1)) == ([0, 2], {"bell": left})


@pytest.mark.rule("snowcrest.achievement.tie")
def test_two_who_meet_an_achievement_together_go_clockwise_from_the_active_player():
    once = RICH | {"deeds": "1 meditation"}
    game = table(3, to_act=1, achievements="stillness", rivals=[RICH, once], **once)
    assert "achievement.tie" in cited(play(game, f"{BID_ONE}; {BID_TWO}; {BID_TWO}"))
    assert (scrolls(game), game.state.achievements) == ([1, 0, 3], [])
