"""Someone who watches a table is sent only what every player knows."""

from random import Random

import pytest

import snowtutor
from snowtutor.shelf import ruleset_ids
from snowtutor.tutor.sessions.onlooker import onlookers_frame
from tests.playing import random_walk

NAMES = ["Ana", "Bo", "Cy"]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_nothing_that_any_seat_cannot_see_changes_what_is_sent(ruleset):
    game = snowtutor.new_game(ruleset, players=3, seed=1)
    for count, _ in zip(range(240), random_walk(game, 1), strict=False):
        if game.is_over or count % 4:
            continue
        frame, twin = onlookers_frame(game, NAMES), game.copy()
        twin.state = game.imagine(count % 3, Random(count))
        assert onlookers_frame(twin, NAMES) == frame
        assert not (frame["moves"] or frame["undo"] or frame["windows"] or frame["waiting"])
        told = [event for played in game.history for event in played.events]
        public = {event.sentence(NAMES) for event in (*game.opening, *told)}
        assert {line["text"] for line in frame["log"]} <= public


def test_a_scouted_cell_stays_in_the_fog():
    game = snowtutor.new_game("expedition", players=2, seed=1)
    walk = random_walk(game, 1)
    while not (scouts := [move for move in game.legal_moves() if move.verb == "scout"]):
        next(walk)
    game.play(scouts[0])

    def kind(view):
        return next(c["type"] for c in view["mission"]["cells"] if c["name"] == scouts[0].what)

    assert kind(game.view(game.to_act)) and not kind(game.view(1 - game.to_act))
    assert not kind(onlookers_frame(game, NAMES)["view"])


def test_nobody_is_seen_packing():
    game = snowtutor.new_game("expedition", players=2, seed=1, options={"lobby": True})
    game.play("default")
    frame = onlookers_frame(game, NAMES)
    assert (frame["view"], frame["undo"], frame["prompt"]) == (None, None, "Ana is playing…")
    assert frame["log"] == []
