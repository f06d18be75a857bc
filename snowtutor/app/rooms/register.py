"""Which rooms there are, and who is in each."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from ...engine import Error
from ..store.database import Database
from .codes import Guesses, new_code, read_code
from .protocol import MOST_ROOMS, Call, clean_name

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
    def invitation(self) -> dict[str, str]:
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

    def write(self, query: str, *values: object) -> None:
        with self.database.transaction() as db:
            db.execute(query, values)

    def open(self, kind: str, name: str, state: dict[str, Any]) -> Room:
        with self.database.transaction() as db:
            if db.execute("SELECT count(*) FROM rooms").fetchone()[0] >= MOST_ROOMS:
                self._make_room(db)
            taken = {code for (code,) in db.execute("SELECT code FROM rooms")}
            code, ticket = next(pair for pair in iter(new_code, None) if pair[0] not in taken)
            values = (code, ticket, kind, name, json.dumps(state), time.time())
            db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?)", values)
        return Room(code, ticket, kind, name, state)

    def find(self, code: str, kind: str, missing: str = NOT_IN_ROOM) -> Room:
        found = self._rooms("WHERE code = ? AND kind = ?", code, kind)
        if not found:
            raise Error(missing)
        return found[0]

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
        self.write(
            "INSERT INTO members (room, learner, name, joined_at, seat) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET name = excluded.name, joined_at = excluded.joined_at",
            *(room.code, learner, self.free_name(room, learner, name), time.time(), seat),
        )

    def free_name(self, room: Room, learner: str, name: str) -> str:
        name = clean_name(name)
        others = (member.name for member in self.members(room) if member.learner != learner)
        if name.casefold() in map(str.casefold, others):
            raise Error(f"Someone here is already called {name}. Add an initial.")
        return name

    def members(self, room: Room) -> list[Member]:
        return self._members("room = ? ORDER BY name COLLATE NOCASE", room.code)

    def member(self, room: Room, learner: str) -> Member:
        found = self._members("room = ? AND learner = ?", room.code, learner)
        if not found:
            raise Error(NOT_IN_ROOM)
        return found[0]

    def _members(self, condition: str, *values: object) -> list[Member]:
        fields = "id, learner, name, seat, answer, joined_at IS NOT NULL"
        query = f"SELECT {fields} FROM members WHERE {condition}"
        return [Member(*row) for row in self.database.read(query, *values)]

    def _rooms(self, condition: str, *values: object) -> list[Room]:
        query = f"SELECT code, ticket, kind, rooms.name, state FROM rooms {condition}"
        rows = self.database.read(query, *values)
        return [Room._make([*row[:4], msgspec.json.decode(row[4])]) for row in rows]

    @staticmethod
    def _make_room(db: sqlite3.Connection) -> None:
        """Only when the server is full does the longest-idle table give way, and never a class."""
        idle = db.execute(
            "SELECT code FROM rooms WHERE kind != 'class' AND used_at < ? ORDER BY used_at",
            (time.time() - _IDLE_TABLE_SECONDS,),
        ).fetchone()
        if idle is None:
            raise Error(f"This server is full: it holds at most {MOST_ROOMS} classes and tables.")
        db.execute("DELETE FROM rooms WHERE code = ?", idle)
        db.execute("DELETE FROM games WHERE learner = ?", idle)
