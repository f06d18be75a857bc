"""Finding a table in a grid by its headers, and reading numbers as people write them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...engine import Error, listing, quoted
from .grids import MERGED_ACROSS, NO_RESULT, UNREADABLE, Grid, Line

MOST_FAULTS_SHOWN = 100
_TITLE_ROWS = 50
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_NUMBER = re.compile(r"[+-]? ?[0-9]{1,9}([.,][0-9]{0,20})?(e[+-]?0?[0-9])?")
_AMOUNT = re.compile(r"[(+-]? ?[0-9]{1,3}\)?( [a-z]+)?")  # such as (2), or 3 cards
_WIDE = {0xFF01 + n: 0x21 + n for n in range(94)}  # as East Asian keyboards type them
_THOUSANDS = re.compile(r".*[.,][0-9]{3}")  # 1.000 is one, or a thousand
_YES = {"yes", "yeah", "yep", "true", "on", "ja", "oui", "si", "sí", "wahr", "vrai", *"ytx1✓✔☑✅"}
_NO = {"no", "nope", "none", "false", "off", "nein", "non", "falsch", "faux", "", *"nf0-☐❌"}


class Faults(Error):
    """Everything that is wrong with a file, each fault with its place."""

    def __init__(self, faults: Sequence[str]) -> None:
        self.faults = list(faults[:MOST_FAULTS_SHOWN])
        if more := len(faults) - len(self.faults):
            self.faults.append(f"There are {more} more.")
        super().__init__("\n".join(self.faults))


class RowFault(NamedTuple):
    text: str
    row: int = 0  # 0 if it is about the whole sheet


class DataRow(NamedTuple):
    number: int
    cells: dict[str, str]


class HeadedRows:
    """The rows under a grid's header. What is amiss goes to `faults`, or to `notes` if harmless.

    A row that `is_aside`, such as a total, is left out unchecked. `has_words` says whether a row
    may be all words, with no number to tell it from a title.
    """

    def __init__(
        self,
        grid: Grid,
        known: Collection[str],
        required: Collection[str],
        is_aside: Callable[[DataRow], bool] = lambda _: False,
        *,
        has_words: bool = True,
    ) -> None:
        self.grid, self._is_aside, self._has_words = grid, is_aside, has_words
        self.faults: list[RowFault] = []
        self.notes: list[str] = []
        self.columns: dict[str, int] = {}
        self.absent: list[str] = []  # known columns that it lacks
        self.strays: dict[int, str] = {}  # headers that are nothing like a known one, or blank
        self.unread: dict[int, list[str]] = {}  # the filled cells under those
        self.data: list[DataRow] = []
        self.asides: list[DataRow] = []
        self.is_whole = False  # its header is sound
        header = header_of(grid, known)
        if header is None:
            names = listing(map(quoted, required))
            self.refuse(f"{grid.place} has no header row. Add one that names {names}.")
            return
        self.header = header
        misspelt = self._read_header(known)
        self.absent = [name for name in known if name not in (*self.columns, *misspelt)]
        for name in required:
            if name in self.absent:
                self.fault(header.number, "", f"the header needs a column {quoted(name)}")
        self.is_whole = not self.faults
        for line in grid.lines:
            if line.number > header.number:
                self._read_line(line)
            elif line.number < header.number and self._looks_like_a_row(line):
                problem = "this row is above the header; move it below, or remove it"
                self.fault(line.number, "", problem)
        self._check_hidden()

    def place(self, row: int, column: str = "") -> str:
        return f"{self.grid.place}, row {row}" + (f", column {quoted(column)}" if column else "")

    def fault(self, row: int, column: str, problem: object) -> None:
        self.faults.append(RowFault(f"{self.place(row, column)}: {sentence(problem)}", row))

    def refuse(self, text: str) -> None:
        self.faults.append(RowFault(text))

    def note(self, row: int, column: str, remark: str) -> None:
        self.notes.append(f"{self.place(row, column)}: {sentence(remark)}")

    def stray_fault(self, index: int, problem: str) -> None:
        self.fault(self.header.number, self.strays[index] or column_letter(index), problem)

    def _check_hidden(self) -> None:
        """Nobody can tell whether what is hidden was meant to count."""
        if self.grid.is_hidden and self.data:
            self.refuse(f"{self.grid.place} is hidden. Unhide it, or delete it.")
        for row in self.data:
            if row.number in self.grid.hidden_rows:
                self.fault(row.number, "", "this row is hidden; unhide it, or delete it")
        for name, index in self.columns.items():
            is_filled = any(row.cells[name] not in ("", "0") for row in self.data)
            if index in self.grid.hidden_columns and is_filled:
                problem = "this column is hidden; unhide it, or delete it"
                self.fault(self.header.number, name, problem)

    def _read_header(self, known: Collection[str]) -> set[str]:
        by_key, misspelt = {key(name): name for name in known}, set()
        for index, cell in enumerate(self.header.cells):
            name = by_key.get(key(cell))
            if name in self.columns:
                self.fault(self.header.number, cell, "this column is there twice; keep one")
            elif name:
                self.columns[name] = index
            elif near := nearest(cell, known):
                misspelt.add(near)
                problem = f"there is no such column. Did you mean {quoted(near)}?"
                self.fault(self.header.number, cell, problem)
            elif cell:
                self.strays[index] = cell
        return misspelt

    def _looks_like_a_row(self, line: Line) -> bool:
        """Rather than like a title. Sorting a sheet along with its header puts rows above it."""
        filled = [cell for n, cell in enumerate(line.cells) if cell and n in self.columns.values()]
        if filled and (filled[0].startswith("#") or filled[0].endswith(":")):
            return False  # a comment, or a label such as "Round:"
        has_number = any(is_number(cell) for cell in filled)
        is_mostly_filled = 2 * len(filled) > len(self.columns)
        if len(self.columns) == 1:
            return any(cell[0].isdigit() for cell in filled)
        return len(filled) > 1 and (has_number or (self._has_words and is_mostly_filled))

    def _read_line(self, line: Line) -> None:
        heads, cells = self.header.cells, line.cells
        found = {name: cells[n] if n < len(cells) else "" for name, n in self.columns.items()}
        if all(key(cell) == key(name) for name, cell in found.items()):
            return  # the header again, as on a second page
        if cells[0].startswith(("#", "```")) and not any(cells[1:]):
            return
        if self._is_aside(DataRow(line.number, found)):
            self.asides.append(DataRow(line.number, found))
            return
        width = max(n for n, head in enumerate(heads, 1) if head)
        if not self.grid.is_sheet and (spilt := next(filter(None, cells[width:]), "")):
            problem = (
                f"{quoted(spilt)} is past the last column; put quotes round a cell with a comma"
            )
            self.fault(line.number, "", problem)
            return
        if not self.grid.is_sheet and len(cells) < width:
            self.note(line.number, "", "the row stops short, so its last cells count as blank")
        for n, cell in enumerate(cells):
            if cell and not any(heads[n : n + 1]):
                self.strays[n] = ""
                self.note(line.number, "", f"{quoted(cell)} has no header, and is left out")
            if cell and n in self.strays:
                self.unread.setdefault(n, []).append(cell)
        found |= {name: MERGED_ACROSS for name, n in self.columns.items() if n in line.covered}
        for name, cell in found.items():
            if cell in UNREADABLE:
                place = f"{column_letter(self.columns[name])}{line.number}"
                self.fault(line.number, name, UNREADABLE[cell].format(place))
        if any(found.values()):
            self.data.append(DataRow(line.number, found))


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def sentence(text: object) -> str:
    return str(text) if str(text).endswith((".", "?")) else f"{text}."


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """A header without its letter case, spaces and underscores."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name[:200]).casefold())


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name of which this is a slip of the fingers."""
    from rapidfuzz.distance import OSA

    distances = {name: OSA.distance(key(word), key(name)) for name in known}
    near = [name for name, gap in distances.items() if gap <= (2 if len(key(name)) > 6 else 1)]
    return min(near, key=distances.__getitem__, default=None) if key(word) else None


def fit(grid: Grid, known: Collection[str]) -> int:
    """How many of the known columns the grid's header has."""
    header = header_of(grid, known)
    return _matches(header, set(map(key, known))) if header else 0


def header_of(grid: Grid, known: Collection[str]) -> Line | None:
    keys = set(map(key, known))
    best = max(grid.lines[:_TITLE_ROWS], key=lambda line: _matches(line, keys), default=None)
    return best if best and _matches(best, keys) else None


def has_rows(grid: Grid, known: Collection[str]) -> bool:
    """Rather than only a header, as a template has."""
    table = HeadedRows(grid, known, required=())
    return any(any(cell not in ("", NO_RESULT) for cell in r.cells.values()) for r in table.data)


def _matches(line: Line, keys: set[str]) -> int:
    return len(keys.intersection(map(key, line.cells)))


def plain(cell: str) -> str:
    """In lower case, with every kind of dash as a minus sign."""
    return cell.translate(_DASHES).lower()


def is_number(cell: str) -> bool:
    """Whether it stands for one amount, however it is written. A date or a time does not."""
    text = plain(cell.translate(_WIDE))
    return cell == NO_RESULT or bool(_NUMBER.fullmatch(text) or _AMOUNT.fullmatch(text))


def whole_number(cell: str) -> int:
    text = plain(cell.translate(_WIDE))
    if _NUMBER.fullmatch(text) and not _THOUSANDS.fullmatch(text):
        number = Fraction(text.replace(",", ".").replace(" ", ""))
        if number.denominator == 1:
            return int(number)
    raise ValueError(f"{quoted(cell)} is not a plain whole number; write one such as 3")


def yes_or_no(cell: str) -> bool:
    word = re.sub(r"[.,]0*$|(?<=\w)!$|\ufe0f", "", plain(cell))
    if word not in _YES | _NO:
        raise ValueError(f"{quoted(cell)} is not clear; write yes or no")
    return word in _YES
