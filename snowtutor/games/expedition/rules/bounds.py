"""How large a new pack may be, so that listing, previewing and playing a move stay quick."""

from collections.abc import Iterator

from msgspec.structs import asdict

from snowtutor.engine.packs import Fault, tables_of

from .pack import Pack

MOST_ROWS = {
    "specializations": 20,
    "traits": 100,
    "companions": 60,
    "cards": 300,
    "events": 300,
    "choices": 1500,
    "trades": 20,
}
MOST_CHOICES = MOST_PHRASES = 12
MOST_CHARACTERS = 1000
_PHRASED = ("passive", "seasoned", "effect", "penalty", "needs")


def past_bounds(pack: Pack) -> Iterator[Fault]:
    for table, rows in tables_of(pack).items():
        if len(rows) > (most := MOST_ROWS.get(table, len(rows))):
            yield Fault(table, f"has {len(rows):,} rows; keep at most {most:,}")
            continue
        for number, row in enumerate(rows, 1):
            for column, cell in asdict(row).items():
                if problem := isinstance(cell, str) and _too_long(column, cell):
                    yield Fault(table, problem, number, column)
    for number, scene in enumerate(pack.events, 1):
        if (choices := len(pack.choices_of[scene.id])) > MOST_CHOICES:
            problem = f"it has {choices:,} choices; keep at most {MOST_CHOICES}"
            yield Fault("events", problem, number, "id")


def _too_long(column: str, cell: str) -> str:
    if len(cell) > MOST_CHARACTERS:
        return f"it has {len(cell):,} characters; keep at most {MOST_CHARACTERS:,}"
    phrases = sum(bool(part.strip()) for part in cell.split(",")) if column in _PHRASED else 0
    if phrases > MOST_PHRASES:
        return f"it has {phrases} phrases; keep at most {MOST_PHRASES}"
    return ""
