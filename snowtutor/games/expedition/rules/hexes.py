"""The map's geometry and its routes.

Hexes stand on a point. Row 1 is at the top, and even rows sit half a hex to the right. A map is
a string with one letter for each cell, row by row, so it is free to copy and to use as a key.
"""

from functools import cache, lru_cache
from heapq import heappop, heappush

import msgspec

TERRAINS = {"P": "plain", "F": "forest", "H": "hills", "R": "river"}
TYPES = {
    "e": "empty",
    "n": "normal",
    "d": "danger",
    "o": "obstacle",
    "s": "source",
    "v": "settlement",
    "x": "special",
}
LETTERS = {name: letter for letter, name in TYPES.items()}
UNKNOWN = "?"
IN_PLAIN_SIGHT = "sv"
COLUMNS = "abcdefghijkl"
MOST_ROWS = 12
_UNSEEN = -1

ByTerrain = tuple[int, ...]  # in the order of TERRAINS


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.names = [f"{COLUMNS[x]}{y + 1}" for y in range(height) for x in range(width)]
        self.index = {name: cell for cell, name in enumerate(self.names)}
        cells = range(width * height)
        self.distances = [[self._steps(a, b) for b in cells] for a in cells]
        self.neighbours = [[b for b in cells if self.distances[a][b] == 1] for a in cells]
        # By cell, and the one that it was entered from: the neighbours that were not next to that.
        self.onward = [
            {a: near} | {b: [c for c in near if self.distances[b][c] > 1] for b in near}
            for a, near in enumerate(self.neighbours)
        ]

    def _steps(self, start: int, end: int) -> int:
        (y1, x1), (y2, x2) = divmod(start, self.width), divmod(end, self.width)
        across, down = (x2 - y2 // 2) - (x1 - y1 // 2), y2 - y1
        return max(abs(across), abs(down), abs(across + down))


@cache
def grid(width: int, height: int) -> Grid:
    return Grid(width, height)


@lru_cache(maxsize=1024)
def around(board: Grid, centre: int, steps: int) -> tuple[int, ...]:
    return tuple(cell for cell, away in enumerate(board.distances[centre]) if away <= steps)


def with_letter(cells: str, cell: int, letter: str) -> str:
    return cells[:cell] + letter + cells[cell + 1 :]


class Prices(msgspec.Struct, frozen=True, gc=False, eq=False):
    """A route's price is one number, so that routes compare as the rule says.

    Its places, from the highest, are AP, Frost, unknown cells, and its last cell for any tie.
    """

    board: Grid
    to_enter: tuple[int, ...]  # by cell
    cheapest: int  # the AP of the easiest terrain, as a price
    ap: int  # the price of 1 AP
    risk: int  # the price of one unknown cell


def priced(board: Grid, terrain: str, costs: ByTerrain, frosts: ByTerrain) -> Prices:
    # A route enters no cell twice, so no place can overflow into the next.
    risk = len(terrain)
    frost = risk * len(terrain)
    ap = frost * (max(frosts) * len(terrain) + 1)
    rows = zip(TERRAINS, costs, frosts, strict=True)
    by_letter = {letter: cost * ap + chill * frost for letter, cost, chill in rows}
    return Prices(board, tuple(map(by_letter.__getitem__, terrain)), min(costs) * ap, ap, risk)


class Routes(msgspec.Struct, frozen=True, gc=False):
    """The best route from one cell to each other that is in reach."""

    start: int
    ends: list[int]  # the cheapest first
    came_from: list[int]
    prices: Prices

    def ap(self, end: int) -> int:
        return sum(self.prices.to_enter[cell] for cell in self.cells(end)) // self.prices.ap

    def cells(self, end: int) -> list[int]:
        """Without the one that it starts from."""
        cells = []
        while end != self.start:
            assert end != _UNSEEN
            cells.append(end)
            end = self.came_from[end]
        cells.reverse()
        return cells


@lru_cache(maxsize=8)  # a search is soon out of date, and keeping more costs more than it saves
def routes(prices: Prices, known: str, snares: tuple[int, ...], start: int, ap: int) -> Routes:
    """As far as `ap` pays for. It sees only what the squad knows."""
    to_enter, risk, too_dear = prices.to_enter, prices.risk, (ap + 1) * prices.ap
    no_further, onward = too_dear - prices.cheapest, prices.board.onward
    ends, came_from, frontier = [], [_UNSEEN] * len(known), [start]
    came_from[start] = start
    while frontier:
        price = heappop(frontier)
        cell = price % risk
        ends.append(cell)
        if price >= no_further or ((known[cell] == "o" or cell in snares) and cell != start):
            continue
        price -= cell
        for step in onward[cell][came_from[cell]]:
            # A cell costs the same from every side, so the first way into it is the best.
            if came_from[step] == _UNSEEN:
                came_from[step] = cell
                if (total := price + to_enter[step] + step) < too_dear:
                    heappush(frontier, total + risk if known[step] == UNKNOWN else total)
    return Routes(start, ends[1:], came_from, prices)
