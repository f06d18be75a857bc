"""Reading an owner's pack from a workbook or CSV files, with every fault in one pass."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ...engine import Error, Game, Ruleset, capital, listing, quoted
from ...engine.packs import Fault
from ...engine.start import start_game
from ...shelf import find_ruleset, title_of, titles
from .assembly import assemble, labelled, with_guesses
from .grids import MOST_SHEETS, UNREADABLE, File, Grid
from .layout import GUIDE, MOST_ROWS, SETTINGS, Layout, layouts_of
from .opening import grids_of, is_csv, read_file
from .rows import Faults, HeadedRows, fit, has_rows, key, nearest, sentence

OWN_NAME = "My cards"
_REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}


class ReadPack(NamedTuple):
    pack: Any
    notes: list[str]


def pack_files(place: object) -> list[File] | None:
    """The files of a `pack=` that names a workbook, a zip, a CSV file or a folder of them."""
    if not isinstance(place, str | os.PathLike):
        return None
    path = Path(os.path.expanduser(place))
    if os.path.isdir(path):
        paths = [file for file in sorted(path.glob("*")) if is_csv(file.name)]
        if not 0 < len(paths) <= MOST_SHEETS:
            raise Error(f"A pack's folder holds 1 to {MOST_SHEETS} CSV files, but {path} does not.")
        return [read_file(file, "pack") for file in paths]
    is_table = is_csv(path.name) or path.suffix.lower() in (
        ".xlsx",
        ".xlsm",
        ".xls",
        ".ods",
        ".zip",
    )
    return [read_file(path, "pack")] if is_table else None


def read_pack(ruleset: Ruleset[Any], files: Sequence[File], base: Any = None) -> ReadPack:
    """A table that the files lack is kept from `base`, or else from the practice pack."""
    reading = _Reading(ruleset, base or ruleset.practice_pack())
    for file in files:
        reading.open(file)
    pack = reading.build()
    return ReadPack(pack, reading.notes + unplayable(ruleset, pack))


def read_upload(ruleset: Ruleset[Any], files: Sequence[File], base: Any) -> ReadPack:
    """A pack for a server to play, where one visitor's move must not hold up the others."""
    read = read_pack(ruleset, files, base)
    faults = past_bounds(ruleset, read.pack)
    if faults:
        lead = "This pack asks too much of one move. Count its rows from the one under the header."
        raise Faults([lead, *faults])
    return read


def past_bounds(ruleset: Ruleset[Any], pack: Any) -> list[str]:
    faults = (fault for one in _sharing(ruleset) for fault in one.past_bounds(pack))
    return [sentence(capital(fault)) for fault in dict.fromkeys(faults)]


class _Reading:
    def __init__(self, ruleset: Ruleset[Any], base: Any) -> None:
        self.ruleset, self.base = ruleset, base
        self.sheets = layouts_of(ruleset)
        self.tables: dict[str, HeadedRows] = {}
        self.parts: dict[str, Any] = msgspec.structs.asdict(base)
        if base is ruleset.practice_pack():
            self.parts["name"] = OWN_NAME
        self.told: set[tuple[str, int, str]] = set()  # one fault a cell is enough
        self.faults: list[str] = []
        self.notes: list[str] = []
        self.readings: list[str] = []  # encodings that were guessed, which may explain a fault

    def open(self, file: File) -> None:
        try:
            grids = grids_of(file, lambda grid: max(self._fits(grid).values()))
        except Error as fault:
            self.faults.append(str(fault))
            return
        for grid in grids:
            self.readings += grid.notes
            if grid.is_hidden and not any(has_rows(grid, s.columns) for s in self.sheets.values()):
                continue
            if name := self._table_in(grid):
                self._read(self.sheets[name], grid)

    def build(self) -> Any:
        if not self.tables and not self.faults:
            raise Error(f"That is not a pack for {self.ruleset.title}. Download one, and edit it.")
        pack, faults = assemble(self.ruleset, self.parts)
        if not self.faults:  # with a file or a sheet unread, the rest would only echo that
            self._place(faults)
        for name in self.sheets:
            if table := self.tables.get(name):
                in_order = sorted(table.faults, key=lambda fault: (not fault.row, fault.row))
                self.faults += [fault.text for fault in in_order]
                self.notes += table.notes
        if self.faults or pack is None:
            raise Faults((self.faults or [f"The {fault}." for fault in faults]) + self.readings)
        self.notes += self.readings
        if kept := [name for name in self.sheets if name not in (*self.tables, SETTINGS)]:
            self.notes.append(f"Not in your files, so kept as they were: {listing(kept)}.")
        return pack

    def _fits(self, grid: Grid) -> dict[str, int]:
        return {name: fit(grid, sheet.columns) for name, sheet in self.sheets.items()}

    def _table_in(self, grid: Grid) -> str | None:
        """By the grid's name, or failing that by its header."""
        title = key(re.sub(r"\W*\d*\W*\.\w+$", "", grid.name) if not grid.is_sheet else grid.name)
        if title.endswith(GUIDE) or not grid.lines:
            return title if title in self.sheets else None
        fits = self._fits(grid)
        # Any table that is saved from "my-cards.xlsx" gets a name that ends in "cards".
        likely = [name for name in fits if fits[name] == max(fits.values()) > 0]
        named = [name for name in likely if title.endswith(key(name))]
        named += [name for name in self.sheets if title == key(name)]
        alike = [name for name in likely if fits[name] > 1]
        near = nearest(title, self.sheets)
        name = max(named, key=len, default=None) or near or (alike[0] if len(alike) == 1 else None)
        if name in self.tables:
            self.faults.append(f"{grid.place} holds the {name} a second time. Keep one copy.")
        elif name is None and (alike or not grid.is_sheet):
            names = listing(alike or self.sheets, "or")
            self.faults.append(f"{grid.place} is not a table that we know. Name it {names}.")
        elif name is None:
            self.notes.append(f"{grid.place} is not part of a pack, and is left out.")
        return None if name in self.tables else name

    def _read(self, sheet: Layout, grid: Grid) -> None:
        required = [field.name for field in sheet.fields if field.required]
        table = self.tables[sheet.name] = HeadedRows(
            grid, sheet.columns, required or sheet.columns[:1]
        )
        for index, stray in table.strays.items():
            if stray and key(stray) not in _REMARKS:
                advice = f"we cannot play this column; use {listing(sheet.columns, 'or')}"
                table.stray_fault(index, advice)
            elif not stray and table.absent:
                advice = (
                    f"this column has no header; write {listing([*table.absent, 'notes'], 'or')}"
                )
                table.stray_fault(index, advice)
        if len(table.data) > MOST_ROWS:
            table.fault(table.data[MOST_ROWS].number, "", f"keep a table to {MOST_ROWS} rows")
            return
        if not table.columns:
            return
        if absent := [name for name in sheet.columns if name not in table.columns]:
            table.notes.append(
                f"{grid.place} has no {listing(absent, 'or')}, so all count as blank."
            )
        rows = [self._row(sheet, table, index) for index in range(1, len(table.data) + 1)]
        if sheet.name == SETTINGS:
            self._settle(table, rows)
        else:
            ours = getattr(self.ruleset.practice_pack(), sheet.name)
            self.parts[sheet.name] = labelled(sheet, rows, ours)

    def _row(self, sheet: Layout, table: HeadedRows, index: int) -> dict[str, Any]:
        number, cells = table.data[index - 1]
        row = {}
        for field in sheet.fields:
            cell = cells.get(field.name, "")
            unread = cell in UNREADABLE or (field.name not in cells and not table.is_whole)
            try:
                row[field.name] = field.stand_in("", index) if unread else field.read(cell)
            except ValueError as fault:
                unread = True
                row[field.name] = field.stand_in(cell, index)
                table.fault(number, field.name, fault)
            if unread:
                self.told.add((sheet.name, index, field.name))
        return row

    def _settle(self, table: HeadedRows, rows: list[dict[str, Any]]) -> None:
        if len(rows) != 1:
            table.fault(table.header.number, "", "keep exactly one row under this header")
            return
        game, ours = rows[0].pop("game"), game_word(self.ruleset)
        if key(game) not in ("", key(ours)) and "game" in table.columns:
            place = table.place(table.data[0].number, "game")
            raise Error(f"{place}: this pack is for {quoted(game)}, but we need {quoted(ours)}.")
        self.parts |= rows[0]

    def _place(self, faults: list[Fault]) -> None:
        """Give the game's own faults their rows in the file, and a spelling that mends them."""
        miscounted = {name for name, table in self.tables.items() if table.faults}
        for fault in with_guesses(self.ruleset, self.parts, faults):
            table, spot = self.tables.get(fault.table), (fault.table, fault.row, fault.column)
            if spot in self.told:
                continue
            if fault.row:
                self.told.add(spot)
            if table is None or fault.row > len(table.data):
                kept = fault._replace(row=fault.row and fault.row + 1)  # as a download numbers it
                self.faults.append(
                    sentence(f"This does not fit the tables that were kept from before: {kept}")
                )
            elif fault.row:
                table.fault(table.data[fault.row - 1].number, fault.column, fault.advice)
            elif fault.table not in miscounted:
                table.refuse(f"{table.grid.place} {fault.problem}.")


def game_word(ruleset: Ruleset[Any]) -> str:
    """Which game a pack is for. Titles of one package share theirs."""
    return title_of(ruleset.id).package.replace("_", " ")


def _sharing(ruleset: Ruleset[Any]) -> list[Ruleset[Any]]:
    """Every ruleset that plays with this one's pack."""
    package = title_of(ruleset.id).package
    return [find_ruleset(name) for t in titles() if t.package == package for name in t.rulesets]


def unplayable(ruleset: Ruleset[Any], pack: Any) -> list[str]:
    """The tables for which the pack has too few cards. A pack that fits none is refused."""
    notes, is_playable = [], False
    for one in _sharing(ruleset):
        for players in one.players:
            try:
                start_game(Game, one, players, seed=0, pack=pack)
            except Error as fault:
                more = "" if players == max(one.players) else " or more"
                notes.append(f"{one.title} cannot be dealt for {players}{more}. {fault}")
                break
            is_playable = True
    if not is_playable:
        raise Faults([f"{notes[0]} Add rows for the missing ones."])
    return notes
