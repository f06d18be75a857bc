"""One seat at a table that is shared between devices."""

from typing import Any, TypedDict

from ...engine import Error
from ...shelf import title_of
from ...tutor.sessions.shapes import Link
from ...widgets.board import Screen
from ...widgets.page import Action, LivePage
from ..rooms.client import Away, Watch
from ..rooms.protocol import Reply
from ..rooms.shapes import TablePicture
from ..store.kept_games import key_of
from .join import rooms_of
from .page import HOME, Learner, NotFound, Shown, link
from .shapes import ProblemDrawn
from .sharing import SharedLink, shareable


class SharedTableDrawn(TypedDict):
    code: str
    host: bool
    seat: int | None
    seats: list[str | None]
    sitters: list[int | None]
    link: SharedLink | None  # set while a seat is empty
    over: bool
    mustAct: bool
    gone: str  # why this device is no longer at the table
    inClass: bool
    onward: Link


def shared_table_page(learner: Learner, words: list[str]) -> Shown:
    if len(words) != 1:
        raise NotFound
    try:
        return SharedTable(learner, words[0]).shown
    except Away:
        raise
    except Error:  # such as a phone that slept while the teacher closed the tables
        own = next((room for room in rooms_of(learner) if room["kind"] == "class"), None)
        if own is None:
            raise
    way: Link = {"label": "Back to the class", "href": own["href"]}
    data: ProblemDrawn = {
        "problem": "That table has closed, or you have no seat at it.",
        "onward": way,
    }
    return Shown("problem", own["name"], data, (way["label"], way["href"]))


class SharedTable:
    def __init__(self, learner: Learner, code: str) -> None:
        self._learner, self._rooms, self._code = learner, learner.rooms, code
        self._picture: TablePicture = self._rooms.call("table", code=code)
        self._link = shareable(learner, self._picture["join"])
        self._gone = ""
        actions: dict[str, Action] = {
            "fill": lambda _: self._rooms.call("fill_seats", code=code),
            "give": self._give,
            "take-over": lambda _: self._rooms.call("take_over", code=code),
            "leave": lambda _: self._end("leave_table"),
            "close": lambda _: self._end("close_table"),
        }
        self.page = LivePage("rooms", "table.js", self._draw, actions)
        self._show(self._picture)
        self.page.on_close.append(Watch(self._rooms, "table", code, self._hear).stop)
        name, watching = self._picture["name"], self._picture["seat"] is None
        self.shown = Shown("table", name, up=self._way_out, widget=self.page, leads=watching)

    @property
    def _way_out(self) -> tuple[str, str]:
        code = self._picture["of_class"]
        page = "teach" if self._picture["host"] else "class"
        return ("Back to the class", f"#/{page}/{code}") if code else HOME

    @property
    def _onward(self) -> Link:
        label, href = self._way_out
        return {"label": label, "href": href}

    def _draw(self) -> SharedTableDrawn:
        picture, frame = self._picture, self._picture["frame"]
        return {
            "code": picture["code"],
            "host": picture["host"],
            "seat": picture["seat"],
            "seats": picture["seats"],
            "sitters": picture["sitters"],
            "link": None if frame else self._link,
            "over": bool(frame and frame["result"]),
            "mustAct": bool(frame and frame["moves"]) and not self._gone,
            "gone": self._gone,
            "inClass": bool(picture["of_class"]),
            "onward": self._onward,
        }

    def _hear(self, reply: Reply) -> None:
        if reply.problem:
            self._gone = reply.problem
            self.page.hold(None)
            self.page.refresh()
            return
        new, old = reply.data["frame"], self._picture["frame"]
        # The answer to a tap comes straight back, and may overtake this.
        if reply.data != self._picture and not (new and old and new["position"] < old["position"]):
            self._show(reply.data)

    def _give(self, data: Any) -> None:
        if isinstance(data, dict):
            fields = {name: data.get(name) for name in ("seat", "sitter", "bot")}
            self._rooms.call("give_seat", code=self._code, **fields)

    def _end(self, action: str) -> None:
        self._rooms.call(action, code=self._code)
        self.page.go(self._way_out[1])

    def _act(self, command: object) -> None:
        try:
            self._show(self._rooms.call("act", code=self._code, command=command))
        except Error as fault:
            self.page.tell(str(fault))
            self._show(self._picture)  # only a frame makes the browser ask the bots again

    def _show(self, picture: TablePicture) -> None:
        self._picture = picture
        if frame := picture["frame"]:
            frame = frame | {"onward": self._onward}
            if slot := picture["kept"]:
                title = title_of(frame["ruleset"])
                if not picture["of_class"]:
                    frame["onward"] = {"label": "Play again", "href": link(title, "play")}
                if self._learner.kept_games(title).find(key_of(slot)):
                    frame["kept"] = link(title, "games", key_of(slot))
            if isinstance(self.page.child, Screen):
                self.page.child.show(frame)
            else:
                self.page.hold(Screen(frame, self._act))
        else:
            self.page.hold(None)
        self.page.refresh()


JS_TYPES = {"rooms/types": [SharedTableDrawn]}
