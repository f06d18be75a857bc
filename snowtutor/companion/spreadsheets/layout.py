"""How a game's pack lies in a workbook. The sheets and columns come from the pack's own types."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from ...engine import Ruleset, listing, quoted
from ...shelf import title_of
from ..parts import companion_of
from .rows import key, nearest, plain, whole_number, yes_or_no

SETTINGS = "pack"  # the sheet of what is not a table
GUIDE = "guide"
MOST_ROWS, LONGEST_CELL = 300, 400
_LABELS = ("basis", "note")  # we work these out, so that nobody's card carries a wrong label
_PROSE = ("name", "text", "then", "otherwise")


class Field(NamedTuple):
    name: str
    shape: Any
    default: Any
    is_word_list: bool = False
    synonyms: Mapping[str, str] = {}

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
            meant = (key(cell), key(self.synonyms.get(plain(cell), cell)))
            found = [choice for choice in self._words if key(choice) in meant]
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
        if self.is_word_list:
            cell = " ".join(
                self.synonyms.get(plain(word), word) for word in cell.replace(",", " ").split()
            )
        return cell if self.name in _PROSE else plain(cell)


class Layout(NamedTuple):
    name: str
    row_type: Any
    fields: list[Field]

    @property
    def columns(self) -> list[str]:
        return [field.name for field in self.fields]


@cache
def layouts_of(ruleset: Ruleset[Any]) -> dict[str, Layout]:
    """The settings first, then each table."""
    whole: Any = inspect.type_info(ruleset.pack_type)
    gallery = companion_of(title_of(ruleset.id)).gallery
    lists, synonyms = (gallery.word_lists, gallery.synonyms) if gallery else ((), {})
    settings = [Field("game", inspect.StrType(), msgspec.NODEFAULT)]
    sheets = {SETTINGS: Layout(SETTINGS, dict, settings)}
    for part in whole.fields:
        if row := getattr(part.type, "item_type", None):
            fields = [
                Field(f.name, f.type, f.default, f.name in lists, synonyms)
                for f in row.fields
                if f.name not in _LABELS
            ]
            fields.sort(key=lambda field: field.name not in ("id", "name"))
            sheets[part.name] = Layout(part.name, row.cls, fields)
        else:
            settings.append(Field(part.name, part.type, msgspec.NODEFAULT))
    return sheets
