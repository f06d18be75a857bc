"""Reading a workbook's sheets as grids, with whatever only looks filled marked as such."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from .grids import (
    MERGED,
    MOST_COLUMNS,
    MOST_LETTERS,
    NO_RESULT,
    STRUCK,
    Grid,
    Line,
    limit,
    lines_of,
)
from .xlsx_survey import Part, Survey


def xlsx_grids(name: str, parts: Iterable[tuple[str, bytes]]) -> list[Grid]:
    survey, surveyed = Survey(name), io.BytesIO()
    grids, letters = [], 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
        with zipfile.ZipFile(surveyed, "w") as archive:  # openpyxl gets these bytes and no others
            for path, data in parts:
                survey.add(path, data)
                archive.writestr(path, data)
        book = load_workbook(surveyed, read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            part = survey.parts.pop(sheet._worksheet_path)  # type: ignore[attr-defined]
            grids.append(_grid(sheet, part, survey.is_stale))
            # A workbook stores a text once, however many cells repeat it.
            letters += sum(len(cell) for line in grids[-1].lines for cell in line.cells)
            limit(name, letters, MOST_LETTERS, "letters")
    return grids


def _grid(sheet: Any, part: Part, is_stale: bool) -> Grid:
    lines = lines_of(sheet.title, _rows(sheet, part, is_stale))
    _mark_merged(lines, part.merges)
    return Grid(
        sheet.title,
        lines,
        is_sheet=True,
        is_hidden=sheet.sheet_state != "visible",
        hidden_rows=part.hidden_rows,
        hidden_columns={column - 1 for column in part.hidden_columns},
    )


def _rows(sheet: Any, part: Part, is_stale: bool) -> Iterator[list[str]]:
    """As far as the survey found cells, since some programs state a wrong size."""

    def text(cell: Any, place: tuple[int, int]) -> str:
        is_blank = cell.value is None
        if place in part.formulas and (is_stale or (is_blank and cell.data_type != "str")):
            return NO_RESULT
        if is_blank:
            return ""
        return STRUCK if cell.has_style and cell.font.strike else str(cell.value)

    rows = sheet.iter_rows(1, part.last_row, 1, part.last_column)
    for number, row in enumerate(islice(rows, part.last_row), 1):
        yield [text(cell, (number, column)) for column, cell in enumerate(row, 1)]


def _mark_merged(lines: list[Line], merges: list[str]) -> None:
    """Otherwise a number over two cells would fill only one."""
    for merge in merges:
        column, first, end, last = (bound or 1 for bound in range_boundaries(merge))
        for index, line in enumerate(lines):
            if line.number == first and any(line.cells[column - 1 : column]):
                covered = {*line.covered, *range(column, min(end, MOST_COLUMNS))}
                lines[index] = line._replace(covered=tuple(covered))
            elif first < line.number <= last and column <= len(line.cells):
                line.cells[column - 1] = MERGED
