"""A learner's finished games of one title.

A game stays in its slot, such as "TITLE/free", until another begins there. It is then set aside,
under a slot of its own: "TITLE/free/KEY". One that was played elsewhere, such as at a shared table,
comes straight to such a slot.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import uuid4

from ...engine import Error, Game, Result, Ruleset
from ...engine.saves import Save, peek
from ...shelf import find_ruleset
from .database import Database
from .games import StoredGame

MOST_KEPT = 30
# The second word of a slot, for a game that was not played in one.
GUIDED, SHARED = "guided", "shared"
HANDED_ON = "handed-on"  # a shared table at which a seat changed hands

_FINISHED = (
    "FROM games JOIN positions ON game = id WHERE learner = ?1 AND is_over "
    "AND substr(slot, 1, length(?2)) = ?2"
)
_LATEST_FIRST = "ORDER BY ended_at DESC, id DESC"  # those without a time come last


class Ending(NamedTuple):
    ruleset: Ruleset[Any]
    seats: Sequence[str]
    result: Result
    identity: object  # equal for two copies of one game


class Kept(NamedTuple):
    id: int
    slot: str
    ended_at: float | None  # version 1 of the database has no times
    ending: Ending | None  # None if it is damaged


def is_set_aside(slot: str) -> bool:
    return slot.count("/") > 1


def own_slot(title: str, kind: str, *marks: str) -> str:
    """The same `marks` always give the same slot, so that one game is never kept twice."""
    return f"{title}/{kind}/{hashlib.sha256(json.dumps(marks).encode()).hexdigest()[:32]}"


def key_of(slot: str) -> str:
    return slot.rpartition("/")[2]


def ending_of(ruleset: Ruleset[Any], state: Any, seats: Sequence[str]) -> Ending:
    result = ruleset.result(state)
    if len(result.scores) != len(seats):
        raise ValueError("its seats do not fit its players")
    chance = state.chance
    identity = ruleset.id, list(seats), chance.seed, chance.drawn, state.turn, result.scores
    return Ending(ruleset, seats, result, identity)


class KeptGames:
    def __init__(self, database: Database, learner: str, title: str) -> None:
        self.database, self.learner = database, learner
        self._key = (learner, f"{title}/")

    def count(self) -> int:
        return int(self.database.read(f"SELECT count(*) {_FINISHED}", *self._key)[0][0])

    def all(self) -> list[Kept]:
        """The latest first. No game is played through, so a full list opens at once."""
        query = f"SELECT id, slot, ended_at, seats, head, position {_FINISHED} {_LATEST_FIRST}"
        return [
            Kept(number, slot, ended_at, _ending(*stored))
            for number, slot, ended_at, *stored in self.database.read(query, *self._key)
        ]

    def positions(self) -> list[object]:
        """Each one's seats and last position, as stored: all that shows without the rules."""
        rows = self.database.read(f"SELECT seats, position {_FINISHED}", *self._key)
        return [(json.loads(seats), json.loads(position)) for seats, position in rows]

    def find(self, name: str) -> StoredGame | None:
        """By its number, or by the key of its own slot."""
        query = f"SELECT slot {_FINISHED} AND ?3 IN (CAST(id AS TEXT), substr(slot, -32))"
        rows = self.database.read(query, *self._key, name)
        return StoredGame(self.database, self.learner, rows[0][0]) if rows else None

    def begin(
        self, slot: str, game: Game | Save, seats: Sequence[str], ended_at: float | None = None
    ) -> None:
        """Store a game in a slot. A finished one that is there is set aside."""
        with self.database.transaction() as db:
            # A tab that still shows it must not change it.
            finished = db.execute(
                "UPDATE positions SET stamp = stamp + 1 WHERE is_over AND game = "
                "(SELECT id FROM games WHERE (learner, slot) = (?, ?)) RETURNING game",
                (self.learner, slot),
            ).fetchall()
            for (number,) in finished:
                db.execute("UPDATE games SET slot = ? WHERE id = ?", (_aside(slot), number))
            StoredGame(self.database, self.learner, slot).begin(game, seats, ended_at)
            self.trim()

    def add(
        self, slot: str, game: Game | Save, seats: Sequence[str], ended_at: float | None
    ) -> None:
        """Store a game that was finished elsewhere, and leave its slot as it is."""
        own = slot if is_set_aside(slot) and not self.find(key_of(slot)) else _aside(slot)
        StoredGame(self.database, self.learner, own).begin(game, seats, ended_at)

    def put(
        self, slot: str, game: Game | Save, seats: Sequence[str], ended_at: float | None
    ) -> None:
        """Store a finished game in its `own_slot`, in place of any earlier ending."""
        with self.database.transaction():
            StoredGame(self.database, self.learner, slot).begin(game, seats, ended_at)
            self.trim()

    def withdraw(self, slot: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM games WHERE (learner, slot) = (?, ?)", (self.learner, slot))

    def remove(self, number: int) -> None:
        with self.database.transaction() as db:
            query = f"DELETE FROM games WHERE id = ?3 AND id IN (SELECT id {_FINISHED})"
            db.execute(query, (*self._key, number))

    def trim(self) -> None:
        with self.database.transaction() as db:
            oldest = f"SELECT id {_FINISHED} {_LATEST_FIRST} LIMIT -1 OFFSET {MOST_KEPT}"
            db.execute(f"DELETE FROM games WHERE id IN ({oldest})", self._key)


def _aside(slot: str) -> str:
    return "/".join([*slot.split("/")[:2], uuid4().hex])


def _ending(seats: str, head: str, position: str) -> Ending | None:
    try:
        save = json.loads(head) | {"moves": [], "position": json.loads(position)}
        return ending_of(*peek(save, find_ruleset), json.loads(seats))
    except (Error, ValueError, TypeError):
        return None
