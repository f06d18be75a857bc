"""Writing a pack as a workbook, or as a zip of CSV files, for its owner to edit."""

import io
import zipfile
from collections.abc import Iterable
from typing import Any

from ..engine import Ruleset, listing
from ..games.expedition.vocabulary import MODIFIERS
from ..games.snow_planner import effects
from ..games.snowcrest import vocabulary as snowcrest
from .exports import csv_file
from .layout import GUIDE, SETTINGS, Sheet, sheets_of
from .packs import MOST_ROWS, OWN_NAME, game_word

Rows = list[list[str | int]]


def _any(words: Iterable[str]) -> str:
    return listing(words, "or")


_FOR_ALL = [
    "Each sheet is one kind of component, with one row for each. Change, add or remove rows.",
    "Rows that you leave alone stay labelled as practice. The others are labelled as yours.",
    "Put commas between the parts of a cell. For remarks of your own, add a column called notes.",
]
_GUIDES = {
    "snowcrest": [
        "villagers: 4 of the group starter, 9 own (each player's deck), and 5 or more common.",
        f"corner: such as 2 bells. Use {_any(snowcrest.RESOURCES)}.",
        "left, right: first any price, such as pay 2 juniper, pay 3 resources or pay 1 scroll.",
        "Then: gain 2 barley, gain 1 scroll, draw 2, cleanse 1, omen 1, opponents omen 1, refresh, "
        "build farm (or forge, altar, any), venerate or meditate.",
        f"A gain may count, as in gain 1 bell per forge. Count {_any(snowcrest.COUNTERS)}.",
        f"curse, lesser_curse: such as 2 resources or 1 bowl, or count {_any(snowcrest.PIECES)}.",
        "reward: like an action, without pay, per, venerate or meditate.",
        f"goal: such as 3 farms. Count {_any(snowcrest.MEASURES)}.",
    ],
    "snow planner": [
        "New Season and New Challenge share this pack. box says which game a card comes with.",
        "The base game's rules are still our practice ones.",
        f"cost: such as 2 snow, 1 bread. Use {_any(effects.COSTS)}.",
        f"reward, back, day1 to day3: amounts of {_any(map(effects.noun, effects.GAINS))}.",
        "A reward may count, as in 1 point per 2 guests.",
        f"needs, and what follows per: {_any(map(effects.noun, effects.TALLIES))}.",
        "modifiers: one for each space from the left, such as +1 0 -1.",
        "pyramid: list each row's spaces from the left, bottom row first.",
    ],
    "expedition": [
        "id: one short word, by which other rows name this one.",
        "effect, penalty: such as supplies +3, tools -1, luck +1, gold +2, ap +2, spirit -2, "
        "frost +1, all spirit +1 or all frost -2.",
        "Also: rivals supplies -2, rivals tools -1, rivals frost +1, draw 2, reveal 1, heal 1, "
        "injury sprain or card rope.",
        "needs: such as card rope, companion guide, tools 2, supplies 3 or gold 1.",
        "owned: copies in your collection. solo, versus: copies in the suggested deck.",
        "passive, seasoned: one of these words and an amount, such as hills -1.",
        *(f"{word} +1: +1 {meaning}" for word, meaning in MODIFIERS.items()),
    ],
}


def pack_workbook(ruleset: Ruleset[Any], pack: Any) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    guide = book.worksheets[0]
    guide.title = GUIDE
    for line in _guide(ruleset):
        guide.append([line])
    for sheet in sheets_of(ruleset.pack_type).values():
        _fill(book.create_sheet(sheet.name), sheet, _rows(ruleset, pack, sheet))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def pack_zip(ruleset: Ruleset[Any], pack: Any) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{GUIDE}.txt", "\r\n".join(_guide(ruleset)))
        for sheet in sheets_of(ruleset.pack_type).values():
            archive.writestr(f"{sheet.name}.csv", csv_file(_rows(ruleset, pack, sheet)))
    return stream.getvalue()


def _guide(ruleset: Ruleset[Any]) -> list[str]:
    return [*_FOR_ALL, "", *_GUIDES[game_word(ruleset)]]


def _rows(ruleset: Ruleset[Any], pack: Any, sheet: Sheet) -> Rows:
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


def _fill(page: Any, sheet: Sheet, rows: Rows) -> None:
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
