"""A group's real table for one game, and the games that it has finished there."""

import sqlite3
from collections.abc import Callable

import msgspec

from ...companion.live.history import Entry, Outcome
from ...companion.live.record import Record, new_record, open_record
from ...engine import Error
from .database import Database

_WHERE = "WHERE (learner, game) = (?, ?)"


class RealTable:
    def __init__(self, database: Database, learner: str, game: str) -> None:
        self.database = database
        self.game = game
        self.key = (learner, game)

    def record(self) -> Record:
        with self.database.transaction("DEFERRED") as db:
            return self._read(db)

    def change(self, change: Callable[[Record], Record]) -> Record:
        """Reading and writing are one transaction, so two tabs cannot overwrite each other."""
        with self.database.transaction() as db:
            record = change(self._read(db))
            db.execute(
                "INSERT INTO real_tables (learner, game, record) VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET record = excluded.record",
                (*self.key, _text(record)),
            )
        return record

    def room(self) -> str | None:
        rows = self.database.read(f"SELECT room FROM real_tables {_WHERE}", *self.key)
        return rows[0][0] if rows else None

    def follow(self, room: str | None) -> None:
        with self.database.transaction() as db:
            db.execute(
                "INSERT INTO real_tables VALUES (?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET room = excluded.room",
                (*self.key, _text(new_record(self.game)), room),
            )

    def history(self) -> list[Entry]:
        """The latest game first."""
        query = f"SELECT id, day, outcome FROM real_games {_WHERE} ORDER BY day DESC, rowid DESC"
        rows = self.database.read(query, *self.key)
        try:
            return [Entry(n, day, msgspec.json.decode(text, type=Outcome)) for n, day, text in rows]
        except msgspec.DecodeError:
            raise Error("Your list of games is damaged, and has been left as it is.") from None

    def keep_outcome(self, number: int, outcome: Outcome | None) -> None:
        """Enter a game in the history, correct it, or with None take it out."""
        with self.database.transaction() as db:
            if outcome is None:
                db.execute(f"DELETE FROM real_games {_WHERE} AND id = ?", (*self.key, number))
            else:
                db.execute(
                    "INSERT INTO real_games (learner, game, id, outcome) VALUES (?, ?, ?, ?) "
                    "ON CONFLICT DO UPDATE SET outcome = excluded.outcome",
                    (*self.key, number, _text(outcome)),
                )

    def restore(self, entry: Entry) -> None:
        with self.database.transaction() as db:
            values = (*self.key, entry.id, entry.day, _text(entry.outcome))
            db.execute("INSERT OR IGNORE INTO real_games VALUES (?, ?, ?, ?, ?)", values)

    def _read(self, db: sqlite3.Connection) -> Record:
        row = db.execute(f"SELECT record FROM real_tables {_WHERE}", self.key).fetchone()
        if row is None:
            return new_record(self.game)
        try:
            return open_record(msgspec.json.decode(row[0]))
        except msgspec.DecodeError:
            raise Error("This table is damaged, and has been left as it is.") from None


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()
