import pytest

import snowtutor
from snowtutor.shelf import find_ruleset
from tests.snow_planner.table import cited, hotel, legal, play, refused, season

CROWDED = {"placed": {"d1": "snow-1", "d2": "snow-2"}}


def table(*hotels, **more):
    return season(*hotels, players=4, options={"snowman": True}, **more)


@pytest.mark.rule("new-season.snowman")
def test_the_snowman_is_for_four_and_starts_with_the_highest_opening_guest():
    assert table({"opening": 4}, {}, {}, {"opening": 1}).view(0)["snowman"] == 0
    assert refused(season(players=4), "snowman d1 snow-1") == "new-season.snowman"
    with pytest.raises(snowtutor.Error, match="four players only"):
        snowtutor.new_game("new-season", 3, options={"snowman": True})


@pytest.mark.rule("new-season.snowman-main")
def test_the_snowman_only_offsets_a_negative_modifier():
    game = table({"dice": [1, 3]}, CROWDED, snowman=0)
    assert refused(game, "snowman d2 restaurant-1") == "new-season.snowman-main"
    assert refused(game, "place d1 snow-3") == "snow-planner.below-one"
    play(game, "snowman d1 snow-3")
    assert hotel(game)["stock"]["snow"] == 1


@pytest.mark.rule("new-season.snowman-pass")
def test_the_snowman_wraps_from_1_to_the_highest_who_can_use_it_next_turn():
    bakers = {"placed": {"d1": "restaurant-1", "d2": "restaurant-2"}}
    game = table({}, CROWDED, bakers, snowman=0)
    play(game, "snowman d1 snow-3")
    assert (game.to_act, game.view(0)["snowman"]) == (3, 3)
    play(game, "snowman d1 restaurant-3")
    assert (game.view(0)["snowman"], refused(game, "snowman")) == (2, "new-season.snowman-pass")


@pytest.mark.rule("new-season.snowman-cleaning", "new-season.snowman-wait")
def test_in_cleaning_the_snowman_is_a_point_and_its_next_holder_waits():
    game = table(phase="cleaning")
    assert "new-season.snowman-wait" in cited(play(game, "snowman"))
    view = game.view(0)
    assert (hotel(game, 3)["points"], view["snowman"], view["round"]) == (1, 2, 2)
    assert not legal(game, "snowman")


@pytest.mark.rule("new-season.snowman-keep")
def test_an_unused_snowman_stays():
    game = table(phase="cleaning")
    play(game, "done")
    assert (game.view(0)["snowman"], hotel(game, 3)["points"]) == (3, 0)


@pytest.mark.rule("new-season.snowman")
@pytest.mark.parametrize("ruleset", ["new-season", "new-challenge"])
def test_the_snowman_alone_is_offered_only_to_four(ruleset):
    offered = {option.name: option.players for option in find_ruleset(ruleset).offered_options()}
    assert offered.pop("snowman") == [4]
    assert {tuple(players) for players in offered.values()} == {(2, 3, 4)}
