"""Joining a class or a table by its code."""

from contextlib import suppress
from typing import Any

import msgspec

from ...engine import Error
from ...engine.start import convert
from ...ui.page import LivePage
from .page import HOME, Learner, Shown


class Entry(msgspec.Struct):
    name: str
    code: str = ""


def join_page(learner: Learner, words: list[str]) -> Shown:
    linked = words[0] if words else ""

    def join(data: object) -> None:
        entry = convert(data, Entry, "field")
        room = learner.rooms.call("join", code=linked or entry.code, name=entry.name)
        page.go(room_address(room))

    data = {"code": linked.partition(".")[0], "rooms": rooms_of(learner)}
    page = LivePage("rooms", "join.js", lambda: data, {"join": join})
    return Shown("live", "Join with a code", up=HOME, widget=page)


def rooms_of(learner: Learner) -> list[dict[str, Any]]:
    with suppress(Error):  # outside the app there is no service, and so no rooms
        return [room | {"href": room_address(room)} for room in learner.rooms.call("rooms")]
    return []


def room_address(room: dict[str, str]) -> str:
    return f"#/{room['kind']}/{room['code']}"
