"""A group's finished games, and each player's wins, best and average."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from ..exports import csv_file
from . import pad
from .table import Table


class Finish(Struct, frozen=True):
    name: str
    total: int
    won: bool


class Outcome(Struct, frozen=True):
    version: Literal[1]
    ruleset: str
    players: list[Finish]
    verdict: str = ""


class Entry(Struct, frozen=True):
    id: int
    day: str
    outcome: Outcome


class Standing(Struct, frozen=True):
    name: str
    games: int
    wins: int
    best: int
    average: float


def outcome_of(table: Table[Any]) -> Outcome | None:
    if not table.pad.finished:
        return None
    scores = pad.scores(table)
    players = [Finish(one.name, one.total, one.name in scores.winners) for one in scores.players]
    return Outcome(1, table.ruleset, players, scores.verdict)


def standings(entries: Sequence[Entry]) -> list[Standing]:
    """Most wins first. A name is one player whatever its letter case."""
    finishes = defaultdict(list)
    for entry in entries:
        for finish in entry.outcome.players:
            finishes[finish.name.casefold()].append(finish)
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
