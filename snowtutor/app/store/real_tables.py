"""A group's real table for one game, and the games that it has finished there."""

import sqlite3
from collections.abc import Callable, Iterable

import msgspec

from ...companion.live import copies
from ...companion.live.history import Entry, merged, open_outcome
from ...companion.live.journal import Journal, new_journal, open_journal
from ...engine import Error
from .database import Database

_WHERE = "WHERE (learner, game) = (?, ?)"

Row = tuple[str, str]  # a finished game's day and outcome


class RealTable:
    def __init__(self, database: Database, learner: str, game: str) -> None:
        self.database = database
        self.game = game
        self.key = (learner, game)

    def journal(self) -> Journal:
        with self.database.transaction("DEFERRED") as db:
            return self._read(db)

    def change(self, change: Callable[[Journal], Journal]) -> Journal:
        """Reading and writing are one transaction, so two tabs cannot overwrite each other."""
        with self.database.transaction() as db:
            before = self._read(db)
            record = change(before)
            db.execute(
                "INSERT INTO real_tables (learner, game, record) VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET record = excluded.record",
                (*self.key, _text(record)),
            )
            self._merge(db, [entry for entry in record.results if entry not in before.results])
        return record

    def room(self) -> str | None:
        rows = self.database.read(f"SELECT room FROM real_tables {_WHERE}", *self.key)
        return rows[0][0] if rows else None

    def follow(self, room: str | None) -> None:
        with self.database.transaction() as db:
            db.execute(
                "INSERT INTO real_tables (learner, game, record, room) VALUES (?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET room = excluded.room",
                (*self.key, _text(new_journal(self.game)), room),
            )

    def history(self, *, removed: bool = False) -> list[Entry]:
        """The latest game first."""
        query = f"SELECT id, day, outcome FROM real_games {_WHERE} ORDER BY day DESC, rowid DESC"
        rows = self.database.read(query, *self.key)
        entries = [Entry(number, day, open_outcome(text)) for number, day, text in rows]
        return [e for e in entries if e.outcome.removed == removed and not e.outcome.withdrawn]

    def entry(self, number: int) -> Entry | None:
        with self.database.transaction("DEFERRED") as db:
            return self._entry(db, number)

    def keep(self, results: Iterable[Entry]) -> None:
        """Enter a table's games, without undoing a correction or a removal."""
        with self.database.transaction() as db:
            self._merge(db, results)

    def revise(self, number: int, change: Callable[[Entry], Entry]) -> None:
        with self.database.transaction() as db:
            entry = self._entry(db, number)
            if entry is None:
                raise Error("That game is not in your list.")
            self._write(db, change(entry))

    def _merge(self, db: sqlite3.Connection, results: Iterable[Entry]) -> None:
        for result in results:
            here = self._entry(db, result.id)
            entry = merged(here, result) if here else result
            if entry.day and entry != here:
                self._write(db, entry)

    def _entry(self, db: sqlite3.Connection, number: int) -> Entry | None:
        query = f"SELECT day, outcome FROM real_games {_WHERE} AND id = ?"
        row = db.execute(query, (*self.key, number)).fetchone()
        return Entry(number, row[0], open_outcome(row[1])) if row else None

    def _write(self, db: sqlite3.Connection, entry: Entry) -> None:
        db.execute(
            "INSERT INTO real_games (learner, game, id, day, outcome) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET day = excluded.day, outcome = excluded.outcome",
            (*self.key, entry.id, entry.day, _text(entry.outcome)),
        )

    def _read(self, db: sqlite3.Connection) -> Journal:
        row = db.execute(f"SELECT record FROM real_tables {_WHERE}", self.key).fetchone()
        return _record(row[0]) if row else new_journal(self.game)


def merged_game(here: Row | None, there: Row) -> Row:
    """The row to store when an import brings a finished game."""
    new = Entry(0, there[0], open_outcome(there[1]))
    if here is None:
        return there
    old = Entry(0, here[0], open_outcome(here[1]))
    entry = merged(old, new)
    return here if entry == old else (entry.day, _text(entry.outcome))


def later_table(here: str | None, there: str) -> str | None:
    """The record to store when an import brings a table, or None if the person must choose."""
    new = copy_of_table(there)
    if here is None:
        return there
    old = copy_of_table(here)
    record = copies.later(old, new)
    if record is None:
        return None
    return here if record is old else _text(record)


def replaced_table(here: str, there: str) -> str:
    return _text(copies.replaced(copy_of_table(here), copy_of_table(there)))


def copy_of_table(text: str) -> Journal:
    """To compare and pass on, so its game need not be here."""
    return _record(text, any_game=True)


def _record(text: str, *, any_game: bool = False) -> Journal:
    try:
        return open_journal(msgspec.json.decode(text), any_game=any_game)
    except msgspec.DecodeError:
        raise Error("This table is damaged, and has been left as it is.") from None


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()
