"""Opening users' CSV files and workbooks, within limits, as grids of tidy text."""

import csv
import io
import os
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ..engine import Error, quoted
from ..engine.files import read_bytes, refuse_large

LARGEST_UNPACKED = 50_000_000
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 2000, 200, 50
MOST_CELLS = 1_500_000
# What stands in a workbook's cell that only looks filled, and what to do about it.
NO_RESULT, MERGED, MERGED_ACROSS = "=…", "^…", "<…"
UNREADABLE = {
    NO_RESULT: "this formula has no saved result; type its value",
    MERGED: "this cell is merged with the one above; give each row its own",
    MERGED_ACROSS: "this cell is merged with the one to its left; give each column its own",
}

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"')
_BOMS = {
    b"\xff\xfe\0\0": "utf-32",
    b"\0\0\xfe\xff": "utf-32",
    b"\xff\xfe": "utf-16",
    b"\xfe\xff": "utf-16",
}
_END = "\U0010fffd"  # a last line, which a quote that is left open swallows


class File(NamedTuple):
    name: str
    data: bytes


class Line(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]
    covered: tuple[int, ...] = ()  # by a filled cell to the left, which is harmless in a title


class Grid(NamedTuple):
    """A sheet of a workbook, or a CSV file, without its blank rows."""

    name: str
    lines: list[Line]
    is_sheet: bool = False
    notes: Sequence[str] = ()

    @property
    def place(self) -> str:
        return f"Sheet {quoted(self.name)}" if self.is_sheet else f"File {quoted(self.name)}"


def read_file(path: str | os.PathLike[str], kind: str) -> File:
    data = read_bytes(path, kind)
    return File(Path(path).name, data)


def grids_of(file: File, fit: Callable[[Grid], int]) -> list[Grid]:
    """A workbook's sheets, a zip's CSV files, or one CSV file. `fit` picks a CSV's separator."""
    refuse_large(quoted(file.name), len(file.data))
    if file.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Error(
            f"{quoted(file.name)} is an old or password-protected workbook. "
            "Save it as a plain xlsx or CSV file."
        )
    if not file.data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return [_csv_grid(file, fit)]
    try:
        return _unpack(file, fit)
    except Error:
        raise
    except Exception:  # zipfile and openpyxl document no list of what damage makes them raise
        raise Error(f"{quoted(file.name)} is damaged or cut short. Save it again.") from None


def _unpack(file: File, fit: Callable[[Grid], int]) -> list[Grid]:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        # zipfile never yields more than a member's stated size, so the sum is a true bound.
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise Error(f"{quoted(file.name)} is too large: the limit is 50 MB when unpacked.")
        names = archive.namelist()
        if "[Content_Types].xml" in names:
            return _sheets(file, archive)
        paths = [PurePosixPath(name) for name in names]
        tables = [path for path in paths if is_csv(path.name)]
        if not tables:
            raise Error(f"{quoted(file.name)} is not an xlsx or CSV file. Save it as one of those.")
        _limit(file.name, len(tables), MOST_SHEETS, "files")
        return [_csv_grid(File(path.name, archive.read(str(path))), fit) for path in tables]


def is_csv(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv")) and not name.startswith(".")


def _sheets(file: File, archive: zipfile.ZipFile) -> list[Grid]:
    from openpyxl import load_workbook

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
        values, formulas = (
            load_workbook(io.BytesIO(file.data), read_only=True, data_only=only).worksheets
            for only in (True, False)
        )
        _limit(file.name, len(values), MOST_SHEETS, "sheets")
        grids = []
        for sheet, twin in zip(values, formulas, strict=True):
            lines = _lines(sheet.title, _sheet_rows(sheet, twin))
            _mark_merged(lines, archive.read(twin._worksheet_path))  # type: ignore[attr-defined]
            grids.append(Grid(sheet.title, lines, is_sheet=True))
        return grids


def _mark_merged(lines: list[Line], source: bytes) -> None:
    """openpyxl's streaming reader skips merges, so a number over two cells would fill only one."""
    from openpyxl.utils import column_index_from_string

    for left, first, right, last in _MERGE.findall(source)[:MOST_ROWS]:
        column, end = (column_index_from_string(letters.decode()) for letters in (left, right))
        rows = range(int(first), int(last) + 1)
        for index, line in enumerate(lines):
            if line.number == rows.start and any(line.cells[column - 1 : column]):
                covered = {*line.covered, *range(column, min(end, MOST_COLUMNS))}
                lines[index] = line._replace(covered=tuple(covered))
            elif line.number in rows[1:] and column <= MOST_COLUMNS:
                line.cells.extend([""] * (column - len(line.cells)))
                line.cells[column - 1] = MERGED


def _sheet_rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state a wrong size, which would hide cells
    cells = 0
    for row, twins in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        cells += len(row) or 1  # blank ones too, as they take as long to read
        _limit(values.title, cells, MOST_CELLS, "cells")
        yield [
            NO_RESULT
            if _lacks_result(cell, twin)
            else ""
            if cell.value is None
            else str(cell.value)
            for cell, twin in zip(row, twins, strict=True)
        ]


def _lacks_result(cell: Any, twin: Any) -> bool:
    return bool(twin.data_type == "f" and cell.value is None and cell.data_type != "str")


def _csv_grid(file: File, fit: Callable[[Grid], int]) -> Grid:
    refuse_large(quoted(file.name), len(file.data))
    text, notes = _decode(file)
    if not text.strip():
        raise Error(f"{quoted(file.name)} is empty.")
    try:
        readings = [
            Grid(file.name, _lines(file.name, _csv_rows(text, mark)), notes=notes)
            for mark in ",;\t|"
        ]
    except csv.Error:
        raise Error(f"{quoted(file.name)} has a cell that is far too long.") from None
    grid = max(readings, key=fit)
    if fit(grid) == 1:  # a header of one column fits every separator, so the cells decide
        grid = min((reading for reading in readings if fit(reading)), key=_untidiness)
    last = grid.lines.pop()
    if last.cells != [_END]:
        raise Error(f"{grid.place}, row {last.number}: a quotation mark is never closed.")
    return grid


def _untidiness(grid: Grid) -> tuple[bool, int]:
    """A wrong separator cuts a lone cell in two, or leaves the right one trailing in it."""
    rows = [line.cells for line in grid.lines]
    return any(any(cells[1:]) for cells in rows), sum(len(cells[0]) for cells in rows)


def _csv_rows(text: str, mark: str) -> Iterator[list[str]]:
    stream = io.StringIO(f"{text}\n{_END}", newline=None)
    return csv.reader(stream, delimiter=mark, skipinitialspace=True)


def _decode(file: File) -> tuple[str, list[str]]:
    data = file.data
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8")
    if encoding == "utf-8" and data[:200].count(0) > len(data[:200]) / 8:
        odd, even = data[1:200:2].count(0), data[:200:2].count(0)
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    notes = []
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # A few names are too little to detect a code page from, so this is stated, not guessed.
        text = data.decode("cp1252", errors="replace")
        notes = [f"{quoted(file.name)} was read as Windows-1252. If a name looks wrong, use UTF-8."]
    if found := re.search("[\x00-\x08]", text):
        row = text.count("\n", 0, found.start()) + 1
        raise Error(f"{quoted(file.name)} is damaged at row {row}, or is not an xlsx or CSV file.")
    return text.replace("\ufeff", ""), notes


def _lines(name: str, rows: Iterable[list[str]]) -> list[Line]:
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        if any(row) and any(cells := [_tidy(cell) for cell in row[:MOST_COLUMNS]]):
            lines.append(Line(number, cells))
            _limit(name, len(lines) - (cells == [_END]), MOST_ROWS, "rows")
        if any(row[MOST_COLUMNS:]):
            _limit(name, len(row), MOST_COLUMNS, "columns")
    return lines


def _tidy(cell: str) -> str:
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).split())
    return re.sub(r"^'(?=[=+\-@])", "", text)  # the mark with which exports keep text as text


def _limit(name: str, found: int, most: int, things: str) -> None:
    if found > most:
        raise Error(f"{quoted(name)} has too many {things}: the limit is {most:,}.")
