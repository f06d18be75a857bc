"""Random playouts. An action is listing the legal moves, choosing one and applying it."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

import snowtutor
from snowtutor.shelf import find_ruleset, ruleset_ids, title_of

from .bench import Bench
from .rows import Row

SAMPLE_SECONDS = 0.7


def our_game(ruleset: str, seed: int) -> int:
    game = snowtutor.new_game(ruleset, players=find_ruleset(ruleset).players[-1], seed=seed)
    choose, actions = Random(seed).choice, 0
    while not game.is_over:
        game.play(choose(game.legal_moves()))
        actions += 1
    return actions


def catanatron_game(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    choose, actions = Random(seed).choice, 0
    # It gives up at 1,000 turns itself, as random players may never win.
    while game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(choose(game.state.playable_actions), validate_action=False)
        actions += 1
    return actions


def rate(play: Callable[[int], int], seeds: Iterator[int]) -> float:
    """Actions per CPU-second over whole games, their setup included."""
    start, actions = time.process_time(), 0
    while (spent := time.process_time() - start) < SAMPLE_SECONDS:
        actions += play(next(seeds))
    return actions / spent


def playouts(bench: Bench) -> Iterator[Row]:
    for ruleset in ruleset_ids():
        sides, seeds = [partial(our_game, ruleset), catanatron_game], count(1)
        for play in sides:
            play(next(seeds))  # imports and caches
        samples = [[rate(play, seeds) for play in sides] for _ in range(bench.rounds)]
        least = 2 if title_of(ruleset).id == "snowcrest" else 1
        measure = f"Random playouts, {ruleset} (peer: catanatron)"
        yield Row(measure, "actions/s", *zip(*samples, strict=True), least=least)
