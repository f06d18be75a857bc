"""Files as users would make them."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl

from snowtutor.companion.spreadsheets.grids import File
from snowtutor.companion.spreadsheets.workbooks import pack_workbook
from snowtutor.shelf import find_ruleset

FIXTURES = Path(__file__).parents[1] / "fixtures"


def sheet_text(game):
    return (FIXTURES / "sheets" / f"{game}.csv").read_text("utf-8")


def saved(book, name="book.xlsx"):
    stream = io.BytesIO()
    book.save(stream)
    return File(name, stream.getvalue())


def workbook_of(text):
    book = openpyxl.Workbook()
    for row in csv.reader(io.StringIO(text)):
        book.active.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in row])
    return book


def practice_book(game):
    ruleset = find_ruleset(game)
    return openpyxl.load_workbook(io.BytesIO(pack_workbook(ruleset, ruleset.practice_pack())))


def edited_pack(game, *edits):
    """The downloaded workbook, after edits of the form (sheet, row, column, value)."""
    book = practice_book(game)
    for sheet, row, column, value in edits:
        headers = [cell.value for cell in book[sheet][1]]
        book[sheet].cell(row, headers.index(column) + 1).value = value
    return saved(book)


def as_upload(file):
    """For Playwright's `set_input_files`."""
    return {"name": file.name, "mimeType": "application/octet-stream", "buffer": file.data}


def repacked(data, *swaps):
    """A workbook with these bytes swapped in its XML, as another program might write it."""
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for name in source.namelist():
            part = source.read(name)
            for old, new in swaps:
                part = part.replace(old, new)
            archive.writestr(name, part)
    return stream.getvalue()
