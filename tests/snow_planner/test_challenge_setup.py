import pytest

import snowtutor
from snowtutor.games.snow_planner.rules.pack import practice_pack
from tests.playing import arranged
from tests.snow_planner.table import cited

CARDS = practice_pack().cards


def dealt(players=2, seed=1):
    return arranged("new-challenge", players=players, seed=seed)


@pytest.mark.rule("new-challenge.setup-components")
@pytest.mark.parametrize(
    ("kinds", "count"),
    [
        (["inspector"], 20),
        (["first", "low", "high", "year-end"], 16),
        (["instant", "permanent", "end-game"], 3),
        (["shared"], 2),
    ],
)
def test_the_box_has_the_counts_of_the_rules(kinds, count):
    assert len(practice_pack().deck(kinds, ["challenge"])) == count


@pytest.mark.rule("new-challenge.setup-board", "new-challenge.pyramid-shape")
@pytest.mark.rule("new-challenge.pyramid-small")
@pytest.mark.parametrize(
    ("hotels", "rows", "basis"),
    [(2, "111223", "practice"), (3, "111122233", "practice"), (4, "1111222334", "ruling")],
)
def test_the_board_follows_the_number_of_hotels(hotels, rows, basis):
    view = dealt(hotels).view(0)
    assert "".join(str(space["row"]) for space in view["pyramid"]) == rows
    assert view["pyramid_basis"] == basis


@pytest.mark.rule("new-challenge.setup-station")
def test_a_station_with_four_inspectors_is_dealt_again():
    games = [dealt(seed=seed) for seed in range(80)]
    found = {sum(CARDS[guest].kind == "inspector" for guest in g.state.station) for g in games}
    assert max(found) == 3
    assert any(event.kind == "redeal" for game in games for event in game.opening)


@pytest.mark.rule("new-challenge.setup-rounds", "new-challenge.together")
@pytest.mark.parametrize("hotels", [2, 3, 4])
def test_six_round_cards_are_stacked_from_those_for_this_many_hotels(hotels):
    stacks = [[CARDS[c] for c in dealt(hotels, seed).state.round_cards] for seed in range(15)]
    for stack in stacks:
        assert [card.kind for card in stack] == ["first", "low", "low", "high", "high", "year-end"]
        assert {card.box for card in stack} == {"challenge"}
    assert max(card.players for stack in stacks for card in stack) == hotels


@pytest.mark.rule("new-challenge.setup-events", "new-challenge.no-lasting-events")
def test_five_events_are_shared_and_none_of_them_lasts():
    games = [dealt(seed=seed) for seed in range(10)]
    for game in games:
        kinds = [CARDS[event["card"]].kind for event in game.view(0)["shared"]]
        assert kinds == ["shared"] * 2 + ["instant"] * 3
    assert any("new-challenge.no-lasting-events" in cited(game.opening) for game in games)


@pytest.mark.rule("new-challenge.setup-hotels", "new-challenge.no-hands")
def test_a_hotel_starts_with_a_one_a_four_a_ticket_a_sled_and_no_hand():
    for hotel in dealt(3).view(0)["hotels"]:
        assert [die["face"] for die in hotel["dice"]] == [1, 4]
        assert (hotel["stock"]["ticket"], hotel["sleds_up"]) == (1, 1)
        assert (hotel["cubes"], hotel["hand"]) == (20, 0)


@pytest.mark.rule("new-challenge.solo")
def test_solo_is_one_person_with_two_or_more_hotels():
    with pytest.raises(snowtutor.Error, match="one person running two or more Hotels"):
        snowtutor.new_game("new-challenge", players=1)
