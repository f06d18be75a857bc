"""A goal from a game's menu, for a position that someone has built.

Links and exported notebooks store a goal's name, so a name keeps its meaning for ever.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine import Ruleset, unknown
from ..shelf import title_of
from .needs import Need, Requirement, more, standing, with_count
from .parts import teaching_of
from .scene import Scene

Measure = Callable[[Scene], int]


class Goal(NamedTuple):
    text: str  # `{card}` stands for so many cards
    measure: Measure
    need: Callable[[int], Requirement]  # to have a measure of so much
    most: int = 1
    together: bool = False  # in a co-operative game, it is the group's and not one seat's

    def wording(self, n: int, ruleset: Ruleset[Any]) -> str:
        return with_count(self.text, n, ruleset)


def rise_in(what: str, read: Callable[[Any, int], int], most: int = 20) -> Goal:
    def rise(scene: Scene) -> int:
        return read(scene.state, scene.me) - read(scene.start, scene.me)

    return Goal(f"Have at least {{{what}}} more", rise, lambda n: more(what, read, n), most)


def counted(text: str, lack: str, measure: Measure, most: int = 1) -> Goal:
    return Goal(
        text, measure, lambda n: Need(measure, lack, at_least=n if most > 1 else None), most
    )


def happening(text: str, lack: str, kind: str, most: int = 1) -> Goal:
    return counted(text, lack, lambda scene: scene.happened(kind), most)


def _won(scene: Scene) -> int:
    return scene.is_over and scene.me in scene.result.winners


WIN = Goal("Win the game", _won, lambda _: Need(_won, standing), together=True)


def goals_of(ruleset: str) -> Mapping[str, Goal]:
    return teaching_of(title_of(ruleset)).goals


def find_goal(ruleset: str, name: str) -> Goal:
    goals = goals_of(ruleset)
    if name not in goals:
        raise unknown("goal", name, goals)
    return goals[name]


@dataclass(frozen=True)
class Reach(Requirement):
    """A goal from the menu, as a task's `goal`: `Reach("win")`."""

    name: str
    n: int = 1

    def __call__(self, scene: Scene) -> bool:
        return find_goal(scene.ruleset.id, self.name).measure(scene) >= self.n

    def lacks(self, scene: Scene) -> list[str]:
        return find_goal(scene.ruleset.id, self.name).need(self.n).lacks(scene)
