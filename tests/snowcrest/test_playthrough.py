"""Whole games. After a deliberate change: python -m tests.snowcrest.test_playthrough"""

from pathlib import Path

import pytest

import snowtutor
from snowtutor.shelf import find_ruleset
from tests.playing import arranged, played_by, random_walk
from tests.snowcrest.table import around

RULESETS = ["snowcrest", "snowcrest-basic"]


def stored(ruleset):
    return Path(__file__).with_name(f"playthrough-{ruleset}.txt")


def playthrough(ruleset):
    game = arranged(ruleset, seed=7)
    names = game.ruleset.seat_names

    def told(events):
        return " ".join(filter(None, (event.sentence(names) for event in events)))

    lines = [told(game.opening), repr(game)]
    for _ in random_walk(game, 7):
        pass
    for played in game.history:
        lines.append(f"{names[played.decision.seat]:4} {played.move!s:20} {told(played.events)}")
    return "".join(f"{line.rstrip()}\n" for line in [*lines, repr(game)])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_seeded_game_plays_as_it_did(ruleset):
    assert playthrough(ruleset) == stored(ruleset).read_text("utf-8")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_source_rule_is_cited_by_an_event_or_a_refusal(ruleset):
    """A lesson can teach only a rule that fires."""
    uncited = {rule for rule in find_ruleset(ruleset).rules if rule.basis == "source"}
    nearly_over = {"pool": 0, "to_act": 1, "buildings": "farm " * 6, "omen": -1, "scrolls": 1}
    full_track = {"buildings": "altar " * 8, "tokens": "9 gold", "supply": {"forge": 0}}
    short = {"setup": True, "tokens": "", "omen": -5}
    cleansed = {"village": around("healer"), "omen": 3}
    starts = [None, nearly_over, full_track, short, cleansed]
    for seed in range(60):
        game = arranged(ruleset, starts[seed % len(starts)], seed=seed)
        for move in random_walk(game, seed):
            if move.verb in ("place", "pay", "build", "activate"):
                tries = [f"{move.verb} a1", "pay a1", "build forge", "omen"]
                uncited -= {refusal.rule for refusal in map(game.why_not, tries) if refusal}
        uncited -= {event.rule for event in game.opening}
        uncited -= {event.rule for played in game.history for event in played.events}
        if not uncited:
            break
    assert not uncited


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_greedy_bot_beats_the_random_one(ruleset):
    wins = 0
    for seed in range(10):
        game, greedy = arranged(ruleset, seed=seed), seed % 2
        bots = [snowtutor.bot("greedy" if seat == greedy else "random", seed) for seat in (0, 1)]
        wins += played_by(game, bots).winners == [greedy]
    assert wins >= 8


if __name__ == "__main__":
    for name in RULESETS:
        stored(name).write_text(playthrough(name), "utf-8")
