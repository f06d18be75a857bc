"""Score sheets: a file with one row a player."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...engine import Error, listing, quoted
from ...engine.names import name_key
from ...shelf import find_ruleset
from ..scoring import LONGEST_NAME, Column, Row, score, score_sheet
from ..setup import check_players
from .grids import UNREADABLE, File
from .opening import grids_of
from .rows import (
    DataRow,
    Faults,
    HeadedRows,
    fit,
    has_rows,
    is_number,
    key,
    whole_number,
    yes_or_no,
)

_SUMS = re.compile(r"(grand|sub|team|group|game)?totals?|average|avg")
_SUMS_OR_NAMES = ("sum", "mean")
# No player is called this: a remark has a colon or a number of words.
_REMARK = re.compile(r".*:.*|[*#(].*|(\S+ ){3,}.*")
# The keys of columns that people keep beside the scores, and that never change them.
_EXTRAS = re.compile(
    r"(grand|final|overall|total|victory|end)*(total|sum|score|point|pts|vp|result)s?"
    r"|(game|round|table|player|seat|turn|play|row|start|finish|final|starting|finishing)*"
    r"(rank|ranking|place|position|pos|order|index|name|colou?r)?(no|nr|num|number|id)?"
    r"|(play|game|start|end)?(date|day|month|year|time|timestamp|duration|minutes)(played)?"
    r"|(note|comment|remark|win|winner|player)s?|won|age|team|unnamed0"
)


class SheetRows(NamedTuple):
    rows: list[Row]
    notes: list[str]  # what was left out, or taken on trust


def read_sheet(ruleset_id: str, file: File) -> SheetRows:
    known = score_sheet(ruleset_id).columns
    sheet = _find_sheet(file, ["player", *(column.name for column in known)])
    rows: list[Row] = []
    seen: dict[str, int] = {}
    for row in sheet.data if sheet.is_whole else ():
        _check_name(sheet, row, seen)
        rows.append({"player": row.cells["player"]} | _numbers(sheet, row, known))
    if sheet.is_whole:
        together = find_ruleset(ruleset_id).cooperative
        _check_strays(sheet, [one for one in known if not (together and one.tie_break)])
        _check_asides(sheet, rows, known[0].name)
    if sheet.is_whole and not sheet.faults:
        try:
            check_players(ruleset_id, len(rows))
        except Error as fault:
            numbers = list(seen.values()) or [sheet.header.number + 1]
            span = f"rows {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"row {numbers[0]}"
            sheet.refuse(f"{sheet.grid.place}, {span}: {fault} Write one row for each.")
    if not sheet.faults:
        _check_last_row(sheet, rows)
        _check_blank_players(sheet, ruleset_id, rows)
    if sheet.faults:
        raise Faults([*(fault.text for fault in sheet.faults), *sheet.grid.notes])
    return SheetRows(rows, [*sheet.grid.notes, *sheet.notes])


def _find_sheet(file: File, names: list[str]) -> HeadedRows:
    grids = grids_of(file, lambda grid: fit(grid, names))
    if not grids:
        raise Error(f"{quoted(file.name)} has no sheet of cells.")
    filled = [grid for grid in grids if fit(grid, names) > 1 and has_rows(grid, names)]
    best = max(filled or grids, key=lambda grid: (fit(grid, names), not grid.is_hidden))
    sheet = HeadedRows(best, names, names[:2], _is_aside, has_words=False)
    for other in filled:
        if other is not best:
            hidden = ", which is hidden," * other.is_hidden
            sheet.refuse(f"{other.place}{hidden} holds scores too. Keep one game in a file.")
    return sheet


def _has_numbers(row: DataRow) -> bool:
    return any(cell for column, cell in row.cells.items() if column != "player")


def _is_aside(row: DataRow) -> bool:
    name = row.cells.get("player", "")
    if _SUMS.fullmatch(key(name)) or key(name) in _SUMS_OR_NAMES:
        return True
    return not _has_numbers(row) and bool(_REMARK.fullmatch(name[:200]))


def _check_asides(sheet: HeadedRows, rows: list[Row], column: str) -> None:
    total = sum(row.get(column, 0) for row in rows)
    for number, cells in sheet.asides:
        name, whole = cells["player"], re.fullmatch(r"(-?\d{1,9})([.,]\d*)?", cells[column])
        expected = total if key(name) == "sum" else total / max(1, len(rows))
        if key(name) in _SUMS_OR_NAMES and whole and abs(int(whole[1]) - expected) >= 1:
            problem = f"{quoted(name)} is not the {key(name)} of the others; if it is a player, "
            sheet.fault(number, "player", problem + "add an initial")
        else:
            sheet.note(number, "", f"{quoted(name)} is not taken for a player, and is left out")


def _check_strays(sheet: HeadedRows, known: Sequence[Column]) -> None:
    """A column that we do not know may be one that we miss, under another name."""
    for index, head in sheet.strays.items():
        cells = sheet.unread.get(index, [])
        is_numbering = head == "#" or (not head and index < sheet.columns["player"])
        is_extra = is_numbering or (key(head) and _EXTRAS.fullmatch(key(head)))
        likely = [
            column
            for column in known
            if column.name in sheet.absent and any(_could_score(column, cell) for cell in cells)
        ]
        if likely and not is_extra:
            sheet.stray_fault(index, _unknown_column(head, likely))
        elif head:
            sheet.notes.append(
                f"The column {quoted(head)} is not used for scoring, and is left out."
            )


def _could_score(column: Column, cell: str) -> bool:
    try:
        return bool(yes_or_no(cell) if column.kind == "yes-no" else whole_number(cell))
    except ValueError:
        return is_number(cell)


def _unknown_column(head: str, likely: list[Column]) -> str:
    from rapidfuzz import fuzz, process

    names = [column.name for column in likely]
    near = process.extractOne(head, names, scorer=fuzz.ratio, processor=key, score_cutoff=50)
    problem = "there is no such column" if head else "this column has no header"
    guess = f"Did you mean {quoted(near[0])}?" if near else f"The sheet lacks {listing(names)}."
    otherwise = 'If it does not count, call it "notes"'
    return f"{problem}, and its cells may change the scores. {guess} {otherwise}"


def _check_last_row(sheet: HeadedRows, rows: list[Row]) -> None:
    """A row of totals may go by any name. Three columns do not add up by chance."""
    *others, last = rows
    names = [name for name in last if name != "player"]
    is_sum = all(last[name] == sum(row[name] for row in others) for name in names)
    if is_sum and len(others) > 1 and sum(bool(last[name]) for name in names) > 2:
        problem = 'this row adds up the others; call it "Total", or if it is a player move it up'
        sheet.fault(sheet.data[-1].number, "", problem)


def _check_blank_players(sheet: HeadedRows, ruleset_id: str, rows: list[Row]) -> None:
    """A name with no numbers scores 0, unless the result turns on whether they played at all."""
    blank = [row for row in sheet.data if not _has_numbers(row)]
    if not blank:
        return
    played = [row for row, read in zip(rows, sheet.data, strict=True) if _has_numbers(read)]
    everyone = score(ruleset_id, rows)
    try:
        without = score(ruleset_id, played)
    except Error:  # too few for a game, so they all played
        without = everyone
    is_group = everyone.average is not None
    matters = everyone.failed != without.failed if is_group else everyone.winners != without.winners
    for number, cells in blank:
        name = quoted(cells["player"])
        if matters:
            sheet.fault(number, "", f"{name} has no numbers; write 0, or remove the row")
        else:
            sheet.note(number, "", f"{name} has no numbers, so each counts as 0")


def _check_name(sheet: HeadedRows, row: DataRow, seen: dict[str, int]) -> None:
    name, problem = row.cells["player"], ""
    if name in UNREADABLE:
        return
    if not name:
        problem = "the name is missing; write one, or remove the row"
    elif len(name) > LONGEST_NAME:
        problem = f"{quoted(name)} is too long; a name has up to {LONGEST_NAME} letters"
    elif re.search(r"([,;|] ?[-−]?\d+){2}", name):
        problem = f"{quoted(name)} holds other cells; check the row's quotes and separators"
    elif re.match(r"# ?\D", name):
        problem = f"{quoted(name)} may be a comment; take the # off, or remove the row"
    elif name_key(name) in seen:
        problem = f"{quoted(name)} is also in row {seen[name_key(name)]}; give each player one row"
    if problem:
        sheet.fault(row.number, "player", problem)
    seen.setdefault(name_key(name), row.number)


def _numbers(sheet: HeadedRows, row: DataRow, known: Sequence[Column]) -> dict[str, Any]:
    numbers: dict[str, Any] = {}
    for column in known:
        cell = row.cells.get(column.name, "")
        if cell in UNREADABLE:
            continue
        try:
            value = yes_or_no(cell) if column.kind == "yes-no" else whole_number(cell or "0")
        except ValueError as fault:
            sheet.fault(row.number, column.name, fault)
            continue
        if problem := column.fault(value):
            sheet.fault(row.number, column.name, problem)
        numbers[column.name] = value
    return numbers
