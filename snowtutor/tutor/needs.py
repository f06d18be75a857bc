"""Goals that can say what they still lack. One measure both judges and tells, so they agree."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from ..engine import Ruleset, capital, count, listing
from .scene import Scene


def with_count(text: str, n: int, ruleset: Ruleset[Any]) -> str:
    """`{card}` stands for so many cards, and `{n}` for the bare number."""

    def counted(noun: re.Match[str]) -> str:
        return str(n) if noun[1] == "n" else count(n, noun[1], ruleset.uncounted)

    return re.sub(r"\{(.+?)\}", counted, text)


class Requirement(ABC):
    @abstractmethod
    def __call__(self, scene: Scene) -> bool: ...

    @abstractmethod
    def lacks(self, scene: Scene) -> list[str]:
        """A sentence for each part that is not met."""


@dataclass(frozen=True)
class Need(Requirement):
    """One part of a goal, with what to say where it is not met."""

    measure: Callable[[Scene], Any]
    lack: str | Callable[[Scene], str]
    _: KW_ONLY
    at_least: int | None = None
    at_most: int | None = None

    def __call__(self, scene: Scene) -> bool:
        found = self.measure(scene)
        if self.at_least is None and self.at_most is None:
            return bool(found)
        return not self._miss(found)

    def lacks(self, scene: Scene) -> list[str]:
        if self(scene):
            return []
        found = self.measure(scene)
        lack = self.lack
        told = with_count(lack, found, scene.ruleset) if isinstance(lack, str) else lack(scene)
        miss = self._miss(found)
        return [f"{told.rstrip('.')}, but the goal {miss}." if miss else told]

    def _miss(self, found: int) -> str:
        if self.at_least is not None and found < self.at_least:
            return f"needs {self.at_least}"
        if self.at_most is not None and found > self.at_most:
            return f"allows only {self.at_most}"
        return ""


class AllOf(Requirement):
    def __init__(self, *parts: Requirement) -> None:
        self.parts = parts

    def __call__(self, scene: Scene) -> bool:
        return all(part(scene) for part in self.parts)

    def lacks(self, scene: Scene) -> list[str]:
        return [lack for part in self.parts for lack in part.lacks(scene)]


class Win(Requirement):
    """The game is over, and the learner has won it: alone, or with the whole team."""

    def __call__(self, scene: Scene) -> bool:
        if not scene.is_over:
            return False
        winners = scene.result.winners
        return bool(winners) if scene.ruleset.cooperative else winners == [scene.me]

    def lacks(self, scene: Scene) -> list[str]:
        return [] if self(scene) else [standing(scene)]


def standing(scene: Scene) -> str:
    """Why a game is not won."""
    if not scene.is_over:
        return "The game is not over yet."
    result, names = scene.result, scene.ruleset.seat_names
    if scene.ruleset.cooperative or len(result.scores) == 1:
        return result.verdict
    others = [f"{names[seat]} on {n}" for seat, n in enumerate(result.scores) if seat != scene.me]
    mine = f"you ended on {count(result.scores[scene.me], 'point')}"
    return f"{capital(listing([mine, *others]))}. {result.verdict}".strip()


def more(noun: str, read: Callable[[Any, int], int], n: int) -> Need:
    """To have `n` more of something than at the start, or that many less if `n` is negative."""

    def lack(scene: Scene) -> str:
        together = scene.ruleset.cooperative
        owner = f"{scene.ruleset.seat_names[scene.me]} has" if together else "You have"
        now, goal = read(scene.state, scene.me), read(scene.start, scene.me) + n
        bound = f"allows only {goal}" if n < 0 else f"needs {goal}"
        return f"{owner} {count(now, noun, scene.ruleset.uncounted)}, but the goal {bound}."

    def met(scene: Scene) -> bool:
        rise = read(scene.state, scene.me) - read(scene.start, scene.me)
        return rise <= n if n < 0 else rise >= n

    return Need(met, lack)
