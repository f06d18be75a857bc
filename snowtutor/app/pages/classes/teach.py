"""The teacher's pages: their classes, and the desk of one class."""

from typing import Any

from ....companion.exports import csv_file
from ....engine import Error
from ....games import TITLES
from ....ui.page import Action, LivePage
from ...rooms.client import Away, Watch
from ...rooms.protocol import Reply
from ..page import HOME, Learner, Shown
from ..sharing import shareable
from .lectern import last_class
from .present import presenting
from .syllabus import syllabus, with_positions


def teach_page(learner: Learner, words: list[str]) -> Shown:
    """`#/teach`, `#/teach/key/SECRET` as the server prints it, or `#/teach/CODE`."""
    rooms = learner.rooms
    if len(words) == 1:
        return Desk(learner, words[0]).shown
    if words:
        rooms.call("sign_in", secret="/".join(["#/teach", *words]))

    def draw() -> dict[str, Any]:
        try:
            classes, problem = rooms.call("classes"), None
        except Away as fault:
            classes, problem = None, str(fault)
        except Error:
            classes, problem = None, None
        return {"classes": classes, "problem": problem, "games": games}

    games = [syllabus(title) for title in TITLES]
    actions: dict[str, Action] = {
        "sign-in": lambda secret: rooms.call("sign_in", secret=secret),
        "open": lambda name: page.go(f"#/teach/{rooms.call('open_class', name=name)}"),
    }
    page = LivePage("rooms", "teach.js", draw, actions)
    # The exact address leaves the secret out, as this screen may be on a projector.
    return Shown("live", "For teachers", up=HOME, widget=page, address="#/teach")


class Desk:
    def __init__(self, learner: Learner, code: str) -> None:
        self._rooms, self._code = learner.rooms, code
        self._desk = self._rooms.call("desk", code=code)
        last_class(learner).change("", code=code)
        self._fixed: dict[str, Any] = {
            "link": shareable(learner, self._desk["join"]),
            "games": [syllabus(title) for title in TITLES],
        }
        actions: dict[str, Action] = {
            "assign": lambda assignment: self._call("assign", assignment=assignment),
            "unassign": lambda address: self._call("unassign", address=address),
            "rename": self._rename,
            "remove": lambda member: self._call("remove", member=member),
            "free": lambda _: self._call("lead", mode="free"),
            "export": lambda _: self.page.offer("results.csv", csv_file(self._call("export"))),
            "delete": lambda _: self._call("delete_class"),
        }
        self.page = LivePage("rooms", "desk.js", self._draw, actions)
        self.page.on_close.append(Watch(self._rooms, "desk", code, self._hear, pause=0.3).stop)
        up = ("For teachers", "#/teach")
        self.shown = Shown("live", self._desk["name"], up=up, widget=self.page, leads=True)

    def _draw(self) -> dict[str, Any]:
        hardest = [
            slip | {"href": presenting(slip["place"], slip["line"])}
            for slip in self._desk["hardest"]
        ]
        games = [with_positions(game, self._desk["assignments"]) for game in self._fixed["games"]]
        return {**self._desk, **self._fixed, "hardest": hardest, "games": games}

    def _hear(self, reply: Reply) -> None:
        if reply.problem:
            self.page.go("#/teach")
        else:
            self._desk = reply.data
            self.page.refresh()

    def _rename(self, data: Any) -> None:
        if isinstance(data, dict):
            self._call("rename", member=data.get("member"), name=data.get("name"))

    def _call(self, action: str, **data: object) -> Any:
        return self._rooms.call(action, code=self._code, **data)
