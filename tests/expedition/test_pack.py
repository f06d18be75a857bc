from itertools import pairwise, permutations, product
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import snowtutor
from snowtutor.games.expedition.rules.events import fitting
from snowtutor.games.expedition.rules.hexes import grid, priced, routes
from snowtutor.games.expedition.rules.pack import Pack, WeatherId, practice_pack
from snowtutor.games.expedition.rules.setup import HEIGHT, WIDTH, make_land
from snowtutor.shelf import find_ruleset
from tests.playing import arranged, random_walk

PACK = practice_pack()
PLAYTHROUGH = Path(__file__).with_name("playthrough-expedition.txt")


def choices(kind):
    return [list(PACK.choices_of[scene.id].values()) for scene in PACK.events if scene.type == kind]


def harms(effects):
    return any(
        e.what == "injury" or (e.amount > 0) == (e.what == "frost")
        for e in effects
        if e.amount or e.what == "injury"
    )


def test_the_pack_is_large_enough():
    assert len(PACK.companions) >= 8 and len(PACK.specializations) >= 4
    assert sum(card.is_action for card in PACK.cards) >= 30 and len(PACK.events) >= 40
    assert {card.trap for card in PACK.cards} == {"", "stops", "harms"}


def test_every_cell_has_an_event_in_every_weather_and_every_event_has_a_cell():
    kinds = [kind for kind in PACK.cell if kind != "empty"]
    fits = [
        fitting(PACK, *c) for c in product(kinds, PACK.terrain, get_args(WeatherId), PACK.mission)
    ]
    assert all(fits)
    assert {scene.id for scenes in fits for scene in scenes} == set(PACK.event)


@pytest.mark.rule("expedition.cell.source")
def test_a_source_always_gives_supplies_and_never_harms():
    for choice in (choice for event in choices("source") for choice in event):
        for outcome in (choice.effects, choice.penalties)[: 1 + bool(choice.check)]:
            assert any(effect.what == "supplies" for effect in outcome) and not harms(outcome)


@pytest.mark.rule("expedition.cell.danger")
def test_a_danger_gives_nothing_and_its_harm_can_be_prevented():
    for event in choices("danger"):
        assert not any(choice.effects for choice in event)
        assert all(harms(choice.penalties) for choice in event if not choice.needs)


@pytest.mark.parametrize(
    ("table", "column", "cell"),
    [
        ("cards", "effect", "fly +2"),
        ("cards", "passive", "hills"),
        ("choices", "needs", "card teapot"),
        ("choices", "penalty", "injury rope"),
        ("companions", "positive", "tall"),
        ("events", "weather", "fog"),
        ("trades", "id", "two words"),
    ],
)
def test_a_bad_cell_is_named_by_table_row_and_column(table, column, cell):
    pack = msgspec.json.decode(msgspec.json.encode(PACK))
    pack[table][1][column] = cell
    with pytest.raises(snowtutor.Error, match=f"table {table}, row 2, column {column}"):
        snowtutor.new_game("expedition", 1, pack=pack)


def playthrough():
    game = snowtutor.new_game("expedition", 2, 3, options={"mission": "rescue"})
    names, lines = game.ruleset.seat_names, [repr(game)]
    for _ in random_walk(game, 3):
        pass
    for played in game.history:
        lines.append(f"{names[played.decision.seat]}: {played.move}")
        told = (event.sentence(names) for event in played.events)
        lines += [f"    {sentence}" for sentence in told if sentence]
    return "\n".join([*lines, repr(game), ""])


def test_the_stored_playthrough_still_plays_the_same():
    assert playthrough() == PLAYTHROUGH.read_text("utf-8")


@pytest.mark.parametrize("mission", PACK.missions, ids=lambda mission: mission.id)
def test_a_maps_true_flags_can_be_toured_well_within_the_turn_limit(mission):
    board, costs = grid(WIDTH, HEIGHT), tuple(terrain.ap for terrain in PACK.terrains)
    for seed in range(60):
        land = make_land(PACK, mission, seed)
        true = [cell for cell in land.flags if land.types[cell] == "x"]
        assert (len(true), len(land.flags)) == (mission.needed, mission.flags)
        prices, blind = priced(board, land.terrain, costs, costs), "?" * len(land.types)
        ways = {cell: routes(prices, blind, (), cell, 999) for cell in (land.home, *true)}
        tours = [(land.home, *order, *[land.home] * mission.home) for order in permutations(true)]
        shortest = min(sum(ways[a].ap(b) for a, b in pairwise(tour)) for tour in tours)
        assert shortest <= 4 * mission.turns  # an average roll gives 5.5 AP


def edited(**tables):
    pack = msgspec.to_builtins(PACK)
    return msgspec.convert(pack | {name: edit(pack[name]) for name, edit in tables.items()}, Pack)


def copies(times):
    names = map("".join, product("abcdefghij", repeat=4))
    return lambda rows: [*rows, *(rows[0] | {"id": next(names)} for _ in range(times))]


def with_effect(effect):
    return lambda rows: [rows[0] | {"effect": effect, "target": ""}, *rows[1:]]


@pytest.mark.parametrize(
    ("tables", "fault"),
    [
        ({"cards": copies(300)}, "table cards has 350 rows; keep at most 300"),
        ({"choices": copies(10)}, "table events, row 1, column id: it has 13 choices"),
        ({"cards": with_effect("gold +1," * 13)}, "row 1, column effect: it has 13 phrases"),
        ({"cards": with_effect(" " * 1001)}, "row 1, column effect: it has 1,001 characters"),
    ],
)
def test_a_new_pack_past_the_bounds_is_told_where(tables, fault):
    ruleset = find_ruleset("expedition")
    assert ruleset.past_bounds(PACK) == []
    (found,) = ruleset.past_bounds(edited(**tables))
    assert fault in found


def test_a_stored_pack_past_the_bounds_still_plays_and_does_what_its_card_shows():
    pack = edited(cards=with_effect("card rope," * 5000))
    game = arranged("expedition", {"hand": ["hardtack"]}, players=1, pack=pack)
    shown = game.view(0)["mission"]["squads"][0]["hand"][0]["effects"]
    game.play("play hardtack")
    assert len(game.state.squads[0].finds) == len(shown) == 100


def test_a_choice_that_names_a_card_twice_can_be_shown_and_made():
    pack = edited(choices=lambda rows: [rows[0] | {"needs": "card rope, card rope"}, *rows[1:]])
    position = {"map": ["P Pn"], "events": {"b1": "cabin"}, "hand": ["rope"]}
    game = arranged("expedition", position, players=1, pack=pack)
    game.play("move b1")
    assert game.view(0)["mission"]["event"]["choices"][0]["open"]
    game.play("choose pry")
    assert game.state.squads[0].hand == []
