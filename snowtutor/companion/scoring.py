"""Scoring a real game from plain numbers, through each game's own scoring functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

import msgspec

from ..engine import Error, Rule, ScoreLine, quoted, unknown
from ..engine.names import name_key
from ..shelf import find_ruleset, title_of, working_titles
from .parts import companion_of
from .setup import check_players

MOST = 999
LONGEST_NAME = 60

Row = Mapping[str, Any]  # "player", and a number for each column; an absent one is 0


class Column(msgspec.Struct, frozen=True):
    name: str
    label: str
    rule: Rule
    kind: Literal["number", "yes-no"] = "number"
    least: int = 0
    most: int = MOST
    tie_break: bool = False  # a co-operative game ignores it
    icon: str = ""

    def fault(self, value: object) -> str:
        """Why the value cannot stand in this column, or "" if it can."""
        if self.kind == "yes-no":
            return "" if value in (True, False) else f"{quoted(value)} is not yes or no"
        if type(value) is not int:
            return f"{quoted(value)} is not a whole number"
        if value < 0 == self.least:
            return f"{value} is negative, but this is a count; write 0 or more"
        if not self.least <= value <= self.most:
            return f"{quoted(value)} is impossible; write {self.least} to {self.most}"
        return ""


class Player(msgspec.Struct, frozen=True):
    name: str
    total: int
    lines: list[ScoreLine]


class LineDrawn(TypedDict):
    label: str
    points: int


class PlayerDrawn(TypedDict):
    name: str
    total: int
    lines: list[LineDrawn]


class ScoresDrawn(TypedDict):
    players: list[PlayerDrawn]
    winners: list[str]
    together: bool
    verdict: str
    rule: Rule  # that decided
    rules: list[Rule]  # behind the lines


class Scores(msgspec.Struct, frozen=True):
    players: list[Player]
    winners: list[str]
    rule: Rule  # the rule that decided
    verdict: str = ""  # the deciding tie-break, or how a co-operative game's tests went
    average: float | None = None  # in a co-operative game only
    failed: list[str] = []

    def drawn(self) -> ScoresDrawn:
        return {
            "players": [
                {
                    "name": player.name,
                    "total": player.total,
                    "lines": [{"label": line.text, "points": line.points} for line in player.lines],
                }
                for player in self.players
            ],
            "winners": self.winners,
            "together": self.average is not None,
            "verdict": self.verdict,
            "rule": self.rule,
            "rules": list(dict.fromkeys(line.rule for one in self.players for line in one.lines)),
        }

    def as_json(self) -> dict[str, Any]:
        """The form that `snowtutor score --json` prints."""
        data: dict[str, Any] = {"players": self.drawn()["players"], "winners": self.winners}
        if self.average is not None:
            data |= {"average": self.average, "won": not self.failed, "failed": self.failed}
        return data


Numbers = Mapping[str, int]  # by column


@dataclass(frozen=True)
class ScoreSheet:
    columns: Sequence[Column]  # in the order of scoring. A file must have the first
    score: Callable[[Mapping[str, Numbers], Numbers], Scores]  # each name's, and the group's
    group_columns: Sequence[Column] = ()  # asked once for all. Each is a flag of `snowtutor score`
    group_title: str = ""


def score_sheet(ruleset_id: str) -> ScoreSheet:
    ruleset = find_ruleset(ruleset_id)
    if sheet := companion_of(title_of(ruleset.id)).score_sheet:
        return sheet
    scored = [n for t in working_titles() if companion_of(t).score_sheet for n in t.rulesets]
    raise Error(f"{ruleset.title} has no score sheet. Choose from: {', '.join(scored)}.")


def score(ruleset_id: str, rows: Sequence[Row], group: Numbers | None = None) -> Scores:
    """One row a player."""
    sheet, ruleset = score_sheet(ruleset_id), find_ruleset(ruleset_id)
    check_players(ruleset.id, len(rows))
    named = zip(_names(rows), rows, strict=True)
    numbers = {name: _numbers(name, row, sheet.columns) for name, row in named}
    given = {name: value for name, value in (group or {}).items() if value}
    if strays := sorted(given.keys() - {column.name for column in sheet.group_columns}):
        raise Error(f"{ruleset.title} has no {strays[0].replace('_', ' ')} to count.")
    return sheet.score(numbers, _numbers(sheet.group_title, given, sheet.group_columns))


def _names(rows: Sequence[Row]) -> list[str]:
    names = [" ".join(str(row.get("player", "")).split()) for row in rows]
    for seat, name in enumerate(names):
        if not 0 < len(name) <= LONGEST_NAME:
            raise Error(f"Player {seat + 1} needs a name of 1 to {LONGEST_NAME} letters.")
        if name_key(name) in map(name_key, names[:seat]):
            raise Error(f"Two players are called {quoted(name)}. Give each a name of their own.")
    return names


def _numbers(name: str, row: Row, known: Sequence[Column]) -> dict[str, int]:
    numbers = {column.name: row.get(column.name, 0) for column in known}
    if strays := sorted(row.keys() - {"player", *numbers}):
        raise unknown("column", strays[0], numbers)
    for column in known:
        if fault := column.fault(numbers[column.name]):
            raise Error(f"{column.label} of {quoted(name)}: {fault}.")
    return numbers
