"""What a teacher can do. The service checks the secret before it calls any of these."""

from typing import Annotated, Any

import msgspec

from ...engine import Error
from . import results
from .protocol import LARGEST_CLASS, MOST_ASSIGNMENTS, Address, Call, Text, clean_name
from .register import Register, Room
from .seating import Seating
from .shapes import DeskPicture, RoomName


class Assignment(msgspec.Struct):
    address: Address
    title: Text
    steps: Annotated[int, msgspec.Meta(ge=1, le=100)]


class Teaching:
    def __init__(self, register: Register, seating: Seating) -> None:
        self.register = register
        self._seating = seating

    def classes(self, _: Call) -> list[RoomName]:
        return [{"code": room.code, "name": room.name} for room in self.register.of_kind("class")]

    def open_class(self, _: Call, name: Text) -> str:
        state = {"mode": "free", "stage": None, "asked": 0, "revealed": False}
        return self.register.open("class", clean_name(name), {**state, "assignments": []}).code

    def desk(self, _: Call, code: Text) -> DeskPicture:
        room = self.register.find_class(code)
        figures = results.overview(self.register.database, room)
        return {**room.invitation, **figures, **self._seating.overview(room)}

    def export(self, _: Call, code: Text) -> list[list[object]]:
        return results.sheet(self.register.database, self.register.find_class(code))

    def assign(self, _: Call, code: Text, assignment: Assignment) -> None:
        room = self.register.find_class(code)
        others = _without(room, assignment.address)
        if len(others) >= MOST_ASSIGNMENTS:
            raise Error(f"A class can have {MOST_ASSIGNMENTS} assignments. Remove one first.")
        self._change(room, assignments=[*others, msgspec.to_builtins(assignment)])

    def unassign(self, _: Call, code: Text, address: Address) -> None:
        room = self.register.find_class(code)
        self._change(room, assignments=_without(room, address))

    def rename(self, _: Call, code: Text, member: int, name: Text) -> None:
        room = self.register.find_class(code)
        for found in self.register.members(room):
            if found.id == member:
                name = self.register.free_name(room, found.learner, name)
                self.register.write("UPDATE members SET name = ? WHERE id = ?", name, member)
                self._seating.rename(room, found.learner, name)
        self._change(room)

    def remove(
        self, _: Call, code: Text, member: Annotated[int, msgspec.Meta(ge=0, le=2**53)]
    ) -> None:
        room = self.register.find_class(code)
        for found in self.register.members(room):
            if found.id == member:
                removed = [*room.state.get("removed", ()), *[found.learner] * found.present]
                with self.register.database.transaction():
                    self.register.dismiss(found)
                    self.register.update(room, removed=removed[-LARGEST_CLASS:])
                    self._seating.unseat(room, found.learner)
        self.register.announce(room, "mode", "stage", "desk")

    def delete_class(self, call: Call, code: Text) -> None:
        room = self.register.find_class(code)
        self._seating.close_tables(call, code)
        self.register.write("DELETE FROM rooms WHERE code = ?", code)
        self.register.announce(room, "mode", "stage", "desk")

    def _change(self, room: Room, **changes: object) -> None:
        self.register.update(room, **changes)
        self.register.announce(room, "stage", "desk")


def _without(room: Room, address: str) -> list[dict[str, Any]]:
    key = results.work_key(address)
    return [one for one in room.state["assignments"] if results.work_key(one["address"]) != key]
