import pytest

from tests.playing import arranged, play
from tests.snowcrest.table import (
    cited,
    face_down,
    player,
    refused,
    table,
    tokens,
)


@pytest.mark.rule("snowcrest.setup.table", "snowcrest.setup.pool", "snowcrest.setup.achievements")
@pytest.mark.parametrize(
    ("players", "juniper", "pool", "achievements"), [(2, 6, 20, 3), (3, 9, 25, 4), (4, 12, 30, 5)]
)
def test_the_table_is_laid_for_the_player_count(players, juniper, pool, achievements):
    view = arranged("snowcrest", players=players).view(0)
    assert len(set(view["display"])) == 5
    assert (view["forest"]["juniper"], view["pool"]) == (juniper, pool)
    assert len(view["achievements"]) == achievements


@pytest.mark.rule("snowcrest.basic.setup")
@pytest.mark.parametrize(("players", "pool"), [(2, 14), (3, 17), (4, 20)])
def test_the_basic_game_has_a_smaller_pool_and_fewer_decks(players, pool):
    view = arranged("snowcrest-basic", players=players).view(0)
    assert view["pool"] == pool
    assert (view["achievements"], view["guardians"], view["forest"]["cards"]) == ([], 0, 0)


@pytest.mark.rule("snowcrest.setup.player", "snowcrest.setup.village")
def test_each_player_starts_with_starters_in_the_corners_and_three_cards():
    for each in arranged("snowcrest", players=4).state.players:
        assert sorted(each.village[s] for s in (0, 2, 6, 8)) == [
            "herder",
            "monk",
            "peasant",
            "pilgrim",
        ]
        assert (each.village.count(""), each.down) == (5, 0)
        assert (len(each.hand), len(each.deck)) == (3, 6)
        assert (each.buildings, each.omen) == (["farm"], 0)


@pytest.mark.rule("snowcrest.setup.village")
def test_the_starters_are_shuffled():
    first = {player(arranged("snowcrest", seed=seed)).village[0] for seed in range(30)}
    assert len(first) == 4


@pytest.mark.rule("snowcrest.setup.barley")
def test_later_players_start_with_more_barley():
    game = arranged("snowcrest", players=4)
    assert [tokens(game, seat) for seat in range(4)] == [{"barley": n} for n in (3, 4, 5, 6)]


@pytest.mark.rule("snowcrest.setup.centre", "snowcrest.setup.quiet")
def test_the_centre_card_is_paid_in_barley_and_does_not_act():
    game = table(setup=True, hand="potter farmer healer")
    assert refused(game, "add shepherd")[0] == refused(game, "pay farm")[0] == "setup.centre"
    play(game, "add potter")
    assert (player(game).village[4], face_down(game)) == ("potter", [])
    assert tokens(game) == {"barley": 1}
    assert game.to_act == 1
    play(game, "add farmer")
    assert (game.to_act, game.state.turn, game.view(0)["pending"]["kind"]) == (0, 0, "turn")


@pytest.mark.rule("snowcrest.setup.shortfall")
def test_each_barley_short_in_setup_is_an_omen():
    game = table(setup=True, hand="woodcutter farmer", tokens="2 barley, 2 gold")
    assert "setup.shortfall" in cited(play(game, "add woodcutter"))
    assert (player(game).omen, tokens(game)) == (-2, {"gold": 2})
    assert player(game).buildings == ["farm"]


@pytest.mark.rule("snowcrest.setup.shortfall")
def test_the_first_player_can_fall_short_in_a_real_deal():
    deals = (arranged("snowcrest", seed=seed) for seed in range(30))
    game = next(game for game in deals if "woodcutter" in player(game).hand)
    play(game, "add woodcutter")
    assert (player(game).omen, tokens(game)) == (-1, {})
