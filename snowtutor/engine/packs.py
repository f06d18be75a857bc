"""What every game's pack shares: flat tables of labelled rows, and faults that name their cell."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from .words import listing

# A rule's three bases, and "own" for a component that its owner entered.
Origin = Literal["source", "ruling", "practice", "own"]


class Fault(NamedTuple):
    table: str
    problem: str
    row: int = 0  # from 1; 0 is the whole table
    column: str = ""
    guess: str = ""  # a spelling that would mend the cell

    @property
    def advice(self) -> str:
        return f'{self.problem}. Did you mean "{self.guess}"?' if self.guess else self.problem

    def __str__(self) -> str:
        if self.row:
            return f"table {self.table}, row {self.row}, column {self.column}: {self.advice}"
        return f"table {self.table} {self.problem}"


class BadPack(ValueError):
    """Holds every fault, so that an owner can mend them in one go. It reads as the first."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(str(faults[0]))
        self.faults = faults


def repeats(table: str, rows: Sequence[Any], columns: Sequence[str]) -> Iterator[Fault]:
    """The rows that say again what an earlier one said, so that only one could be played."""
    seen = set()
    for number, row in enumerate(rows, 1):
        cells = tuple(getattr(row, column) for column in columns)
        if cells in seen:
            same = listing(f"{column} {cell}" for column, cell in zip(columns, cells, strict=True))
            yield Fault(table, f"an earlier row has {same} too; keep one", number, columns[0])
        seen.add(cells)


def tables_of(pack: msgspec.Struct) -> dict[str, tuple[Any, ...]]:
    fields = msgspec.structs.asdict(pack)
    return {name: rows for name, rows in fields.items() if isinstance(rows, tuple)}


def has_own_rows(pack: msgspec.Struct) -> bool:
    return any(row.basis == "own" for rows in tables_of(pack).values() for row in rows)
