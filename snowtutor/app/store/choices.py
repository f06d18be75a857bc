"""What a group has chosen for its table, stored at once and with a labelled undo."""

from typing import Any, Generic, Literal, TypedDict, TypeVar

import msgspec

from ...engine import Error
from .database import Database

UNDO_DEPTH = 20


class Stored(msgspec.Struct, frozen=True, kw_only=True):
    """Every field has a default, which holds until the group chooses."""

    version: Literal[1] = 1


T = TypeVar("T", bound=Stored)


class LastChange(TypedDict):
    id: int
    label: str


class Setting(Generic[T]):
    def __init__(self, database: Database, learner: str, topic: str, shape: type[T]) -> None:
        self.database, self.key, self.shape = database, (learner, topic), shape

    def get(self) -> T:
        rows = self._newest("value")
        try:
            return msgspec.json.decode(rows[0][0], type=self.shape) if rows else self.shape()
        except msgspec.MsgspecError:
            raise Error("What you stored here is damaged, and has been left as it is.") from None

    def change(self, label: str, **fields: Any) -> None:
        """Without a label, it cannot be undone."""
        with self.database.transaction():  # so that another tab's change is not written over
            before = self.get()
            after = msgspec.structs.replace(before, **fields)
            if after != before:
                put_choice(self.database, self.key, label, msgspec.json.encode(after).decode())

    def last_change(self) -> LastChange | None:
        rows = self._newest("id, label")
        return next((LastChange(id=n, label=text) for n, text in rows if text), None)

    def undo(self, change: object) -> None:
        """It names the change, so that a double tap or a stale tab takes back nothing more."""
        last = self.last_change()
        if last and last["id"] == change:
            with self.database.transaction() as db:
                db.execute("DELETE FROM choices WHERE id = ?", (last["id"],))

    def _newest(self, columns: str) -> list[Any]:
        query = f"SELECT {columns} FROM choices WHERE (learner, topic) = (?, ?) ORDER BY id DESC"
        return self.database.read(f"{query} LIMIT 1", *self.key)


def put_choice(database: Database, key: tuple[str, str], label: str, value: str) -> None:
    with database.transaction() as db:
        row = (*key, label, value)
        db.execute("INSERT INTO choices (learner, topic, label, value) VALUES (?, ?, ?, ?)", row)
        query = "SELECT id FROM choices WHERE (learner, topic) = (?, ?) ORDER BY id DESC"
        old = db.execute(query, key).fetchall()[UNDO_DEPTH:]
        db.executemany("UPDATE choices SET label = '' WHERE id = ?", old[:1])
        db.executemany("DELETE FROM choices WHERE id = ?", old[1:])
