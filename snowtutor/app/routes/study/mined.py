"""A puzzle from a bot game."""

import time
from functools import lru_cache
from typing import TypedDict

from ....shelf import Title
from ....tutor.mining import mine
from ....tutor.mining.tagging import Mined
from ....tutor.sessions.exercises import exercise_for
from ....widgets.board import SessionScreen
from ....widgets.page import LivePage
from ..lessons import store_as_played
from ..page import Learner, Shown, above, link
from ..shapes import StepDrawn
from .drills import seed_in

PATIENCE = 1.5  # seconds of search before the learner is answered
_GRADES = ("An easy", "A medium", "A hard")


class LookingDrawn(TypedDict):
    found: bool


class Dig:
    """A search that can be put down and taken up. What it finds depends on the seed alone."""

    def __init__(self, title: Title, seed: int) -> None:
        self.found: Mined | None = None
        self._work = mine(title, seed)

    def go_on(self) -> Mined | None:
        until = time.monotonic() + PATIENCE
        while self.found is None:
            self.found = next(self._work)
            if time.monotonic() >= until:
                break
        return self.found


_dig = lru_cache(maxsize=4)(Dig)


def mined_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    seed = seed_in(words)
    dig, address = _dig(title, seed), link(title, "mined", seed)
    mined = dig.go_on()
    if mined is None:
        return _still_looking(title, dig, address)
    puzzle = mined.puzzle
    exercise = exercise_for(puzzle)
    store_as_played(exercise, learner.progress, f"mined/{title.id}", str(seed))
    exercise.onward = {"label": "Another puzzle", "href": link(title, "mined")}
    prose = f"<p>{_GRADES[puzzle.grade - 1]} puzzle from a game between bots. It needs no luck.</p>"
    data: StepDrawn = {"title": "", "prose": prose, "steps": []}
    return Shown("step", mined.title, data, above(title), SessionScreen(exercise), address=address)


def _still_looking(title: Title, dig: Dig, address: str) -> Shown:
    def look(_: object) -> None:
        if dig.go_on():
            page.go(address)

    page = LivePage(
        "study", "looking.js", lambda: LookingDrawn(found=bool(dig.found)), {"look": look}
    )
    return Shown("looking", "Another puzzle", {}, above(title), page, address=f"{address}/looking")


JS_TYPES = {"study/types": [LookingDrawn]}
