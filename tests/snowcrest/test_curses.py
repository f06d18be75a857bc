import pytest

from tests.playing import play
from tests.snowcrest.table import (
    around,
    face_down,
    legal,
    player,
    refused,
    table,
    tokens,
)

TAKE_ONE = "activate a3; side left"
VENERATE = "activate c3; side left; pay bowl; pay bowl; pay bowl; pay bowl"
PENNILESS = {"buildings": ""}


@pytest.mark.rule("snowcrest.forest.take")
def test_juniper_comes_from_the_forest():
    game = table()
    play(game, TAKE_ONE)
    assert (tokens(game), game.state.juniper) == ({"juniper": 1}, 5)


@pytest.mark.rule("snowcrest.forest.curse", "snowcrest.curse.rivals", "snowcrest.curse.reward")
def test_the_last_juniper_brings_a_curse_then_lesser_curses_then_a_reward():
    game = table(3, to_act=1, juniper=1, forest="whispering-pines", rivals=[{"hand": "potter"}])
    play(game, f"{TAKE_ONE}; offer; discard potter")
    assert (game.to_act, player(game, 1).discards) == (2, ["potter"])
    play(game, "offer; pay farm")
    assert (game.to_act, player(game, 1).scrolls) == (0, 0)
    play(game, "omen")
    assert [each.omen for each in game.state.players] == [-1, 0, 0]
    assert (player(game, 1).scrolls, game.state.forest[-1]) == (1, "whispering-pines")
    assert (game.to_act, game.state.juniper) == (2, 9)


@pytest.mark.rule("snowcrest.curse.omen")
def test_a_player_who_could_pay_may_take_the_omen_and_still_gets_the_reward():
    game = table(juniper=1, forest="snow-fox", tokens="5 barley", rivals=[PENNILESS])
    play(game, f"{TAKE_ONE}; omen")
    assert tokens(game) == {"barley": 5, "juniper": 1, "gold": 2}
    assert [each.omen for each in game.state.players] == [-1, -1]


def test_whether_a_rival_is_asked_does_not_betray_their_hand():
    for card in ("farmer", "potter"):
        game = table(juniper=1, forest="snow-fox", rivals=[PENNILESS | {"hand": card}])
        play(game, f"{TAKE_ONE}; omen")
        assert game.view(0)["pending"]["kind"] == "curse"


@pytest.mark.rule("snowcrest.forest.refill")
def test_juniper_still_owed_is_taken_after_the_refill():
    game = table(village=around("woodcutter"), juniper=1, forest="snow-fox", rivals=[PENNILESS])
    play(game, "activate b2")
    assert (tokens(game), game.view(0)["forest"]["owed"]) == ({"juniper": 1}, 2)
    play(game, "omen")
    assert (tokens(game)["juniper"], game.state.juniper) == (3, 4)


@pytest.mark.rule("snowcrest.forest.reward")
def test_a_juniper_reward_waits_for_the_refill_and_what_is_owed_can_empty_it_again():
    game = table(
        village=around("ranger"), juniper=1, forest="fallen-cedar snow-fox", rivals=[PENNILESS]
    )
    play(game, "activate b2; omen")
    assert (tokens(game), game.view(0)["spirit"]["id"]) == ({"juniper": 7}, "snow-fox")
    play(game, "omen")
    assert (game.state.forest[-2:], game.state.juniper) == (["fallen-cedar", "snow-fox"], 6)


@pytest.mark.rule("snowcrest.forest.all-juniper")
@pytest.mark.parametrize(("from_forest", "taken"), [(True, 1), (False, 0)])
@pytest.mark.parametrize(
    ("village", "line", "juniper"),
    [
        ("*herder *potter *pilgrim / . woodcutter . / peasant . monk", "rest", 1),
        (around("trader"), "activate b2; side right; pay farm", 3),
    ],
)
def test_juniper_from_a_rest_or_an_exchange_follows_the_option(
    from_forest, taken, village, line, juniper
):
    game = table(village=village, options={"all_juniper_from_forest": from_forest})
    play(game, line)
    assert (tokens(game)["juniper"], game.state.juniper) == (juniper, 6 - taken * juniper)


@pytest.mark.rule("snowcrest.basic.forest")
def test_emptying_the_basic_forest_gives_a_scroll_and_omens():
    game = table(3, basic=True, village=around("woodcutter"), juniper=1)
    play(game, "activate b2")
    assert [each.omen for each in game.state.players] == [0, -1, -1]
    gained = {"juniper": 3, "barley": 1}
    assert (player(game).scrolls, tokens(game), game.state.juniper) == (1, gained, 7)


@pytest.mark.rule("snowcrest.veneration.guardian", "snowcrest.curse.discard")
def test_a_guardian_takes_its_due_from_everyone_and_gives_its_reward():
    game = table(
        tokens="4 bowls, 1 bell",
        buildings="farm forge altar",
        guardians="mountain-king",
        rivals=[{"hand": "potter", "village": around("cook")}],
    )
    play(game, f"{VENERATE}; offer; pay bell; pay farm; offer; discard used-farm; discard altar")
    play(game, "offer; discard potter; offer; discard b2")
    assert (player(game).buildings, len(player(game).hand), player(game).scrolls) == (
        ["forge"],
        3,
        2,
    )
    assert (player(game, 1).village[4], game.state.commons[-1]) == ("", "cook")
    assert [each.omen for each in game.state.players] == [0, 0]
    assert game.state.guardians[-1] == "mountain-king"


@pytest.mark.rule("snowcrest.curse.parts")
def test_each_part_of_a_curse_is_met_whole_or_costs_one_omen():
    game = table(tokens="4 bowls", guardians="mountain-king")
    play(game, VENERATE)
    assert refused(game, "offer") == (
        "curse.parts",
        "The curse asks for 2 resources. You can raise 1: your Farm.",
    )
    play(game, "omen")
    assert legal(game) == ["omen"]
    play(game, "omen")
    assert (player(game).omen, player(game).buildings) == (-2, ["farm"])


@pytest.mark.rule("snowcrest.curse.parts", "snowcrest.rest.timing")
def test_paying_a_curse_out_of_turn_can_force_a_rest():
    rival = {"village": "*herder . pilgrim / . farmer . / peasant . *monk"}
    game = table(village=around("woodcutter"), juniper=1, forest="snow-fox", rivals=[rival])
    play(game, "activate b2; omen; offer; pay b2")
    assert (game.to_act, legal(game)) == (1, ["rest"])


@pytest.mark.rule("snowcrest.pay.itself")
def test_the_venerating_card_cannot_be_given_to_its_guardian():
    game = table(tokens="4 bowls", guardians="sky-eagle")
    play(game, f"{VENERATE}; offer")
    assert refused(game, "discard c3")[0] == "pay.itself"


@pytest.mark.rule("snowcrest.veneration.anti-curse")
def test_an_anti_curse_card_ignores_one_part():
    game = table(village=around("shaman"), tokens="4 bowls", guardians="mountain-king")
    play(game, VENERATE)
    assert refused(game, "ward a1")[0] == "veneration.anti-curse"
    play(game, "ward b2")
    assert (player(game).omen, face_down(game), legal(game)) == (0, ["b2"], ["omen"])


@pytest.mark.rule("snowcrest.veneration.anti-curse-who")
def test_an_opponent_may_use_an_anti_curse_but_nobody_may_against_the_forest():
    game = table(
        tokens="4 bowls", guardians="snow-lion", rivals=[PENNILESS | {"village": around("shaman")}]
    )
    play(game, f"{VENERATE}; omen; ward b2")
    assert (player(game, 1).omen, face_down(game, 1)) == (0, ["b2"])
    game = table(village=around("shaman"), juniper=1)
    play(game, TAKE_ONE)
    assert refused(game, "ward b2")[0] == "veneration.anti-curse-who"


@pytest.mark.rule("snowcrest.basic.veneration")
def test_basic_veneration_gives_two_scrolls_and_omens():
    game = table(3, basic=True, tokens="4 bowls")
    play(game, VENERATE)
    assert player(game).scrolls == 2
    assert [each.omen for each in game.state.players] == [0, -1, -1]
