"""Whole games between bots, and how sure a win rate is."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import snowtutor
from snowtutor.engine import Game, Move, Result

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    hits: float
    tries: int

    @property
    def rate(self) -> float:
        return self.hits / self.tries

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval."""
        hits, tries = self
        middle = hits + _Z**2 / 2
        reach = _Z * (hits * (tries - hits) / tries + _Z**2 / 4) ** 0.5
        return max(0, middle - reach) / (tries + _Z**2), (middle + reach) / (tries + _Z**2)

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.rate:.1%} ({100 * low:.0f}–{100 * high:.0f})"


class Record(NamedTuple):
    game: Game
    result: Result
    seconds: dict[str, list[float]]  # of CPU for each real choice, by bot

    def win(self, seat: int) -> float:
        """Rivals who tie split the win."""
        winners = self.result.winners
        if seat not in winners:
            return 0
        return 1 if self.game.ruleset.cooperative else 1 / len(winners)


def play_out(
    ruleset: str,
    names: Sequence[str],
    seed: int,
    options: dict[str, Any],
    steer: Callable[[Game, Move], Move] = lambda _game, move: move,
) -> Record:
    """`steer` sees each bot's choice, and returns the move to play."""
    game = snowtutor.new_game(ruleset, players=len(names), seed=seed, options=options)
    bots = [snowtutor.bot(name, seed=4 * seed + seat) for seat, name in enumerate(names)]
    seconds = defaultdict(list)
    while (result := game.result) is None:
        decision, start = game.state.stack[-1], time.process_time()
        move = bots[decision.seat].choose(game)
        spent = time.process_time() - start
        if len(game.legal_moves()) > 1 and not (decision.passing or decision.propose(game.state)):
            seconds[names[decision.seat]].append(spent)
        game.play(steer(game, move))
    return Record(game, result, seconds)
