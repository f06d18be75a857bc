"""A title's notebooks: reading their prose, and running their cells to get their tasks."""

import ast
import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from ..engine import Error, unknown
from ..shelf import Title, titles
from .tasks import Task

Kind = Literal["tutorials", "scenarios", "demos", "explorables"]

LARGEST_NOTEBOOK = 50_000_000  # bytes; stored pictures make one large
_TASK = re.compile(r"^(?:\w+\.)*(Step|Question|Guided|Puzzle)\(", re.MULTILINE)


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str]
    id: str = ""
    number: int = 0  # from 1, Markdown cells included

    @property
    def text(self) -> str:
        return "".join(self.source)


class Answer(msgspec.Struct):
    say: str
    step: str = ""  # the id of the cell to start at, if not the first
    game: str = ""  # or the title whose quick start comes before this one


class QuickStart(msgspec.Struct):
    question: str = ""  # asked before the first step
    answers: list[Answer] = msgspec.field(default_factory=list)


class About(msgspec.Struct):
    """A notebook's `snowtutor` metadata."""

    section: str = ""
    kind: Literal["lesson", "puzzle", "demo", "notebook"] | None = None
    quick_start: QuickStart | None = None
    optional: bool = False  # Go deeper passes over it


class _Metadata(msgspec.Struct):
    snowtutor: About = msgspec.field(default_factory=About)


class _File(msgspec.Struct):
    cells: Annotated[list[Cell], msgspec.Meta(min_length=1)]
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


class Fault(Error):
    """What is wrong with a notebook, and where."""

    def __init__(self, path: Path, cell: Cell | None, cause: BaseException | str) -> None:
        self.within = f", cell {cell.number} ({cell.id})" if cell else ""
        plain = isinstance(cause, str | Error)
        told = str(cause) if plain else f"{type(cause).__name__}: {cause}"
        super().__init__(f"{_shown(path)}{self.within}: {' '.join(told.split())}")


@dataclass(frozen=True)
class TaskCell:
    """A task's cell, with the Markdown that leads up to it."""

    id: str  # the cell's id, under which progress is stored
    kind: str
    title: str
    prose: str
    source: str

    @property
    def call(self) -> ast.Call:
        last = ast.parse(self.source, "the cell").body[-1]
        if not (isinstance(last, ast.Expr) and isinstance(last.value, ast.Call)):
            raise Error("A task must be the last thing in its cell.")
        return last.value

    def literal(self, field: str, default: Any) -> Any:
        """A plain value of the task, such as `teaches`, read without running the notebook."""
        given = [word.value for word in self.call.keywords if word.arg == field]
        try:
            return ast.literal_eval(given[0]) if given else default
        except ValueError:
            raise Error(
                f"Write {field} out in full: the map reads it without running it."
            ) from None


class Notebook:
    """`shelf` begins the id under which progress is stored. A bad file raises `Fault`."""

    def __init__(self, path: Path, shelf: str = "") -> None:
        self.path, self.shelf = path, shelf
        # The number in front only sets the order, so that renumbering keeps progress and links.
        self.slug = re.sub(r"^\d+-(?=.)", "", path.stem)
        stored = _read(path)
        self.cells, self.about = stored.cells, stored.metadata.snowtutor
        self.section = self.about.section
        for number, cell in enumerate(self.cells, 1):
            cell.number, cell.id = number, cell.id or f"cell-{number}"  # none before format 4.5
        first = self.cells[0]
        title, self.intro = _split_heading(first.text if first.cell_type == "markdown" else "")
        self.title, self.summary = title or self.slug, html.unescape(self.intro)
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._values: dict[int, object] = {}

    @property
    def id(self) -> str:
        return f"{self.shelf}/{self.slug}"

    @property
    def name(self) -> str:
        """Its path, for a message."""
        return _shown(self.path)

    @cached_property
    def task_cells(self) -> list[TaskCell]:
        task_cells, prose = [], []
        for cell in self.cells:
            if cell.cell_type == "markdown" and cell.number > 1:
                prose.append(cell.text)
            elif cell.cell_type == "code" and (task := _TASK.search(cell.text)):
                title, text = _split_heading("\n\n".join(prose))
                task_cells.append(TaskCell(cell.id, task[1].lower(), title, text, cell.text))
                prose = []
        return task_cells

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """By cell id. It runs the notebook, and raises `Fault` at the first cell that fails."""
        return dict(self._tasks())

    def task(self, cell_id: str) -> Task:
        """It runs the notebook only that far, as a learner waits for it."""
        return next(task for name, task in self._tasks() if name == cell_id)

    def _tasks(self) -> Iterator[tuple[str, Task]]:
        wanted = {page.id for page in self.task_cells}
        for cell, value in self.run():
            if isinstance(value, Task) != (cell.id in wanted):
                how = "Step(…), Question(…), Puzzle(…) or Guided(…), at the start of a line"
                raise Fault(self.path, cell, f"A task's cell must end with {how}.")
            if isinstance(value, Task):
                yield cell.id, value

    def broken(self) -> Fault | None:
        """Why it cannot be played, if so."""
        return None

    def run(self) -> Iterator[tuple[Cell, object]]:
        """Each code cell with the value of its last expression. It is run once, as by a kernel."""
        for cell in self.cells:
            if cell.cell_type != "code":
                continue
            if cell.number not in self._values:
                try:
                    self._values[cell.number] = self._run(cell, self._names)
                except (Exception, SystemExit) as fault:  # it is code, so a slip can raise anything
                    raise Fault(self.path, cell, fault) from fault
            yield cell, self._values[cell.number]

    def fault(self, cell_id: str, cause: BaseException | str) -> Fault:
        return Fault(self.path, next(cell for cell in self.cells if cell.id == cell_id), cause)

    def _run(self, cell: Cell, names: dict[str, Any]) -> object:
        place = f"cell {cell.number}"
        module = ast.parse(cell.text, place)
        last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
        exec(compile(module, place, "exec"), names)
        if isinstance(last, ast.Expr):
            return eval(compile(ast.Expression(last.value), place, "eval"), names)
        return None


def folder_of(kind: Kind, title: Title) -> Path | None:
    if kind == "demos":
        return title.tutorials and title.tutorials / "demos"
    folder: Path | None = getattr(title, kind)
    return folder


def files_of(kind: Kind, title: Title) -> list[Path]:
    folder = folder_of(kind, title)
    return sorted(folder.glob("[!.]*.ipynb")) if folder else []


def shelf_of(kind: Kind, title: str) -> str:
    return f"{title}/demos" if kind == "demos" else f"{kind}/{title}"


@cache
def notebooks(kind: Kind, title: str) -> list[Notebook]:
    """Those that come with a title. `own_notebooks.offered` adds the operator's."""
    known = {one.id: one for one in titles()}
    if title not in known:
        raise unknown("game", title, known)
    return [Notebook(path, shelf_of(kind, title)) for path in files_of(kind, known[title])]


def quick_start_of(title: str) -> Notebook | None:
    return next((one for one in notebooks("tutorials", title) if one.about.quick_start), None)


def demos(title: str) -> list[Notebook]:
    """Slides for a teacher, whose prose is the speaker's notes."""
    return notebooks("demos", title)


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _read(path: Path) -> _File:
    try:
        if path.stat().st_size > LARGEST_NOTEBOOK:
            raise Fault(path, None, f"It is over {LARGEST_NOTEBOOK // 10**6} MB.")
        return msgspec.json.decode(path.read_bytes(), type=_File)
    except OSError as fault:
        raise Fault(path, None, f"It cannot be read: {(fault.strerror or '').lower()}.") from None
    except (ValueError, RecursionError) as fault:
        raise Fault(path, None, f"It is not a notebook that can be used: {fault}.") from None


def _split_heading(markdown: str) -> tuple[str, str]:
    first, _, rest = markdown.partition("\n")
    if not first.startswith("#"):
        return "", markdown
    return html.unescape(first.lstrip("# ").strip()), rest.strip()
