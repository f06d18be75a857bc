"""Whole games. After a deliberate change: python -m tests.snow_planner.test_playthrough"""

from pathlib import Path

import pytest

import snowtutor
from tests.playing import arranged, played_by, random_walk

STORED = {
    name: Path(__file__).with_name(f"playthrough-{name}.txt")
    for name in ("new-season", "new-challenge")
}


def playthrough(ruleset):
    game = arranged(ruleset, seed=7)
    names = game.ruleset.seat_names
    lines = [*(event.sentence(names) for event in game.opening), repr(game)]
    list(random_walk(game, 7))
    for played in game.history:
        log = filter(None, (event.sentence(names) for event in played.events))
        lines.append(f"{names[played.decision.seat]}: {played.move} | {' '.join(log)}".strip(" |"))
    return "\n".join([*filter(None, lines), repr(game), ""])


@pytest.mark.parametrize("ruleset", STORED)
def test_a_seeded_game_plays_as_it_did(ruleset):
    assert playthrough(ruleset) == STORED[ruleset].read_text("utf-8")


def result_of(ruleset, seed, *kinds):
    bots = [snowtutor.bot(kind, seed) for kind in kinds]
    return played_by(arranged(ruleset, seed=seed), bots)


def test_the_greedy_bot_beats_the_random_one_from_either_seat():
    assert result_of("new-season", 1, "greedy", "random").winners == [0]
    assert result_of("new-season", 2, "random", "greedy").winners == [1]


def test_the_challenge_can_be_won_but_not_by_chance():
    assert any(result_of("new-challenge", seed, "greedy", "greedy").winners for seed in range(20))
    assert not any(result_of("new-challenge", s, "random", "random").winners for s in range(20))


if __name__ == "__main__":
    for name, path in STORED.items():
        path.write_text(playthrough(name), "utf-8")
