import msgspec
import pytest

from snowtutor.games.snow_planner.rules.pack import practice_pack
from tests.playing import arranged
from tests.snow_planner.table import challenge, cited, hotel, legal, play, refused

BOTTOM = dict.fromkeys(["1a", "1b", "1c", "1d"], "green")
SECOND = dict.fromkeys(["2a", "2b", "2c"], "blue")


def holding_a_chairlift(built, *, points=20, bread=9, snow=9, others=0, **table):
    """Lodge has just paid 4 snow for the blue Chairlift, and gained its 1 point."""
    lodge = {"points": points - 1, "snow": 4 + snow, "bread": bread}
    chalet = {"pyramid": built, "points": others}
    game = challenge(lodge, chalet, players=4, display=["chairlift"], **table)
    play(game, "place d1 project-a; take a")
    return game


def fails(game, space):
    return next(s for s in game.view(0)["pyramid"] if s["id"] == space)["fails"]["blue"]


@pytest.mark.rule("new-challenge.coop-project")
def test_a_project_goes_by_the_hotel_or_anywhere_in_the_bottom_row():
    game = holding_a_chairlift({"1b": "orange"}, points=1)
    assert legal(game, "site") == ["1a", "1c", "1d", "hotel"]
    play(game, "site hotel")
    assert (hotel(game)["projects"][0]["space"], hotel(game)["cubes"]) == ("p1", 20)


@pytest.mark.rule("new-challenge.pyramid-support")
def test_a_space_needs_both_supports():
    game = holding_a_chairlift({"1a": "blue"})
    assert refused(game, "site 2a") == "new-challenge.pyramid-support"
    assert fails(game, "2a") == ["support"]


@pytest.mark.rule("new-challenge.pyramid-colour")
def test_a_support_or_its_window_must_match():
    game = holding_a_chairlift(
        {"1a": "green", "1b": "orange+green", "1c": "green+blue", "1d": "blue"}
    )
    assert refused(game, "site 2a") == "new-challenge.pyramid-colour"
    assert (fails(game, "2a"), legal(game, "site")) == (["colour"], ["2b", "2c", "hotel"])


@pytest.mark.rule("new-challenge.pyramid-cost", "new-challenge.pyramid-reward")
def test_the_builder_pays_for_the_space_and_everyone_is_rewarded():
    game = holding_a_chairlift({}, snow=1, bread=0)
    assert game.why_not("site 1b").reason == "That space costs 1 bread. You have 0 bread."
    assert fails(game, "1b") == ["cost"]
    play(game, "site 1a")
    assert [h["stock"] for h in game.view(0)["hotels"]] == [
        {"snow": 0, "bread": 1, "ticket": 0}
    ] * 4


@pytest.mark.rule("new-challenge.pyramid-points")
@pytest.mark.parametrize(
    ("space", "threshold", "built"),
    [
        ("2a", 15, {"1a": "blue", "1b": "blue"}),
        ("3a", 35, BOTTOM | SECOND),
        ("4a", 45, BOTTOM | SECOND | {"3a": "blue", "3b": "orange"}),
    ],
)
def test_a_rows_points_must_be_exceeded(space, threshold, built):
    level = holding_a_chairlift(built, points=threshold)
    assert refused(level, f"site {space}") == "new-challenge.pyramid-points"
    assert level.why_not(f"site {space}").reason.endswith(f"You have {threshold}.")
    assert fails(level, space) == ["points"]
    assert space in legal(holding_a_chairlift(built, points=threshold + 1), "site")


@pytest.mark.rule("new-challenge.pyramid-whose-points")
@pytest.mark.parametrize(
    ("whose", "points", "others", "allowed"),
    [
        ("hotel", 16, 0, True),
        ("hotel", 1, 99, False),
        ("average", 16, 44, False),
        ("average", 1, 60, True),
    ],
)
def test_whose_points_count_is_an_option(whose, points, others, allowed):
    built = {"1a": "blue", "1b": "blue"}
    game = holding_a_chairlift(built, points=points, others=others, options={"threshold": whose})
    assert ("2a" in legal(game, "site")) == allowed


@pytest.mark.rule("new-challenge.coop-window-owner")
@pytest.mark.rule("new-challenge.coop-window", "new-challenge.coop-houses")
def test_only_its_owner_puts_a_window_on_a_project_and_gets_its_icons():
    game = holding_a_chairlift({"1b": "orange"})
    play(game, "site 1a")
    assert refused(game, "window 1b") == "new-challenge.coop-window-owner"
    assert "new-season.own-window" in cited(play(game, "window 1a"))
    assert (hotel(game)["houses"]["blue"], hotel(game)["cubes"]) == (2, 19)


@pytest.mark.rule("new-season.milestone-tie-main")
def test_the_active_hotel_ranks_first_when_a_shared_reward_finishes_a_milestone():
    pack = msgspec.to_builtins(practice_pack())
    pack["milestones"] = [{"name": "Larder", "needs": "1 bread"}]
    position = {"hotels": [{}, {"snow": 5}, {}], "to_act": 1, "display": ["rope-tow"]}
    game = arranged("new-challenge", position | {"milestones": ["larder"]}, players=3, pack=pack)
    events = play(game, "place d1 project-a; take a; site 1a")
    assert game.view(0)["milestones"][0]["ranks"] == [1, 0, 2]
    assert "new-season.milestone-tie-main" in cited(events)
