"""A sheet or a CSV file as a grid of tidy text, and the limits on its size."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ...engine import Error, quoted

MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 2000, 200, 50
LAST_ROW = 20_000  # blank rows count, as they take time to read
MOST_LETTERS = 5_000_000
# What stands in a workbook's cell that only looks filled, and what to do about it.
NO_RESULT, MERGED, MERGED_ACROSS, STRUCK = "=…", "^…", "<…", "~…"
UNREADABLE = {
    NO_RESULT: "the formula in {} has not been worked out; type its value",
    MERGED: "{} is merged with the cell above; give each row its own",
    MERGED_ACROSS: "{} is merged with the cell to its left; give each column its own",
    STRUCK: "{} is struck through; clear it, or take the line off",
}

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)


class File(NamedTuple):
    name: str
    data: bytes
    encoding: str = ""  # of CSV text, if its owner has named one


class Line(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]
    covered: tuple[int, ...] = ()  # by a filled cell to the left, which is harmless in a title


class Grid(NamedTuple):
    """A sheet of a workbook, or a CSV file, without its blank rows."""

    name: str
    lines: list[Line]
    is_sheet: bool = False
    notes: Sequence[str] = ()  # how its bytes were read, if that may be wrong
    is_hidden: bool = False
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()  # from 0

    @property
    def place(self) -> str:
        return f"Sheet {quoted(self.name)}" if self.is_sheet else f"File {quoted(self.name)}"


def lines_of(name: str, rows: Iterable[list[str]], *, last: str = "") -> list[Line]:
    """`last` is a closing row of the caller's own, which counts towards no limit."""
    lines: list[Line] = []
    filled = letters = 0
    for number, row in enumerate(rows, 1):
        if last and row == [last]:
            lines.append(Line(number, row))
            continue
        limit(name, number, LAST_ROW, "rows, with the blank ones")
        limit(name, letters := letters + sum(map(len, row)), MOST_LETTERS, "letters")
        if not "".join(row).strip():
            continue
        limit(name, filled := filled + 1, MOST_ROWS, "rows")
        if any(row[MOST_COLUMNS:]):
            limit(name, len(row), MOST_COLUMNS, "columns")
        if any(cells := [cell and tidy(cell) for cell in row[:MOST_COLUMNS]]):
            lines.append(Line(number, cells))
    return lines


def limit(name: str, found: int, most: int, things: str) -> None:
    if found > most:
        raise Error(f"{quoted(name)} has too many {things}: the limit is {most:,}.")


def tidy(cell: str) -> str:
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).split())
    return re.sub(r"^'(?=[=+\-@])", "", text)  # the mark with which exports keep text as text
