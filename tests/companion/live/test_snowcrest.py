"""Snowcrest's trackers."""

import pytest

from tests.companion.live.sitting import Sitting


@pytest.mark.rule("snowcrest.rest.forced", "snowcrest.rest.gain")
def test_a_rest_needs_a_line_and_gives_the_corners_that_show():
    table = Sitting("snowcrest")
    table.set("play players 0 village 4 corner", "juniper")
    table.set("play players 0 village 4 amount", 2)
    for space in (0, 1):
        table.do("flip", seat=0, space=space)
    assert table.refusal("rest", seat=0) == "snowcrest.rest.forced"
    table.do("flip", seat=0, space=2)
    assert "It gives 2 barley and 2 juniper." in table.do("rest", seat=0)
    assert table.play.forest == 4
    assert not any(card.down for card in table.play.players[0].village)


@pytest.mark.rule("snowcrest.meditation.beaten")
def test_every_bid_over_the_opening_one_wins():
    table = Sitting("snowcrest", 4)
    table.set("seat", 1)
    for seat, bid in enumerate([3, 2, 5, 2]):
        table.set(f"play players {seat} bid", bid)
    assert "Cy and Ada each gain 1 scroll." in table.do("settle_bids")
    assert [player.scrolls for player in table.play.players] == [1, 0, 1, 0]
    assert table.play.pool == 28


@pytest.mark.rule("snowcrest.forest.curse", "snowcrest.forest.refill")
def test_the_last_juniper_announces_the_curses_clockwise_and_the_rest_is_still_taken():
    table = Sitting("snowcrest", 3)
    news = table.do("take_juniper", seat=1, amount=11)
    assert "First Bo faces the curse" in news
    assert "falls on Cy, then Ada." in news
    assert table.play.forest == 7


@pytest.mark.rule("snowcrest.basic.forest")
def test_the_basic_forest_gives_a_scroll_and_omens():
    table = Sitting("snowcrest-basic")
    table.do("take_juniper", seat=0, amount=6)
    assert [(one.scrolls, one.omen) for one in table.play.players] == [(1, 0), (0, -1)]
    assert table.play.pool == 13


@pytest.mark.rule("snowcrest.omen.black", "snowcrest.omen.permanent")
def test_omens_turn_black_at_the_end_of_the_groups_own_track():
    table = Sitting("snowcrest")
    for _ in range(8):  # past the practice track's end, which must not be assumed
        table.do("take_omen", seat=0)
    assert table.play.players[0].black_omens == 0
    table.set("play omen_worst", -8)
    table.do("take_omen", seat=0)
    table.do("cleanse", seat=0)
    assert (table.play.players[0].omen, table.play.players[0].black_omens) == (-7, 1)


@pytest.mark.rule("snowcrest.end.trigger", "snowcrest.end.reserve")
def test_an_empty_pool_lets_the_round_finish():
    table = Sitting("snowcrest", 3)
    table.set("play pool", 1)
    news = table.do("achieve", seat=0)
    assert "It ends with Cy's turn." in news
    assert "1 scroll from the reserve" in news
    for over in (False, False, True):
        table.do("end_turn")
        assert table.table.over is over


@pytest.mark.rule("snowcrest.add.replace", "snowcrest.add.face-down")
def test_a_starter_replaced_while_teaching_gives_no_barley_at_a_rest():
    table = Sitting("snowcrest")
    table.do("teach_play")
    table.choose("Add a card", "Tokens are enough", "Over another card")
    assert table.picture["lesson"]["tool"] == "replace"
    table.do("replace", seat=0, space=0)
    for space in (0, 4, 8):
        table.do("flip", seat=0, space=space)
    assert table.refusal("replace", seat=0, space=8) == "snowcrest.add.face-down"
    assert "It gives 1 barley." in table.do("rest", seat=0)


@pytest.mark.rule("snowcrest.basic.starters")
def test_the_basic_games_starters_stay():
    table = Sitting("snowcrest-basic")
    assert table.refusal("replace", seat=0, space=0) == "snowcrest.basic.starters"
    table.do("replace", seat=0, space=4)


@pytest.mark.parametrize("detour", [[], ["Mark Omens"], ["Mark Omens", "Count scrolls"]])
def test_a_taught_rest_is_tracked_and_flips_no_card_afterwards(detour):
    table = Sitting("snowcrest")
    table.do("teach_play")
    for space in (0, 4, 8):
        table.do("flip", seat=0, space=space)
    table.choose("Take a Rest", "Rest now", *detour, "Next player")
    assert not any(card.down for card in table.play.players[0].village)


def test_taught_bids_are_settled_by_the_answer_and_never_outlive_their_turn():
    table = Sitting("snowcrest")
    table.do("teach_play")
    for seat, answer in enumerate(["Settle the bids", "No bid"]):
        table.choose("Activate a card", "Meditate")
        table.set(f"play players {seat} bid", 2)
        table.choose(answer, "Next player")
    assert [(one.scrolls, one.bid) for one in table.play.players] == [(2, 0), (0, 0)]


def test_taught_setup_keeps_the_first_player_on_whom_the_last_round_depends():
    table = Sitting("snowcrest")
    table.do("next_step")
    while "barley." not in table.picture["lesson"]["instruction"]["text"]:
        table.do("next_step")
    assert table.picture["lesson"]["instruction"]["text"].startswith("Ada is the first player.")


@pytest.mark.parametrize(
    ("marker", "command", "points"), [(-4, "take_omen", -5), (4, "cleanse", 4)]
)
def test_a_marker_that_ran_past_the_end_never_moves_the_wrong_way(marker, command, points):
    table = Sitting("snowcrest")
    table.set("play players 0 omen", marker)
    table.set("play omen_worst", -2)
    table.set("play omen_best", 2)
    table.do(command, seat=0)
    assert table.play.players[0].omen - table.play.players[0].black_omens == points


@pytest.mark.rule("snowcrest.basic.veneration")
@pytest.mark.parametrize(
    ("action", "command"), [("Venerate", {}), ("Juniper", {"amount": 6})], ids=["shrine", "forest"]
)
def test_the_basic_game_never_asks_again_for_an_omen_that_it_has_counted(action, command):
    table = Sitting("snowcrest-basic")
    table.do("teach_play")
    table.choose("Activate a card", action)
    table.do("take_juniper" if command else "venerate", seat=0, **command)
    for answer in ("Done", "Next player"):
        assert [choice["label"] for choice in table.picture["lesson"]["choices"]] == [answer]
        table.choose(answer)
    assert table.play.players[1].omen == -1


@pytest.mark.parametrize("pool", [5, 1, 0])
def test_putting_a_scroll_back_is_the_reverse_of_gaining_it(pool):
    table = Sitting("snowcrest")
    table.set("play pool", pool)
    before = table.play
    for command in ["gain_scroll"] * 2 + ["put_scroll_back"] * 2:
        table.do(command, seat=0)
    assert table.play == before
