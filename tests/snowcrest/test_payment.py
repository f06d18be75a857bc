import pytest

from tests.playing import arranged, play, random_walk
from tests.snowcrest.table import around, cited, face_down, legal, player, refused, table, tokens


def paying_for_the_miner(**position):
    """The Miner costs 3 barley."""
    game = table(display="miner", **position)
    play(game, "add miner; place b3")
    return game


def owed(game):
    return game.view(0)["pending"]["owed"]


@pytest.mark.rule("snowcrest.pay.tokens")
def test_a_token_pays_one_of_its_own_kind():
    game = paying_for_the_miner(tokens="3 barley, 1 bell")
    assert refused(game, "pay bell")[0] == "pay.gold"
    assert refused(game, "pay gold") == ("pay.tokens", "You have no gold tokens.")
    play(game, "pay barley")
    assert (owed(game), tokens(game)) == (2, {"barley": 2, "bell": 1})


@pytest.mark.rule("snowcrest.pay.gold")
@pytest.mark.parametrize(
    "line",
    [
        "add cook; place b1",
        "activate c3; side left",
        "activate c3; side right; bid 1",
        "activate a3; side right",
    ],
)
def test_gold_stands_in_for_barley_bowls_bells_and_juniper(line):
    game = table(display="cook", tokens="4 gold")
    assert "pay.gold" in cited(play(game, f"{line}; pay gold"))
    assert tokens(game)["gold"] == 3


@pytest.mark.rule("snowcrest.pay.village")
def test_a_face_up_card_flips_for_its_corner_and_does_not_act():
    game = paying_for_the_miner(
        village="herder *shepherd pilgrim / potter farmer . / peasant . monk"
    )
    assert refused(game, "pay b1") == ("pay.village", "The Shepherd is already face down.")
    assert refused(game, "pay a2")[1] == "The Potter's corner shows 1 bowl, and you owe 3 barley."
    play(game, "pay b2")
    assert (owed(game), face_down(game), tokens(game)) == (1, ["b1", "b2"], {})


@pytest.mark.rule("snowcrest.pay.starter")
def test_a_starter_never_pays():
    game = paying_for_the_miner(
        village="*herder . pilgrim / . . . / peasant . monk", tokens="3 gold"
    )
    assert refused(game, "pay a1")[0] == refused(game, "pay c1")[0] == "pay.starter"


@pytest.mark.rule("snowcrest.pay.hand")
def test_a_hand_card_is_discarded_for_its_corner():
    game = paying_for_the_miner(hand="farmer potter")
    assert refused(game, "pay potter")[0] == "pay.hand"
    play(game, "pay farmer")
    assert (owed(game), player(game).hand, player(game).discards) == (1, ["potter"], ["farmer"])


@pytest.mark.rule("snowcrest.pay.building")
@pytest.mark.parametrize(
    ("line", "building"),
    [
        ("add cook; place b1", "farm"),
        ("activate c3; side right; bid 1", "forge"),
        ("activate c3; side left", "altar"),
    ],
)
def test_each_building_pays_its_own_resource(line, building):
    game = table(display="cook", buildings="farm forge altar", tokens="3 bowls")
    play(game, line)
    for other in {"farm", "forge", "altar"} - {building}:
        assert refused(game, f"pay {other}")[0] == "pay.building"
    play(game, f"pay {building}")
    assert f"used-{building}" in player(game).buildings


@pytest.mark.rule("snowcrest.pay.juniper")
def test_spent_juniper_does_not_return_to_the_forest():
    game = table(tokens="2 juniper", juniper=2)
    play(game, "activate a3; side right; pay juniper; pay juniper; build farm")
    assert (tokens(game), game.state.juniper) == ({}, 2)


@pytest.mark.rule("snowcrest.pay.no-stockpile")
def test_nothing_is_paid_when_nothing_is_due():
    assert refused(table(), "pay farm")[0] == "pay.no-stockpile"


@pytest.mark.rule("snowcrest.pay.in-full")
def test_a_card_that_cannot_be_paid_for_is_refused_with_the_facts():
    game = table(display="abbot", tokens="2 barley", buildings="farm used-farm")
    assert refused(game, "add abbot") == (
        "pay.in-full",
        "The Abbot costs 5 barley. You can raise 3: 2 tokens and your Farm.",
    )
    assert refused(game, "omen")[0] == "pay.in-full"
    assert refused(paying_for_the_miner(tokens="2 barley"), "omen")[0] == "pay.in-full"


@pytest.mark.rule("snowcrest.pay.in-full")
def test_an_action_that_cannot_be_paid_for_is_not_offered():
    game = table(village=around("merchant"), tokens="1 bell")
    play(game, "activate b2")
    assert refused(game, "side left")[0] == "pay.in-full"
    assert refused(game, "side right")[1] == "That costs 1 scroll, and you have 0 scrolls."


@pytest.mark.rule("snowcrest.pay.surplus")
def test_a_card_gives_no_change():
    game = table(display="cook", hand="farmer")
    assert "pay.surplus" in cited(play(game, "add cook; place b1; pay farmer"))
    assert tokens(game) == {"barley": 2, "bowl": 1}


@pytest.mark.rule("snowcrest.pay.itself")
def test_a_card_cannot_pay_for_being_added():
    assert refused(table(hand="farmer"), "add farmer")[0] == "pay.itself"
    game = table(hand="farmer", tokens="1 barley")
    play(game, "add farmer; place b1")
    assert refused(game, "pay b1")[0] == "pay.itself"


@pytest.mark.rule("snowcrest.pay.itself")
def test_a_card_cannot_pay_for_its_own_action():
    game = table(village=around("carpenter"))
    play(game, "activate b2")
    assert legal(game) == ["skip"]


@pytest.mark.rule("snowcrest.pay.itself")
def test_a_card_needed_to_pay_cannot_be_replaced():
    game = table(village=around("farmer"), display="miner")
    play(game, "add miner")
    assert refused(game, "place b2")[0] == "pay.itself"
    full = "herder *potter pilgrim / *healer farmer *elder / peasant *novice monk"
    assert refused(table(basic=True, village=full, display="miner"), "add miner")[0] == "pay.itself"


@pytest.mark.rule("snowcrest.pay.gold-corner")
def test_gold_in_a_corner_is_wild():
    game = paying_for_the_miner(hand="merchant", tokens="1 barley")
    play(game, "pay merchant")
    assert owed(game) == 2


@pytest.mark.parametrize(
    ("position", "proposed"),
    [
        ({"tokens": "3 barley, 1 gold", "hand": "farmer"}, "farm barley barley"),
        ({"tokens": "1 barley, 1 gold", "hand": "farmer"}, "gold farm barley"),
        ({"tokens": "2 gold", "village": around("farmer")}, "b2 farm"),
        (
            {"tokens": "2 gold", "village": "*herder . pilgrim / . farmer . / peasant . *monk"},
            "gold gold farm",
        ),
    ],
)
def test_the_proposed_payment_spares_gold_and_avoids_a_forced_rest(position, proposed):
    game = paying_for_the_miner(**position)
    while move := game.decision.propose(game.state):
        game.play(move)
    assert " ".join(played.move.what for played in game.history[2:]) == proposed


def can_finish(state):
    """Whether any way of placing and paying completes the Add, found by trying them all."""
    decision = state.stack[-1] if state.stack else None
    if decision is None or decision.verbs not in (("place",), ("pay",)):
        return True
    for move in decision.moves(state):
        after = state.copy()
        after.play(move)
        if can_finish(after):
            return True
    return False


@pytest.mark.parametrize("ruleset", ["snowcrest", "snowcrest-basic"])
def test_an_add_is_offered_exactly_when_some_way_of_paying_completes_it(ruleset):
    game = arranged(ruleset, seed=3)
    verdicts = set()
    for _ in random_walk(game, 3):
        view = game.view(game.to_act)
        mine = view["players"][game.to_act]
        if view["pending"]["kind"] == "turn" and not mine["must_rest"]:
            for card in filter(None, mine["hand"] + view["display"]):
                forced = game.state.copy()
                forced.play(game.parse(f"add {card}"))
                offered = f"add {card}" in legal(game)
                assert offered == can_finish(forced)
                verdicts.add(offered)
    assert verdicts == {True, False}
