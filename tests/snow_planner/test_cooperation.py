import pytest

from tests.snow_planner.table import challenge, cited, hotel, legal, play, refused


@pytest.mark.rule("new-challenge.any-space")
def test_a_die_may_take_any_free_space():
    game = challenge()
    assert "new-challenge.any-space" in cited(play(game, "place d2 snow-2"))
    assert hotel(game)["stock"]["snow"] == 3


@pytest.mark.rule("new-challenge.inspector")
def test_a_served_inspector_leaves_after_day_2():
    guests = ["slope-inspector:2:served", "slope-inspector:1:served", "skier:2:served"]
    rooms = hotel(challenge({"guests": guests}, phase="check-out"))["rooms"]
    assert [room and room["day"] for room in rooms.values()] == [None, 2, 3]


@pytest.mark.rule("new-challenge.inspector-penalty", "new-challenge.no-debt")
def test_an_inspector_discarded_in_cleaning_costs_every_hotel():
    station = ["skier", "slope-inspector", "room-inspector"]
    assert challenge(station=station).view(0)["inspector_loss"] == 3
    game = challenge({"points": 7}, {"points": 1}, phase="cleaning", station=station)
    assert [h["points"] for h in game.view(0)["hotels"]] == [4, 0]


@pytest.mark.rule("new-challenge.vip")
@pytest.mark.parametrize(("step", "after"), [(0, 2), (4, 5)])
def test_a_vip_moves_a_track_two_steps(step, after):
    game = challenge({"promotion": 9, "tracks": {"blue": step}})
    play(game, "place d1 promotion-1; vip blue")
    assert hotel(game)["tracks"]["blue"] == after


@pytest.mark.rule("new-challenge.free-actions")
def test_a_hotel_takes_a_free_action_before_anothers_die():
    game = challenge({}, {"tickets": 1})
    assert game.decision.prompt(game.state).endswith("before Lodge's turn.")
    assert "new-challenge.free-actions" in cited(game.play("train d1"))
    assert (game.to_act, hotel(game, 1)["dice"][0]["face"]) == (0, 2)


@pytest.mark.rule("new-challenge.free-action-moments")
def test_only_a_hotel_with_a_free_action_is_asked_between_phases():
    game = challenge({"done": True}, {"done": True, "tiles": ["grant"]})
    moments = []
    while game.decision.passing:
        assert game.to_act == 1
        moments.append(game.view(0)["pending"]["before"])
        game.play("pass")
    assert moments == [
        "Resolution", "Payment", "Bonus", "Check-out", "Cleaning", "the round ends", "Lodge's turn",
    ]  # fmt: skip


@pytest.mark.rule("new-challenge.free-action-moments")
def test_a_sled_can_pay_for_a_project_that_a_five_has_just_turned_up():
    hotels = {"dice": [5, 1], "snow": 2}, {"snow": 1, "sled": True}
    game = challenge(*hotels, display=["bakery"] * 3, project_top=["rope-tow", "sky-diner"])
    play(game, "place d1 project-a; discard a; done; sled snow lodge")
    assert legal(game, "take") == ["a"]


@pytest.mark.rule("new-challenge.free-action-moments")
def test_a_hotel_that_has_paid_can_send_what_is_left_to_the_next():
    lodge = {"done": True, "snow": 2, "sled": True, "guests": ["skier"]}
    game = challenge(lodge, {"done": True, "snow": 1, "guests": ["racer"]}, phase="resolution")
    play(game, "serve r1")
    assert game.view(0)["pending"]["before"] == "Chalet's payment"
    play(game, "sled snow chalet; serve r1")
    assert hotel(game, 1)["rooms"]["r1"]["day"] == 2


@pytest.mark.rule("new-challenge.dog-sled", "new-challenge.sled-reset")
def test_a_sled_carries_one_resource_each_round():
    game = challenge({"snow": 2, "sled": True, "dice": [1]}, {"done": True})
    assert refused(game, "sled bread chalet") == "new-challenge.dog-sled"
    assert refused(game, "sled snow lodge") == "new-challenge.dog-sled"
    play(game, "sled snow chalet")
    assert (hotel(game, 1)["stock"]["snow"], hotel(game)["sleds"]) == (1, 1)
    assert refused(game, "sled snow chalet") == "new-challenge.sled-reset"
    play(game, "place d1 restaurant-1")
    assert (game.view(0)["round"], hotel(game)["sleds_up"]) == (2, 1)


@pytest.mark.rule("new-challenge.harder-sled", "new-challenge.harder-sled-down")
def test_the_harder_sled_stays_face_down_with_the_hotel_that_it_reached():
    lodge = {"snow": 2, "sled": True, "dice": [1]}
    game = challenge(lodge, {"done": True}, options={"harder_sled": True})
    play(game, "sled snow chalet")
    assert refused(game, "sled snow chalet") == "new-challenge.harder-sled"
    assert (hotel(game, 1)["sleds"], hotel(game, 1)["sleds_up"]) == (2, 0)
    play(game, "place d1 restaurant-1")
    assert [h["sleds_up"] for h in game.view(0)["hotels"]] == [0, 2]


@pytest.mark.rule("new-challenge.block", "new-challenge.block-one")
def test_after_round_3_the_best_empty_rank_of_each_milestone_is_blocked():
    table = {"players": 3, "phase": "cleaning"}
    table["milestones"] = {"academy": [], "bus-line": [1], "ski-club": [0, 1, 2]}
    assert "blocked" not in str(challenge(round=2, **table).view(0)["milestones"])
    game = challenge({"dice": [4, 5], "tickets": 1}, round=3, **table)
    while game.view(0)["round"] == 3:
        game.play("pass")
    assert "new-challenge.block" in cited(play(game, "train d1"))
    assert [milestone["ranks"] for milestone in game.view(0)["milestones"]] == [
        ["blocked", 0, None], [1, "blocked", None], [0, 1, 2],
    ]  # fmt: skip
    assert not legal(game, "keep")
