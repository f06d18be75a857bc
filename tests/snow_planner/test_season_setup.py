from collections import Counter

import pytest

import snowtutor
from snowtutor.games.snow_planner.rules.pack import practice_pack
from tests.playing import arranged
from tests.snow_planner.table import cited, hotel, legal, play, refused, season


def from_the_box(kinds):
    pack = practice_pack()
    return [pack.cards[card] for card in pack.deck(kinds, ["season"])]


@pytest.mark.rule("new-season.setup-decks")
def test_the_new_cards_have_the_counts_of_the_rules():
    guests = Counter(card.colour for card in from_the_box(["guest", "partner"]))
    assert guests == {"purple": 14, "blue": 5, "orange": 5, "green": 5}
    assert len(from_the_box(["instant", "permanent", "end-game"])) == 49
    assert sum(row.copies for row in practice_pack().windows if row.box == "season") == 15
    view = arranged("new-season").view(0)
    assert view["decks"]["guests"] + len(view["station"]) == 24 + 29
    assert view["decks"]["events"] + 2 * 8 == 15 + 49


@pytest.mark.rule("new-season.setup-projects", "new-season.setup-goals")
@pytest.mark.rule("new-season.setup-goal-tokens", "new-season.setup-cubes")
def test_three_projects_and_five_goals_lie_face_up():
    view = arranged("new-season").view(0)
    assert all(view["projects"].values())
    assert view["decks"]["projects"] == 27
    assert (len(view["goals"]), len(from_the_box(["goal"])), view["goals_left"]) == (5, 2, 3)
    assert view["hotels"][0]["tracks"] == {"blue": 0, "orange": 0, "green": 0, "purple": 0}
    assert view["score_token"] == 22


@pytest.mark.rule("new-season.setup-boards", "new-season.setup-overlays")
@pytest.mark.rule("new-season.setup-bonus-tiles")
@pytest.mark.parametrize(
    ("players", "ranks", "snow", "tiles"), [(2, 2, 2, 3), (3, 3, 3, 4), (4, 3, 3, 4)]
)
def test_the_boards_follow_the_number_of_players(players, ranks, snow, tiles):
    view = arranged("new-season", players=players).view(0)
    assert (len(view["rank_points"]), len(view["areas"][0]["spaces"])) == (ranks, snow)
    assert view["decks"]["tiles"] == tiles


@pytest.mark.rule("new-season.setup-printings", "new-season.eight-rounds")
def test_no_talent_or_round_card_is_dealt_twice():
    state = arranged("new-season", players=4).state
    talents = {talent for offer in state.talent_offers for talent in offer}
    assert len(talents) == 12
    assert talents > {"prudence", "hospitality"}
    assert len(set(state.round_cards)) == len(state.round_cards) == 8


@pytest.mark.rule("new-season.numbers")
def test_every_card_that_we_made_says_so():
    assert {face["basis"] for face in arranged("new-season").view(0)["cards"].values()} == {
        "practice"
    }


@pytest.mark.rule("new-season.event-draft", "new-season.talent-draft")
def test_a_player_keeps_five_of_eight_events_and_one_of_three_talents():
    game = arranged("new-season")
    assert len(game.view(0)["hand"]) == 8
    for _ in range(3):
        (event,) = game.play(game.legal_moves()[0])
        assert event.sentence(game.ruleset.seat_names, 1) == "Lodge discarded an Event."
    assert refused(game, f"discard {game.view(0)['hand'][0]}") == "new-season.event-draft"
    _, _, talent = legal(game, "talent")
    play(game, f"talent {talent}")
    assert (hotel(game)["hand"], hotel(game)["talent"], game.to_act) == (5, talent, 1)


@pytest.mark.rule("new-season.milestone-draft", "new-season.three-milestones")
@pytest.mark.parametrize(("players", "choosers"), [(2, [1, 0]), (3, [2, 1, 0]), (4, [3, 2, 1])])
def test_milestones_are_chosen_in_reverse_turn_order(players, choosers):
    game = season(players=players, phase="milestones")
    assert len(legal(game, "milestone")) == players + 2
    for seat in choosers:
        assert game.to_act == seat
        events = game.play(game.legal_moves()[0])
    assert (game.view(0)["phase"], len(game.view(0)["milestones"])) == ("main", len(choosers))
    assert ("new-season.three-milestones" in cited(events)) == (players == 4)


def test_asking_for_one_player_offers_a_bot():
    with pytest.raises(snowtutor.Error, match=r"Automa.*bot"):
        snowtutor.new_game("new-season", players=1)
