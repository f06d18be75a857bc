"""All that one learner has stored, as a file to take to another device or server."""

import gzip
import json
import zlib
from typing import Annotated, Any, NamedTuple

import msgspec

from ...companion.live.history import Outcome
from ...companion.live.record import open_record
from ...engine import Error, Game
from ...engine.saves import open_save, to_save
from ...games import find_ruleset
from ...tutor.knowledge import Mark
from .database import Database
from .games import StoredGame

FORMAT = "snowtutor-progress"
VERSION = 1
LARGEST_UNPACKED = 50_000_000
_MOST_GAMES = 30

_Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
_Seconds = Annotated[float, msgspec.Meta(ge=0, le=10**10)]


class _Part(NamedTuple):
    columns: dict[str, Any]
    identity: tuple[str, ...]  # a row that matches one already here on these is left out
    only: str = "1"


_PARTS = {
    "finished_steps": _Part(
        {"notebook": str, "step": str, "finished_at": str}, ("notebook", "step")
    ),
    "attempts": _Part({"notebook": str, "step": str, "line": str}, ("notebook", "step")),
    "evidence": _Part({"rule": str, "mark": Mark, "at": _Seconds, "place": str}, ("rule", "at")),
    "choices": _Part(
        {"topic": str, "label": str, "value": str},
        ("topic",),
        # The older rows of a topic are only its undo.
        only="id IN (SELECT max(id) FROM choices WHERE learner = ?1 GROUP BY topic)",
    ),
    "real_tables": _Part({"game": str, "record": str}, ("game",)),
    "real_games": _Part({"game": str, "id": _Count, "day": str, "outcome": str}, ("game", "id")),
}


class _GameInPlay(msgspec.Struct):
    slot: str
    seats: list[str]
    save: dict[str, Any]


class Imported(NamedTuple):
    added: int
    games_left_out: int  # because this device has a game of its own in their place


def export_progress(database: Database, learner: str) -> bytes:
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION, "games": []}
    for table, part in _PARTS.items():
        query = f"SELECT {', '.join(part.columns)} FROM {table} WHERE learner = ?1 AND {part.only}"
        data[table] = [
            dict(zip(part.columns, row, strict=True)) for row in database.read(query, learner)
        ]
    for (slot,) in database.read("SELECT slot FROM games WHERE learner = ?", learner):
        if opened := StoredGame(database, learner, slot).open():
            data["games"].append({"slot": slot, "seats": opened[1], "save": to_save(opened[0])})
    return gzip.compress(msgspec.json.encode(data), mtime=0)


def import_progress(database: Database, learner: str, content: bytes) -> Imported:
    """Adds to what is here and replaces nothing. The whole file is checked before any is stored."""
    rows, games = _checked(_unpacked(content))
    added = left_out = 0
    with database.transaction() as db:
        for table, part in _PARTS.items():
            query = f"SELECT {', '.join(part.identity)} FROM {table} WHERE learner = ?"
            here = set(db.execute(query, [learner]))
            new = [row for row in rows[table] if tuple(row[c] for c in part.identity) not in here]
            columns, marks = ", ".join(part.columns), ", ?" * len(part.columns)
            added += db.executemany(
                f"INSERT OR IGNORE INTO {table} (learner, {columns}) VALUES (?{marks})",
                [(learner, *row.values()) for row in new],
            ).rowcount
    for entry, game in games:
        stored = StoredGame(database, learner, entry.slot)
        if stored.status() is None:
            stored.begin(game, entry.seats)
            added += 1
        else:
            left_out += 1
    return Imported(added, left_out)


def _unpacked(content: bytes) -> dict[str, Any]:
    try:
        if content.startswith(b"\x1f\x8b"):  # otherwise a browser or its owner has unpacked it
            unzip = zlib.decompressobj(wbits=31)
            content = unzip.decompress(content, LARGEST_UNPACKED)
            if unzip.unconsumed_tail:
                raise Error("That file is too large: it may unpack to at most 50 MB.")
            if not unzip.eof:
                raise Error("That progress file is cut short. Export it again.")
        data = json.loads(content)
    except (ValueError, RecursionError, zlib.error):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Error("That is not a Snowtutor progress file, or it is damaged.")
    if data.get("version") != VERSION:
        raise Error("That file is from a newer Snowtutor. Update Snowtutor to open it.")
    return data


def _checked(data: dict[str, Any]) -> tuple[dict[str, Any], list[tuple[_GameInPlay, Game]]]:
    shapes = [
        (table, list[msgspec.defstruct("Row", list(part.columns.items()))])  # type: ignore[misc]
        for table, part in _PARTS.items()
    ]
    in_play = Annotated[list[_GameInPlay], msgspec.Meta(max_length=_MOST_GAMES)]
    try:
        file: Any = msgspec.convert(data, msgspec.defstruct("File", [*shapes, ("games", in_play)]))
        msgspec.json.encode(file)  # fails on text that could not be stored
        for table in file.real_tables:
            open_record(msgspec.json.decode(table.record))
        for finished in file.real_games:
            msgspec.json.decode(finished.outcome, type=Outcome)
    except (ValueError, RecursionError) as fault:
        raise Error(f"That progress file is damaged: {str(fault)[:200]}.") from None
    games = [(one, open_save(Game, one.save, find_ruleset, "in that file")) for one in file.games]
    return {table: msgspec.to_builtins(getattr(file, table)) for table in _PARTS}, games
