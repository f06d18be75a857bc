"""Which rooms there are, and who is in each."""

import json
import secrets
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from ...engine import Error
from ...engine.names import name_key
from ..store.database import Database
from .codes import Guesses, new_code, read_code
from .presence import Presence
from .protocol import MOST_CLASSES, MOST_TABLES, MOST_TABLES_EACH, Call, clean_name
from .shapes import Invitation

_IDLE_TABLE_SECONDS = 30 * 24 * 3600
# One message for both, or trying addresses would find codes without the limit on guesses.
NOT_IN_ROOM = "You are not in this room, or it has closed. If it is open, join with its code."


class Room(NamedTuple):
    code: str
    ticket: str
    kind: str
    name: str
    state: dict[str, Any]

    @property
    def invitation(self) -> Invitation:
        return {"code": self.code, "join": f"#/join/{self.code}.{self.ticket}"}


class Member(NamedTuple):
    id: int
    learner: str
    name: str
    seat: int | None
    answer: str | None
    present: bool


class Register:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self.database = database
        self._changed = changed
        self._guesses = Guesses()

    def announce(self, room: Room, *topics: str) -> None:
        """Wake whoever watches these topics of the room."""
        for topic in topics:
            self._changed(f"{room.code}/{topic}")

    def announce_seats(self, table: Room) -> None:
        """Wake the class that a table belongs to, if it does."""
        for topic in ("desk", "mode", "stage") if "class" in table.state else ():
            self._changed(f"{table.state['class']}/{topic}")

    def write(self, query: str, *values: object) -> None:
        with self.database.transaction() as db:
            db.execute(query, values)

    def open(self, kind: str, name: str, state: dict[str, Any], by: Call | None = None) -> Room:
        """Classes and tables are counted apart, so that neither can crowd the other out."""
        if kind != "class":
            self._make_room_for_table(by.learner if by else None)
        elif self._count("kind = 'class'") >= MOST_CLASSES:
            raise Error(f"This server holds at most {MOST_CLASSES} classes. Delete an old one.")
        with self.database.transaction() as db:
            taken = {code for (code,) in db.execute("SELECT code FROM rooms")}
            code, ticket = next(pair for pair in iter(new_code, None) if pair[0] not in taken)
            values = (code, ticket, kind, name, json.dumps(state), time.time())
            db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?)", values)
        return Room(code, ticket, kind, name, state)

    def close(self, room: Room) -> None:
        """Erase a table, with its game."""
        with self.database.transaction() as db:
            db.execute("DELETE FROM rooms WHERE code = ?", (room.code,))
            db.execute("DELETE FROM games WHERE learner = ?", (room.code,))
        self.announce(room, room.kind)
        self.announce_seats(room)

    def find(self, code: str, kind: str, missing: str = NOT_IN_ROOM) -> Room:
        found = self._rooms("WHERE code = ? AND kind = ?", code, kind)
        if not found:
            raise Error(missing)
        return found[0]

    def find_class(self, code: str) -> Room:
        """For a teacher, who may know which codes are in use."""
        return self.find(code, "class", missing="This class has been deleted.")

    def tables_of(self, room: Room) -> list[Room]:
        tables = [one for one in self.of_kind("table") if one.state.get("class") == room.code]
        return sorted(tables, key=lambda table: table.state["number"])

    def table_of(self, room: Room, learner: str) -> Room | None:
        own = self.of_learner(learner)
        return next((one for one in own if one.state.get("class") == room.code), None)

    def removers_of(self, learner: str) -> list[Room]:
        """The classes that have removed them, until they have read so or joined again."""
        likely = self._rooms("WHERE kind = 'class' AND instr(state, ?)", learner)
        return [room for room in likely if learner in room.state.get("removed", ())]

    def of_kind(self, kind: str) -> list[Room]:
        return self._rooms("WHERE kind = ? ORDER BY used_at DESC", kind)

    def of_learner(self, learner: str) -> list[Room]:
        """The rooms that they are in, the last joined first."""
        query = "JOIN members ON room = code WHERE learner = ? AND joined_at IS NOT NULL"
        return self._rooms(f"{query} ORDER BY joined_at DESC", learner)

    def update(self, room: Room, **changes: object) -> None:
        room.state.update(changes)
        state = msgspec.json.encode(room.state).decode()
        query = "UPDATE rooms SET state = ?, used_at = ? WHERE code = ?"
        self.write(query, state, time.time(), room.code)

    def cue(self, room: Room, **changes: object) -> None:
        """Change what a class is doing. Cues are counted, so that late news is known for it."""
        self.update(room, cue=room.state.get("cue", 0) + 1, **changes)
        self.announce(room, "stage", "desk")

    def free(self, room: Room) -> None:
        self.cue(room, mode="free", stage=None, revealed=False)
        self.announce(room, "mode")

    def touch(self, room: Room) -> None:
        self.write("UPDATE rooms SET used_at = ? WHERE code = ?", time.time(), room.code)

    def idle_seconds(self, room: Room) -> float:
        [(used_at,)] = self.database.read("SELECT used_at FROM rooms WHERE code = ?", room.code)
        return time.time() - float(used_at)

    def admit(self, call: Call, typed: str) -> Room:
        """The room that a code or a link opens."""
        code, ticket = read_code(typed)
        found = self._rooms("WHERE code = ?", code)
        if found and secrets.compare_digest(ticket.encode(), found[0].ticket.encode()):
            return found[0]
        self._guesses.allow(call.learner, call.visit)
        if not found:
            self._guesses.missed(call.learner, call.visit)
            raise Error("No class or table has that code. Check its letters, and try again.")
        return found[0]

    def enter(self, room: Room, learner: str, name: str, seat: int | None = None) -> None:
        """Someone who is already a member keeps their name and their seat."""
        self.write(
            "INSERT INTO members (room, learner, name, joined_at, seat) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET joined_at = excluded.joined_at",
            *(room.code, learner, self.free_name(room, learner, name), time.time(), seat),
        )

    def dismiss(self, member: Member) -> None:
        self.write("DELETE FROM members WHERE id = ?", member.id)

    def free_name(self, room: Room, learner: str, name: str) -> str:
        name = clean_name(name)
        holders = {one.learner for one in self._called(room, name)}
        if holders and learner not in holders:
            raise Error(f"Someone here is already called {name}. Add an initial.")
        return name

    def called(self, room: Room, name: str) -> Member | None:
        """Older records may hold one name in two spellings, of which the exact one comes first."""
        return min(self._called(room, name), key=lambda one: one.name != name, default=None)

    def name_in_class(self, learner: str) -> str | None:
        """What they are called in the last class that they joined, even if they have left it."""
        classes = "room IN (SELECT code FROM rooms WHERE kind = 'class')"
        found = self._members(f"learner = ? AND {classes} ORDER BY id DESC", learner)
        return found[0].name if found else None

    def members(self, room: Room) -> list[Member]:
        return self._members("room = ? ORDER BY name COLLATE NOCASE", room.code)

    def connected(self, room: Room, presence: Presence) -> list[Member]:
        members = self.members(room)
        return [one for one in members if one.present and presence.includes(room.code, one.learner)]

    def member(self, room: Room, learner: str) -> Member:
        found = self._members("room = ? AND learner = ?", room.code, learner)
        if not found:
            raise Error(NOT_IN_ROOM)
        return found[0]

    def _called(self, room: Room, name: str) -> list[Member]:
        key = name_key(name)
        return [member for member in self.members(room) if name_key(member.name) == key]

    def _members(self, condition: str, *values: object) -> list[Member]:
        fields = "id, learner, name, seat, answer, joined_at IS NOT NULL"
        query = f"SELECT {fields} FROM members WHERE {condition}"
        return [Member(*row) for row in self.database.read(query, *values)]

    def _rooms(self, condition: str, *values: object) -> list[Room]:
        query = f"SELECT code, ticket, kind, rooms.name, state FROM rooms {condition}"
        rows = self.database.read(query, *values)
        return [Room._make([*row[:4], msgspec.json.decode(row[4])]) for row in rows]

    def _count(self, condition: str, *values: object) -> int:
        query = f"SELECT count(*) FROM rooms WHERE {condition}"
        return int(self.database.read(query, *values)[0][0])

    def _make_room_for_table(self, learner: str | None) -> None:
        # A table counts against whoever has been at it longest.
        own = "? = (SELECT learner FROM members WHERE room = code ORDER BY id LIMIT 1)"
        if not self._has_place(MOST_TABLES_EACH, own, learner):
            raise Error(
                f"You have {MOST_TABLES_EACH} tables open, which is the limit. "
                "Close one first: “Join with a code” lists them."
            )
        if not self._has_place(MOST_TABLES, "1"):
            raise Error(f"This server is full: it holds at most {MOST_TABLES} tables.")

    def _has_place(self, most: int, among: str, *values: object) -> bool:
        """Only when there is none does a table give way: a finished one, or else one long idle."""
        tables = f"kind != 'class' AND {among}"
        if self._count(tables, *values) < most:
            return True
        over = "SELECT learner FROM games JOIN positions ON game = id WHERE is_over"
        query = f"SELECT code, kind, used_at, code IN ({over}) FROM rooms WHERE {tables}"
        rows = self.database.read(f"{query} ORDER BY used_at", *values)
        finished = (
            row for row in rows if row[3] or self.find(row[0], row[1]).state.get("finished")
        )
        idle = (row for row in rows if row[2] < time.time() - _IDLE_TABLE_SECONDS)
        spare = next(finished, None) or next(idle, None)
        if spare:
            self.close(self.find(spare[0], spare[1]))
        return spare is not None
