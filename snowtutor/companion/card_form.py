"""Entering, changing or deleting one row of a pack. Its cells are read as a workbook's are."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import product
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple, TypedDict

import msgspec
from msgspec import inspect

from ..engine import Error, Ruleset, capital
from ..engine.packs import Fault
from ..shelf import title_of
from .galleries import Caption, CardKind, Rack, gallery_of
from .spreadsheets.assembly import assemble, labelled, with_guesses
from .spreadsheets.grids import tidy
from .spreadsheets.layout import LONGEST_CELL, MOST_ROWS, Field, layouts_of
from .spreadsheets.packs import OWN_NAME, past_bounds
from .spreadsheets.rows import sentence

WHOLE = ""  # in place of a column, for a fault of the whole card

FieldKind = Literal["text", "number", "yes-no", "menu"]


class FieldDrawn(TypedDict):
    column: str
    label: str
    hint: str
    kind: FieldKind
    menu: list[tuple[str, str]]
    longest: int
    value: str


class Draft(NamedTuple):
    pack: Any  # None if the cells do not make one
    row: Any
    faults: dict[str, str]  # by column


def _name_at(parts: Mapping[str, Any], fault: Fault) -> str:
    return str(getattr(parts[fault.table][fault.row - 1], "name", "another card"))


class CardForm:
    def __init__(self, ruleset: Ruleset[Any], pack: Any, kind: CardKind, index: int | None) -> None:
        """With no index, the card is a new one."""
        self.ruleset, self.pack, self.kind, self.index = ruleset, pack, kind, index
        self.gallery = gallery_of(title_of(ruleset.id))
        self.layout = layouts_of(ruleset)[kind.table]
        self.rows = list(getattr(pack, kind.table))
        self.fields = [self._drawn(field) for field in self.layout.fields if field.name != "id"]

    def draft(self, cells: Mapping[str, str]) -> Draft:
        values, faults = {}, {}
        for field in self.layout.fields:
            cell = self._id(cells.get("name", "")) if field.name == "id" else cells.get(field.name)
            try:
                values[field.name] = field.read(tidy(cell or ""))
            except ValueError as fault:
                faults[field.name] = sentence(capital(str(fault)))
        if self.index is None and len(self.rows) >= MOST_ROWS:
            faults[WHOLE] = f"A pack holds at most {MOST_ROWS} of these."
        if faults:
            return Draft(None, None, faults)
        ours = getattr(self.ruleset.practice_pack(), self.kind.table)
        [row] = labelled(self.layout, [values], ours)
        return self._assembled(row)

    def without(self) -> Any:
        """The pack less this card, and less the rows that are parts of it."""
        assert self.index is not None
        row, parts = self.rows[self.index], self._parts()
        parts[self.kind.table] = (*self.rows[: self.index], *self.rows[self.index + 1 :])
        for table, rows in self.gallery.parts(self.pack, self.kind.table, row).items():
            parts[table] = tuple(other for other in parts[table] if other not in rows)
        pack, faults = assemble(self.ruleset, parts)
        if pack:
            return pack
        fault = faults[0]
        if fault.row:
            why = f"That does not fit {_name_at(parts, fault)}: {fault.problem}"
        else:
            why = f"Without it, the pack {fault.problem}"
        raise Error(f"{row.name} was not deleted. {sentence(why)}")

    def racks(self, draft: Draft) -> list[Rack]:
        """With only the card that shows the row."""
        name, _ = self.gallery.names(draft.pack, self.kind.table, draft.row)
        return [
            rack._replace(faces=faces)
            for rack in self.gallery.racks(draft.pack)
            if (faces := [face for face in rack.faces if face["name"] == name])
        ]

    def _parts(self) -> dict[str, Any]:
        ours = self.pack is self.ruleset.practice_pack()
        return msgspec.structs.asdict(self.pack) | ({"name": OWN_NAME} if ours else {})

    def _assembled(self, row: Any) -> Draft:
        table, at = self.kind.table, len(self.rows) if self.index is None else self.index
        parts = self._parts()
        parts[table] = (*self.rows[:at], row, *self.rows[at + 1 :])
        if self.index is None:
            for other, brought in self.gallery.brings(table, row).items():
                parts[other] += (brought,)
        pack, found = assemble(self.ruleset, parts)
        faults: dict[str, str] = {}
        for fault in with_guesses(self.ruleset, parts, found):
            if (fault.table, fault.row) == (table, at + 1) and fault.column != "id":
                faults.setdefault(fault.column, sentence(capital(fault.advice)))
            elif fault.row:
                other = _name_at(parts, fault)
                faults.setdefault(WHOLE, sentence(f"That does not fit {other}: {fault.problem}"))
            else:
                faults.setdefault(WHOLE, sentence(f"With this card, the pack {fault.problem}"))
        if pack and (past := past_bounds(self.ruleset, pack)):
            return Draft(None, row, {WHOLE: past[0]})
        return Draft(pack, row, faults)

    def _id(self, name: str) -> str:
        """Other rows may name this one by it, so it never changes."""
        if self.index is not None:
            return str(self.rows[self.index].id)
        letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall("[a-z]+", letters))[:26] or "own"
        spare = (f"{stem}-{a}{b}" for a, b in product(ascii_lowercase, repeat=2))
        taken = {row.id for row in self.rows}
        return next(one for one in (stem, *spare) if one not in taken)

    def _drawn(self, field: Field) -> FieldDrawn:
        captions = self.gallery.captions
        plain = Caption(capital(field.name.replace("_", " ")))
        caption = captions.get(f"{self.kind.table}.{field.name}", captions.get(field.name, plain))
        menu = {str(one): capital(str(one)) or "None" for one in field.choices}
        if caption.menu:
            menu = {"": "None"} if field.default == "" else {}
            menu |= caption.menu(self.pack)
        kinds: dict[type, FieldKind] = {inspect.IntType: "number", inspect.BoolType: "yes-no"}
        if self.index is not None:
            value = field.write(getattr(self.rows[self.index], field.name))
        else:
            usual = next(iter(menu), "") if field.required else field.write(field.default)
            value = {"name": f"New {self.kind.title}", **self.kind.blank}.get(field.name, usual)
        return {
            "column": field.name,
            "label": caption.label,
            "hint": caption.hint,
            "kind": "menu" if menu else kinds.get(type(field.shape), "text"),
            "menu": list(menu.items()),
            "longest": getattr(field.shape, "max_length", None) or LONGEST_CELL,
            "value": str(value),
        }
