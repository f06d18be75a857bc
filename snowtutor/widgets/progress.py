"""A progress bar: a widget in a notebook, a line in a terminal, and nothing anywhere else."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display

T = TypeVar("T")
_WIDTH = 20


class _Bar(ipywidgets.IntProgress):  # type: ignore[misc]
    def __repr__(self) -> str:
        return f"Playing {self.max} games"


def with_progress(games: Iterable[T], total: int) -> Iterator[T]:
    bar = None
    if hasattr(get_ipython(), "kernel"):
        bar = _Bar(max=total, description=f"0 of {total}")
        display(bar)  # type: ignore[no-untyped-call]
    for done, game in enumerate(games, 1):
        if bar:
            bar.value, bar.description = done, f"{done} of {total}"
        elif sys.stderr.isatty():
            line = f"\r[{'#' * (_WIDTH * done // total):{_WIDTH}}] {done} of {total}"
            print(line, end="\n" * (done == total), file=sys.stderr, flush=True)
        yield game
