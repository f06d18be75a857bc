"""An operator's notebooks on a site, with only those files beside them that they read."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from ...engine import Error
from ...shelf import Title
from ...tutor.own_notebooks import OwnNotebook, folders, name_notebooks, own_notebooks
from .games import installed
from .runtime import Say
from .settings import OWN

_NEEDS_A_SERVER = 'has no tasks, so it needs a server: use "snowtutor serve"'


class Own(NamedTuple):
    """Paths are those in the site's Python."""

    files: dict[str, bytes]
    folders: list[str]
    alone: str | None
    games: list[Title]


def own_for_site(alone: Path | None, named: Sequence[Path], say: Say) -> Own:
    name_notebooks(named, alone)
    books, faults = own_notebooks()
    if faults:
        raise Error("\n".join([*map(str, faults), "Nothing was published."]))
    roots = [books[0].path.parent] if alone else folders()
    places = {root: f"{OWN}/{number}" for number, root in enumerate(roots)}
    files, games = {}, []
    for book in books:
        if not book.game:
            if alone:
                raise Error(f"{alone} {_NEEDS_A_SERVER}.")
            say(f"Left out: {book.path} {_NEEDS_A_SERVER}")
            continue
        root = next(root for root in roots if book.path.is_relative_to(root))
        games.append(book.game)
        for path in _read_by(book, root):
            say(f"Publishing {path} too, as {book.path.name} reads it")
            files[f"{places[root]}/{path.relative_to(root).as_posix()}"] = path.read_bytes()
        files[f"{places[root]}/{book.path.relative_to(root).as_posix()}"] = _for_learners(book)
    if alone:
        return Own(files, [], f"{OWN}/0/{books[0].path.name}", games)
    used = [place for place in places.values() if any(f.startswith(f"{place}/") for f in files)]
    return Own(files, used, None, games)


def _read_by(book: OwnNotebook, root: Path) -> list[Path]:
    """A teacher's folder may hold marks or answers, which must not go on the web."""
    opened: set[Path] = set()
    listening, loaded = True, set(sys.modules)

    def hear(event: str, details: tuple[object, ...]) -> None:
        if listening and event == "open" and isinstance(details[0], str | Path):
            opened.add(Path(os.path.abspath(details[0])))

    sys.addaudithook(hear)  # which cannot be removed
    try:
        if fault := book.broken():
            raise Error(f"{fault} Nothing was published.")
    finally:
        listening = False
    modules = [getattr(sys.modules[name], "__file__", None) for name in sys.modules.keys() - loaded]
    opened |= {Path(name) for name in modules if name}
    # The folder may also hold Python itself, or our source.
    theirs = [Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[2]]
    theirs += [folder for game in installed() for folder in game.folders]
    theirs = [one.resolve() for one in theirs if not book.path.is_relative_to(one.resolve())]
    return sorted(
        path
        for path in opened - {book.path}
        if path.is_relative_to(root) and path.is_file() and path.suffix != ".pyc"
        if not any(map(path.is_relative_to, theirs))
    )


def _for_learners(book: OwnNotebook) -> bytes:
    """Without outputs. A demo's prose is its speaker's notes, so only its headings stay."""
    cells = []
    for cell in book.cells:
        text = cell.text
        if book.kind == "demos" and cell.cell_type == "markdown":
            text = text.partition("\n")[0] if text.startswith("#") else ""
        cells.append({"cell_type": cell.cell_type, "id": cell.id, "source": text})
    return msgspec.json.encode({"cells": cells, "metadata": {"snowtutor": book.about}})
