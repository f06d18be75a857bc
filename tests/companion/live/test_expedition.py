"""Expedition's trackers."""

import pytest

from tests.companion.live.sitting import Sitting


def packed(supplies=10, players=1, **options):
    table = Sitting("expedition", players, **options)
    table.do("add_companion", seat=0, name="Kit", spirit=2)
    table.do("add_companion", seat=0, name="Lou", spirit=6)
    table.set("play squads 0 supplies", supplies)
    return table


@pytest.mark.rule("expedition.lobby.deck", "expedition.lobby.single-use")
@pytest.mark.parametrize(
    ("cards", "single", "tone"), [(14, 0, "bad"), (20, 3, "good"), (21, 0, "bad"), (15, 4, "bad")]
)
def test_the_deck_checker(cards, single, tone):
    table = Sitting("expedition")
    table.set("play squads 0 cards", cards)
    table.set("play squads 0 single_use", single)
    assert table.answers["decks"][0]["tone"] == tone


@pytest.mark.rule("expedition.turn.luck", "expedition.preliminary")
def test_luck_rerolls_and_spent_ap_rules_out_a_reroll_and_a_camp():
    table = packed()
    assert "6 AP" in table.do("roll", face=4)
    assert table.refusal("roll") == "expedition.turn.luck"
    table.set("play squads 0 luck", 2)
    table.do("roll")
    table.do("spend_ap")
    assert table.play.squads[0].luck == 1
    assert table.refusal("roll") == "expedition.turn.reroll"
    assert table.refusal("make_camp") == "expedition.preliminary"


def test_undoing_a_roll_gives_the_same_roll():
    table = packed()
    first = table.do("roll")
    table.do("undo")
    assert table.do("roll") == first


@pytest.mark.rule("expedition.move.order", "expedition.companion.frost-drain")
def test_a_lead_who_dies_does_not_eat_and_frost_drains_at_night():
    table = packed()
    table.set("play drain", 3)
    table.set("play day frost", 12)
    assert "Kit dies." in table.do("move")
    table.do("end_turn")
    squad = table.play.squads[0]
    assert (squad.supplies, squad.companions[1].frost, squad.companions[1].spirit) == (9, 10, 3)
    assert "Lou leads" in table.do("move")


@pytest.mark.rule("expedition.lead.dies")
def test_nothing_goes_on_until_a_dead_lead_is_replaced():
    table = packed()
    table.do("add_companion", seat=0, name="Max", spirit=6)
    table.do("roll", face=4)
    assert "Choose a new Lead" in table.do("move")
    for command in ("spend_ap", "sort_gear", "end_turn"):
        assert table.refusal(command) == "expedition.lead.dies"
    table.set("play squads 0 lead", 2)
    table.do("end_turn")


@pytest.mark.rule("expedition.fail.run-out", "expedition.mission.end")
def test_a_squad_with_no_supplies_has_no_end_phase_and_once_out_cannot_win():
    table = packed(supplies=1, players=2)
    table.do("roll", face=4)
    table.do("move")
    assert table.refusal("spend_ap") == "expedition.fail.run-out"
    table.do("end_turn")
    assert table.refusal("reach_goal", seat=0) == "expedition.mission.end"


@pytest.mark.rule("expedition.camp.cost", "expedition.dispose")
def test_disposing_of_equipment_pays_for_a_camp():
    table = packed()
    table.set("play camp_tools", 2)
    table.set("play squads 0 companions 1 spirit", 1)
    table.set("play rest_spirit", 3)
    table.set("play day discards", 1)
    assert table.refusal("make_camp") == "expedition.camp.cost"
    assert table.refusal("dispose", kind="skill") == "expedition.dispose.never"
    assert "Junk" in table.do("dispose", kind="equipment")
    table.do("make_camp")
    squad = table.play.squads[0]
    assert (squad.tools, squad.supplies, [one.spirit for one in squad.companions]) == (0, 8, [2, 5])


@pytest.mark.rule("expedition.fail.run-out")
@pytest.mark.parametrize(("run_out", "fate"), [("empty", "starved"), ("short", "")])
def test_the_last_supplies_follow_the_groups_ruling(run_out, fate):
    table = packed(supplies=2, players=2, run_out=run_out)
    table.do("stay")
    table.do("end_turn")
    assert (table.play.squads[0].fate, table.table.seat) == (fate, 1)


@pytest.mark.rule("expedition.fail.squad")
def test_a_squad_whose_last_spirit_is_marked_off_by_hand_leaves_the_mission():
    table = packed(players=2)
    for companion in (0, 1):
        table.set(f"play squads 0 companions {companion} spirit", 0)
    assert "Ada's squad is lost." in table.do("end_turn")
    table.do("end_turn")
    assert table.table.seat == 1


@pytest.mark.rule("expedition.move.one-charge")
def test_a_turn_that_ends_without_its_meal_says_so():
    table = packed()
    assert "ate 2 Supplies" in table.do("end_turn")
    table.do("stay")
    assert not table.do("end_turn")


@pytest.mark.rule("expedition.sort", "expedition.camp.ends-turn")
def test_gear_is_sorted_once_a_turn_and_a_camp_leaves_nothing_to_spend():
    table = packed()
    table.set("play squads 0 luck", 1)
    table.do("teach_play")
    table.do("roll", face=4)
    table.choose("Sort gear", "Pay 1 AP")
    assert table.refusal("sort_gear") == "expedition.sort"
    table.choose("Move or stay put", "Move", "End the turn")
    table.do("roll", face=4)
    table.choose("Set up Camp", "Make Camp")
    for command in ("roll", "spend_ap", "sort_gear"):
        assert table.refusal(command) == "expedition.camp.ends-turn"
