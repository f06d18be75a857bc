"""The notebooks that the operator has named. Listing them runs none of their code.

They are named in the environment, so that every kernel finds them. A folder is read again each
time, so a notebook that is added or changed needs no restart.
"""

import ast
import itertools
import os
import re
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ..engine import Error, unknown
from ..shelf import Title, find_ruleset, ruleset_ids, title_of, titles
from .notebooks import Cell, Fault, Kind, Notebook, TaskCell, notebooks
from .proofs import text_form

FOLDERS = "SNOWTUTOR_NOTEBOOKS"  # joined as in PATH
ALONE = "SNOWTUTOR_NOTEBOOK"
SECTION = "From your teacher"
MOST_STEPS = 100  # as many as an assignment holds
CELL_SECONDS = 10.0  # of the processor

_KINDS: dict[str | None, Kind] = {
    "lesson": "tutorials",
    "puzzle": "scenarios",
    "demo": "demos",
    "notebook": "explorables",
}


class OwnNotebook(Notebook):
    """`kind` is "explorables" for one without tasks, which needs a server and has no `game`."""

    game: Title | None = None

    def __init__(self, path: Path, root: Path) -> None:
        super().__init__(path, "own")
        self.slug = _slug("-".join([*path.parent.relative_to(root).parts, self.slug]))
        self.section = f"{SECTION}: {self.section}" if self.section else SECTION
        self.kind = _KINDS.get(self.about.kind) or self._kind_by_content()
        if self.kind == "explorables":
            return
        if not 0 < len(self.task_cells) <= MOST_STEPS:
            raise Fault(path, None, f"It must have from 1 to {MOST_STEPS} tasks.")
        ids = [cell.id for cell in self.cells]
        for page in self.task_cells:
            try:
                if ids.count(page.id) > 1:
                    raise Error("Another cell has the same id.")
                ruleset = self._ruleset(page)
                self.game = self.game or title_of(ruleset)
                if title_of(ruleset) is not self.game:
                    raise Error(f"A notebook is for one game, and this is for {self.game.name}.")
                _check_listing(page, ruleset)
            except (Error, SyntaxError) as fault:
                raise self.fault(page.id, fault) from None
        assert self.game
        self.shelf = f"own/{self.game.id}/{self.kind}"

    def broken(self) -> Fault | None:
        return self._trial

    @cached_property
    def _trial(self) -> Fault | None:
        """Lay out and play each task, as when its cell shows. One without tasks is not run."""
        try:
            tasks = self.tasks if self.game else {}
        except Fault as fault:
            return fault
        for name, task in tasks.items():
            try:
                with _time_limit():
                    text_form(task)
            except Exception as fault:
                return self.fault(name, fault)
        return None

    def _kind_by_content(self) -> Kind:
        kinds = {page.kind for page in self.task_cells}
        if not kinds:
            return "explorables"
        if self.path.parent.name == "demos":
            return "demos"
        return "scenarios" if kinds == {"puzzle"} else "tutorials"

    def _ruleset(self, page: TaskCell) -> str:
        """The task's first argument; if that is a name, the ruleset that the notebook mentions."""
        for given in page.call.args[:1]:
            if isinstance(given, ast.Constant) and not isinstance(given.value, int):  # a Script's
                return find_ruleset(str(given.value)).id
        code = "\n".join(cell.text for cell in self.cells if cell.cell_type == "code")
        for name in re.findall(r"""["']([\w-]+)(?=["'])""", code):
            if name in ruleset_ids():
                return str(name)
        raise Error(f"Name the task's ruleset, one of: {', '.join(ruleset_ids())}.")

    def _run(self, cell: Cell, names: dict[str, Any]) -> object:
        """As in Jupyter, files and modules beside the notebook are in reach."""
        folder = str(self.path.parent)
        sys.path.append(folder)
        try:
            with chdir(folder), _time_limit():
                return super()._run(cell, names)
        finally:
            sys.path.remove(folder)


class Found(NamedTuple):
    books: list[OwnNotebook]
    faults: list[Fault]


def name_notebooks(folders: Sequence[Path] = (), alone: Path | None = None) -> None:
    """For this process and those that it starts. With `alone`, the app is that one notebook."""
    places = [folder.expanduser().resolve() for folder in folders]
    for folder in places:
        if not folder.is_dir():
            raise Error(f"There is no folder {folder}.")
        if os.pathsep in str(folder):
            raise Error(f'The path of a folder of notebooks cannot hold "{os.pathsep}": {folder}.')
    if alone and places:
        raise Error("Name one notebook, or --notebooks with a folder, but not both.")
    if alone:
        alone = alone.expanduser().resolve()
        if alone.is_dir():
            raise Error(f"{alone} is a folder. For a folder, use --notebooks.")
        if alone.suffix != ".ipynb":
            raise Error(f"{alone} is not a notebook: its name must end in .ipynb.")
        OwnNotebook(alone, alone.parent)
    os.environ[FOLDERS] = os.pathsep.join(map(str, places))
    os.environ[ALONE] = str(alone or "")


def folders() -> list[Path]:
    return [Path(name) for name in os.environ.get(FOLDERS, "").split(os.pathsep) if name]


def lone_notebook() -> OwnNotebook | None:
    """The notebook that is the whole app, if one is."""
    if not os.environ.get(ALONE):
        return None
    books, faults = own_notebooks()
    if faults:
        raise faults[0]
    return books[0]


def own_notebooks() -> Found:
    alone = os.environ.get(ALONE)
    return read_notebooks([Path(alone)] if alone else folders())


def offered(kind: Kind, title: str) -> list[Notebook]:
    """What the app shows: the operator's notebooks, and then the title's."""
    own = [b for b in own_notebooks().books if b.game and (b.kind, b.game.id) == (kind, title)]
    return [*own, *([] if os.environ.get(ALONE) else notebooks(kind, title))]


def own_faults() -> list[Fault]:
    """It runs those that have tasks."""
    books, faults = own_notebooks()
    return [*faults, *(fault for book in books if (fault := book.broken()))]


def served_whole() -> dict[str, Notebook]:
    """Those without tasks, by the last words of their address: `GAME/NAME`, or the operator's."""
    theirs = {book.slug: book for book in own_notebooks().books if book.kind == "explorables"}
    return {
        f"{title.id}/{book.slug}": book
        for title in titles()
        for book in offered("explorables", title.id)
    } | theirs


def read_notebooks(places: Sequence[Path]) -> Found:
    """Each place is a notebook or a folder of them."""
    books: dict[str, OwnNotebook] = {}
    faults = []
    for place in places:
        root = place if place.is_dir() else place.parent
        for path in _within(place) if place.is_dir() else [place]:
            book = _opened(path, root, _stamp(path))
            if isinstance(book, Fault):
                faults.append(book)
            elif (first := books.setdefault(book.id, book)).path != path:
                faults.append(Fault(path, None, f"Rename it: its address is that of {first.path}."))
    return Found(list(books.values()), faults)


def add_notebook(name: str, content: bytes) -> Path:
    """To the first folder, under a name that is free, unless the very same is already there."""
    folder, stem = folders()[0], re.sub(r"^(\d+-)+", "", Path(name).stem)
    taken = {book.slug for book in own_notebooks().books}
    for n in itertools.count(1):
        path = folder / (f"{stem}-{n}.ipynb" if n > 1 else f"{stem}.ipynb")
        if not (os.path.lexists(path) or _slug(path.stem) in taken):
            create(path, content)
            break
        with suppress(OSError):
            if path.read_bytes() == content:
                break
    return path


def create(path: Path, content: bytes) -> None:
    """Never overwrites, and leaves no half of a file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
    except OSError as fault:
        there = "It is already there, and is left as it is." if os.path.lexists(path) else ""
        raise Fault(path, None, there or cannot_write(fault)) from None
    try:
        with file:
            file.write(content)
    except OSError as fault:
        path.unlink()
        raise Fault(path, None, cannot_write(fault)) from None


def cannot_write(fault: OSError) -> Error:
    return Error(f"It cannot be written: {(fault.strerror or '').lower()}.")


def _within(folder: Path) -> list[Path]:
    """Not in hidden folders, such as Jupyter's checkpoints, nor in a Python environment."""
    found: list[Path] = []
    for place, inner, files in os.walk(folder):
        inner[:] = [
            name
            for name in inner
            if not (name.startswith(".") or os.path.exists(Path(place, name, "pyvenv.cfg")))
        ]
        found += [Path(place, name) for name in files if re.fullmatch(r"[^.].*\.ipynb", name)]
    return sorted(found)


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):  # reading it will say why
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


@lru_cache(maxsize=2000)
def _opened(path: Path, root: Path, _stamp: object) -> OwnNotebook | Fault:
    try:
        return OwnNotebook(path, root)
    except Fault as fault:
        return fault


def _slug(name: str) -> str:
    """One word of an address, unlike that of any notebook that comes with a title."""
    plain = "-".join(re.findall(r"[a-z0-9_]+", name.lower()))[:60]
    mark = "" if plain == name else sha256(os.fsencode(name)).hexdigest()[:6]
    return "-".join(filter(None, ["own", plain, mark]))


def _check_listing(page: TaskCell, ruleset: str) -> None:
    """What the map reads of a task."""
    known = [rule.id for rule in find_ruleset(ruleset).rules]
    teaches = page.literal("teaches", ())
    if not isinstance(teaches, list | tuple):
        raise Error("Its teaches must be a list of rule ids.")
    for name in teaches:
        if name not in known:
            raise unknown("rule", name, known)
    if page.literal("grade", 1) not in (1, 2, 3):
        raise Error("Its grade must be 1, 2 or 3.")


@contextmanager
def _time_limit() -> Iterator[None]:
    """An endless loop must not stop the other notebooks. Windows and browsers have no timer."""
    elsewhere = threading.current_thread() is not threading.main_thread()
    if sys.platform == "win32" or sys.platform == "emscripten" or elsewhere:
        yield
        return

    def stop(*_: object) -> None:
        raise Error(f"It was stopped after {CELL_SECONDS:g} seconds. Is there an endless loop?")

    usual = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, CELL_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual)
