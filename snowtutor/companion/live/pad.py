"""The score pad. It starts from what the trackers know, and what is entered overrules them."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, TypedDict

from ...engine import Error, RuleId
from .. import scoring
from .table import Delta, Seat, Table
from .trackers import PadSection, trackers_at


class PadLine(TypedDict):
    column: str
    label: str
    icon: str
    kind: Literal["number", "yes-no"]
    least: int
    most: int
    value: int
    hint: str | None
    overruled: int | None  # what the trackers say, if the line was set by hand


class PadSheet(TypedDict):
    seat: int
    shared: bool  # it is the whole group's
    name: str
    lines: list[PadLine]


class PadSectionDrawn(TypedDict):
    title: str
    ask: str
    rules: list[RuleId]
    sheets: list[PadSheet]


class PadDrawn(TypedDict):
    steps: list[PadSectionDrawn]
    result: scoring.ScoresDrawn


def enter(table: Table[Any], seat: Seat, column: str, value: int) -> str:
    table.pad.step = _step_of(table, column)
    table.pad.entered[_cell(table, seat, column)] = value
    scores(table)  # which refuses an impossible number
    return f"{_name(table, seat, column)}: {value}"


def add_to_line(table: Table[Any], seat: Seat, column: str, by: Delta) -> str:
    return enter(table, seat, column, _value(table, seat, column) + by)


def follow_trackers(table: Table[Any], seat: Seat, column: str) -> str:
    table.pad.entered.pop(_cell(table, seat, column), None)
    return f"{_name(table, seat, column)} from the trackers"


def end_game(table: Table[Any], day: date) -> str:
    if table.pad.finished:
        raise Error("This game has already been ended.")
    table.pad.finished = table.over = True
    table.pad.day = day
    return "End the game"


COMMANDS = (enter, add_to_line, follow_trackers, end_game)


def scores(table: Table[Any]) -> scoring.Scores:
    sheet = scoring.score_sheet(table.ruleset)

    def numbers(seat: int, columns: Sequence[scoring.Column]) -> dict[str, int]:
        return {column.name: _value(table, seat, column.name) for column in columns}

    rows = [{"player": table.names[seat], **numbers(seat, sheet.columns)} for seat in table.seats]
    return scoring.score(table.ruleset, rows, numbers(0, sheet.group_columns))


def picture(table: Table[Any]) -> PadDrawn | None:
    sections = trackers_at(table).pad
    if not sections:
        return None
    return {"steps": [_section(table, one) for one in sections], "result": scores(table).drawn()}


def _section(table: Table[Any], section: PadSection) -> PadSectionDrawn:
    shared = _is_shared(table, section.columns[0])
    sheets: list[PadSheet] = [
        {
            "seat": seat,
            "shared": shared,
            "name": scoring.score_sheet(table.ruleset).group_title if shared else table.names[seat],
            "lines": [_line(table, seat, _column(table, name)) for name in section.columns],
        }
        for seat in ([0] if shared else table.seats)
    ]
    rules = [rule.id for rule in section.rules]
    return {"title": section.title, "ask": section.ask, "rules": rules, "sheets": sheets}


def _line(table: Table[Any], seat: int, column: scoring.Column) -> PadLine:
    trackers, by_hand = trackers_at(table), _cell(table, seat, column.name) in table.pad.entered
    return {
        "column": column.name,
        "label": column.label,
        "icon": column.icon,
        "kind": column.kind,
        "least": column.least,
        "most": column.most,
        "value": _value(table, seat, column.name),
        "hint": trackers.hints(table, seat).get(column.name),
        "overruled": trackers.tracked(table, seat).get(column.name) if by_hand else None,
    }


def _value(table: Table[Any], seat: int, column: str) -> int:
    tracked = trackers_at(table).tracked(table, seat).get(column, 0)
    return table.pad.entered.get(_cell(table, seat, column), tracked)


def _cell(table: Table[Any], seat: int, column: str) -> str:
    """The group's numbers are kept under the first seat."""
    return f"{0 if _is_shared(table, column) else seat} {column}"


def _name(table: Table[Any], seat: int, column: str) -> str:
    label = _column(table, column).label
    return label if _is_shared(table, column) else f"{table.names[seat]}'s {label}"


def _step_of(table: Table[Any], column: str) -> int:
    for number, step in enumerate(trackers_at(table).pad):
        if column in step.columns:
            return number
    raise Error("The score pad has no such line.")


def _is_shared(table: Table[Any], name: str) -> bool:
    return any(column.name == name for column in scoring.score_sheet(table.ruleset).group_columns)


def _column(table: Table[Any], name: str) -> scoring.Column:
    sheet = scoring.score_sheet(table.ruleset)
    return {column.name: column for column in (*sheet.columns, *sheet.group_columns)}[name]
