import json

import pytest

import snowtutor
from tests.expedition.table import at, cell, cited, frosts, refused, seen, spirits, squad
from tests.playing import play


@pytest.mark.rule("expedition.turn.ap", "expedition.turn.die")
def test_ap_is_a_six_sided_die_plus_two():
    assert at(phase="start", rolls=[4]).state.day.ap == 6
    assert {at(phase="start", seed=seed).state.day.ap for seed in range(60)} == set(range(3, 9))


@pytest.mark.rule("expedition.turn.luck", "expedition.turn.reroll")
def test_luck_rerolls_the_ap_die_and_the_new_roll_stands():
    game = at(phase="start", luck=2, rolls=[3, 6, 1])
    game.play("reroll")
    assert (game.state.day.ap, squad(game).luck) == (8, 1)
    game.play("reroll")
    assert game.state.day.ap == 3
    assert refused(game, "reroll")[0] == "turn.luck"


@pytest.mark.rule("expedition.turn.floors", "expedition.turn.reroll")
@pytest.mark.parametrize(
    ("rolls", "line", "ap"),
    [([1, 4], "reroll", 3), ([1, 2], "reroll", 1), ([4, 1], "play coffee; reroll", 3)],
)
def test_a_reroll_gives_what_that_face_would_have_given(rolls, line, ap):
    hand = ["sprain", "sprain", "coffee"]
    game = at(phase="start", hand=hand, frost={"ada": 8}, luck=1, rolls=rolls)
    play(game, line)
    assert game.state.day.ap == ap


@pytest.mark.rule("expedition.turn.reroll")
def test_the_die_stands_once_ap_is_spent():
    game = at(luck=1)
    game.play("scout b1")
    assert refused(game, "reroll") == (
        "turn.reroll",
        "You have spent AP on Scouting. The die stands.",
    )


@pytest.mark.rule("expedition.turn.draw", "expedition.turn.hand-limit")
@pytest.mark.parametrize(("held", "after"), [(0, 1), (2, 3), (4, 5), (5, 5)])
def test_a_turn_draws_one_card_below_five(held, after):
    assert len(squad(at(phase="start", hand=["tea"] * held)).hand) == after


@pytest.mark.rule("expedition.turn.hand-limit")
def test_a_card_cannot_draw_past_five():
    game = at(squad=["dmitri"], hand=["rummage"] + ["tea"] * 4)
    assert "turn.hand-limit" in cited(game.play("play rummage"))
    assert len(squad(game).hand) == 5


@pytest.mark.rule("expedition.turn.reshuffle")
def test_an_empty_deck_is_made_again_from_the_discards():
    own = squad(at(phase="start", deck=[], discard=["tea", "tea"]))
    assert (own.hand, own.deck, own.discard) == (["tea"], ["tea"], [])


@pytest.mark.rule("expedition.turn.opening-hand")
def test_you_open_with_five_cards_and_draw_nothing_from_nothing():
    assert len(squad(snowtutor.new_game("expedition", 1, 1)).hand) == 5
    assert squad(at(phase="start", deck=[])).hand == []
    assert at(phase="start", deck=["sprain"], rolls=[4]).state.day.ap == 5  # drawn before the roll


@pytest.mark.rule("expedition.turn.phases", "expedition.turn.end")
def test_the_phases_run_in_order_with_one_move():
    game = at(map=["P Pn P"], events={"b1": "cabin"})
    phases = [seen(game)["phase"]]
    for move in ("move b1", "choose warm"):
        game.play(move)
        phases.append(seen(game)["phase"])
    assert phases == ["preparation", "activation", "end"]
    assert refused(game, "move c1")[0] == "turn.phases"
    assert not any(game.why_not(move) for move in ("scout c1", "sort", "lead bram"))


@pytest.mark.rule("expedition.turn.end")
def test_there_is_no_end_phase_without_ap():
    game = at(ap=1)
    assert "turn.end" in cited(game.play("move b1"))
    assert (game.state.round, seen(game)["phase"]) == (2, "preparation")


@pytest.mark.rule("expedition.preliminary")
def test_scouting_or_moving_rules_out_camp_and_dispose():
    for first in ("scout b1", "move b1", "sort"):
        game = at(hand=["hardtack"])
        game.play(first)
        assert refused(game, "camp")[0] == refused(game, "dispose hardtack")[0] == "preliminary"
        assert seen(game)["camp"]["why_not"] == refused(game, "camp")[1]


@pytest.mark.rule("expedition.preliminary.free")
def test_free_actions_leave_camp_open():
    game = at(luck=1, hand=["shortcut", "rope"])
    play(game, "lead bram; reroll; play shortcut; dispose rope")
    assert game.why_not("camp") is None


@pytest.mark.rule("expedition.camp.cost")
@pytest.mark.parametrize(("here", "tools"), [("P", 1), ("Pv", 0), ("Po", 2), ("Pd", 3)])
def test_a_camp_costs_tools_by_cell_type_and_a_supply_each(here, tools):
    game = at(map=[f"{here} P"])
    assert (seen(game)["camp"]["tools"], seen(game)["camp"]["supplies"]) == (tools, 3)
    play(game, "camp; rest")
    assert (squad(game).tools, squad(game).supplies) == (4 - tools, 9)


@pytest.mark.rule("expedition.camp.cost")
def test_a_camp_that_you_cannot_pay_for_is_refused():
    facts = "A Camp here costs 1 Tool and 3 Supplies. You have 0 Tools and 12 Supplies."
    assert refused(at(tools=0), "camp") == ("camp.cost", facts)
    assert refused(at(supplies=2), "camp")[0] == "camp.cost"


@pytest.mark.rule("expedition.camp.rest", "expedition.camp.cards", "expedition.camp.numbers")
@pytest.mark.parametrize(("cards", "spirit", "frost"), [(0, 2, 7), (2, 4, 5)])
def test_a_camp_does_more_for_each_card_as_previewed(cards, spirit, frost):
    game = at(squad=["ada"], spirit={"ada": 1}, frost={"ada": 9}, hand=["tea", "tea"])
    play(game, "camp" + "; discard tea" * cards)
    assert seen(game)["camp"]["after"] == {"ada": {"spirit": spirit, "frost": frost}}
    game.play("rest")
    assert (spirits(game), frosts(game)) == ([spirit], [frost])


@pytest.mark.rule("expedition.camp.heal", "expedition.camp.numbers")
def test_a_camp_heals_one_injury_wherever_it_is():
    game = at(hand=["sprain"], deck=["frostbite:bram", "tea"])
    assert refused(game, "heal sprain")[0] == "camp.heal"
    play(game, "camp; heal frostbite")
    assert squad(game).deck == ["tea"]
    assert refused(game, "heal sprain")[0] == "camp.numbers"


@pytest.mark.rule("expedition.camp.ends-turn")
def test_you_cannot_move_after_a_camp():
    game = at(players=2)
    game.play("camp")
    assert refused(game, "move b1")[0] == "camp.ends-turn"
    game.play("rest")
    assert game.to_act == 1


@pytest.mark.rule("expedition.dispose", "expedition.dispose.junk")
def test_disposing_pays_two_and_leaves_junk_unless_single_use():
    game = at(hand=["tea", "rope", "pemmican"])
    play(game, "dispose tea; dispose rope; dispose pemmican")
    own = squad(game)
    assert (own.supplies, own.tools, own.hand, own.discard) == (16, 6, ["junk", "junk"], [])
    assert refused(game, "play junk")[0] == "dispose.junk"
    assert (game.state.day.ap, game.why_not("move b1")) == (5, None)


@pytest.mark.rule("expedition.dispose.never", "expedition.dispose.junk-stays")
def test_skills_injuries_and_junk_cannot_be_disposed_of():
    game = at(hand=["forage", "sprain", "junk"])
    assert refused(game, "dispose forage")[0] == "dispose.never"
    assert refused(game, "dispose sprain")[0] == "dispose.never"
    assert refused(game, "dispose junk")[0] == "dispose.junk-stays"
    game.play("sort")
    assert "junk" in squad(game).discard


@pytest.mark.rule("expedition.lead")
def test_the_lead_changes_for_free():
    game = at()
    play(game, "lead bram; move b1")
    assert (spirits(game), game.state.day.ap) == ([6, 5, 5], 4)


@pytest.mark.rule("expedition.scout", "expedition.scout.range")
def test_scouting_reaches_as_far_as_you_could_move_before_paying():
    game = at(map=["P P Fd P"], ap=3)
    assert refused(game, "scout d1")[0] == "scout.range"
    game.play("scout c1")
    assert (cell(game, "c1")["type"], game.state.day.ap) == ("danger", 2)
    assert refused(game, "scout c1")[0] == "cell.hidden"


@pytest.mark.rule("expedition.scout.private")
@pytest.mark.parametrize("shared", [False, True])
def test_only_the_scout_learns_the_type(shared):
    game = at(players=2, map=["P Pd"], options={"shared_scouting": shared})
    told = game.play("scout b1")[0].sentence(["Red", "Blue"], 1)
    assert (cell(game, "b1", seat=1)["type"] == "danger") == ("Danger" in told) == shared


@pytest.mark.rule("expedition.sort")
def test_sorting_gear_draws_five_once_a_turn():
    game = at(hand=["tea", "rope"])
    game.play("sort")
    assert (squad(game).hand, squad(game).discard) == (["hardtack"] * 5, ["tea", "rope"])
    assert game.state.day.ap == 4
    game.play("move b1")
    assert refused(game, "sort")[0] == "sort"


@pytest.mark.rule("expedition.cards.activate")
def test_a_card_costs_its_ap_and_tools_and_is_discarded():
    game = at(hand=["rifle"])
    game.play("play rifle")
    own = squad(game)
    assert (game.state.day.ap, own.tools, own.supplies, own.discard) == (3, 3, 15, ["rifle"])
    assert refused(at(hand=["rifle"], ap=1), "play rifle")[1] == "Rifle costs 2 AP. You have 1."
    assert refused(at(hand=["rifle"], tools=0), "play rifle")[0] == "cards.activate"


@pytest.mark.rule("expedition.cards.passive")
def test_a_passive_card_works_only_in_hand():
    game = at(map=["P F"], hand=["snowshoes"])
    assert refused(game, "play snowshoes")[0] == "cards.passive"
    assert seen(game)["reach"]["b1"]["ap"] == 1
    game.play("sort")
    assert seen(game)["reach"]["b1"]["ap"] == 2


@pytest.mark.rule("expedition.cards.target")
def test_a_card_may_target_a_companion_or_a_cell():
    game = at(map=["P P P Pd P"], hand=["hardtack", "track"], spirit={"ada": 1, "bram": 1})
    play(game, "play hardtack; target bram; play track")
    assert refused(game, "target e1") == (
        "cards.target",
        "Track reaches 3 steps, and e1 is 4 away.",
    )
    game.play("target d1")
    assert (spirits(game), cell(game, "d1")["type"]) == ([1, 3, 5], "danger")


@pytest.mark.rule("expedition.cards.single-use")
def test_a_single_use_card_is_gone_once_used():
    game = at(hand=["pemmican"], deck=[])
    game.play("play pemmican")
    assert squad(game).hand + squad(game).deck + squad(game).discard == []


@pytest.mark.rule("expedition.cards.rivals")
def test_a_card_can_harm_rivals_if_there_are_any():
    game = at(players=3, hand=["bait"])
    game.play("play bait")
    assert [one.supplies for one in game.state.squads] == [12, 10, 10]
    assert refused(at(hand=["bait"]), "play bait")[0] == "cards.rivals"


@pytest.mark.rule("expedition.cards.once")
def test_each_copy_of_a_card_works_once_a_turn():
    game = at(hand=["coffee", "coffee"], deck=[])
    play(game, "play coffee; play coffee; sort")
    assert refused(game, "play coffee")[0] == "cards.once"
    game.play("stay")
    assert game.why_not("play coffee") is None


def test_a_released_save_of_a_turn_at_the_least_ap_keeps_its_moves(tmp_path):
    game = at(phase="end", hand=["sprain", "sprain"], frost={"ada": 8}, rolls=[1])
    play(game, "end; lead bram")
    game.save(path := tmp_path / "game.json")
    save = json.loads(path.read_bytes())
    del save["start"]["day"]["least_face"], save["position"]["day"]["least_face"]
    path.write_text(json.dumps(save))
    assert len(snowtutor.load(path).history) == 2
