import pytest

from snowtutor.games.snow_planner.rules.season.scoring import Standing, season_lines, winners
from tests.snow_planner.table import cited, hotel, legal, play, refused, season

EXPERT = {"dice": [6, 6]}


@pytest.mark.rule("new-season.goal-token")
def test_a_played_goal_cannot_be_played_again():
    game = season(EXPERT, EXPERT, goals=["expert-staff"])
    play(game, "goal expert-staff; place d1 snow-1")
    assert (hotel(game)["points"], refused(game, "goal expert-staff")) == (
        3,
        "new-season.goal-token",
    )


@pytest.mark.rule("new-season.trigger")
def test_a_trigger_counts_in_the_hand_and_pays_a_cost():
    game = season({**EXPERT, "bread": 2, "hand": ["open-day", "swap-meet"]}, goals=["expert-staff"])
    play(game, "goal expert-staff; play open-day")
    assert hotel(game)["points"] == 3 + 1
    assert refused(game, "play trigger") == "new-season.trigger"
    play(game, "play swap-meet; discard trigger")
    assert game.view(0)["hand"] == []


@pytest.mark.rule("new-season.trigger")
def test_a_trigger_cannot_pay_for_its_own_goal():
    game = season({"checked_out": ["purple"] * 2, "hand": ["gala"]}, goals=["joint-venture"])
    play(game, "goal joint-venture")
    assert legal(game, "discard") == ["gala"]


@pytest.mark.rule("new-season.goal-limit")
def test_the_three_goals_are_shared_by_the_table():
    played = {"banquet": 1, "full-house": 1, "master-plan": 1}
    game = season(EXPERT, goals=["expert-staff"], goals_played=played)
    assert refused(game, "goal expert-staff") == "new-season.goal-limit"


def final(*hotels, **table):
    return season(*hotels, round=8, phase="cleaning", **table)


@pytest.mark.rule("new-season.score-tracks", "new-season.unadvanced-track")
def test_each_track_multiplies_its_house_icons_and_an_unmoved_one_is_1():
    lodge = {"tracks": {"blue": 5, "green": 4}, "projects": ["blue+blue", "orange+blue", "orange"]}
    game = final(lodge)
    assert game.result.scores[0] == 3 * 2 + 1 * 3 + 2 * 0
    assert cited(game.opening) >= {"new-season.score-tracks", "new-season.unadvanced-track"}


@pytest.mark.rule("new-season.score-ranks")
def test_ranks_score_only_at_the_end():
    game = final(milestones={"academy": [1, 0], "bus-line": [1]})
    assert (game.result.scores, hotel(game, 1)["points"]) == ([2, 8], 0)


@pytest.mark.rule("new-season.full-grid")
def test_a_full_grid_is_5_points_and_not_8():
    assert final({"windows": ["blue"] * 6}, {"windows": ["blue"] * 5}).result.scores == [5, 0]


@pytest.mark.rule("new-season.ties")
@pytest.mark.parametrize(
    ("lodge", "chalet", "verdict"),
    [
        ({"points": 4, "windows": ["blue"]}, {"projects": ["blue+blue"] * 2}, "Hotel Windows"),
        ({"projects": ["blue+blue"]}, {"points": 2, "checked_out": ["blue"]}, "Windows in all"),
        ({"guests": ["blue"], "checked_out": ["blue"]}, {"guests": ["green"]}, "most Guests"),
        ({"opening": 2}, {"opening": 1}, "Opening Guest"),
    ],
)
def test_the_four_tie_breaks_come_in_order(lodge, chalet, verdict):
    result = final(lodge, chalet).result
    assert (result.scores[0], result.winners) == (result.scores[1], [0])
    assert verdict in result.verdict


def test_a_real_table_is_scored_from_its_counts_alone():
    tracks, houses = {"blue": 3, "orange": 0, "green": 2}, {"blue": 2, "orange": 3, "green": 0}
    assert sum(line.points for line in season_lines(tracks, houses, 6, True)) == 20
    assert winners([Standing(60, 0, 0, 0, 0)] * 2)[0] == [0, 1]
