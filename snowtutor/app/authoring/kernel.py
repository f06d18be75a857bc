"""Running a notebook in a real kernel: one with magics, widgets or prints needs that."""

# mypy: disable-error-code="no-untyped-call"

import os
import subprocess
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import Any
from weakref import WeakSet

import nbformat

from ...tutor.notebooks import Fault, Notebook
from ...tutor.proofs import prove
from ...tutor.tasks import Task

CELL_SECONDS = 600
_PROVE = f"__import__('importlib').import_module({__name__!r}).prove_new(globals())"
_proven: WeakSet[Task] = WeakSet()


def prove_new(names: dict[str, object]) -> None:
    """Runs in the kernel after each cell, for tasks that are kept in a name or shown."""
    for value in [*names.values()]:
        for task in value if type(value) in (list, tuple) else [value]:  # type: ignore[attr-defined]
            if isinstance(task, Task) and task not in _proven:
                _proven.add(task)
                prove(task)


def run_in_kernel(book: Notebook) -> dict[str, list[Any]]:
    """Each code cell's outputs, by its id. Raises `Fault` at the first cell that fails."""
    from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager
    from jupyter_client.manager import AsyncKernelManager
    from nbclient import NotebookClient

    from ..server.kernel_client import Client
    from ..server.socket_files import use_socket_files

    # With no folders to look in, the one kernel is this very Python.
    specs = KernelSpecManager(kernel_dirs=[])
    kernel = AsyncKernelManager(kernel_name=NATIVE_KERNEL_NAME, kernel_spec_manager=specs)
    kernel.client_factory = Client
    code = [cell for cell in book.cells if cell.cell_type == "code"]
    copy = nbformat.v4.new_notebook()
    copy.cells = [nbformat.v4.new_code_cell(text) for cell in code for text in (cell.text, _PROVE)]
    client = NotebookClient(
        copy, kernel, timeout=CELL_SECONDS, allow_errors=True, coalesce_streams=True
    )
    place = str(book.path.parent)
    with ExitStack() as stack:
        use_socket_files(kernel, os.path.join(stack.enter_context(TemporaryDirectory()), "k"))
        stack.enter_context(
            client.setup_kernel(cwd=place, stderr=subprocess.DEVNULL, cleanup_kc=True)
        )
        for index, ran in enumerate(copy.cells):
            cell = code[index // 2]
            try:
                client.execute_cell(ran, index, store_history=not index % 2)
            except (TimeoutError, RuntimeError) as fault:
                raise Fault(book.path, cell, str(fault).partition("\n")[0]) from None
            for error in (one for one in ran.outputs if one.output_type == "error"):
                kind = "" if error.ename in ("Error", "IllegalMove") else f"{error.ename}: "
                raise Fault(book.path, cell, kind + error.evalue)
    return {cell.id: ran.outputs for cell, ran in zip(code, copy.cells[::2], strict=True)}
