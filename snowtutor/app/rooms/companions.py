"""A real table that several phones keep together. Everyone sees all of it, and may change it."""

from typing import Any

import msgspec

from ...companion.live.record import Stale, obey, open_record
from ...engine import Error, IllegalMove
from ...games import TITLES
from .protocol import Call, Text
from .register import Register, Room

KIND = "companion"
MOST_PHONES = 12


class Companions:
    def __init__(self, register: Register) -> None:
        self.register = register

    def share_companion(self, call: Call, record: dict[str, Any]) -> str:
        opened = open_record(record)
        name = next(title.name for title in TITLES if title.id == opened.game)
        room = self.register.open(KIND, name, {"record": msgspec.to_builtins(opened)})
        self.register.enter(room, call.learner, "The first phone")
        return room.code

    def pull_up(self, call: Call, room: Room, name: str) -> None:
        others = [one for one in self.register.members(room) if one.learner != call.learner]
        if len(others) >= MOST_PHONES:
            raise Error(f"This table is full: at most {MOST_PHONES} phones can share one.")
        self.register.enter(room, call.learner, name)
        self.register.announce(room, KIND)

    def companion(self, call: Call, code: Text) -> dict[str, Any]:
        room = self._room(call, code)
        phones = len(self.register.members(room))
        return room.invitation | {"record": room.state["record"], "phones": phones}

    def change_companion(self, call: Call, code: Text, message: Any) -> dict[str, Any]:
        """A refusal and a stale tap come back as data: a plain problem would lose the rule."""
        room, outcome = self._room(call, code), dict[str, Any]()
        try:
            record = obey(open_record(room.state["record"]), message)
        except IllegalMove as refusal:
            outcome = {"refused": {"rule": refusal.rule, "facts": refusal.reason}}
        except Stale:
            outcome = {"stale": True}
        else:
            self.register.update(room, record=record)
            self.register.announce(room, KIND)
        return self.companion(call, code) | outcome

    def leave_companion(self, call: Call, code: Text) -> None:
        room = self._room(call, code)
        self.register.write(
            "DELETE FROM members WHERE (room, learner) = (?, ?)", code, call.learner
        )
        if not self.register.members(room):
            self.register.write("DELETE FROM rooms WHERE code = ?", code)
        self.register.announce(room, KIND)

    def _room(self, call: Call, code: str) -> Room:
        room = self.register.find(code, KIND)
        self.register.member(room, call.learner)
        return room
