"""Writing a pack as a workbook, or as a zip of CSV files, for its owner to edit."""

import io
import zipfile
from typing import Any

from ...engine import Ruleset
from ...shelf import title_of
from ..galleries import gallery_of
from .exports import csv_file
from .layout import GUIDE, MOST_ROWS, SETTINGS, Layout, layouts_of
from .packs import OWN_NAME, game_word

Rows = list[list[str | int]]


_FOR_ALL = [
    "Each sheet is one kind of component, with one row for each. Change, add or remove rows.",
    "Rows that you leave alone stay labelled as practice. The others are labelled as yours.",
    "Put commas between the parts of a cell. For remarks of your own, add a column called notes.",
]


def pack_workbook(ruleset: Ruleset[Any], pack: Any) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    guide = book.worksheets[0]
    guide.title = GUIDE
    for line in _guide(ruleset):
        guide.append([line])
    for sheet in layouts_of(ruleset).values():
        _fill(book.create_sheet(sheet.name), sheet, _rows(ruleset, pack, sheet))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def pack_zip(ruleset: Ruleset[Any], pack: Any) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{GUIDE}.txt", "\r\n".join(_guide(ruleset)))
        for sheet in layouts_of(ruleset).values():
            archive.writestr(f"{sheet.name}.csv", csv_file(_rows(ruleset, pack, sheet)))
    return stream.getvalue()


def _guide(ruleset: Ruleset[Any]) -> list[str]:
    return [*_FOR_ALL, "", *gallery_of(title_of(ruleset.id)).guide]


def _rows(ruleset: Ruleset[Any], pack: Any, sheet: Layout) -> Rows:
    rows: Rows = [list(sheet.columns)]
    if sheet.name == SETTINGS:
        given = {"game": game_word(ruleset)}
        if pack is ruleset.practice_pack():
            given["name"] = OWN_NAME
        return [*rows, [given.get(name) or getattr(pack, name) for name in sheet.columns]]
    return rows + [
        [field.write(getattr(row, field.name)) for field in sheet.fields]
        for row in getattr(pack, sheet.name)
    ]


def _fill(page: Any, sheet: Layout, rows: Rows) -> None:
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation

    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = page.cell(number, column, None if value == "" else value)
            if isinstance(value, str) and value:
                cell.data_type, cell.number_format = "s", "@"  # "=x" and "+1 0" are not formulas
    page.freeze_panes = "A2"
    for head, field, cells in zip(page[1], sheet.fields, zip(*rows, strict=True), strict=True):
        head.font, letter = Font(bold=True), head.column_letter
        page.column_dimensions[letter].width = min(60, 3 + max(len(str(cell)) for cell in cells))
        if choices := [str(choice) for choice in field.choices if choice]:
            menu = DataValidation(type="list", formula1=f'"{",".join(choices)}"', allow_blank=True)
            menu.add(f"{letter}2:{letter}{MOST_ROWS + 1}")
            page.add_data_validation(menu)
