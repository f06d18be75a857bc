import pytest

from tests.snow_planner.table import cited, hotel, legal, play, refused, season

HOST = "place d1 station-1; host s1"


@pytest.mark.rule("new-season.track-advance")
def test_a_guest_and_a_vip_each_move_their_track_one_step():
    game = season({"promotion": 9}, {"done": True}, station=["skier"])
    play(game, f"{HOST}; place d2 promotion-1; vip orange")
    assert hotel(game)["tracks"] == {"blue": 1, "orange": 1, "green": 0, "purple": 0}


@pytest.mark.rule("new-season.track-end")
def test_a_track_stops_at_its_end():
    game = season({"tracks": {"blue": 5}}, station=["skier"])
    assert "new-season.track-end" in cited(play(game, HOST))
    assert hotel(game)["tracks"]["blue"] == 5


@pytest.mark.rule("new-season.partner-benefit", "new-season.partner-repeat")
@pytest.mark.parametrize(("step", "rule"), [(3, "partner-benefit"), (4, "partner-repeat")])
def test_a_partner_gives_the_purple_space_reached_and_the_last_one_repeats(step, rule):
    game = season({"tracks": {"purple": step}}, station=["ski-coach"])
    assert f"new-season.{rule}" in cited(play(game, HOST))
    assert (hotel(game)["tracks"]["purple"], hotel(game)["points"]) == (4, 3)


@pytest.mark.rule("new-season.partner-stay")
def test_a_partner_is_served_only_under_their_own_condition():
    game = season({"bread": 2, "guests": ["architect", "diner"]}, phase="payment")
    assert refused(game, "serve r1") == "new-season.partner-stay"
    play(game, "serve r2")
    assert hotel(game)["checked_out"] == ["purple"]


@pytest.mark.rule("new-season.promotion-22", "new-season.promotion-once")
@pytest.mark.parametrize("start", [19, 21])
def test_reaching_or_passing_22_gives_each_player_one_step(start):
    lodge = {"promotion": start, "tracks": {"green": 5}, "hand": ["poster"], "bread": 1}
    game = season(lodge, {"promotion": 21})
    play(game, "place d1 promotion-1")
    assert refused(game, "track green") == "new-season.track-end"
    play(game, "track blue; place d1 promotion-2; track orange; play poster")
    assert (hotel(game)["tracks"]["blue"], hotel(game, 1)["tracks"]["orange"]) == (1, 1)
    assert not legal(game, "track")


@pytest.mark.rule("new-season.purple-step")
@pytest.mark.parametrize("pays", [True, False])
def test_whether_a_free_purple_step_pays_is_an_option(pays):
    game = season({"promotion": 21}, options={"purple_step_pays": pays})
    play(game, "place d1 promotion-1; track purple")
    assert (hotel(game)["tracks"]["purple"], hotel(game)["stock"]["ticket"]) == (1, pays)


def one_pip_short(*finishers, players=4):
    lodge = {"dice": [4, 5], "tickets": 2}
    return season(lodge, players=players, milestones={"academy": list(finishers)})


@pytest.mark.rule("new-season.milestone")
def test_a_later_finisher_takes_the_next_rank_at_once_and_no_tile():
    game = one_pip_short(2)
    play(game, "train d1; train d1")
    assert game.view(0)["milestones"][0]["ranks"] == [2, 0, None]
    assert refused(game, "keep grant") == "new-season.bonus-tile"


@pytest.mark.rule("new-season.no-rank")
def test_the_fourth_finisher_has_no_rank():
    game = one_pip_short(1, 2, 3)
    assert "new-season.no-rank" in cited(play(game, "train d1"))
    assert (game.view(0)["milestones"][0]["ranks"], hotel(game)["score"]) == ([1, 2, 3], 0)


@pytest.mark.rule("new-season.milestone-tie")
def test_turn_order_ranks_those_who_finish_together_in_bonus():
    tied = {"promotion": 14, "guests": ["hiker:1:served"], "windows": ["blue"] * 6}
    game = season(tied, tied, phase="bonus", order=[1, 0], milestones=["tourist-office"])
    assert "new-season.milestone-tie" in cited(play(game, "keep grant"))
    assert game.view(0)["milestones"][0]["ranks"] == [1, 0]


@pytest.mark.rule("new-season.bonus-tile")
def test_only_the_first_finisher_sees_the_bonus_tiles():
    game = one_pip_short(players=2)
    play(game, "train d1")
    assert (len(game.view(0)["tile_offer"]), game.view(1)["tile_offer"]) == (3, [])
    (event,) = play(game, "keep grant")
    assert "Grant" not in event.sentence(game.ruleset.seat_names, 1) + str(game.view(1))
    assert (game.view(0)["tiles"], game.view(0)["decks"]["tiles"]) == (["grant"], 2)


@pytest.mark.rule("new-season.bonus-tile-use")
@pytest.mark.parametrize(("side", "resource"), [("front", "snow"), ("back", "bread")])
def test_a_bonus_tile_is_one_free_action_on_either_side(side, resource):
    game = season({"tiles": ["supplies"]})
    play(game, f"tile supplies {side}")
    assert (hotel(game)["stock"][resource], game.to_act) == (3, 0)
    assert refused(game, "tile supplies front") == "new-season.bonus-tile-use"
