import pytest

from snowtutor.games.snowcrest.rules.scoring import Tally, score
from snowtutor.games.snowcrest.rules.vocabulary import RESOURCES
from tests.playing import play
from tests.snowcrest.table import (
    around,
    cited,
    player,
    table,
)

IDLE = "activate c3; skip"


def finished(**position):
    """Blue takes the last turn, and does nothing with it."""
    game = table(pool=0, to_act=1, **position)
    play(game, IDLE)
    return game


@pytest.mark.rule("snowcrest.achievement.claim")
@pytest.mark.parametrize(
    ("goal", "position", "line"),
    [
        ("woodsman", {"juniper": 1}, "activate a3; side left"),
        (
            "balance",
            {"village": around("mason"), "buildings": "farm used-forge"},
            "activate b2; side left",
        ),
        ("treasury", {"village": around("miner"), "tokens": "1 gold"}, "activate b2"),
        ("purity", {"village": around("healer"), "omen": 1}, "activate b2"),
        (
            "hospitality",
            {"village": "abbot miner . / . . . / . . .", "display": "cook"},
            "add cook; place c1; pay farm",
        ),
        (
            "devotion",
            {"tokens": "4 gold", "deeds": "1 veneration"},
            "activate c3; side left" + "; pay gold" * 4,
        ),
    ],
)
def test_an_achievement_is_claimed_the_moment_it_is_met(goal, position, line):
    game = table(achievements=f"{goal} township", **position)
    play(game, line)
    assert (player(game).achievements, player(game).scrolls) == ([goal], 2)
    assert game.state.achievements == ["township"]


@pytest.mark.rule("snowcrest.end.trigger", "snowcrest.end.reserve")
def test_an_empty_pool_ends_the_game_with_the_round_and_the_reserve_pays_the_rest():
    game = table(pool=1, tokens="1 bell")
    assert "end.reserve" in cited(play(game, "activate c3; side right; bid 1; pay bell"))
    assert (player(game).scrolls, game.state.pool, game.is_over) == (2, 0, False)
    play(game, IDLE)
    assert game.is_over


@pytest.mark.rule("snowcrest.end.trigger")
def test_the_last_player_emptying_the_pool_ends_the_game_at_once():
    game = table(pool=2, to_act=1, rivals=[{"tokens": "1 bell"}])
    play(game, "activate c3; side right; bid 1; pay bell")
    assert game.result.winners == [1]


@pytest.mark.rule("snowcrest.end.limit")
@pytest.mark.parametrize(("round_", "over"), [(99, False), (100, True)])
def test_a_stalled_game_is_scored_after_100_rounds(round_, over):
    game = table(round=round_)
    play(game, f"{IDLE}; {IDLE}")
    assert game.is_over == over


@pytest.mark.rule("snowcrest.score.buildings")
@pytest.mark.parametrize(("buildings", "points"), [(5, 0), (6, 1), (7, 3), (8, 5)])
def test_six_seven_or_eight_buildings_score(buildings, points):
    assert finished(buildings="used-forge " * buildings).result.scores == [points, 0]


@pytest.mark.rule("snowcrest.score.omens")
def test_the_track_and_black_omens_both_count():
    assert finished(scrolls=9, omen=-3, black_omens=2, rivals=[{"omen": 2}]).result.scores == [4, 2]


@pytest.mark.rule("snowcrest.score.leftovers", "snowcrest.score.majority-count")
def test_face_up_cards_and_the_hand_are_cashed_in_but_starters_and_buildings_are_not():
    village = "*herder *potter pilgrim / . woodcutter . / peasant . ."
    game = finished(village=village, hand="novice monk merchant", juniper=1)
    final = game.view(1)["players"][0]["final_tokens"]
    assert final == {"barley": 0, "bell": 2, "bowl": 0, "gold": 1, "juniper": 1}
    assert (game.result.scores, game.state.juniper) == ([3, 0], 1)


@pytest.mark.rule("snowcrest.score.total", "snowcrest.score.majority", "snowcrest.score.tie")
def test_majorities_are_shared_and_tokens_break_a_tie():
    def held(*counts):
        return dict(zip(RESOURCES, counts, strict=True))

    result = score(
        [
            Tally(9, 7, -2, 0, held(5, 1, 0, 1, 0)),
            Tally(11, 5, -1, 1, held(2, 4, 2, 1, 0)),
            Tally(6, 8, 0, 0, held(3, 0, 1, 0, 0)),
        ]
    )
    assert (result.scores, result.winners) == ([12, 12, 11], [1])
    assert "9 against 7" in result.verdict


@pytest.mark.rule("snowcrest.score.tie")
def test_a_tie_on_tokens_too_is_shared():
    game = finished(tokens="2 bells", rivals=[{"hand": "farmer"}])
    assert game.result.winners == [0, 1]
    assert {"score.tie", "score.majority", "score.total"} <= cited(game.history[-1].events)
