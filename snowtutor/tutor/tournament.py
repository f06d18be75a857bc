"""Many games between bots."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from ..engine import Error, Game, Ruleset, quoted
from ..engine.start import start_game
from .bots import Chooser, as_bot

MOST_MOVES = 20_000  # some free moves can be repeated for ever


@dataclass(frozen=True)
class Tournament:
    """Iterating plays the games, and gives each one's rows."""

    ruleset: Ruleset[Any]
    bots: Mapping[str, str | Chooser]
    games: int
    seed: int | None
    options: Mapping[str, Any] | None
    pack: object

    def __post_init__(self) -> None:
        if not isinstance(self.bots, Mapping):
            raise Error('Give the bots by name, such as {"mine": my_bot, "steady": "greedy"}.')
        if type(self.games) is not int or self.games < 1:
            raise Error(f"A tournament needs 1 game or more, not {quoted(self.games)}.")
        # Whatever is wrong is refused before a progress bar shows.
        self._deal(self.seed)
        for given in self.bots.values():
            as_bot(given)

    def __iter__(self) -> Iterator[list[dict[str, Any]]]:
        random, names = Random(self.seed), list(self.bots)
        for number in range(self.games):
            shift = number % len(names)
            if shift == 0:
                deal = random.getrandbits(63)
            game, seated = self._deal(deal), names[shift:] + names[:shift]
            bots = [as_bot(self.bots[name], random.getrandbits(63)) for name in seated]
            while (result := game.result) is None:
                seat = game.state.stack[-1].seat
                if len(game.history) == MOST_MOVES:
                    raise Error(
                        f"Game {number} had not ended after {MOST_MOVES:,} moves. "
                        f"{quoted(seated[seat])} was to move."
                    )
                game.play(bots[seat].choose(game))
            yield [
                {"game": number, "seat": seat, "bot": name}
                | {"score": result.scores[seat], "won": seat in result.winners}
                for seat, name in enumerate(seated)
            ]

    def _deal(self, seed: int | None) -> Game:
        return start_game(
            Game, self.ruleset, len(self.bots), seed=seed, options=self.options, pack=self.pack
        )
