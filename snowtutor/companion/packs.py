"""Reading an owner's pack from a workbook or CSV files, with every fault in one pass."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ..engine import Error, Game, Ruleset, listing, quoted
from ..engine.packs import BadPack, Fault, tables_of
from ..engine.start import start_game
from ..games import TITLES, find_ruleset, title_of
from .grids import MOST_SHEETS, UNREADABLE, File, Grid, grids_of, is_csv, read_file
from .layout import GUIDE, SETTINGS, Sheet, sheets_of
from .tables import Faults, Table, fit, key, nearest, sentence

OWN_NAME = "My cards"
MOST_ROWS = 300
_REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}


class Pack(NamedTuple):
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


def read_pack(ruleset: Ruleset[Any], files: Sequence[File], base: Any = None) -> Pack:
    """A table that the files lack is kept from `base`, or else from the practice pack."""
    reading = _Reading(ruleset, base or ruleset.practice_pack())
    for file in files:
        reading.open(file)
    pack = reading.build()
    return Pack(pack, reading.notes + _unplayable(ruleset, pack))


class _Reading:
    def __init__(self, ruleset: Ruleset[Any], base: Any) -> None:
        self.ruleset, self.base = ruleset, base
        self.sheets = sheets_of(ruleset.pack_type)
        self.tables: dict[str, Table] = {}
        self.parts: dict[str, Any] = msgspec.structs.asdict(base)
        if base is ruleset.practice_pack():
            self.parts["name"] = OWN_NAME
        self.told: set[tuple[str, int, str]] = set()  # one fault a cell is enough
        self.faults: list[str] = []
        self.notes: list[str] = []

    def open(self, file: File) -> None:
        try:
            grids = grids_of(file, lambda grid: max(self._fits(grid).values()))
        except Error as fault:
            self.faults.append(str(fault))
            return
        for grid in grids:
            if name := self._table_in(grid):
                self._read(self.sheets[name], grid)

    def build(self) -> Any:
        if not self.tables and not self.faults:
            raise Error(f"That is not a pack for {self.ruleset.title}. Download one, and edit it.")
        pack, faults = _assemble(self.ruleset, self.parts)
        if not self.faults:  # with a file or a sheet unread, the rest would only echo that
            self._place(faults)
        for name in self.sheets:
            if table := self.tables.get(name):
                self.faults += sorted(table.faults, key=_row_named)
                self.notes += table.notes
        if self.faults or pack is None:
            raise Faults(self.faults or [f"The {fault}." for fault in faults])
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
        # Any table that is saved from "expedition-cards.xlsx" gets a name that ends in "cards".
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

    def _read(self, sheet: Sheet, grid: Grid) -> None:
        required = [field.name for field in sheet.fields if field.required]
        table = self.tables[sheet.name] = Table(grid, sheet.columns, required or sheet.columns[:1])
        for stray in table.strays:
            if key(stray) not in _REMARKS:
                advice = f"we cannot play this column; use {listing(sheet.columns, 'or')}"
                table.fault(table.header.number, stray, advice)
        if len(table.records) > MOST_ROWS:
            table.fault(table.records[MOST_ROWS].number, "", f"keep a table to {MOST_ROWS} rows")
            return
        if not table.columns:
            return
        if absent := [name for name in sheet.columns if name not in table.columns]:
            table.notes.append(
                f"{grid.place} has no {listing(absent, 'or')}, so all count as blank."
            )
        rows = [self._row(sheet, table, index) for index in range(1, len(table.records) + 1)]
        if sheet.name == SETTINGS:
            self._settle(table, rows)
        else:
            ours = getattr(self.ruleset.practice_pack(), sheet.name)
            self.parts[sheet.name] = _labelled(sheet, rows, ours)

    def _row(self, sheet: Sheet, table: Table, index: int) -> dict[str, Any]:
        number, cells = table.records[index - 1]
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

    def _settle(self, table: Table, rows: list[dict[str, Any]]) -> None:
        if len(rows) != 1:
            table.fault(table.header.number, "", "keep exactly one row under this header")
            return
        game, ours = rows[0].pop("game"), game_word(self.ruleset)
        if key(game) not in ("", key(ours)) and "game" in table.columns:
            place = table.place(table.records[0].number, "game")
            raise Error(f"{place}: this pack is for {quoted(game)}, but we need {quoted(ours)}.")
        self.parts |= rows[0]

    def _place(self, faults: list[Fault]) -> None:
        """Give the game's own faults their rows in the file, and a spelling that mends them."""
        mended = _respelt(self.ruleset, self.parts, faults)
        miscounted = {name for name, table in self.tables.items() if table.faults}
        for fault in faults:
            table, spot = self.tables.get(fault.table), (fault.table, fault.row, fault.column)
            if spot in self.told:
                continue
            if fault.row:
                self.told.add(spot)
            if table is None or fault.row > len(table.records):
                kept = fault._replace(row=fault.row and fault.row + 1)  # as a download numbers it
                self.faults.append(
                    sentence(f"This does not fit the tables that were kept from before: {kept}")
                )
            elif fault.row:
                is_hinted = spot in mended and not fault.problem.endswith("?")
                hint = f'. Did you mean "{mended[spot]}"?' if is_hinted else ""
                table.fault(table.records[fault.row - 1].number, fault.column, fault.problem + hint)
            elif fault.table not in miscounted:
                table.faults.append(f"{table.grid.place} {fault.problem}.")


def game_word(ruleset: Ruleset[Any]) -> str:
    """Which game a pack is for. Both Snow Planner expansions share one."""
    return title_of(ruleset.id).package.replace("_", " ")


def _row_named(fault: str) -> int:
    found = re.search(r'", row (\d+)', fault)
    return int(found[1]) if found else 10**9


def _labelled(sheet: Sheet, rows: list[dict[str, Any]], ours: Sequence[Any]) -> tuple[Any, ...]:
    """A row that is still one of ours keeps our label. Any other is the owner's."""
    known = {tuple(getattr(row, name) for name in sheet.columns): row for row in ours}
    return tuple(
        known.get(tuple(row.values())) or sheet.row_type(**row, basis="own") for row in rows
    )


def _assemble(ruleset: Ruleset[Any], parts: dict[str, Any]) -> tuple[Any, list[Fault]]:
    try:
        return ruleset.pack_type(**parts), []
    except BadPack as bad:
        return None, bad.faults


def _respelt(
    ruleset: Ruleset[Any], parts: dict[str, Any], faults: list[Fault]
) -> dict[tuple[str, int, str], str]:
    """Each bad cell with its words spelt as ours are, where the game then accepts it."""
    words, trial, spellings = sorted(set(_words_in(ruleset.practice_pack()))), dict(parts), {}
    for table, _, number, column in faults[:MOST_ROWS]:
        if not number or column in ("id", "name"):  # these are the owner's own words
            continue
        if isinstance(cell := getattr(parts[table][number - 1], column), str):
            spelt = re.sub(r"[a-z]{3,}", lambda word: nearest(word[0], words) or word[0], cell)
            rows = trial[table] = list(trial[table])
            rows[number - 1] = msgspec.structs.replace(rows[number - 1], **{column: spelt})
            spellings[table, number, column] = spelt
    still = {(fault.table, fault.row, fault.column) for fault in _assemble(ruleset, trial)[1]}
    return {spot: spelt for spot, spelt in spellings.items() if spot not in still}


def _words_in(pack: Any) -> Iterator[str]:
    for rows in tables_of(pack).values():
        for row in rows:
            for cell in msgspec.structs.astuple(row):
                if isinstance(cell, str) and cell.islower():
                    yield from re.findall(r"[a-z]{3,}", cell)


def _unplayable(ruleset: Ruleset[Any], pack: Any) -> list[str]:
    """The tables for which the pack has too few cards. A pack that fits none is refused."""
    package = title_of(ruleset.id).package
    rulesets = [find_ruleset(name) for t in TITLES if t.package == package for name in t.rulesets]
    notes, is_playable = [], False
    for one in rulesets:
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
