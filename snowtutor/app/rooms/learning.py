"""What a learner in a class can do. Each call reads and writes that learner's own rows only."""

import time
from typing import Any

import msgspec

from ...engine import Error
from . import results
from .protocol import LARGEST_CLASS, Address, Call, Line, Text
from .register import NOT_IN_ROOM, Member, Register, Room


class Slip(msgspec.Struct):
    rule: Text
    title: Text
    line: Line  # the moves that led up to it


class Learning:
    def __init__(self, register: Register) -> None:
        self.register = register

    def enrol(self, call: Call, room: Room, name: str) -> None:
        others = [one for one in self.register.members(room) if one.learner != call.learner]
        if len(others) >= LARGEST_CLASS:
            raise Error(f"This class is full: it has room for {LARGEST_CLASS} learners.")
        self.register.enter(room, call.learner, name)
        self.register.announce(room, "desk")

    def attend(self, call: Call, code: Text) -> None:
        """Of the classes that they are in, their work now counts in this one."""
        _, member = self._seat(call, code)
        self.register.write("UPDATE members SET joined_at = ? WHERE id = ?", time.time(), member.id)

    def leave(self, call: Call, code: Text) -> None:
        room, member = self._seat(call, code)
        self.register.write("UPDATE members SET joined_at = NULL WHERE id = ?", member.id)
        self.register.announce(room, "desk")

    def mode(self, call: Call, code: Text) -> list[object]:
        """Changes whenever the teacher calls the class to the front."""
        room, _ = self._seat(call, code)
        return [room.state["mode"], room.state["asked"]]

    def stage(self, call: Call, code: Text) -> dict[str, Any]:
        room, member = self._seat(call, code)
        state, stage = room.state, room.state["stage"]
        if state["mode"] == "ask" and not state["revealed"]:
            stage = stage | {"right": None}
        counts = results.tally(self.register.database, room, member.id)
        return {
            "name": room.name,
            "me": member.name,
            "mode": state["mode"],
            "asked": state["asked"],
            "stage": stage,
            "answer": member.answer,
            "answers": results.grouped(self.register.members(room)) if state["revealed"] else None,
            "assignments": [
                one | {"done": results.steps_done(counts, member.id, one)}
                for one in state["assignments"]
            ],
        }

    def answer(self, call: Call, code: Text, asked: int, answer: Text) -> None:
        room, member = self._seat(call, code)
        state = room.state
        if (state["mode"], state["asked"], state["revealed"]) != ("ask", asked, False):
            raise Error("That question is closed.")
        self.register.write("UPDATE members SET answer = ? WHERE id = ?", answer, member.id)
        self.register.announce(room, "desk")

    def report(
        self,
        call: Call,
        code: Text,
        work: Address,
        place: Address,
        title: Text,
        done: bool = False,
        slip: Slip | None = None,
    ) -> None:
        """They have opened, finished or slipped in one step (`place`) of some `work`."""
        room, member = self._seat(call, code)
        missed = int(slip is not None)
        with self.register.database.transaction() as db:
            db.execute(
                "UPDATE members SET misses = iif(?1, 0, iif(place = ?2, misses, 0) + ?3), "
                "place = ?2, place_title = ?4 WHERE id = ?5",
                (done, place, missed, title, member.id),
            )
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET done = max(done, excluded.done), misses = misses + excluded.misses",
                (member.id, work, place, done, missed),
            )
            if slip:
                db.execute(
                    "INSERT INTO slips VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE "
                    "SET times = times + 1, place = excluded.place, line = excluded.line",
                    (member.id, slip.rule, slip.title, place, slip.line),
                )
        self.register.announce(room, "desk")

    def _seat(self, call: Call, code: str) -> tuple[Room, Member]:
        room = self.register.find(code, "class")
        member = self.register.member(room, call.learner)
        if not member.present:
            raise Error(NOT_IN_ROOM)
        return room, member
