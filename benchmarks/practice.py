"""CPU time to deal a drill, mine a puzzle, store a piece of evidence and build a map."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from snowtutor.app.routes import Learner, page_at
from snowtutor.app.store.database import Database
from snowtutor.shelf import Title, titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.mining import mine

from .rows import machine

SEEDS = range(20)
ANSWERS = 2000


def report(measure: str, jobs: list[Callable[[], object]]) -> None:
    times = []
    for job in jobs:
        start = time.process_time()
        job()
        times.append(1000 * (time.process_time() - start))
    print(f"| {measure} | {len(times)} | {median(times):.3g} ms | {max(times):,.0f} ms |")


def mined(title: Title, seed: int) -> object:
    return next(filter(None, mine(title, seed)))


def main() -> None:
    print(machine(), "", "| Measure | Samples | Median | Slowest |", "|---|---|---|---|", sep="\n")
    kinds = [kind for title in titles() for kind in kinds_of(title)]
    report("Deal a drill", [partial(kind.drill, seed) for kind in kinds for seed in SEEDS])
    for title in titles():
        report(f"Mine a puzzle, {title.name}", [partial(mined, title, seed) for seed in SEEDS])
    with tempfile.TemporaryDirectory() as home:
        learner, rules = Learner(Database(Path(home) / "bench.db"), "0" * 32), titles()[0].rules()
        add = learner.record.add
        answers = [[rules[n % len(rules)].id] for n in range(ANSWERS)]
        report("Store an answer", [partial(add, rule, "right", "") for rule in answers])
        report("Build the map from those", [partial(page_at, learner, "#/snowcrest/know")] * 5)


if __name__ == "__main__":
    main()
