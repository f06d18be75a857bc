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

ByTerrain = tuple[int, ...]  # in the order of TERRAINS


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.names = [f"{COLUMNS[x]}{y + 1}" for y in range(height) for x in range(width)]
        self.index = {name: cell for cell, name in enumerate(self.names)}
        cells = range(width * height)
        self.distances = [[self._steps(a, b) for b in cells] for a in cells]
        self.neighbours = [[b for b in cells if self.distances[a][b] == 1] for a in cells]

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


class Route(msgspec.Struct, frozen=True, gc=False):
    ap: int
    frost: int
    cells: tuple[int, ...]  # without the one that it starts from


@lru_cache(maxsize=64)
def _prices(terrain: str, costs: ByTerrain, frosts: ByTerrain) -> list[tuple[int, int]]:
    prices = dict(zip(TERRAINS, zip(costs, frosts, strict=True), strict=True))
    return list(map(prices.__getitem__, terrain))


@lru_cache(maxsize=512)
def routes(
    board: Grid,
    terrain: str,
    known: str,
    snares: tuple[int, ...],
    start: int,
    ap: int,
    costs: ByTerrain,
    frosts: ByTerrain,
) -> dict[int, Route]:
    """The best route to each other cell that `ap` pays for. It sees only what the squad knows."""
    prices, neighbours = _prices(terrain, costs, frosts), board.neighbours
    best: dict[int, Route] = {}
    queued = [False] * len(terrain)
    queued[start] = True
    # Of two routes that cost the same, the one with fewer unknown cells is the safer.
    frontier: list[tuple[int, int, int, int, tuple[int, ...]]] = [(0, 0, 0, start, ())]
    while frontier:
        spent, frost, risks, cell, cells = heappop(frontier)
        if cells:
            best[cell] = Route(spent, frost, cells)
            if known[cell] == "o" or cell in snares:
                continue
        if spent >= ap:  # no cell is free
            continue
        for step in neighbours[cell]:
            # A cell costs the same from every side, so the first way into it is the best.
            if not queued[step]:
                queued[step] = True
                cost, chill = prices[step]
                if spent + cost <= ap:
                    risk = risks + (known[step] == UNKNOWN)
                    heappush(frontier, (spent + cost, frost + chill, risk, step, (*cells, step)))
    return best
