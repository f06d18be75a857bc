"""A learner's game in play, stored move by move."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import Any

import msgspec

from ...engine import Error, Game
from ...engine.game import Played
from ...engine.saves import (
    Save,
    SavedMove,
    open_save,
    position_json,
    saved_move,
    to_save,
    unplayed_save,
)
from ...shelf import find_ruleset, is_playable
from .database import Database


class Overtaken(Error):
    """Another tab has changed the game since this one read it."""


class StoredGame:
    """One slot. `seats` names who plays each seat: "person", or a bot."""

    def __init__(self, database: Database, learner: str, slot: str) -> None:
        self.database = database
        self.key = (learner, slot)
        self.id = self._stamp = 0
        self.ended_at: float | None = None  # when it was finished, if that is known
        self._stored: list[Played] = []

    @property
    def stamp(self) -> int:
        """How often the game had changed when it was last read or stored."""
        return self._stamp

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

    def begin(self, game: Game | Save, seats: Sequence[str], ended_at: float | None = None) -> None:
        """Store a game in place of the slot's last one."""
        save, history = (game, []) if isinstance(game, Save) else (to_save(game), game.history)
        head = msgspec.structs.asdict(save)
        del head["moves"]
        position = msgspec.json.encode(head.pop("position"))
        with self.database.transaction() as db:
            db.execute("DELETE FROM games WHERE (learner, slot) = (?, ?)", self.key)
            [self.id] = db.execute(
                "INSERT INTO games (learner, slot, seats, head, ended_at) "
                "VALUES (?, ?, ?, ?, ?) RETURNING id",
                (*self.key, _text(seats), _text(head), ended_at),
            ).fetchone()
            self._write(db, save.moves, position, save.is_over, kept=0, stamp=0)
        self._stamp, self._stored = 0, history.copy()

    def save(self) -> tuple[dict[str, Any], list[str]] | None:
        """The save and the seats as they are stored, unchecked."""
        with self.database.transaction("DEFERRED") as db:
            row = db.execute(
                "SELECT id, stamp, ended_at, seats, head, position "
                "FROM games JOIN positions ON game = id WHERE (learner, slot) = (?, ?)",
                self.key,
            ).fetchone()
            if row is None:
                return None
            query = "SELECT move FROM moves WHERE game = ? ORDER BY number"
            moves = db.execute(query, row[:1]).fetchall()
        try:
            seats, head, position = map(json.loads, row[3:])
            save = head | {"moves": [json.loads(move) for (move,) in moves], "position": position}
        except (ValueError, TypeError):
            raise Error("Your stored game is damaged, and has been left as it is.") from None
        self.id, self._stamp, self.ended_at = row[:3]
        return save, seats

    def read(self) -> tuple[Game, list[str]] | None:
        """The game, to look at."""
        found = self.save()
        return (_game_of(found[0]), found[1]) if found else None

    def open(self) -> tuple[Game, list[str]] | None:
        """The game, to play on and `keep`."""
        found = self.save()
        if found is None:
            return None
        game, seats = _game_of(found[0]), found[1]
        self._stored = game.history.copy()
        if len(game.history) < len(found[0]["moves"]):  # they lead elsewhere; start a new history
            self.begin(game, seats, self.ended_at)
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
            if db.execute(query, (self.id,)).fetchone() != (self._stamp,):
                raise Overtaken("This game went on in another tab. Here is how it stands now.")
            moves = [saved_move(played) for played in history[kept:]]
            self._write(db, moves, position_json(game.state), game.is_over, kept, self._stamp + 1)
            if game.is_over:
                db.execute("UPDATE games SET ended_at = ? WHERE id = ?", (time.time(), self.id))
        self._stamp += 1
        stored[kept:] = history[kept:]

    def _write(
        self,
        db: sqlite3.Connection,
        moves: Sequence[SavedMove],
        position: bytes,
        is_over: bool,
        kept: int,
        stamp: int,
    ) -> None:
        """`moves` follow the first `kept`."""
        db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (self.id, kept))
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            [(self.id, number, _text(move)) for number, move in enumerate(moves, kept)],
        )
        db.execute(
            "INSERT OR REPLACE INTO positions VALUES (?, ?, ?, ?)",
            (self.id, stamp, is_over, position.decode()),
        )


def game_or_save(slot: str, data: Any, name: str) -> Game | Save:
    """A game that cannot be played here, as on a site without it, is carried as its save."""
    save = unplayed_save(data, name)
    if is_playable(save.ruleset) or is_playable(slot.partition("/")[0]):
        return open_save(Game, data, find_ruleset, name)
    return save


def _game_of(save: dict[str, Any]) -> Game:
    return open_save(Game, save, find_ruleset, "of your game")


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()
