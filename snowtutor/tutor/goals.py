"""The menu of goals for a position that someone has built.

Links and exported notebooks store a goal's name, so a name keeps its meaning for ever.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine import count, unknown
from ..games import title_of
from ..games.snow_planner.season.projects import houses_of
from .scene import Scene

Measure = Callable[[Scene], int]


class Goal(NamedTuple):
    text: str  # `{scroll}` stands for so many scrolls
    measure: Measure
    most: int = 1

    def wording(self, n: int) -> str:
        return with_count(self.text, n)


def with_count(text: str, n: int) -> str:
    return re.sub(r"\{(.+?)\}", lambda noun: count(n, noun[1]), text)


def _more(what: str, read: Callable[[Any, int], int], most: int = 20) -> Goal:
    def rise(scene: Scene) -> int:
        return read(scene.state, scene.me) - read(scene.start, scene.me)

    return Goal(f"Have at least {{{what}}} more", rise, most)


def _times(text: str, kind: str, most: int = 1) -> Goal:
    return Goal(text, lambda scene: scene.happened(kind), most)


def _token(what: str) -> Goal:
    return _more(what, lambda state, seat: state.players[seat].tokens[what])


def _stock(what: str) -> Goal:
    return _more(what, lambda state, seat: state.hotels[seat].stock[what])


def _alive(goal: Goal) -> Goal:
    def measure(scene: Scene) -> int:
        return 0 if scene.happened("death") or scene.happened("failed") else goal.measure(scene)

    return Goal(f"{goal.text}, with everyone alive,", measure, goal.most)


def _store(noun: str, what: str) -> Goal:
    return _alive(_more(noun, lambda state, seat: getattr(state.squads[seat], what)))


def _won(scene: Scene) -> int:
    return scene.is_over and scene.me in scene.result.winners


_WIN = Goal("Win the game", _won)
_SNOWCREST = {
    "scrolls": _more("scroll", lambda state, seat: state.players[seat].scrolls, 10),
    **{what: _token(what) for what in ("barley", "bell", "bowl", "gold", "juniper")},
    "buildings": _more("building", lambda state, seat: len(state.players[seat].buildings), 4),
    "add": _times("Add {villager}", "add", 4),
    "rest": _times("Rest", "rest"),
    "forest": _times("Empty the forest", "forest"),
    "win": _WIN,
}
_HOTEL = {
    "points": _more("point", lambda state, seat: state.hotels[seat].points, 40),
    **{what: _stock(what) for what in ("snow", "bread")},
    "houses": _more("House icon", lambda state, seat: sum(houses_of(state, seat).values()), 6),
    "windows": _more("Window", lambda state, seat: len(state.hotels[seat].windows), 4),
    "guests": _times("Welcome {Guest}", "host", 3),
    "projects": _times("Build {Project}", "build", 4),
    "goals": _times("Play {Goal}", "goal", 3),
    "win": _WIN,
}
_TOGETHER = {
    "co-op": Goal("Put {Project} on the Co-op board", lambda s: s.happened("site", seat=None), 4)
}
_EXPEDITION = {
    "win": _times("Win the mission", "won"),
    "win-alive": _alive(_times("Win the mission", "won")),
    "camp": _alive(_times("Rest in a Camp", "rest")),
    "supplies": _store("Supply", "supplies"),
    "tools": _store("Tool", "tools"),
    "gold": _store("gold", "gold"),
}
_MENUS = {
    "snowcrest": _SNOWCREST,
    "new-season": _HOTEL,
    "new-challenge": _TOGETHER | _HOTEL,
    "expedition": _EXPEDITION,
}


def goals_of(ruleset: str) -> Mapping[str, Goal]:
    return _MENUS[title_of(ruleset).id]


def find_goal(ruleset: str, name: str) -> Goal:
    goals = goals_of(ruleset)
    if name not in goals:
        raise unknown("goal", name, goals)
    return goals[name]


@dataclass(frozen=True)
class Reach:
    """A goal from the menu, as a task's `goal`: `Reach("scrolls", 2)`."""

    name: str
    n: int = 1

    def __call__(self, scene: Scene) -> bool:
        return find_goal(scene.ruleset.id, self.name).measure(scene) >= self.n
