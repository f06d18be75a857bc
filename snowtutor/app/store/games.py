"""A learner's game in play, stored move by move."""

import json
import sqlite3
from collections.abc import Sequence

import msgspec

from ...engine import Error, Game
from ...engine.game import Played
from ...engine.saves import open_save, saved_move, snapshot, to_save
from ...games import find_ruleset
from .database import Database


class Overtaken(Error):
    """Another tab has changed the game since this one read it."""


class StoredGame:
    """One slot. `seats` names who plays each seat: "person", or a bot."""

    def __init__(self, database: Database, learner: str, slot: str) -> None:
        self.database = database
        self.key = (learner, slot)
        self._id = self._stamp = 0
        self._stored: list[Played] = []

    def status(self) -> str | None:
        """ "playing" or "over"; None if the slot is empty."""
        rows = self.database.read(
            "SELECT is_over FROM games JOIN positions ON game = id WHERE (learner, slot) = (?, ?)",
            *self.key,
        )
        return ("over" if rows[0][0] else "playing") if rows else None

    def seats(self) -> list[str] | None:
        query = "SELECT seats FROM games WHERE (learner, slot) = (?, ?)"
        return next((json.loads(row[0]) for row in self.database.read(query, *self.key)), None)

    def begin(self, game: Game, seats: Sequence[str]) -> None:
        """Store a game in place of the slot's last one."""
        head = msgspec.structs.asdict(to_save(game))
        del head["moves"], head["position"]
        with self.database.transaction() as db:
            db.execute("DELETE FROM games WHERE (learner, slot) = (?, ?)", self.key)
            [self._id] = db.execute(
                "INSERT INTO games (learner, slot, seats, head) VALUES (?, ?, ?, ?) RETURNING id",
                (*self.key, _text(seats), _text(head)),
            ).fetchone()
            self._write(db, game, kept=0, stamp=0)
        self._stamp, self._stored = 0, game.history.copy()

    def open(self) -> tuple[Game, list[str]] | None:
        with self.database.transaction("DEFERRED") as db:
            row = db.execute(
                "SELECT id, stamp, seats, head, position FROM games JOIN positions ON game = id "
                "WHERE (learner, slot) = (?, ?)",
                self.key,
            ).fetchone()
            if row is None:
                return None
            query = "SELECT move FROM moves WHERE game = ? ORDER BY number"
            moves = db.execute(query, row[:1]).fetchall()
        try:
            seats, head, position = map(json.loads, row[2:])
            save = head | {"moves": [json.loads(move) for (move,) in moves], "position": position}
        except (ValueError, TypeError):
            raise Error("Your stored game is damaged, and has been left as it is.") from None
        game = open_save(Game, save, find_ruleset, "of your game")
        self._id, self._stamp, self._stored = row[0], row[1], game.history.copy()
        if len(game.history) < len(moves):  # the moves no longer lead here; start a new history
            self.begin(game, seats)
        return game, seats

    def keep(self, game: Game) -> None:
        history, stored = game.history, self._stored
        kept = min(len(history), len(stored))
        while kept and history[kept - 1] is not stored[kept - 1]:
            kept -= 1
        if kept == len(history) == len(stored):
            return
        with self.database.transaction() as db:
            query = "SELECT stamp FROM positions WHERE game = ?"
            if db.execute(query, (self._id,)).fetchone() != (self._stamp,):
                raise Overtaken("This game went on in another tab. Here is how it stands now.")
            self._write(db, game, kept, self._stamp + 1)
        self._stamp += 1
        stored[kept:] = history[kept:]

    def _write(self, db: sqlite3.Connection, game: Game, kept: int, stamp: int) -> None:
        db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (self._id, kept))
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            [
                (self._id, number, _text(saved_move(played)))
                for number, played in enumerate(game.history[kept:], kept)
            ],
        )
        db.execute(
            "INSERT OR REPLACE INTO positions VALUES (?, ?, ?, ?)",
            (self._id, stamp, game.is_over, _text(snapshot(game.state))),
        )


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()
