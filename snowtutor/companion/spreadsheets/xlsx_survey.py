"""One pass over a workbook's XML, before openpyxl builds anything from it.

It holds the limits, and finds what openpyxl's streaming reader skips: what is hidden or merged,
and which formulas have a result.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from xml.parsers import expat

from openpyxl.utils import coordinate_to_tuple

from ...engine import Error, quoted
from .grids import LAST_ROW, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, limit

MOST_CELLS = 1_500_000  # blank ones too
_MOST_HELD = 200_000  # tags and attributes that openpyxl keeps at once: a row, or all outside rows
_LONGEST_TAG = 1_000_000
_YES = ("1", "true")


@dataclass
class Part:
    """Rows and columns count from 1."""

    last_row: int = 0
    last_column: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[str] = field(default_factory=list)
    formulas: set[tuple[int, int]] = field(default_factory=set)


class Survey:
    def __init__(self, name: str) -> None:
        self.name = name
        self.parts: dict[str, Part] = {}
        self.is_stale = False  # its writer says that the formulas' stored results are not theirs
        self._cells = self._inside = self._held = self._sheets = 0

    def add(self, path: str, data: bytes) -> None:
        self._part = self.parts[path] = Part()
        self._rows = self._row = self._column = self._in_row = 0
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = self._refuse
        with suppress(expat.ExpatError):  # a picture, or damage that openpyxl will meet in turn
            for start in range(0, len(data), _LONGEST_TAG):
                if start - parser.CurrentByteIndex > _LONGEST_TAG:
                    self._refuse()
                parser.Parse(data[start : start + _LONGEST_TAG])

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, weight = tag.rpartition(" ")[2], 1 + len(attributes)
        if self._in_row:
            self._in_row += weight
            self._in_a_row(tag, attributes)
        elif tag == "row" and weight < 20:
            self._in_row = weight
            self._new_row(attributes)
        else:
            self._held += weight
            self._outside_rows(tag, attributes)
        if self._in_row > _MOST_HELD or self._held > _MOST_HELD or self._inside > MOST_CELLS:
            self._refuse()
        if self._cells > MOST_CELLS:
            limit(self.name, self._cells, MOST_CELLS, "cells, with the blank ones")

    def _end(self, tag: str) -> None:
        if tag.endswith(" row"):
            self._in_row = 0

    def _new_row(self, attributes: dict[str, str]) -> None:
        self._cells += 1
        self._rows += 1
        self._row, self._column = int(float(attributes.get("r", self._row + 1))), 0
        if self._row <= LAST_ROW and _is_hidden(attributes, "ht"):
            self._part.hidden_rows.add(self._row)

    def _in_a_row(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self._cells += 1
            place = attributes.get("r")
            self._column = coordinate_to_tuple(place)[1] if place else self._column + 1
            return
        self._inside += 1
        if tag in ("v", "is", "f"):
            part = self._part
            limit(self.name, max(self._row, self._rows), LAST_ROW, "rows, with the blank ones")
            limit(self.name, self._column, MOST_COLUMNS, "columns")
            part.last_row = max(part.last_row, self._row)
            part.last_column = max(part.last_column, self._column)
            if tag == "f":
                self._held += 1
                part.formulas.add((self._row, self._column))

    def _outside_rows(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            self._sheets += 1
            limit(self.name, self._sheets, MOST_SHEETS, "sheets")
        elif tag == "col" and _is_hidden(attributes, "width"):
            first, last = int(attributes["min"]), int(attributes["max"])
            self._part.hidden_columns.update(range(max(first, 1), min(last, MOST_COLUMNS) + 1))
        elif tag == "mergeCell":
            self._part.merges.append(attributes["ref"])
            limit(self.name, len(self._part.merges), MOST_ROWS, "merged cells")
        elif tag in ("calcPr", "sheetCalcPr"):
            self.is_stale |= attributes.get("fullCalcOnLoad") in _YES or any(
                attributes.get(name, "1") not in _YES for name in ("calcOnSave", "calcCompleted")
            )

    def _refuse(self, *_: object) -> None:
        raise Error(
            f"{quoted(self.name)} holds far more than a table needs. "
            "Copy the table's values into a new workbook."
        )


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in _YES or float(attributes.get(size, 1)) == 0
