"""One seat at a table that is shared between devices."""

from typing import Any

from ...engine import Error
from ...ui.board import Screen
from ...ui.page import LivePage
from ..rooms.client import Watch
from ..rooms.protocol import Reply
from .page import HOME, Learner, NotFound, Shown
from .sharing import shareable


def shared_table_page(learner: Learner, words: list[str]) -> Shown:
    if len(words) != 1:
        raise NotFound
    return SharedTable(learner, words[0]).shown


class SharedTable:
    def __init__(self, learner: Learner, code: str) -> None:
        self._rooms, self._code = learner.rooms, code
        self._picture = self._rooms.call("table", code=code)
        self._link = shareable(learner, self._picture["join"])
        actions = {"fill": lambda _: self._rooms.call("fill_seats", code=code)}
        self.page = LivePage("rooms", "table.js", self._draw, actions)
        self._show(self._picture)
        self.page.on_close.append(Watch(self._rooms, "table", code, self._hear).stop)
        self.shown = Shown("table", self._picture["name"], up=HOME, widget=self.page)

    def _draw(self) -> dict[str, Any]:
        frame = self._picture["frame"]
        return {
            **{name: self._picture[name] for name in ("code", "host", "seats")},
            "link": None if frame else self._link,
            "mustAct": bool(frame and frame["moves"]),
        }

    def _hear(self, reply: Reply) -> None:
        if reply.problem:
            self.page.tell(reply.problem)
            return
        new, old = reply.data["frame"], self._picture["frame"]
        # The answer to a tap comes straight back, and may overtake this.
        if not (new and old and new["position"] <= old["position"]):
            self._show(reply.data)

    def _act(self, command: object) -> None:
        try:
            self._show(self._rooms.call("act", code=self._code, command=command))
        except Error as fault:
            self.page.tell(str(fault))
            self._show(self._picture)  # only a frame makes the browser ask the bots again

    def _show(self, picture: dict[str, Any]) -> None:
        self._picture = picture
        if frame := picture["frame"]:
            frame["onward"] = {"label": "All games", "href": "#/"}
            if isinstance(self.page.child, Screen):
                self.page.child.show(frame)
            else:
                self.page.hold(Screen(frame, self._act))
        self.page.refresh()
