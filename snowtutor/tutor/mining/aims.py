"""What a mined puzzle may ask for: one measure of a turn, in words that say just what is judged."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...engine import Ruleset
from ..needs import AllOf, Need, Requirement, more, with_count
from ..scene import Scene


class Aim(NamedTuple):
    titles: Sequence[str]
    text: str  # `{card}` stands for so many cards
    amount: Callable[[Scene], int]
    need: Callable[[int], Requirement]  # to have that amount, or more
    provided: Requirement
    least: int

    def wording(self, n: int, ruleset: Ruleset[Any]) -> str:
        return with_count(self.text, n, ruleset)

    def measure(self, scene: Scene) -> int:
        return self.amount(scene) if self.provided(scene) else 0

    def goal(self, n: int) -> Requirement:
        return AllOf(self.provided, self.need(n))


class Seam(NamedTuple):
    """Where one game's puzzles are dug."""

    players: int
    aims: Sequence[Aim]
    blind: Sequence[str] = ()  # verbs whose outcome is hidden, which no fair solution uses
    # Whether a turn ended with no later phase adding to it. Other turns make no puzzles.
    calm: Callable[[Scene], bool] = lambda _: True
    next_turn: Sequence[str] = ()  # kinds of event with which the next turn begins by itself


def gain(
    titles: Sequence[str],
    text: str,
    noun: str,
    read: Callable[[Any, int], int],
    *provided: Requirement,
    least: int = 1,
    sign: int = 1,  # -1 to lose it instead
) -> Aim:
    return Aim(
        titles,
        text,
        lambda scene: sign * (read(scene.state, scene.me) - read(scene.start, scene.me)),
        lambda n: more(noun, read, sign * n),
        AllOf(*provided),
        least,
    )


TURN_ENDED = Need(lambda scene: scene.turns, "The game ended before the turn did.")
