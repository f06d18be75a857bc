import pytest

import snowtutor
from snowtutor.games.snowcrest.rules.pack import practice_pack
from tests.playing import arranged
from tests.snowcrest.table import (
    around,
    cited,
    edited_pack,
    table,
)


@pytest.mark.rule("snowcrest.practice.cards")
def test_practice_cards_say_that_they_are_ours():
    game = arranged("snowcrest")
    assert "practice.cards" in cited(game.opening)
    assert {card["basis"] for card in game.view(0)["cards"].values()} == {"practice"}


def test_the_cards_that_the_rules_describe_keep_their_facts():
    pack = practice_pack()
    left = {
        name: pack.cards[name].actions[0].text
        for name in ("herder", "pilgrim", "peasant", "blacksmith")
    }
    assert left == {
        "herder": "Gain 2 barley",
        "pilgrim": "Gain 1 bowl",
        "peasant": "Gain 1 juniper",
        "blacksmith": "Gain 2 bells and gain 1 gold",
    }
    starters = [pack.cards[name] for name in pack.groups["starter"]]
    verbs = {e.verb for card in starters for action in card.actions for e in action.effects}
    assert verbs == {"gain", "draw", "refresh", "build", "venerate", "meditate"}


@pytest.mark.parametrize(
    ("rows", "name", "cells", "message"),
    [
        (
            "villagers",
            "Potter",
            {"left": "gain 2 bowels"},
            r'villagers, row 7, column left: "bowels"',
        ),
        ("villagers", "Potter", {"right": "dance"}, 'column right: "dance" is not an effect'),
        ("villagers", "Potter", {"left": "pay 1 gold"}, "needs an effect"),
        ("villagers", "Potter", {"left": "pay 1 gold, meditate"}, "whole action"),
        ("villagers", "Potter", {"corner": "0 bowls"}, "column corner"),
        ("villagers", "Potter", {"name": "Farm"}, "column name"),
        ("villagers", "Potter", {"name": "HERDER"}, "column name"),
        ("villagers", "Potter", {"group": "common"}, "needs 9 own cards, and has 8"),
        ("villagers", "Monk", {"cost": 2}, "a starter has no cost"),
        ("forest", "Snow Fox", {"reward": "gain 6 juniper"}, "forest, row 2, .* for ever"),
        ("guardians", "Snow Lion", {"reward": "venerate"}, "guardians, row 2, column reward"),
        ("achievements", "Purity", {"goal": ""}, "needs a goal"),
    ],
)
def test_a_bad_cell_is_named(rows, name, cells, message):
    with pytest.raises(snowtutor.Error, match=message):
        table(pack=edited_pack(rows, name, **cells))


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"village": "herder . pilgrim"}, "village: it needs 9 spaces"),
        ({"village": around("poter")}, 'village.*Did you mean "potter"'),
        ({"village": around("*.")}, "empty space"),
        ({"village": around("*")}, "village"),
        ({"village": around("potter"), "hand": "potter"}, "one potter too many"),
        ({"village": around("cook"), "display": "cook"}, "one cook too many"),
        ({"hand": "cook"}, "hand"),
        ({"tokens": "2 wheat"}, "tokens"),
        ({"tokens": "2 gold, 1 gold"}, "twice"),
        ({"buildings": "farm " * 9}, "at most 8"),
        ({"omen": 4}, "omen marker"),
        ({"juniper": 7}, "1 to 6 juniper"),
        ({"pool": 21}, "0 to 20 scrolls"),
        ({"supply": {"farm": 9}}, "supply"),
        ({"rivals": [{}, {}]}, "rivals"),
        ({"to_act": 2}, "to_act"),
        ({"tokens": "4 gold", "achievements": "treasury"}, "already met"),
        ({"basic": True, "forest": "snow-fox"}, "basic game"),
        ({"basic": True, "village": ". . . / . potter . / . . ."}, "all four starters"),
        ({"setup": True, "village": around("potter")}, "empty centre"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(snowtutor.Error, match=message):
        table(**position)
