"""What keeps a move's work small whatever the pack, and the bounds on a new pack."""

from collections.abc import Iterator

from snowtutor.engine.packs import Fault, tables_of

from .effects import GAINS, RESOURCES, amount_of, parse_items
from .pack import Pack

# In play. `base.rules.LIMITS` and `challenge.rules.LIMITS` say these to the players.
MOST_OF_A_COUNT = 999
MOST_PIECES = 20
MOST_WAITING = 100
MOST_VIPS = 99
MOST_SHUFFLES = 99
MOST_SHARED = 100
MOST_REDEALS = 50

# In a new pack.
MOST_PARTS = 8
MOST_PER = 10
MOST_COPIES = 1000

_COUNTS = frozenset((*RESOURCES, "point", "promotion"))
_REWARD_CELLS = ("reward", "back", "day1", "day2", "day3")


def most_of(kind: str) -> int:
    """In one reward. A count is one addition, while each piece is a draw or a choice."""
    return MOST_OF_A_COUNT if kind in _COUNTS else MOST_PIECES


def past_bounds(pack: Pack) -> Iterator[Fault]:
    for table, rows in tables_of(pack).items():
        if (copies := sum(getattr(row, "copies", 0) for row in rows)) > MOST_COPIES:
            yield Fault(table, f"has {copies} copies in all; keep it to {MOST_COPIES}")
        for number, row in enumerate(rows, 1):
            for column in _REWARD_CELLS:
                if problem := _excess(getattr(row, column, ""), table):
                    yield Fault(table, problem, number, column)


def _excess(reward: str, table: str) -> str:
    items = parse_items(reward, GAINS)
    if len(items) > MOST_PARTS:
        return f"a reward has at most {MOST_PARTS} parts, and this has {len(items)}"
    for item in items:
        if item.per and item.amount > MOST_PER:
            return f'"{item}" is too much; with "per", give at most {MOST_PER}'
        if item.amount > (most := most_of(item.kind)):
            return f'"{item}" is too much; give at most {amount_of(most, item.kind)}'
        if item.kind == "vip" and table == "vips":
            return "a VIP cannot give a VIP, as that would never end"
    return ""
