"""Score sheets: a file with one row a player."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine import Error, quoted
from .grids import UNREADABLE, File, grids_of
from .scoring import LONGEST_NAME, Column, Row, columns
from .setup import check_players
from .tables import Faults, Record, Table, fit, key, whole_number, yes_or_no

_SUMS = {"total", "totals", "grandtotal", "subtotal", "sum", "average", "mean"}
# No player is called this: a remark has a colon or a number of words.
_REMARK = re.compile(r".*:.*|[*#(].*|(\S+ ){3,}.*")


class Sheet(NamedTuple):
    rows: list[Row]
    notes: list[str]  # what was left out, or taken on trust


def read_sheet(ruleset_id: str, file: File) -> Sheet:
    known = columns(ruleset_id)
    table = _find_table(file, ["player", *(column.name for column in known)])
    for stray in table.strays:
        table.notes.append(f"The column {quoted(stray)} is not used for scoring, and is left out.")
    rows: list[Row] = []
    seen: dict[str, int] = {}
    for record in table.records if table.is_whole else ():
        if _is_player(table, record):
            _check_name(table, record, seen)
            rows.append({"player": record.cells["player"]} | _numbers(table, record, known))
    if table.is_whole and not table.faults:
        try:
            check_players(ruleset_id, len(rows))
        except Error as fault:
            numbers = list(seen.values()) or [table.header.number + 1]
            span = f"rows {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"row {numbers[0]}"
            table.faults.append(f"{table.grid.place}, {span}: {fault} Write one row for each.")
    if table.faults:
        raise Faults(table.faults)
    return Sheet(rows, table.notes)


def _find_table(file: File, names: list[str]) -> Table:
    grids = grids_of(file, lambda grid: fit(grid, names))
    if not grids:
        raise Error(f"{quoted(file.name)} has no sheet of cells.")
    best = max(grids, key=lambda grid: fit(grid, names))
    table = Table(best, names, required=names[:2])
    for other in grids:
        if other is not best and fit(other, names) > 1:
            table.faults.append(f"{other.place} holds scores too. Keep one game in a file.")
    return table


def _is_player(table: Table, record: Record) -> bool:
    name = record.cells["player"]
    has_numbers = any(cell for column, cell in record.cells.items() if column != "player")
    if key(name) in _SUMS or (not has_numbers and _REMARK.fullmatch(name[:200])):
        table.note(record.number, "", f"{quoted(name)} is not taken for a player, and is left out")
        return False
    if not has_numbers:
        table.note(record.number, "", f"{quoted(name)} has no numbers, so each counts as 0")
    return True


def _check_name(table: Table, record: Record, seen: dict[str, int]) -> None:
    name, problem = record.cells["player"], ""
    if not name:
        problem = "the name is missing; write one, or remove the row"
    elif len(name) > LONGEST_NAME:
        problem = f"{quoted(name)} is too long; a name has up to {LONGEST_NAME} letters"
    elif re.search(r"([,;|] ?[-−]?\d+){2}", name):
        problem = f"{quoted(name)} holds other cells; check the row's quotes and separators"
    elif name.casefold() in seen:
        problem = f"{quoted(name)} is also in row {seen[name.casefold()]}; give each player one row"
    if problem:
        table.fault(record.number, "player", problem)
    seen.setdefault(name.casefold(), record.number)


def _numbers(table: Table, record: Record, known: Sequence[Column]) -> dict[str, Any]:
    numbers: dict[str, Any] = {}
    for column in known:
        cell = record.cells.get(column.name, "")
        if cell in UNREADABLE:
            continue
        try:
            value = yes_or_no(cell) if column.kind == "yes-no" else whole_number(cell or "0")
        except ValueError as fault:
            table.fault(record.number, column.name, fault)
            continue
        if problem := column.fault(value):
            table.fault(record.number, column.name, problem)
        numbers[column.name] = value
    return numbers
