"""How a game's pack lies in a workbook. The sheets and columns come from the pack's own types."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from ..engine import listing, quoted
from .tables import key, nearest, plain, whole_number, yes_or_no

SETTINGS = "pack"  # the sheet of what is not a table
GUIDE = "guide"
LONGEST_CELL = 400
_LABELS = ("basis", "note")  # we work these out, so that nobody's card carries a wrong label
_PROSE = ("name", "text", "then", "otherwise")
_WORD_LISTS = ("modifiers", "terrain", "weather", "mission")  # the games part these by spaces


class Field(NamedTuple):
    name: str
    shape: Any
    default: Any

    @property
    def required(self) -> bool:
        return self.default is msgspec.NODEFAULT

    @property
    def choices(self) -> Sequence[Any]:
        shapes = getattr(self.shape, "types", [self.shape])
        return [value for shape in shapes for value in getattr(shape, "values", ())]

    def read(self, cell: str) -> Any:
        """Raises a ValueError that says what to write."""
        if not cell and not self.required:
            return self.default
        if isinstance(self.shape, inspect.BoolType):
            return yes_or_no(cell)
        if isinstance(self.shape, inspect.IntType):
            return self._number(cell)
        return self._choice(cell) if self.choices else self._text(cell)

    def write(self, value: Any) -> str | int:
        return ("yes" if value else "") if isinstance(value, bool) else value

    def stand_in(self, cell: str, row: int) -> Any:
        """A value to go on with after a fault, so that the other cells are checked too."""
        if self.choices:
            return nearest(cell, self._words) or (
                self.choices[0] if self.required else self.default
            )
        if isinstance(self.shape, inspect.IntType):
            return self.shape.ge
        return f"row {row}" if self.required else self.default

    @property
    def _words(self) -> list[str]:
        return [choice for choice in self.choices if isinstance(choice, str) and choice]

    def _number(self, cell: str) -> int:
        least, most = self.shape.ge, self.shape.le
        if not cell and not least <= 0 <= most:
            raise ValueError(f"the cell is empty; write a number from {least} to {most}")
        if not least <= (number := whole_number(cell or "0")) <= most:
            raise ValueError(f"{number} cannot go here; write a number from {least} to {most}")
        return number

    def _choice(self, cell: str) -> Any:
        if self._words:
            found = [choice for choice in self._words if key(choice) == key(cell)]
        else:
            found = [choice for choice in self.choices if cell and choice == whole_number(cell)]
        if found:
            return found[0]
        problem = f"{quoted(cell)} cannot go here" if cell else "the cell is empty"
        if near := nearest(cell, self._words):
            raise ValueError(f"{problem}. Did you mean {quoted(near)}?")
        raise ValueError(f"{problem}; write {listing(self._words or self.choices, 'or')}")

    def _text(self, cell: str) -> str:
        longest = self.shape.max_length or LONGEST_CELL
        if len(cell) > longest:
            raise ValueError(f"{quoted(cell)} is too long; keep it to {longest} letters")
        if not cell and self.name == "name":
            raise ValueError("the cell is empty; write a name")
        if self.name in _WORD_LISTS:
            cell = " ".join(cell.replace(",", " ").split())
        return cell if self.name in _PROSE else plain(cell)


class Sheet(NamedTuple):
    name: str
    row_type: Any
    fields: list[Field]

    @property
    def columns(self) -> list[str]:
        return [field.name for field in self.fields]


@cache
def sheets_of(pack_type: type[msgspec.Struct]) -> dict[str, Sheet]:
    """The settings first, then each table."""
    whole: Any = inspect.type_info(pack_type)
    settings = [Field("game", inspect.StrType(), msgspec.NODEFAULT)]
    sheets = {SETTINGS: Sheet(SETTINGS, dict, settings)}
    for part in whole.fields:
        if row := getattr(part.type, "item_type", None):
            fields = [Field(f.name, f.type, f.default) for f in row.fields if f.name not in _LABELS]
            fields.sort(key=lambda field: field.name not in ("id", "name"))
            sheets[part.name] = Sheet(part.name, row.cls, fields)
        else:
            settings.append(Field(part.name, part.type, msgspec.NODEFAULT))
    return sheets
