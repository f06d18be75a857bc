"""Reading CSV text as a grid, whatever its separator."""

import codecs
import csv
import io
import re
from collections.abc import Callable

from ...engine import Error, quoted
from .grids import File, Grid, Line, lines_of

# A few names are too little to tell more code pages apart, so the others are the owner's to name.
_DETECTED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ADVICE = "choose its encoding (--encoding, in the command), or save it as UTF-8"
_SEPARATORS = ",;\t|"
_END = "\U0010fffd"  # a last line, which a quote that is left open swallows


def csv_grid(file: File, fit: Callable[[Grid], int]) -> Grid:
    text, notes = _decoded(file)
    if found := re.search("[\x00-\x08]", text):
        row = text.count("\n", 0, found.start()) + 1
        raise Error(f"{quoted(file.name)} is damaged at row {row}, or is not an xlsx or CSV file.")
    text = _without_blank_end(text.replace("\ufeff", ""))
    if not text.strip():
        raise Error(f"{quoted(file.name)} is empty.")
    readings = [Grid(file.name, _lines(file.name, text, mark), notes=notes) for mark in _SEPARATORS]
    grid = max(readings, key=fit)
    if fit(grid) == 1:  # a header of one column fits every separator, so the cells decide
        grid = min((reading for reading in readings if fit(reading)), key=_untidiness)
    last = grid.lines.pop()
    if last.cells != [_END]:
        raise Error(f"{grid.place}, row {last.number}: a quotation mark is never closed.")
    return grid


def _decoded(file: File) -> tuple[str, list[str]]:
    from charset_normalizer import from_bytes

    name = quoted(file.name)
    # Of a downloaded pack's files, those that were never saved again still have our mark.
    if file.encoding and not file.data.startswith(codecs.BOM_UTF8):
        try:
            return file.data.decode(file.encoding), []
        except LookupError:
            raise Error(
                f"There is no encoding {quoted(file.encoding)}. Try cp932 or cp1251."
            ) from None
        except ValueError:
            raise Error(f"{name} is not in {quoted(file.encoding)}. Choose another.") from None
    # The best comes first, but in a short sheet that is often UTF-8 misread as Windows-1252.
    matches = from_bytes(file.data, cp_isolation=_DETECTED)
    match = max(matches, key=lambda m: m.encoding == "utf_8" and m.multi_byte_usage, default=None)
    if match is None:
        raise Error(f"{name} is not UTF-8, UTF-16 or Windows-1252. If it is a CSV file, {_ADVICE}.")
    if match.bom or match.encoding == "utf_8" or str(match).isascii():
        return str(match), []
    used = "Windows-1252 (cp1252)" if match.encoding == "cp1252" else "UTF-16"
    return str(match), [f"{name} was read as {used}. If its letters look wrong, {_ADVICE}."]


def _without_blank_end(text: str) -> str:
    """Spreadsheets may write a million empty rows under a table."""
    filled = len(text.rstrip(f" \r\n{_SEPARATORS}"))
    end = re.compile("[\r\n]").search(text, filled)
    return text[: end.start()] if end else text


def _lines(name: str, text: str, mark: str) -> list[Line]:
    stream = io.StringIO(f"{text}\n{_END}", newline=None)
    try:
        return lines_of(name, csv.reader(stream, delimiter=mark, skipinitialspace=True), last=_END)
    except csv.Error:
        raise Error(f"{quoted(name)} has a cell that is far too long.") from None


def _untidiness(grid: Grid) -> tuple[bool, int]:
    """A wrong separator cuts a lone cell in two, or leaves the right one trailing in it."""
    rows = [line.cells for line in grid.lines]
    return any(any(cells[1:]) for cells in rows), sum(len(cells[0]) for cells in rows)
