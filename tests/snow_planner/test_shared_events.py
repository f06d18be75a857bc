import pytest

from snowtutor.games.snow_planner.rules.challenge.events import event_payment
from tests.snow_planner.table import challenge, cited, hotel, legal, play, refused


def shared(game):
    return {event["key"]: event["cubes"] for event in game.view(0)["shared"]}


def at_lodges_turn(*hotels, **table):
    game = challenge(*hotels, **table)
    while game.decision.passing:
        game.play("pass")
    return game


@pytest.mark.rule("new-challenge.shared-event", "new-challenge.event-once")
def test_each_hotel_plays_a_shared_event_once():
    game = challenge(shared={"snowfall": [1]})
    play(game, "play snowfall")
    assert (shared(game), hotel(game)["stock"]["snow"]) == ({"snowfall": [1, 0]}, 2)
    assert refused(game, "play snowfall") == "new-challenge.event-once"
    assert refused(game, "play gala") == "new-challenge.no-hands"


def test_two_copies_of_an_event_are_played_apart():
    assert legal(challenge(shared=["snowfall"] * 2), "play") == ["snowfall", "snowfall-2"]


@pytest.mark.rule("new-challenge.card-token", "new-challenge.tokens-convert")
@pytest.mark.rule("new-challenge.no-lasting-events")
def test_as_many_card_tokens_as_hotels_become_one_event():
    game = challenge(players=3, card_tokens=1, event_top=["stone-oven", "postcards", "poster"])
    play(game, "place d1 school")
    assert (game.view(0)["card_tokens"], shared(game), hotel(game)["hand"]) == (2, {}, 0)
    play(game, "place d1 school")
    assert (game.view(0)["card_tokens"], shared(game)) == (0, {"poster": []})
    assert game.state.boxed == ["stone-oven", "postcards"]


@pytest.mark.rule("new-challenge.cost-tokens")
def test_card_tokens_pay_before_any_event_is_discarded():
    game = at_lodges_turn(shared=["swap-meet", "poster"], card_tokens=1)
    play(game, "play swap-meet")
    assert (game.view(0)["card_tokens"], len(shared(game))) == (0, 2)
    assert hotel(game)["stock"]["snow"] == 2


@pytest.mark.rule("new-challenge.cost-discard", "new-challenge.cost-marked")
@pytest.mark.rule("new-challenge.goal-no-pay")
def test_with_no_tokens_an_unmarked_event_is_broken_for_change():
    events = {"swap-meet": [], "poster": [], "glazier": [3]}
    game = at_lodges_turn(players=4, shared=events, goals=["banquet"])
    play(game, "play swap-meet")
    assert refused(game, "discard glazier") == "new-challenge.cost-marked"
    assert refused(game, "discard swap-meet") == "new-challenge.cost-marked"
    assert refused(game, "discard banquet") == "new-challenge.goal-no-pay"
    play(game, "discard poster")
    assert game.view(0)["card_tokens"] == 4 - 1


@pytest.mark.rule("new-challenge.cost-unpayable")
def test_with_no_token_and_no_other_unmarked_event_the_cost_cannot_be_paid():
    game = challenge(shared={"swap-meet": [], "poster": [1]}, goals=["banquet"])
    refusal = game.why_not("play swap-meet")
    assert refusal.rule.id == "new-challenge.cost-unpayable"
    assert "0 Card tokens and 0 unmarked Events" in refusal.reason


@pytest.mark.rule("new-challenge.cost-mixed")
def test_too_few_tokens_are_spent_and_a_discard_pays_the_rest():
    game = at_lodges_turn(players=3, shared=["gala", "poster"], card_tokens=1)
    assert "new-challenge.cost-mixed" in cited(play(game, "play gala; discard poster"))
    assert game.view(0)["card_tokens"] == 2
    assert event_payment(cost=2, tokens=1, unmarked=1, hotels=3) == (1, 2)
    assert event_payment(cost=4, tokens=1, unmarked=2, hotels=2) == (2, 1)
    assert event_payment(cost=4, tokens=1, unmarked=1, hotels=2) is None


@pytest.mark.rule("new-challenge.hand-count")
def test_the_display_is_counted_as_the_hand():
    game = challenge({"bread": 2}, shared=["open-day", "poster", "poster", "glazier"])
    play(game, "play open-day")
    assert hotel(game)["points"] == 2


@pytest.mark.rule("new-challenge.goal-owner", "new-challenge.no-triggers")
def test_a_goal_takes_one_cube_and_gives_no_trigger():
    game = at_lodges_turn({"dice": [6, 6]}, {"dice": [6, 6]}, goals=["expert-staff"])
    play(game, "goal expert-staff; place d1 snow-1")
    assert (hotel(game)["cubes"], hotel(game)["hand"]) == (19, 0)
    assert refused(game, "goal expert-staff") == "new-challenge.goal-owner"


@pytest.mark.rule("new-challenge.goal-limit")
def test_the_group_plays_at_most_three_goals():
    played = {"banquet": 1, "full-house": 1, "master-plan": 0}
    game = challenge({"dice": [6, 6]}, goals=["expert-staff"], goals_played=played)
    assert refused(game, "goal expert-staff") == "new-challenge.goal-limit"


@pytest.mark.rule("new-challenge.cubes")
def test_a_hotel_without_cubes_marks_nothing():
    lodge = {"cubes": 0, "dice": [2, 4, 6], "snow": 4}
    game = challenge(lodge, shared={"snowfall": [1]}, goals=["expert-staff"], display=["rope-tow"])
    assert (
        refused(game, "play snowfall")
        == refused(game, "goal expert-staff")
        == "new-challenge.cubes"
    )
    play(game, "place d1 project-a; take a")
    assert refused(game, "site 1a") == "new-challenge.cubes"
