import pytest

from tests.playing import arranged
from tests.snow_planner.table import cited, hotel, legal, play, refused, season


@pytest.mark.rule("snow-planner.base", "snow-planner.opening-guest", "snow-planner.workers")
def test_each_hotel_opens_with_a_guest_and_two_dice():
    game = arranged("new-season")
    assert "practice" in game.opening[0].sentence(game.ruleset.seat_names)
    chalet = hotel(game, 1)
    assert (chalet["opening"], chalet["rooms"]["r1"]["card"]) == (2, "old-regular")
    assert chalet["stock"] == {"snow": 2, "bread": 2, "ticket": 0}
    assert [die["face"] for die in chalet["dice"]] == [2, 3]


@pytest.mark.rule("snow-planner.place", "snow-planner.yields")
def test_a_die_gives_its_face_plus_the_modifier():
    game = season({"dice": [4, 3]}, {"dice": [4, 2]})
    play(game, "place d1 snow-1; place d1 snow-2")
    assert refused(game, "place d1 restaurant-1") == "snow-planner.place"
    assert refused(game, "place d2 snow-1") == "snow-planner.place"
    play(game, "place d2 restaurant-1; place d2 promotion-1")
    assert hotel(game)["stock"] == {"snow": 4, "bread": 3, "ticket": 0}
    assert (hotel(game, 1)["stock"]["snow"], hotel(game, 1)["promotion"]) == (3, 3)


@pytest.mark.rule("snow-planner.leftmost")
def test_a_die_takes_the_leftmost_free_space():
    assert refused(season(), "place d2 snow-2") == "snow-planner.leftmost"


@pytest.mark.rule("snow-planner.below-one")
def test_a_one_cannot_go_on_a_minus_one():
    game = season({"dice": [1, 2]}, {"placed": {"d1": "snow-1"}})
    assert refused(game, "place d1 snow-2") == "snow-planner.below-one"
    assert game.why_not("place d2 snow-2") is None


@pytest.mark.rule("snow-planner.school")
def test_the_ski_school_always_has_room():
    game = season({}, {"done": True}, event_top=["gala"])
    play(game, "place d1 school")
    assert (hotel(game)["stock"]["ticket"], game.view(0)["hand"]) == (1, ["gala"])


@pytest.mark.rule("snow-planner.train", "snow-planner.free-actions")
def test_a_ticket_raises_a_die_before_it_is_placed():
    game = season({"dice": [5, 2], "tickets": 2})
    play(game, "train d1")
    assert (game.to_act, refused(game, "train d1")) == (0, "snow-planner.train")
    play(game, "place d1 station-1")
    assert refused(game, "train d2") == "snow-planner.free-actions"


@pytest.mark.rule("snow-planner.station")
def test_a_die_reaches_as_far_down_the_queue_as_its_value():
    game = season(station=["skier", "diner", "hiker"], guest_top=["family"])
    play(game, "place d1 station-1")
    assert legal(game, "host") == ["s1", "s2"]
    assert "number 3" in game.why_not("host s3").reason
    play(game, "host s2")
    station = game.view(0)["station"]
    assert (station[:2], station[5]) == (["skier", "hiker"], "family")
    assert refused(season({"guests": ["blue"] * 3}), "place d1 station-1") == "snow-planner.station"


@pytest.mark.rule("snow-planner.payment", "snow-planner.bonus", "snow-planner.resources")
def test_a_served_guest_gives_the_bonus_of_the_day_and_stays():
    game = season({"snow": 1, "guests": ["skier:2", "racer"]}, phase="payment")
    assert game.why_not("serve r2").reason == "Racer wants 2 snow. You have 1 snow."
    play(game, "serve r1")
    lodge = hotel(game)
    assert (lodge["points"], lodge["rooms"]["r1"]["day"], lodge["rooms"]["r2"]) == (2, 3, None)


@pytest.mark.rule("snow-planner.check-out")
def test_a_leaving_guest_pays_for_windows_in_their_colour():
    lodge = {"guests": ["skier:3:served"], "windows": ["blue", "blue", "green"]}
    game = season(lodge, phase="check-out")
    assert (hotel(game)["points"], hotel(game)["checked_out"]) == (2, ["blue"])


@pytest.mark.rule("snow-planner.window-sets")
def test_a_set_of_windows_gives_a_point_in_bonus():
    game = season({"windows": ["blue", "orange", "green", "blue"]}, phase="bonus")
    assert hotel(game)["points"] == 1


@pytest.mark.rule("snow-planner.phases", "snow-planner.round-card")
def test_the_round_card_is_announced_first_and_pays_in_resolution():
    game = season({"dice": [1]}, {"dice": [1]}, phase="announcement", round_card="harvest")
    assert (game.view(0)["round_card"], hotel(game)["stock"]["bread"]) == ("harvest", 0)
    events = play(game, "place d1 snow-1; place d1 school")
    assert [event.facts["phase"] for event in events if event.kind == "phase"] == [
        "resolution", "payment", "bonus", "check-out", "cleaning", "announcement", "main",
    ]  # fmt: skip
    assert hotel(game)["stock"]["bread"] == 2


@pytest.mark.rule("snow-planner.cleaning", "snow-planner.turn-order", "snow-planner.third-worker")
def test_cleaning_clears_the_table_and_sets_the_order():
    hotels = {"points": 7, "done": True}, {"points": 8, "promotion": 1}
    game = season(*hotels, phase="cleaning", station=["skier", "diner", "painter"])
    assert (game.view(0)["station"][0], game.view(0)["order"]) == ("painter", [1, 0])
    assert [die["space"] for die in hotel(game)["dice"]] == [None, None]
    assert [die["face"] for die in hotel(game, 1)["dice"]] == [2, 3, 1]


@pytest.mark.rule("snow-planner.promotion", "snow-planner.vip")
def test_every_promotion_mark_that_is_passed_pays():
    game = season({"dice": [6, 1], "promotion": 4, "guests": ["blue"] * 3})
    play(game, "place d1 promotion-1; vip green")
    lodge = hotel(game)
    assert (lodge["stock"]["ticket"], lodge["vips"], lodge["points"]) == (1, ["green"], 2)


@pytest.mark.rule("snow-planner.window")
def test_a_window_earns_its_space_and_needs_a_free_one():
    glazier = {"hand": ["glazier"], "snow": 1, "bread": 2}
    game = season({**glazier, "windows": ["blue"]})
    play(game, "play glazier; colour green")
    assert refused(game, "window w1") == "snow-planner.window"
    play(game, "window w2")
    assert hotel(game)["stock"]["bread"] == 2
    full = season({**glazier, "windows": ["blue"] * 6})
    assert play(full, "play glazier")[-1].kind == "no-window"


@pytest.mark.rule("snow-planner.event")
def test_an_event_cannot_pay_for_itself():
    assert refused(season({"hand": ["swap-meet"]}), "play swap-meet") == "snow-planner.event"
    game = season({"hand": ["swap-meet", "gala"]})
    play(game, "play swap-meet; discard gala")
    assert (game.view(0)["hand"], hotel(game)["stock"]["snow"]) == ([], 2)


@pytest.mark.rule("snow-planner.lasting-event", "snow-planner.talent")
def test_talents_and_permanent_events_pay_when_a_die_goes_to_their_area():
    game = season({"talent": "grooming", "hand": ["snow-cannon"], "bread": 2}, {"done": True})
    play(game, "play snow-cannon; place d1 snow-1; place d2 restaurant-1")
    assert hotel(game)["stock"]["snow"] == 2 + 1 + 1


@pytest.mark.rule("snow-planner.lasting-event", "snow-planner.score")
def test_points_leftovers_and_end_game_events_are_scored():
    lodge = {"points": 9, "snow": 5, "bread": 4, "lasting": ["brochure"], "promotion": 16}
    assert season(lodge, round=8, phase="cleaning").result.scores[0] == 9 + 2 + 3


@pytest.mark.rule("snow-planner.goal")
def test_a_goal_needs_its_condition():
    game = season({"promotion": 17}, goals=["talk-of-the-town"])
    reason = game.why_not("goal talk-of-the-town").reason
    assert reason == "Talk of the Town needs 18 Promotion. You have 17."


@pytest.mark.rule("snow-planner.empty-deck")
@pytest.mark.parametrize("line", ["place d1 school", "place d1 station-1; host s1"])
def test_an_empty_deck_is_made_again_from_its_discards(line):
    game = season(events_left=0, guests_left=0)
    assert "snow-planner.empty-deck" in cited(play(game, line))
    assert max(game.view(0)["decks"][deck] for deck in ("guests", "events")) > 40
