"""Joining a class or a table by its code, as the right learner."""

from contextlib import suppress
from typing import Literal, TypedDict

import msgspec

from ...engine import Error
from ...engine.names import name_key
from ...engine.start import convert
from ...widgets.page import LivePage
from ..rooms.client import Away, Rooms, Watch
from ..rooms.protocol import Reply, clean_name
from ..store.device import Sharer
from .learners import change_over, device_of
from .page import HOME, Learner, NotFound, Shown
from .shapes import RoomEntry


class Entry(msgspec.Struct):
    name: str
    code: str = ""
    # Their answer, if they were asked: the learner whom we named, someone new, or one returning.
    who: Literal["", "same", "new", "returning"] = ""


class Doubt(TypedDict):
    about: Literal["taken", "known"]
    name: str
    known: str  # what the learner at this device is called


class JoinDrawn(TypedDict):
    code: str
    rooms: list[RoomEntry]
    doubt: Doubt | None


class ReturnDrawn(TypedDict):
    name: str
    number: int
    ended: str | None  # why they were not reconnected


def join_page(learner: Learner, words: list[str]) -> Shown:
    return Shown("live", "Join with a code", up=HOME, widget=Door(learner, words).page)


class Door:
    """A typed name never picks a record by itself. Where it might, the person is asked."""

    def __init__(self, learner: Learner, words: list[str]) -> None:
        self._learner, self._linked = learner, words[0] if words else ""
        self._rooms = rooms_of(learner)
        self._doubt: Doubt | None = None
        actions = {"join": self._join, "back": lambda _: self._ask(None)}
        self.page = LivePage("rooms", "join.js", self._draw, actions)

    def _draw(self) -> JoinDrawn:
        return {"code": self._linked.partition(".")[0], "rooms": self._rooms, "doubt": self._doubt}

    def _ask(self, doubt: Doubt | None) -> None:
        self._doubt = doubt

    def _join(self, data: object) -> None:
        self._ask(None)
        entry, learner = convert(data, Entry, "field"), self._learner
        code, name = self._linked or entry.code, clean_name(entry.name)
        if entry.who == "returning":
            self.page.go(f"#/return/{learner.rooms.call('ask_back', code=code, name=name)}")
            return
        device = learner.device
        likely = (device.called(name) or device.current) if device else Sharer(0, learner.key)
        seen = Rooms(likely.key).call("greet", code=code, name=name)
        usual = [one for one in (likely.name, seen["known"]) if one]
        known = seen["member"] or next(iter(usual), None)
        # The learner at the device gives their usual name, at a room that is new to them.
        plain = likely.key == learner.key and not seen["member"] and _among(name, usual)
        if seen["taken"] and seen["kind"] == "class":
            self._ask({"about": "taken", "name": name, "known": ""})
        elif seen["taken"] or (entry.who == "new" and _among(name, [known or "", *usual])):
            raise Error(f"Someone here is already called {name}. Add an initial.")
        elif known and not plain and not entry.who:
            self._ask({"about": "known", "name": name, "known": known})
        elif entry.who == "new":
            self._enter_as_new(code, name)
            self._name(likely, seen["known"])  # so that they can find themselves again
        else:
            self._enter(likely, code, seen["member"] or name)
            self._name(likely, seen["known"] or name)

    def _enter(self, sharer: Sharer, code: str, name: str) -> None:
        room = Rooms(sharer.key).call("join", code=code, name=name)
        if self._learner.device:
            change_over(self._learner.device, sharer)
        self.page.go(room_address(room))

    def _enter_as_new(self, code: str, name: str) -> None:
        device = device_of(self._learner)
        new = device.add(name)
        try:
            self._enter(new, code, name)
        except Away:
            raise  # they may have been let in, and then need this key
        except Error:
            device.remove(new)
            raise

    def _name(self, sharer: Sharer, name: str | None) -> None:
        device = self._learner.device
        if device and name and not sharer.name and not device.called(name):
            device.rename(sharer, name)


def _among(name: str, names: list[str]) -> bool:
    return name_key(name) in map(name_key, names)


def return_page(learner: Learner, words: list[str]) -> Shown:
    """Where a returning learner waits for their teacher."""
    if len(words) != 1:
        raise NotFound
    [code] = words
    claim = learner.rooms.call("claim", code=code)
    waiting: ReturnDrawn = {"name": claim["name"], "number": claim["number"], "ended": None}

    def hear(reply: Reply) -> None:
        try:
            if reply.problem:
                raise Error(reply.problem)
            if key := reply.data["key"]:
                if learner.device:
                    change_over(learner.device, learner.device.adopt(key, reply.data["name"]))
                page.go(room_address({"kind": "class", "code": code}))
        except Error as fault:
            waiting["ended"] = str(fault)
            page.refresh()

    page = LivePage("rooms", "return.js", waiting.copy, {})
    page.on_close.append(Watch(learner.rooms, "claim", code, hear).stop)
    return Shown("live", "Welcome back", up=("Join with a code", "#/join"), widget=page)


def rooms_of(learner: Learner) -> list[RoomEntry]:
    with suppress(Error):  # outside the app there is no service, and so no rooms
        return [room | {"href": room_address(room)} for room in learner.rooms.call("rooms")]
    return []


def room_address(room: dict[str, str]) -> str:
    return f"#/{room['kind']}/{room['code']}"


JS_TYPES = {"rooms/types": [JoinDrawn, ReturnDrawn]}
