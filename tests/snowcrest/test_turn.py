import pytest

from tests.playing import play
from tests.snowcrest.table import (
    around,
    cited,
    edited_pack,
    face_down,
    legal,
    player,
    refused,
    table,
    tokens,
)

FULL = "herder potter pilgrim / healer shepherd elder / peasant novice monk"


@pytest.mark.rule("snowcrest.turn.one")
def test_turns_go_clockwise_and_cannot_be_passed():
    game = table(3)
    assert refused(game, "pass")[0] == "turn.one"
    for seat in (1, 2, 0):
        play(game, "activate a1; side left")
        assert game.to_act == seat


@pytest.mark.rule("snowcrest.turn.activate", "snowcrest.action.gain")
def test_an_activated_card_acts_and_flips():
    game = table(village=around("blacksmith"))
    play(game, "activate b2")
    assert (tokens(game), face_down(game)) == ({"bell": 2, "gold": 1}, ["b2"])


@pytest.mark.rule("snowcrest.turn.activate")
@pytest.mark.parametrize("space", ["b2", "b1", "z9"])
def test_only_a_face_up_card_can_be_activated(space):
    assert refused(table(village=around("*potter")), f"activate {space}")[0] == "turn.activate"


@pytest.mark.rule("snowcrest.action.side")
@pytest.mark.parametrize(("side", "gained", "hand"), [("left", {"barley": 2}, 0), ("right", {}, 1)])
def test_a_card_with_two_actions_does_one(side, gained, hand):
    game = table()
    play(game, f"activate a1; side {side}")
    assert (tokens(game), len(player(game).hand)) == (gained, hand)


@pytest.mark.rule("snowcrest.turn.no-effect")
def test_an_action_with_a_price_may_be_skipped_but_a_free_one_may_not():
    game = table()
    play(game, "activate c3")
    assert legal(game) == ["skip"]
    play(game, "skip; activate a1")
    assert (face_down(game), tokens(game)) == (["c3"], {})
    assert refused(game, "skip")[0] == "turn.no-effect"


@pytest.mark.rule("snowcrest.turn.no-effect")
@pytest.mark.parametrize("card", ["farmer", "hermit", "settler"])
def test_a_price_a_bid_or_a_building_on_either_side_lets_you_skip(card):
    game = table(village=around(card), tokens="9 gold")
    play(game, "activate b2; skip")
    assert (face_down(game), tokens(game)) == (["b2"], {"gold": 9})


@pytest.mark.rule("snowcrest.turn.add")
def test_an_added_card_is_paid_for_acts_and_flips():
    game = table(hand="potter", tokens="2 barley")
    play(game, "add potter; place b1; pay barley; pay barley")
    assert (player(game).village[1], player(game).hand) == ("potter", [])
    assert (tokens(game), face_down(game), game.to_act) == ({"bowl": 2}, ["b1"], 1)


@pytest.mark.rule("snowcrest.add.display")
def test_the_display_refills_once_the_new_card_has_acted():
    game = table(display="cook", commons="miner")
    play(game, "add cook; place b1")
    assert game.view(0)["display"][0] is None
    play(game, "pay farm")
    assert game.view(0)["display"][0] == "miner"


@pytest.mark.rule("snowcrest.add.replace")
def test_a_replaced_card_goes_to_the_discards_or_under_the_common_deck():
    own, common = (table(village=FULL, display="cook") for _ in range(2))
    play(own, "add cook; place b1; pay farm")
    play(common, "add cook; place b2; pay farm")
    assert player(own).discards == ["potter"]
    assert (player(common).discards, common.state.commons[-1]) == ([], "shepherd")


@pytest.mark.rule("snowcrest.add.face-down")
def test_a_face_down_card_cannot_be_replaced():
    game = table(village=around("*potter"), display="cook")
    play(game, "add cook")
    assert refused(game, "place b2")[0] == "add.face-down"


@pytest.mark.rule("snowcrest.add.starter")
def test_a_starter_can_be_replaced():
    game = table(display="cook")
    assert "add.starter" in cited(play(game, "add cook; place a1; pay farm"))
    assert player(game).discards == ["herder"]


@pytest.mark.rule("snowcrest.basic.starters")
def test_a_starter_stays_in_the_basic_game():
    game = table(basic=True, display="cook")
    play(game, "add cook")
    assert refused(game, "place a1")[0] == "basic.starters"
    full = "herder *potter pilgrim / *healer farmer *elder / peasant *novice monk"
    game = table(basic=True, display="cook", village=full)
    play(game, "add cook")
    assert legal(game) == ["place b2"]


@pytest.mark.rule("snowcrest.basic.starters")
def test_a_basic_village_with_only_starters_face_up_has_no_room():
    village = "*potter herder *healer / *farmer pilgrim *elder / peasant *novice monk"
    game = table(basic=True, village=village, display="cook")
    assert refused(game, "add cook")[0] == "basic.starters"


@pytest.mark.rule("snowcrest.add.starter-again")
def test_a_starter_in_hand_is_free_to_add_and_pays_nothing():
    game = table(village=". . pilgrim / . . . / peasant . monk", hand="herder", display="cook")
    twin = game.copy()
    play(game, "add herder; place b2; side left")
    assert tokens(game) == {"barley": 2}
    play(twin, "add cook; place b2")
    assert refused(twin, "pay herder")[0] == "add.starter-again"


@pytest.mark.rule("snowcrest.turn.stuck")
def test_a_player_with_no_move_turns_up_and_gains_nothing():
    game = table(village="*herder . *pilgrim / . . . / *peasant . *monk", buildings="used-farm")
    assert legal(game) == ["wake"]
    assert "rest.gain" not in cited(play(game, "wake"))
    assert (face_down(game), tokens(game)) == ([], {})
    assert refused(game, "wake")[0] == "turn.stuck"


@pytest.mark.rule("snowcrest.action.draw", "snowcrest.action.reshuffle")
def test_drawing_past_the_deck_shuffles_the_discards():
    game = table(village=around("novice"), deck="elder", empty_deck=True)
    events = play(game, "activate b2; side right")
    assert "action.reshuffle" in cited(events)
    assert "elder" in player(game).hand
    assert (len(player(game).hand), len(player(game).deck), player(game).discards) == (2, 6, [])
    drawn = next(event for event in events if event.kind == "draw")
    assert "Elder" in drawn.sentence(["you", "Blue"], 0)
    assert drawn.sentence(["Red", "you"], 1) == "Red drew 2 cards."


@pytest.mark.rule("snowcrest.action.empty-supplies")
def test_with_no_cards_left_nothing_is_drawn():
    hand = "blacksmith farmer potter woodcutter healer carpenter novice elder merchant"
    game = table(hand=hand)
    assert "action.empty-supplies" in cited(play(game, "activate a1; side right"))
    assert len(player(game).hand) == 9


@pytest.mark.rule("snowcrest.action.empty-supplies")
def test_with_no_common_deck_the_gap_in_the_display_stays():
    pack = edited_pack("villagers", "Cook")
    del pack["villagers"][17:-1]
    game = table(pack=pack, display="cook")
    play(game, "add cook; place b1; pay farm")
    assert game.view(0)["display"] == [None, "shepherd", "miller", "bellringer", "chanter"]


@pytest.mark.rule("snowcrest.action.exchange")
def test_the_merchant_trades_any_resources_for_a_scroll():
    game = table(village=around("merchant"), tokens="1 bell, 1 juniper")
    play(game, "activate b2; side left; pay bell; pay juniper; pay farm")
    assert (player(game).scrolls, game.state.pool, tokens(game)) == (1, 19, {})


@pytest.mark.rule("snowcrest.action.spent-scrolls")
def test_a_spent_scroll_does_not_return_to_the_pool():
    game = table(village=around("merchant"), scrolls=1, pool=0)
    play(game, "activate b2; side right; activate a1; side left")
    assert (player(game).scrolls, tokens(game), game.state.pool) == (0, {"gold": 4}, 0)
    assert game.is_over


@pytest.mark.rule("snowcrest.action.text")
def test_a_card_does_what_its_text_says():
    game = table(village=around("miller"), buildings="farm used-farm forge")
    assert "action.text" in cited(play(game, "activate b2"))
    assert tokens(game) == {"barley": 4}
