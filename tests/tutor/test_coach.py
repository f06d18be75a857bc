"""The coach as an opponent."""

from itertools import islice
from random import Random

import pytest

import snowtutor
from snowtutor.engine import Game
from snowtutor.engine.saves import snapshot
from snowtutor.shelf import ruleset_ids
from snowtutor.tutor import coach
from snowtutor.tutor.advice import advice_for
from tests.playing import arranged, random_walk


def real_choices(ruleset, players=2):
    """A random game, stopped at every tenth main decision with something to choose."""
    game = arranged(ruleset, players=players, seed=5)
    stops = (game for _ in random_walk(game, 5) if game.decision.main and game.legal_moves()[1:])
    return islice(stops, 3, 24, 10)


def with_hidden_cards_swapped(game):
    swapped = game.imagine(game.to_act, Random(99))
    assert snapshot(swapped) | {"chance": 0} != snapshot(game.state) | {"chance": 0}
    twin = Game(game.ruleset, game.players, swapped)
    assert twin.view(game.to_act) == game.view(game.to_act)
    return twin


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_swapping_hidden_cards_changes_neither_its_seeded_choice_nor_its_reason(ruleset):
    def thought(game):
        bot = snowtutor.bot("coach", seed=1)
        move = bot.choose(game)
        # Its generator has then been drawn on as often, so the whole search went the same way.
        return move, advice_for(game.ruleset, game.state, move, ["you", "Blue"], bot.random)

    thoughts = [(thought(g), thought(with_hidden_cards_swapped(g))) for g in real_choices(ruleset)]
    assert thoughts
    for real, swapped in thoughts:
        assert real == swapped


def test_it_does_not_know_the_top_guardian_or_a_rivals_hand():
    def choice(guardians, hand):
        position = {
            "tokens": "4 bowls, 3 bells",
            "guardians": guardians,
            "rivals": [{"hand": hand}],
        }
        game = arranged("snowcrest", position)
        game.play("activate c3")
        return [snowtutor.bot("coach", seed=seed).choose(game) for seed in range(3)]

    assert choice("mountain-king", "novice") == choice("moon-hare", "potter")


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_thinking_leaves_the_game_as_it_was(ruleset):
    game = next(real_choices(ruleset, players=4))
    before = snapshot(game.state)
    assert snowtutor.bot("coach").choose(game) in game.legal_moves()
    assert snapshot(game.state) == before


def test_it_stops_when_its_work_is_spent(monkeypatch):
    game = next(real_choices("snowcrest", players=4))

    def work():
        thinker = coach.Coach(game.ruleset, game.state, Random(1))
        assert thinker.choose() in game.legal_moves()
        return thinker.work

    usual = work()
    assert usual == work() < coach.MOST_WORK
    monkeypatch.setattr(coach, "MOST_WORK", usual // 4)
    assert work() < usual // 2


def test_it_finishes_a_game():
    game = arranged("expedition", players=1, options={"lobby": True})
    bot = snowtutor.bot("coach", seed=1)
    while not game.is_over and len(game.history) < 400:
        game.play(bot.choose(game))
    assert game.is_over
