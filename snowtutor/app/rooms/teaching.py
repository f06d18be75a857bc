"""What a teacher can do. The service checks the secret before it calls any of these."""

from typing import Annotated, Any, Literal

import msgspec

from ...engine import Error
from . import results
from .protocol import MOST_ASSIGNMENTS, Address, Call, Text, clean_name
from .register import Register, Room

Mode = Literal["free", "follow", "ask"]


class Assignment(msgspec.Struct):
    address: Address
    title: Text
    steps: Annotated[int, msgspec.Meta(ge=1, le=100)]


class Teaching:
    def __init__(self, register: Register) -> None:
        self.register = register

    def classes(self, _: Call) -> list[dict[str, str]]:
        return [{"code": room.code, "name": room.name} for room in self.register.of_kind("class")]

    def open_class(self, _: Call, name: Text) -> str:
        state = {"mode": "free", "stage": None, "asked": 0, "revealed": False}
        return self.register.open("class", clean_name(name), {**state, "assignments": []}).code

    def desk(self, _: Call, code: Text) -> dict[str, Any]:
        room = self._class(code)
        return room.invitation | results.overview(self.register.database, room)

    def lectern(self, _: Call, code: Text) -> dict[str, Any]:
        """The little that the presenter needs to know about a class."""
        room = self._class(code)
        members = self.register.members(room)
        return {
            "code": room.code,
            "name": room.name,
            "mode": room.state["mode"],
            "revealed": room.state["revealed"],
            "learners": sum(one.present or one.answer is not None for one in members),
            "answers": results.grouped(members),
        }

    def export(self, _: Call, code: Text) -> list[list[object]]:
        return results.sheet(self.register.database, self._class(code))

    def assign(self, _: Call, code: Text, assignment: Assignment) -> None:
        room = self._class(code)
        others = _without(room, assignment.address)
        if len(others) >= MOST_ASSIGNMENTS:
            raise Error(f"A class can have {MOST_ASSIGNMENTS} assignments. Remove one first.")
        self._change(room, assignments=[*others, msgspec.to_builtins(assignment)])

    def unassign(self, _: Call, code: Text, address: Address) -> None:
        room = self._class(code)
        self._change(room, assignments=_without(room, address))

    def lead(self, _: Call, code: Text, mode: Mode, stage: dict[str, Any] | None = None) -> None:
        """Start or end Follow me or Your move. `stage` is the board or the question."""
        room = self._class(code)
        if mode == "ask":
            self.register.write("UPDATE members SET answer = NULL WHERE room = ?", code)
        asked = room.state["asked"] + (mode == "ask")
        self._change(room, mode=mode, stage=stage, asked=asked, revealed=False)
        self.register.announce(room, "mode")

    def show(self, _: Call, code: Text, stage: dict[str, Any]) -> None:
        room = self._class(code)
        if room.state["mode"] == "follow":
            self.register.update(room, stage=stage)
            self.register.announce(room, "stage")

    def reveal(self, _: Call, code: Text) -> None:
        self._change(self._class(code), revealed=True)

    def rename(self, _: Call, code: Text, member: int, name: Text) -> None:
        room = self._class(code)
        for found in self.register.members(room):
            if found.id == member:
                name = self.register.free_name(room, found.learner, name)
                self.register.write("UPDATE members SET name = ? WHERE id = ?", name, member)
        self._change(room)

    def remove(
        self, _: Call, code: Text, member: Annotated[int, msgspec.Meta(ge=0, le=2**53)]
    ) -> None:
        room = self._class(code)
        self.register.write("DELETE FROM members WHERE room = ? AND id = ?", code, member)
        self.register.announce(room, "mode", "stage", "desk")

    def delete_class(self, _: Call, code: Text) -> None:
        room = self._class(code)
        self.register.write("DELETE FROM rooms WHERE code = ?", code)
        self.register.announce(room, "mode", "stage", "desk")

    def _class(self, code: str) -> Room:
        return self.register.find(code, "class", missing="This class has been deleted.")

    def _change(self, room: Room, **changes: object) -> None:
        self.register.update(room, **changes)
        self.register.announce(room, "stage", "desk")


def _without(room: Room, address: str) -> list[dict[str, Any]]:
    return [one for one in room.state["assignments"] if one["address"] != address]
