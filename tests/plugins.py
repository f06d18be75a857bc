"""Games from other packages, put where an install would put them, for one test."""

import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from snowtutor import shelf
from snowtutor.widgets import library

EXAMPLE = Path(__file__).parents[1] / "examples" / "snow-yard"
_PROJECT = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
EXAMPLE_ENTRIES = _PROJECT["entry-points"][shelf.GROUP]


def declare(folder, entries):
    """Write a distribution's entry points. Returns the folders that Python must search."""
    info = folder / "plugins-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plugins\nVersion: 1.0\n")
    lines = [f"[{shelf.GROUP}]", *(f"{name} = {value}" for name, value in entries.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))
    return [str(folder), str(EXAMPLE)]


def _forget():
    shelf.titles.cache_clear()
    library._guests.cache_clear()


@contextmanager
def installed(folder, entries=EXAMPLE_ENTRIES):
    before = sys.path.copy()
    sys.path[:0] = declare(folder, entries)
    _forget()
    try:
        yield
    finally:
        sys.path[:] = before
        _forget()


@contextmanager
def only(*names):
    """As on a site that was published with `--game`."""
    entries = [one for one in shelf.entry_points(group=shelf.GROUP) if one.name in names]
    _forget()
    try:
        with patch.object(shelf, "entry_points", lambda group: entries):
            yield
    finally:
        _forget()
