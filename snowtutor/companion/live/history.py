"""A group's finished games, and each player's wins, best and average."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import Error
from ...engine.names import name_key
from ..scoring import Scores
from ..spreadsheets.exports import csv_file
from . import pad
from .table import Name, Table, tidy_names

GameId = Annotated[int, Meta(ge=0, le=2**53)]


class Finish(Struct, frozen=True):
    name: str
    total: int
    won: bool


class Outcome(Struct, frozen=True):
    """A removed game keeps its place, or its table or an import would bring it back."""

    version: Literal[1, 2]  # version 1 has nothing after `verdict`
    ruleset: str
    players: list[Finish]
    verdict: str = ""
    stamp: int = 0  # of the table that it was last taken from
    withdrawn: bool = False  # that table took back the end of the game
    corrected_at: float = 0  # once corrected by hand, it stops following its table
    removed: bool = False
    removed_at: float = 0  # or put back


class Entry(Struct, frozen=True):
    id: int
    day: str  # "" if its table does not know, and then it only updates an entry that is there
    outcome: Outcome


class CorrectedFinish(Struct, forbid_unknown_fields=True):
    name: Name
    total: Annotated[int, Meta(ge=-99_999, le=99_999)]
    won: bool


class Correction(Struct, forbid_unknown_fields=True):
    id: GameId
    day: date
    players: Annotated[list[CorrectedFinish], Meta(max_length=8)]


class Standing(Struct, frozen=True):
    name: str
    games: int
    wins: int
    best: int
    average: float


def open_outcome(text: str) -> Outcome:
    try:
        return replace(msgspec.json.decode(text, type=Outcome), version=2)
    except msgspec.DecodeError:
        raise Error(
            "Your list of games is damaged, or was stored by a newer Snowtutor. "
            "It has been left as it is."
        ) from None


def outcome_of(ruleset: str, scores: Scores, stamp: int, withdrawn: bool = False) -> Outcome:
    players = [Finish(one.name, one.total, one.name in scores.winners) for one in scores.players]
    return Outcome(2, ruleset, players, scores.verdict, stamp, withdrawn)


def entry_of(table: Table[Any], stamp: int) -> Entry:
    outcome = outcome_of(table.ruleset, pad.scores(table), stamp, not table.pad.finished)
    return Entry(table.seed, table.pad.day.isoformat() if table.pad.day else "", outcome)


def merged(here: Entry, there: Entry) -> Entry:
    """Two copies of a game: the later correction holds, and so does the later removal."""
    later = max(here, there, key=lambda one: (one.outcome.corrected_at, one.outcome.stamp))
    shelf = max(here.outcome, there.outcome, key=lambda outcome: outcome.removed_at)
    outcome = replace(later.outcome, removed=shelf.removed, removed_at=shelf.removed_at)
    return Entry(here.id, later.day or here.day, outcome)


def corrected(entry: Entry, correction: Correction, now: float) -> Entry:
    old = entry.outcome
    if len(correction.players) != len(old.players):
        raise Error(f"That game had {len(old.players)} players.")
    names = tidy_names([one.name for one in correction.players])
    players = [Finish(n, p.total, p.won) for n, p in zip(names, correction.players, strict=True)]
    # The verdict may quote a name or a total, and we cannot work it out again from totals alone.
    verdict = old.verdict if players == old.players else ""
    outcome = replace(old, players=players, verdict=verdict, corrected_at=now)
    return Entry(entry.id, correction.day.isoformat(), outcome)


def shelved(entry: Entry, removed: bool, now: float) -> Entry:
    return replace(entry, outcome=replace(entry.outcome, removed=removed, removed_at=now))


def standings(entries: Sequence[Entry]) -> list[Standing]:
    """Most wins first. A name is one player however it is typed."""
    finishes = defaultdict(list)
    for entry in entries:
        for finish in entry.outcome.players:
            finishes[name_key(finish.name)].append(finish)
    rows = [
        Standing(
            own[0].name,
            len(own),
            sum(finish.won for finish in own),
            max(finish.total for finish in own),
            round(sum(finish.total for finish in own) / len(own), 1),
        )
        for own in finishes.values()
    ]
    return sorted(rows, key=lambda row: (-row.wins, -row.average))


def export(entries: Sequence[Entry]) -> bytes:
    """One row for each player of each game, the oldest game first."""
    rows = [
        (number, entry.day, entry.outcome.ruleset, one.name, one.total, "yes" if one.won else "no")
        for number, entry in enumerate(reversed(entries), 1)
        for one in entry.outcome.players
    ]
    return csv_file([("game", "date", "ruleset", "player", "total", "won"), *rows])
