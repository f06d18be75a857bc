"""A game's own dice and shuffles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from .errors import Error

T = TypeVar("T")
Outcome = int | list[int]

_WORD = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15


def _mix(value: int) -> int:
    """SplitMix64's finaliser. Unlike `random`, it is free to copy and fixed across Pythons."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _WORD
    return value ^ (value >> 31)


@lru_cache(maxsize=4)
def _mixed_seed(seed: int) -> int:
    return _mix(seed & _WORD)


class Chance(msgspec.Struct):
    """Outcomes come from named streams, each with its own count.

    A stream's next outcome does not depend on the others, so undoing a roll and doing
    something else first gives the same roll again.
    """

    seed: int
    drawn: dict[str, int] = {}
    rolls: list[int] = []  # a lesson's scripted die rolls, used first
    # The outcomes of the move being played, and those of a logged move being played again.
    log: list[Outcome] = []
    replay: list[Outcome] = []

    def copy(self) -> "Chance":
        return Chance(self.seed, self.drawn.copy(), self.rolls.copy())

    def roll(self, stream: str, sides: int = 6) -> int:
        face = _mix(self._draw(stream)) % sides + 1
        if self.rolls:
            face = self.rolls.pop(0)
        return self._settle(face, 1, sides)

    def pick(self, stream: str, among: Sequence[T]) -> T:
        return among[self.below(stream, len(among))]

    def below(self, stream: str, limit: int) -> int:
        """A whole number from 0. A browser's 32 bits cannot hold the length of a long range."""
        return self._settle(_mix(self._draw(stream)) % limit, 0, limit - 1)

    def shuffle(self, stream: str, items: list[Any]) -> None:
        value = self._draw(stream)
        order = list(range(len(items)))
        for last in range(len(items) - 1, 0, -1):
            value = (value + _GOLDEN) & _WORD
            other = _mix(value) % (last + 1)
            order[last], order[other] = order[other], order[last]
        if self.replay:
            logged = self.replay.pop(0)
            if not isinstance(logged, list) or sorted(logged) != sorted(order):
                raise Error(f"The logged shuffle does not fit {len(items)} cards.")
            order = logged
        self.log.append(order)
        items[:] = [items[index] for index in order]

    def _draw(self, stream: str) -> int:
        count = self.drawn[stream] = self.drawn.get(stream, 0) + 1
        return _mix(_mixed_seed(self.seed) ^ (crc32(stream.encode()) << 32) ^ count)

    def _settle(self, value: int, least: int, most: int) -> int:
        outcome = self.replay.pop(0) if self.replay else value
        if not isinstance(outcome, int) or not least <= outcome <= most:
            raise Error(f"{outcome} is not a possible outcome here.")
        self.log.append(outcome)
        return outcome
