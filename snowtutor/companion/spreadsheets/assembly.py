"""Putting a pack together from rows, and finding the spelling that would mend a cell."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from ...engine import Ruleset
from ...engine.packs import BadPack, Fault, tables_of
from .layout import MOST_ROWS, Layout
from .rows import nearest


def labelled(sheet: Layout, rows: list[dict[str, Any]], ours: Sequence[Any]) -> tuple[Any, ...]:
    """A row that is still one of ours keeps our label. Any other is the owner's."""
    known = {tuple(getattr(row, name) for name in sheet.columns): row for row in ours}
    return tuple(
        known.get(tuple(row.values())) or sheet.row_type(**row, basis="own") for row in rows
    )


def assemble(ruleset: Ruleset[Any], parts: dict[str, Any]) -> tuple[Any, list[Fault]]:
    try:
        return ruleset.pack_type(**parts), []
    except BadPack as bad:
        return None, bad.faults


def with_guesses(ruleset: Ruleset[Any], parts: dict[str, Any], faults: list[Fault]) -> list[Fault]:
    mended = _respelt(ruleset, parts, faults)
    return [
        fault._replace(guess=fault.guess or mended.get((fault.table, fault.row, fault.column), ""))
        for fault in faults
    ]


def _respelt(
    ruleset: Ruleset[Any], parts: dict[str, Any], faults: list[Fault]
) -> dict[tuple[str, int, str], str]:
    """Each bad cell with its words spelt as ours are, where the game then accepts it."""
    words, trial, spellings = sorted(set(_words_in(ruleset.practice_pack()))), dict(parts), {}
    for fault in faults[:MOST_ROWS]:
        table, number, column = fault.table, fault.row, fault.column
        if not number or column in ("id", "name"):  # these are the owner's own words
            continue
        if isinstance(cell := getattr(parts[table][number - 1], column), str):
            spelt = re.sub(r"[a-z]{3,}", lambda word: nearest(word[0], words) or word[0], cell)
            rows = trial[table] = list(trial[table])
            rows[number - 1] = msgspec.structs.replace(rows[number - 1], **{column: spelt})
            spellings[table, number, column] = spelt
    still = {(fault.table, fault.row, fault.column) for fault in assemble(ruleset, trial)[1]}
    return {spot: spelt for spot, spelt in spellings.items() if spot not in still}


def _words_in(pack: Any) -> Iterator[str]:
    for rows in tables_of(pack).values():
        for row in rows:
            for cell in msgspec.structs.astuple(row):
                if isinstance(cell, str) and cell.islower():
                    yield from re.findall(r"[a-z]{3,}", cell)
