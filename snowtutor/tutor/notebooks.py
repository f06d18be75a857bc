"""The shipped notebooks: reading their prose, and running their cells to get their tasks."""

import ast
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from ..shipped import NOTEBOOKS
from .tasks import Task

Kind = Literal["tutorials", "scenarios"]

_TASK = re.compile(r"^(Step|Question|Guided|Puzzle)\(", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    """A task's cell, with the Markdown that leads up to it."""

    id: str  # the cell's id, under which progress is stored
    kind: str
    title: str
    prose: str
    source: str

    def literal(self, field: str, default: Any) -> Any:
        """A plain value of the task, such as `teaches`, read without running the notebook."""
        call = ast.parse(self.source).body[-1]
        assert isinstance(call, ast.Expr) and isinstance(call.value, ast.Call)
        given = [word.value for word in call.value.keywords if word.arg == field]
        return ast.literal_eval(given[0]) if given else default


class Notebook:
    def __init__(self, path: Path) -> None:
        self.path = path
        # The number in front only sets the order, so that renumbering keeps progress and links.
        self.slug = re.sub(r"^\d+-", "", path.stem)
        self.id = f"{path.parent.parent.name}/{path.parent.name}/{self.slug}"
        data = json.loads(path.read_text("utf-8"))
        self.cells: list[dict[str, Any]] = data["cells"]
        self.section: str = data["metadata"].get("snowtutor", {}).get("section", "")
        self.title, self.summary = _split_heading(_source(self.cells[0]))

    @cached_property
    def pages(self) -> list[Page]:
        pages, prose = [], []
        for cell in self.cells[1:]:
            if cell["cell_type"] == "markdown":
                prose.append(_source(cell))
            elif task := _TASK.search(_source(cell)):
                title, text = _split_heading("\n\n".join(prose))
                pages.append(Page(cell["id"], task[1].lower(), title, text, _source(cell)))
                prose = []
        return pages

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """By cell id. Only shipped notebooks are ever run."""
        names: dict[str, Any] = {}
        tasks = {}
        for cell in self.cells:
            if cell["cell_type"] == "code":
                value = _run(_source(cell), f"{self.path.name}, cell {cell['id']}", names)
                if isinstance(value, Task):
                    tasks[cell["id"]] = value
        return tasks


@cache
def notebooks(kind: Kind, title: str) -> list[Notebook]:
    return [Notebook(path) for path in sorted((NOTEBOOKS / kind / title).glob("*.ipynb"))]


def demos(title: str) -> list[Notebook]:
    """Slides for a teacher, whose prose is the speaker's notes."""
    return notebooks("tutorials", f"{title}/demos")


def _source(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def _split_heading(markdown: str) -> tuple[str, str]:
    first, _, rest = markdown.partition("\n")
    return (first.lstrip("# ").strip(), rest.strip()) if first.startswith("#") else ("", markdown)


def _run(source: str, place: str, names: dict[str, Any]) -> object:
    """Run a cell as a kernel would, and return the value of its last expression."""
    module = ast.parse(source, place)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, place, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), place, "eval"), names)
    return None
