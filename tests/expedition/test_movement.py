import pytest

from tests.expedition.table import at, cell, cited, frosts, refused, seen, spirits, squad, where
from tests.playing import play


@pytest.mark.rule("expedition.move.reach")
def test_reach_is_the_ap_that_the_terrain_costs():
    game = at(map=["P P F R H"], ap=6)
    assert {name: r["ap"] for name, r in seen(game)["reach"].items()} == {"b1": 1, "c1": 3, "d1": 6}
    assert refused(game, "move e1") == (
        "move.reach",
        "The best route to e1 costs 10 AP (Plain 1, Forest 2, River 3 and Hills 4). You have 6.",
    )


@pytest.mark.rule("expedition.move.spirit", "expedition.move.spirit-once")
@pytest.mark.rule("expedition.move.frost", "expedition.move.supplies")
def test_a_move_costs_spirit_once_frost_by_cell_and_supplies_by_companion():
    game = at(map=["P P P R"])
    preview = seen(game)["reach"]["d1"]
    assert [preview[key] for key in ("ap", "spirit", "frost", "supplies")] == [5, 2, 4, 3]
    game.play("move d1")
    assert (spirits(game), frosts(game), squad(game).supplies) == ([4, 7, 5], [5, 5, 5], 9)
    assert seen(game)["squads"][0]["path"] == ["a1", "b1", "c1", "d1"]


@pytest.mark.rule("expedition.move.order", "expedition.lead.dies")
def test_a_lead_who_dies_does_not_eat_and_is_replaced_at_once():
    game = at(spirit={"ada": 2})
    preview = seen(game)["reach"]["b1"]
    assert (preview["kills"], preview["supplies"]) == (["Ada"], 2)
    game.play("move b1")
    assert squad(game).supplies == 10
    assert [str(move) for move in game.legal_moves()] == ["lead bram", "lead cora"]
    assert refused(game, "lead ada") == ("companion.death", "Ada has died.")


@pytest.mark.rule("expedition.move.one-charge")
@pytest.mark.parametrize("turn", ["move c1; end", "camp; rest", "stay"])
def test_every_kind_of_turn_eats_once(turn):
    game = at()
    play(game, turn)
    assert (game.state.round, squad(game).supplies) == (2, 9)


@pytest.mark.rule("expedition.move.stay")
def test_staying_put_costs_the_cells_frost_but_no_spirit():
    game = at(map=["R P"])
    assert "cell.hidden" not in cited(game.play("stay"))
    assert (spirits(game), frosts(game)) == ([6, 7, 5], [3, 3, 3])


@pytest.mark.rule("expedition.move.route")
def test_the_route_prefers_less_frost_and_goes_round_a_known_obstacle():
    assert seen(at(map=["P R P", "P P P"], ap=9))["reach"]["c1"]["route"] == ["a2", "b2", "c1"]
    chilly = at(map=["P H P", "F F R"], ap=9, hand=["crampons"], squad=["dmitri"])
    assert seen(chilly)["reach"]["b2"]["route"] == ["a2", "b2"]
    blocked = {"map": ["P Po P", "P P P"]}
    assert seen(at(**blocked))["reach"]["c1"]["route"] == ["b1", "c1"]
    assert seen(at(**blocked, scouted=["b1"]))["reach"]["c1"]["route"] == ["a2", "b2", "c1"]


@pytest.mark.rule("expedition.cell.danger", "expedition.move.forced-stop")
def test_only_a_hidden_danger_stops_you_and_you_pay_for_what_you_walked():
    game = at(map=["P Pd P P"])
    assert "cell.danger" in cited(game.play("move d1"))
    assert (where(game), game.state.day.ap, frosts(game)) == ("b1", 4, [2, 2, 2])
    game = at(map=["P Pd P P"], scouted=["b1"])
    game.play("move d1")
    assert where(game) == "d1"


@pytest.mark.rule("expedition.cell.obstacle", "expedition.cell.on-entry")
def test_an_obstacle_stops_you_on_entry_only():
    game = at(map=["P Po P"], events={"b1": "chasm"})
    play(game, "move c1; choose round; end")
    assert where(game) == "b1"
    play(game, "move c1; end")
    assert where(game) == "c1"
    assert refused(game, "move a1")[0] == "cell.obstacle"


@pytest.mark.rule("expedition.cell.trap", "expedition.cell.trap-once")
def test_a_pitfall_stops_a_rival_once_even_on_a_visited_cell_and_never_its_owner():
    game = at(players=3, map=["P P P"], hand=["pitfall"], visited=["b1"], rolls=[3, 3])
    play(game, "play pitfall; target b1; move c1; end; move c1; end; move c1")
    assert [where(game, seat) for seat in range(3)] == ["c1", "b1", "c1"]
    assert [spirits(game, seat)[0] for seat in range(3)] == [4, 3, 4]


@pytest.mark.rule("expedition.cell.trap")
def test_sawn_ice_harms_without_stopping():
    game = at(players=2, map=["P P P"], traps=[{"cell": "b1", "card": "thin-ice"}])
    game.play("move c1")
    assert (where(game), frosts(game)) == ("c1", [5, 5, 5])


@pytest.mark.rule("expedition.cell.hidden")
def test_only_sources_and_settlements_show_until_someone_stops():
    game = at(players=2, map=["P Ps Pv Pn Pd Po Px P"], at="h1", rivals=[{}])
    assert [one["type"] for one in seen(game)["cells"]][1:7] == ["source", "settlement"] + [
        None
    ] * 4
    game = at(players=2, map=["P P P"])
    game.play("move c1")
    assert (cell(game, "b1")["type"], cell(game, "c1", seat=1)["type"]) == (None, "empty")


@pytest.mark.rule("expedition.cell.empty", "expedition.cell.normal", "expedition.cell.visited")
def test_a_normal_cell_has_an_event_for_its_first_visitor_only():
    game = at(players=2, map=["P Pn"], events={"b1": "cabin"})
    assert {"cell.normal", "event"} <= cited(play(game, "move b1; choose warm; end"))
    assert "event" not in cited(game.play("move b1"))
    told = cited(at().play("move b1"))
    assert "cell.empty" in told and "event" not in told


@pytest.mark.rule("expedition.cell.source", "expedition.cell.each-once")
def test_a_source_serves_each_player_once():
    game = at(players=2, map=["P Ps"], events={"b1": "cache"}, squad=["ada"], rolls=[3] * 5)
    play(game, "move b1; choose take; end")
    assert squad(game).supplies == 12 - 1 + 5
    assert "event" in cited(play(game, "move b1; choose take; end"))
    assert "event" not in cited(play(game, "move a1; end; stay; move b1"))


@pytest.mark.rule("expedition.cell.settlement")
def test_a_settlement_has_an_event_and_then_trade():
    game = at(map=["P Pv"], events={"b1": "roadhouse"})
    play(game, "move b1; choose stove; trade flour; trade flour")
    assert (squad(game).tools, squad(game).supplies) == (0, 15)
    assert (
        refused(game, "trade flour")[1] == "The trade is 2 Tools for 3 Supplies. You have 0 Tools."
    )
    play(game, "done; end; lead bram; move a1; end; move b1")
    assert refused(game, "trade nails")[0] == "cell.settlement"


@pytest.mark.rule("expedition.event")
def test_an_event_fits_the_terrain_the_type_and_the_weather():
    def events(ground, weather):
        games = [at(map=[f"P {ground}"], weather=weather, ap=8, seed=seed) for seed in range(40)]
        return {e.facts["event"] for g in games for e in g.play("move b1") if e.kind == "event"}

    assert events("Rd", "fair") == {"ice", "hole", "wind", "water"}
    assert events("Fd", "mosquitoes") == {"wolves", "bear", "hole", "water", "swarm"}


@pytest.mark.rule("expedition.event.needs", "expedition.companion.specialization")
def test_choices_open_with_a_card_tools_or_a_companion():
    chasm = {"map": ["P Po"], "events": {"b1": "chasm"}}
    game = at(**chasm, tools=1)
    game.play("move b1")
    assert refused(game, "choose rope")[1] == "That needs Rope in your hand. You have none."
    assert refused(game, "choose bridge") == ("event.needs", "That needs 2 Tools. You have 1.")
    assert [one["open"] for one in seen(game)["event"]["choices"]] == [False, False, True, True]
    game = at(**chasm, hand=["rope"])
    play(game, "move b1; choose rope")
    assert squad(game).discard == ["rope"]
    for names, is_open in ((["ada"], False), (["dmitri"], True)):
        game = at(map=["P Po"], events={"b1": "slide"}, squad=names)
        game.play("move b1")
        assert (game.why_not("choose seam") is None) == is_open


@pytest.mark.rule("expedition.event.check", "expedition.turn.luck", "expedition.companion.injury")
def test_a_failed_check_can_be_rerolled_and_can_injure():
    game = at(map=["P Po"], events={"b1": "chasm"}, squad=["cora"], luck=1, rolls=[3, 4])
    play(game, "move b1; choose jump")
    unlucky = game.copy()
    unlucky.play("accept")
    assert spirits(unlucky) == [1] and "sprain:cora" in squad(unlucky).deck
    play(game, "reroll; accept")
    assert (spirits(game), squad(game).luck) == ([3], 0)


@pytest.mark.rule("expedition.event.check-numbers", "expedition.companion.traits")
@pytest.mark.parametrize(
    ("name", "hand", "odds"),
    [
        ("cora", [], "3 in 6"),
        ("ada", [], "4 in 6"),
        ("ada", ["lantern", "horseshoe"], "5 in 6"),
        ("finn", ["snow-blind"], "1 in 6"),
    ],
)
def test_traits_and_cards_shift_the_odds_but_never_to_a_certainty(name, hand, odds):
    game = at(map=["P Pd"], events={"b1": "hole"}, squad=[name], hand=hand)
    game.play("move b1")
    assert seen(game)["event"]["choices"][-1]["odds"] == odds


@pytest.mark.rule("expedition.companion.traits", "expedition.companion.specialization")
def test_traits_and_specializations_are_always_at_work():
    game = at(map=["P H"], squad=["dmitri", "ada"])  # a Climber, and Always hungry
    assert "companion.traits" in cited(game.play("move b1"))
    assert (game.state.day.ap, squad(game).supplies) == (2, 9)
    game = at(map=["P Ps"], squad=["bram"], events={"b1": "cache"})
    assert "companion.specialization" in cited(play(game, "move b1; choose take"))
    assert squad(game).supplies == 12 - 1 + 6


@pytest.mark.rule("expedition.companion.injury")
def test_an_injury_hurts_only_in_hand():
    assert seen(at(hand=["cracked-ribs"]))["reach"]["b1"]["spirit"] == 3
    assert seen(at(discard=["cracked-ribs"]))["reach"]["b1"]["spirit"] == 2


@pytest.mark.rule("expedition.cards.found")
def test_an_event_can_give_a_card():
    game = at(map=["P Pn"], events={"b1": "greenhorn"})
    play(game, "move b1; choose doctor")
    assert squad(game).hand == ["furs"]


@pytest.mark.rule("expedition.cards.found-where")
def test_a_card_found_with_a_full_hand_goes_to_the_discards():
    game = at(map=["P Pn"], events={"b1": "greenhorn"}, hand=["junk"] * 5)
    assert "cards.found-where" in cited(play(game, "move b1; choose doctor"))
    assert (squad(game).hand, squad(game).discard) == (["junk"] * 5, ["furs"])


@pytest.mark.rule("expedition.cell.trap-site")
def test_no_trap_is_set_in_a_source_or_under_a_rival():
    game = at(2, map=["Ps P P"], at="b1", hand=["pitfall"], rivals=[{"at": "c1"}])
    game.play("play pitfall")
    assert refused(game, "target a1")[0] == refused(game, "target c1")[0] == "cell.trap-site"


@pytest.mark.rule("expedition.weather")
def test_weather_changes_the_cost_of_moves_and_actions():
    game = at(weather="snowstorm")
    assert "weather" in cited(game.play("scout b1"))
    assert (game.state.day.ap, seen(game)["reach"]["b1"]["ap"]) == (3, 2)
    assert [seen(at(weather="frost", stage=s))["reach"]["b1"]["frost"] for s in (1, 2)] == [2, 3]


@pytest.mark.rule("expedition.weather.changes", "expedition.weather.odds")
def test_weather_holds_changes_stage_or_changes_kind_between_rounds():
    games = [at(weather="frost", weather_holds=False, seed=seed) for seed in range(150)]
    for game in games:
        game.play("stay")
    names = [seen(game)["weather"]["name"] for game in games]
    assert len(set(names)) == 7
    assert 35 < names.count("Frost") < 65 and 35 < names.count("Extreme Frost") < 65


@pytest.mark.rule("expedition.companion.death", "expedition.companion.dead-cards")
def test_the_dead_take_their_skills_and_injuries_with_them():
    piles = {
        "hand": ["shortcut", "forage"],
        "deck": ["sprain:ada"],
        "discard": ["read-land", "tea"],
    }
    game = at(spirit={"ada": 1}, **piles)
    game.play("move b1")
    own = squad(game)
    assert (own.hand, own.deck, own.discard) == (["forage:bram"], [], ["tea"])


@pytest.mark.rule("expedition.companion.frost", "expedition.companion.frost-effects")
@pytest.mark.parametrize(("frost", "ap", "least"), [(3, 5, 4), (5, 5, 5), (8, 4, 5)])
def test_frost_makes_checks_harder_and_then_costs_ap(frost, ap, least):
    scene = {"map": ["P Po"], "events": {"b1": "chasm"}, "squad": ["cora"]}
    game = at(**scene, phase="start", frost={"cora": frost}, rolls=[3])
    assert game.state.day.ap == ap
    game.play("move b1")
    assert seen(game)["event"]["choices"][2]["least"] == least


@pytest.mark.rule("expedition.companion.frost-range")
def test_frost_stays_between_one_and_ten():
    game = at(frost={"bram": 9}, hand=["tea"])
    game.play("play tea")
    assert frosts(game) == [1, 8, 1]
    game.play("move e1")
    assert frosts(game) == [5, 10, 5]


@pytest.mark.rule("expedition.companion.frost-drain", "expedition.companion.drain-time")
def test_frost_ten_drains_spirit_at_the_turns_end_unless_you_camp():
    cold = {"frost": {"bram": 10}, "spirit": {"bram": 2}}
    game = at(**cold)
    assert seen(game)["reach"]["b1"]["warning"] == "Bram would die of Frost as the turn ends."
    game.play("move b1")
    assert spirits(game) == [4, 2, 5]
    game.play("end")
    assert spirits(game) == [4, 5]
    game = at(**cold)
    play(game, "camp; rest")
    assert spirits(game) == [6, 4, 5]
