"""The outputs that strict nbval compares: working them out, and storing them with code folded."""

# mypy: disable-error-code="no-untyped-call"

import io
import os
import shutil
import warnings
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import nbformat

from ...tutor.notebooks import Fault, Notebook
from ...tutor.own_notebooks import cannot_write
from ...tutor.tasks import Task
from .kernel import run_in_kernel

Outputs = dict[str, list[Any]]  # by cell id

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"  # it names a widget that is gone


def outputs_of(book: Notebook) -> Outputs:
    """A lesson that shows nothing but its tasks needs no kernel, which is far quicker."""
    outputs: Outputs = {}
    said = io.StringIO()
    with redirect_stdout(said), redirect_stderr(said):
        values = {cell.id: value for cell, value in book.run()}
    if said.getvalue() or not all(isinstance(value, Task | None) for value in values.values()):
        return run_in_kernel(book)
    for name, value in values.items():
        shown = nbformat.v4.new_output("execute_result", {"text/plain": repr(value)})
        outputs[name] = [shown] if value else []
    return outputs


def with_outputs(book: Notebook, outputs: Outputs) -> str:
    """The notebook's file as it should be."""
    stored = _read(book)
    tasks = {page.id for page in book.task_cells}
    code = [cell for cell in stored.cells if cell.cell_type == "code"]
    for number, cell in enumerate(code, 1):
        cell.execution_count, cell.outputs = number, outputs[cell.id]
        for output in cell.outputs:
            output.get("data", {}).pop(_WIDGET_VIEW, None)
            if output.output_type == "execute_result":
                output.execution_count = number
        # A lesson's silent cells hold its goals and lines too.
        if cell.id in tasks or (tasks and not cell.outputs):
            cell.metadata.setdefault("jupyter", {})["source_hidden"] = True
    stored.metadata.pop("widgets", None)
    return f"{nbformat.writes(stored)}\n"


def store(book: Notebook, text: str) -> None:
    """All of it or none, so that a full disk loses no lesson."""
    path = book.path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, "utf-8", newline="\n")
        shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as fault:
        raise Fault(path, None, cannot_write(fault)) from None
    finally:
        draft.unlink(missing_ok=True)


def _read(book: Notebook) -> Any:
    """With the cell ids under which progress is stored, also if its format had none."""
    try:
        stored = nbformat.v4.to_notebook(nbformat.reader.parse_json(book.path.read_text("utf-8")))
        stored.nbformat_minor = max(stored.nbformat_minor, 5)
        for cell, known in zip(stored.cells, book.cells, strict=True):
            cell.id = known.id
        with warnings.catch_warnings(action="error"):
            nbformat.validate(stored)
    except (nbformat.ValidationError, AttributeError, ValueError, Warning) as fault:
        cause = str(fault).partition("\n")[0]
        raise Fault(book.path, None, f"Open and save it in Jupyter first: {cause}.") from None
    return stored
