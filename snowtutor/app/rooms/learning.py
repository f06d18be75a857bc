"""What a learner in a class can do. Each call reads and writes that learner's own rows only."""

import time
from typing import Any

import msgspec

from ...engine import Error
from ...tutor.sessions.answering import Answer
from . import results
from .protocol import LARGEST_CLASS, Address, Call, Line, Text
from .register import NOT_IN_ROOM, Member, Register, Room
from .shapes import Assigned, ClassPicture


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
        self.accept_removal(call, room.code)
        self.register.announce(room, "desk")

    def removals(self, call: Call) -> dict[str, str]:
        """By code, the name of each class whose teacher has removed them."""
        return {room.code: room.name for room in self.register.removers_of(call.learner)}

    def accept_removal(self, call: Call, code: Text) -> None:
        for room in self.register.removers_of(call.learner):
            if room.code == code:
                others = [one for one in room.state["removed"] if one != call.learner]
                self.register.update(room, removed=others)

    def attend(self, call: Call, code: Text) -> None:
        """Of the classes that they are in, their work now counts in this one."""
        _, member = self._seat(call, code)
        self.register.write("UPDATE members SET joined_at = ? WHERE id = ?", time.time(), member.id)

    def leave(self, call: Call, code: Text) -> None:
        room, member = self._seat(call, code)
        self.register.write("UPDATE members SET joined_at = NULL WHERE id = ?", member.id)
        self.register.announce(room, "desk")

    def mode(self, call: Call, code: Text) -> dict[str, Any]:
        """Where the teacher wants them: at the front, at a table, or neither."""
        room, _ = self._seat(call, code)
        table = self.register.table_of(room, call.learner)
        led = room.state["mode"] != "free"
        return {"led": led, "cue": room.state.get("cue", 0), "table": table and table.code}

    def stage(self, call: Call, code: Text) -> ClassPicture:
        room, member = self._seat(call, code)
        state, stage = room.state, room.state["stage"]
        if state["mode"] == "ask" and not state["revealed"]:
            stage = stage | {"right": None}
        database = self.register.database
        counts = results.tally(database, room, member.id)
        assignments: list[Assigned] = state["assignments"]
        query = "SELECT answer_line, answer_right FROM members WHERE id = ?"
        [(line, right)] = database.read(query, member.id)
        table = self.register.table_of(room, call.learner)
        return {
            "name": room.name,
            "me": member.name,
            "mode": state["mode"],
            "asked": state["asked"],
            "stage": stage,
            "answer": member.answer,
            "line": line,
            "right": bool(right) if state["revealed"] and right is not None else None,
            "table": {"code": table.code, "name": table.name} if table else None,
            "answers": results.grouped(database, room) if state["revealed"] else None,
            "assignments": [
                {
                    **one,
                    "done": results.steps_done(counts, member.id, one),
                    "finished": results.work_on(counts, member.id, one).finished,
                }
                for one in assignments
            ],
        }

    def answer(self, call: Call, code: Text, asked: int, answer: Text | Answer | None) -> None:
        """One of a question's choices, or moves. None withdraws it."""
        room, member = self._seat(call, code)
        state = room.state
        if (state["mode"], state["asked"], state["revealed"]) != ("ask", asked, False):
            raise Error("That question is closed.")
        if isinstance(answer, str):
            answer = Answer(answer)
        self.register.write(
            "UPDATE members SET (answer, answer_right, answer_line) = (?, ?, ?) WHERE id = ?",
            *((answer.words, answer.right, answer.line) if answer else (None, None, "")),
            member.id,
        )
        self.register.announce(room, "desk")

    def report(
        self,
        call: Call,
        code: Text,
        work: Address,
        place: Address,
        title: Text,
        done: bool = False,
        missed: bool = False,
        slip: Slip | None = None,
        drill: bool = False,
    ) -> dict[str, bool]:
        """They have opened, finished or missed one step (`place`) of some `work`.

        Each drill is a place of its own, so a run of misses in drills goes on through their work.
        The answer says whether the work is assigned, and whether this has just completed it.
        """
        room, member = self._seat(call, code)
        missed = missed or slip is not None
        key = results.work_key(work)
        given = [a for a in room.state["assignments"] if results.work_key(a["address"]) == key]
        unfinished = done and given and not self._has_finished(room, member, given[0])
        with self.register.database.transaction() as db:
            query = "SELECT done, misses FROM results WHERE (member, work, place) = (?, ?, ?)"
            was_done, earlier = db.execute(query, (member.id, work, place)).fetchone() or (0, 0)
            done = done and not (drill and earlier)  # it has shown them its answer
            query = "SELECT place, misses FROM members WHERE id = ?"
            last, run = db.execute(query, (member.id,)).fetchone()
            if last != place and not (drill and last.startswith(f"{work}/")):
                run = 0 if was_done else earlier
            db.execute(
                "UPDATE members SET (misses, place, place_title) = (?, ?, ?) WHERE id = ?",
                (0 if done else run + missed, place, title, member.id),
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
        completed = unfinished and self._has_finished(room, member, given[0])
        return {"assigned": bool(given), "completed": bool(completed)}

    def _has_finished(self, room: Room, member: Member, assignment: Assigned) -> bool:
        counts = results.tally(self.register.database, room, member.id)
        return bool(results.steps_done(counts, member.id, assignment) == assignment["steps"])

    def _seat(self, call: Call, code: str) -> tuple[Room, Member]:
        room = self.register.find(code, "class")
        member = self.register.member(room, call.learner)
        if not member.present:
            raise Error(NOT_IN_ROOM)
        return room, member
