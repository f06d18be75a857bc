"""The score pad. It starts from what the trackers know, and what is entered overrules them."""

from typing import Any

from ...engine import Error
from ...games import title_of
from .. import scoring
from .kits import KITS
from .table import Count, Kit, Seat, Table

# These describe the Co-op board, so they are asked once, and kept under the first seat.
_BOARD = {"empty_spaces": "Empty spaces", "missing_windows": "Projects without a Window"}


def enter(table: Table[Any], seat: Seat, column: str, value: int) -> str:
    if not any(column in step.columns for step in _kit(table).pad):
        raise Error("The score pad has no such line.")
    table.pad.entered[f"{0 if column in _BOARD else seat} {column}"] = value
    scores(table)  # which refuses an impossible number
    if column in _BOARD:
        return f"{_BOARD[column]}: {value}"
    return f"{table.names[seat]}'s {_columns(table)[column].label}: {value}"


def turn_to(table: Table[Any], step: Count) -> str:
    last = len(_kit(table).pad)
    table.pad.step = min(step, last)
    if table.pad.step < last:
        return "Turn the score pad's page"
    table.pad.finished = table.over = True
    return "Add up the scores"


COMMANDS = (enter, turn_to)


def scores(table: Table[Any]) -> scoring.Scores:
    rows = [
        {"player": name} | {column: _value(table, seat, column) for column in _columns(table)}
        for seat, name in enumerate(table.names)
    ]
    board = {gap: _value(table, 0, gap) for gap in _BOARD}
    return scoring.score(table.ruleset, rows, **board)


def picture(table: Table[Any]) -> dict[str, Any] | None:
    steps = _kit(table).pad
    if not steps:
        return None
    result = scores(table)
    shown = {"steps": [step.title for step in steps]}
    if table.pad.step >= len(steps):
        return shown | {"result": _result(result)}
    step = steps[table.pad.step]
    seats = [0] if step.columns[0] in _BOARD else table.seats
    sheets = [
        {
            "seat": seat,
            "name": "The Co-op board" if step.columns[0] in _BOARD else table.names[seat],
            "lines": [_line(table, seat, column) for column in step.columns],
        }
        for seat in seats
    ]
    return shown | {"ask": step.ask, "rules": [rule.id for rule in step.rules], "sheets": sheets}


def _result(result: scoring.Scores) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "total": player.total,
            "lines": [[line.label, line.points, line.rule.id] for line in player.lines],
        }
        for player in result.players
    ]
    return {
        "players": players,
        "winners": result.winners,
        "verdict": result.verdict,
        "rule": result.rule.id,
        "average": result.average,
    }


def _line(table: Table[Any], seat: int, name: str) -> dict[str, Any]:
    line = {
        "column": name,
        "value": _value(table, seat, name),
        "hint": _kit(table).hints(table, seat).get(name),
    }
    if name in _BOARD:
        return line | {"label": _BOARD[name], "kind": "number", "least": 0, "most": scoring.MOST}
    column = _columns(table)[name]
    return line | {field: getattr(column, field) for field in ("label", "kind", "least", "most")}


def _value(table: Table[Any], seat: int, column: str) -> int:
    tracked = _kit(table).tracked(table, seat).get(column, 0)
    return table.pad.entered.get(f"{seat} {column}", tracked)


def _columns(table: Table[Any]) -> dict[str, scoring.Column]:
    return {column.name: column for column in scoring.columns(table.ruleset)}


def _kit(table: Table[Any]) -> Kit:
    return KITS[title_of(table.ruleset).id]
