"""All that one learner has stored, as a file to take to another device or server."""

import gzip
import json
import zlib
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from ...companion.live.history import open_outcome
from ...engine import Error, Game
from ...engine.files import refuse_large, refuse_large_json
from ...engine.saves import Save
from ...tutor.knowledge import Mark
from .choices import Stored
from .database import Database
from .games import StoredGame, game_or_save
from .kept_games import is_set_aside
from .real_tables import copy_of_table

FORMAT = "snowtutor-progress"
VERSION = 1
LARGEST_UNPACKED = 50_000_000
_MOST_GAMES = 400  # with the finished ones that are kept
_MOST_TABLES = 30
_NOT_OURS = "That is not a Snowtutor progress file, or it is damaged."


class FinishedStep(Struct, gc=False):
    notebook: str
    step: str
    finished_at: str


class Attempt(Struct, gc=False, omit_defaults=True):
    notebook: str
    step: str
    line: str
    again: Literal[0, 1] = 0


class Answer(Struct, gc=False):
    rule: str
    mark: Mark
    at: Annotated[float, msgspec.Meta(ge=0, le=10**10)]
    place: str


class Chosen(Struct, gc=False):
    topic: str
    label: str
    value: str


class RealTableRow(Struct, gc=False):
    game: str
    record: str


class RealGame(Struct, gc=False):
    game: str
    id: Annotated[int, msgspec.Meta(ge=0, le=2**53)]
    day: str
    outcome: str


class SavedGame(Struct, omit_defaults=True):
    slot: str
    seats: list[str]
    save: msgspec.Raw
    ended_at: Annotated[float, msgspec.Meta(ge=0, le=10**10)] | None = None


class Head(Struct):
    format: str
    version: int


class Export(Head):
    """Decoding by type stops at the first wrong value, so junk never fills the memory."""

    games: Annotated[list[SavedGame], msgspec.Meta(max_length=_MOST_GAMES)]
    finished_steps: list[FinishedStep]
    attempts: Annotated[list[Attempt], msgspec.Meta(max_length=50_000)]
    evidence: list[Answer]
    choices: Annotated[list[Chosen], msgspec.Meta(max_length=200)]
    real_tables: Annotated[list[RealTableRow], msgspec.Meta(max_length=_MOST_TABLES)]
    real_games: list[RealGame]


_TABLES: dict[str, type[Struct]] = {
    "finished_steps": FinishedStep,
    "attempts": Attempt,
    "evidence": Answer,
    "choices": Chosen,
    "real_tables": RealTableRow,
    "real_games": RealGame,
}
# The older rows of a topic are only its undo.
_ONLY = {"choices": "id IN (SELECT max(id) FROM choices WHERE learner = ?1 GROUP BY topic)"}


class Opened(NamedTuple):
    rows: Export
    games: list[tuple[SavedGame, Game | Save]]


def export_progress(database: Database, learner: str) -> bytes:
    tables: dict[str, Any] = {}
    with database.transaction("DEFERRED") as db:
        for table, row in _TABLES.items():
            columns, only = ", ".join(row.__struct_fields__), _ONLY.get(table, "1")
            query = f"SELECT {columns} FROM {table} WHERE learner = ?1 AND {only}"
            tables[table] = [row(*values) for values in db.execute(query, [learner])]
    games = []
    for (slot,) in database.read("SELECT slot FROM games WHERE learner = ? ORDER BY id", learner):
        stored = StoredGame(database, learner, slot)
        if found := stored.save():
            save = msgspec.Raw(msgspec.json.encode(found[0]))
            games.append(SavedGame(slot, found[1], save, stored.ended_at))
    text = msgspec.json.encode(Export(FORMAT, VERSION, games, **tables))
    content = gzip.compress(text, compresslevel=6, mtime=0)
    try:
        open_export(content)
    except Error as fault:
        raise Error(
            f"No file was made, because it could not be imported. {fault} Nothing is lost: "
            'whoever runs Snowtutor can move everything with "snowtutor backup".'
        ) from None
    return content


def open_export(content: bytes) -> Opened:
    """The whole file is checked before any of it is stored."""
    refuse_large("That file", len(content), "progress file")
    text = _unpacked(content)
    try:
        head = msgspec.json.decode(text, type=Head)
    except (ValueError, RecursionError):
        raise Error(_NOT_OURS) from None
    if head.format != FORMAT or head.version < 1:
        raise Error(_NOT_OURS)
    if head.version > VERSION:
        raise Error("That file is from a newer Snowtutor. Update Snowtutor to open it.")
    try:
        rows = msgspec.json.decode(text, type=Export)
        for attempt in rows.attempts:
            _part(attempt.line.encode())
        for chosen in rows.choices:
            msgspec.json.decode(_part(chosen.value.encode()), type=Stored)
        for table in rows.real_tables:
            if copy_of_table(_part(table.record.encode()).decode()).game != table.game:
                raise ValueError("a table is filed under another game")
        for finished in rows.real_games:
            open_outcome(_part(finished.outcome.encode()).decode())
        return Opened(rows, [(saved, _game(saved)) for saved in rows.games])
    except (ValueError, RecursionError) as fault:
        raise Error(f"That progress file is damaged: {str(fault)[:200]}.") from None


def _unpacked(content: bytes) -> bytes:
    try:
        if content.startswith(b"\x1f\x8b"):
            unzip = zlib.decompressobj(wbits=31)
            content = unzip.decompress(content, LARGEST_UNPACKED)
            if unzip.unconsumed_tail:
                raise Error("That file is too large: it may unpack to at most 50 MB.")
            if not unzip.eof:
                raise Error("That progress file is cut short. Export it again.")
            return content
        # A browser or its owner has unpacked it, and an editor may have saved it again.
        return content.decode(json.detect_encoding(content)).encode()
    except (UnicodeError, zlib.error):
        raise Error(_NOT_OURS) from None


def _part(data: bytes) -> bytes:
    refuse_large_json("One game, table or pack in that file", data, "progress file")
    return data


def _game(saved: SavedGame) -> Game | Save:
    game = game_or_save(saved.slot, json.loads(_part(bytes(saved.save))), "in that file")
    # The presenter's slots belong to no title, and hold its own notes in place of seats.
    if "/" in saved.slot and len(saved.seats) != game.players:
        raise ValueError("a game's seats do not fit its players")
    if is_set_aside(saved.slot) and not game.is_over:
        raise ValueError("a game that is kept as finished is not")
    return game
