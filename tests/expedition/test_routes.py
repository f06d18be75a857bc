"""The quick search for routes, against a plain reading of the rule."""

from random import Random

import pytest

from snowtutor.games.expedition.rules.hexes import TERRAINS, UNKNOWN, grid, priced, routes


def plainly(board, terrain, known, snares, start, ap, costs, frosts):
    """By cell, the AP, Frost and unknown cells of its best route."""
    best, changed = {start: (0, 0, 0)}, True
    while changed:
        changed = False
        for cell, (spent, frost, risks) in list(best.items()):
            if cell != start and (known[cell] == "o" or cell in snares):
                continue
            for step in board.neighbours[cell]:
                kind = list(TERRAINS).index(terrain[step])
                way = spent + costs[kind], frost + frosts[kind], risks + (known[step] == UNKNOWN)
                if way[0] <= ap and (step not in best or way < best[step]):
                    best[step], changed = way, True
    del best[start]
    return best


@pytest.mark.parametrize(("width", "height"), [(1, 1), (2, 1), (1, 12), (7, 11), (12, 12)])
def test_routes_are_the_best_and_come_cheapest_first(width, height):
    board, size = grid(width, height), width * height
    for seed in range(25):
        random = Random(seed)
        terrain = "".join(random.choices(list(TERRAINS), k=size))
        known = "".join(random.choices("????eo", k=size))
        snares, start = (random.randrange(size),), random.randrange(size)
        costs = tuple(random.choices([1, 1, 2, 4], k=4))
        frosts = tuple(random.choices([0, 0, 1, 60], k=4))
        ap = random.choice([0, 1, 4, 9, 10_000])
        found = routes(priced(board, terrain, costs, frosts), known, snares, start, ap)
        best = plainly(board, terrain, known, snares, start, ap, costs, frosts)
        assert list(found.ends) == sorted(best, key=lambda cell: (best[cell], cell))
        for end, price in best.items():
            cells = found.cells(end)
            kinds = [list(TERRAINS).index(terrain[cell]) for cell in cells]
            risks = sum(known[cell] == UNKNOWN for cell in cells)
            assert (found.ap(end), sum(frosts[kind] for kind in kinds), risks) == price
            assert cells[0] in board.neighbours[start] and cells[-1] == end
