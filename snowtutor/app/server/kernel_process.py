"""What runs inside a kernel's process, and inside the warm parent that forks kernels.

With a connection file as its argument this module is one kernel. With none it is the parent:
it reads one request a line, forks a kernel for it, and answers with the kernel's process id.
"""

import contextlib
import gc
import importlib
import json
import os
import pkgutil
import signal
import sys
from pathlib import Path
from typing import NoReturn

import ipywidgets
from ipykernel.kernelapp import IPKernelApp
from IPython.core.interactiveshell import ExecutionResult
from traitlets.config import Config

import snowtutor
from snowtutor.shelf import find_ruleset, ruleset_ids
from snowtutor.tutor.notebooks import Fault, Notebook

# What a kernel would otherwise import while its visitor waits.
LIBRARIES = [
    "anywidget",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "mistune",
    "snowtutor.app.server.line",
]
NOT_FOR_KERNELS = (
    "snowtutor.app.server",
    "snowtutor.contract",
    "snowtutor.companion.spreadsheets.xlsx_",
    "snowtutor.app.cli",
    "snowtutor.app.site",
    "snowtutor.app.authoring",
    "snowtutor.app.rooms.handler",
    "snowtutor.app.rooms.hub",
)


def run_kernel(connection_file: str, parent: int) -> None:
    config = Config()
    config.IPKernelApp.connection_file = connection_file
    config.IPKernelApp.parent_handle = parent  # so that it ends when its parent does
    config.IPKernelApp.outstream_class = None  # prints go to the terminal, never to a visitor
    config.IPKernelApp.log_level = "ERROR"
    config.IPKernelApp.ignore_cwd = True
    config.HistoryManager.enabled = False
    config.InteractiveShell.colors = "nocolor"
    config.InteractiveShell.xmode = "Plain"
    # An empty profile, so that the user's own IPython settings and start-up files do not run.
    os.environ["IPYTHONDIR"] = str(Path(connection_file).parent)
    app = IPKernelApp.instance(config=config)
    app.initialize([])
    ipywidgets.register_comm_target()  # it does this itself only when imported by a kernel
    app.start()


def enter(path: str) -> None:
    """Make this kernel like Jupyter's: in a notebook's folder, with its prints on the page."""
    book, app = Notebook(Path(path)), IPKernelApp.instance()
    terminal = sys.stderr
    os.chdir(book.path.parent)
    sys.path.append(str(book.path.parent))
    app.outstream_class, app.capture_fd_output = "ipykernel.iostream.OutStream", False
    app.init_io()

    def report(ran: ExecutionResult) -> None:
        """Voilà's own report does not name the file."""
        code = ran.info and ran.info.raw_cell
        cell = next((cell for cell in book.cells if cell.text == code), None)
        if fault := ran.error_before_exec or ran.error_in_exec:
            print(Fault(book.path, cell, fault), file=terminal)

    assert app.shell
    app.shell.events.register("post_run_cell", report)
    app.shell.execution_count -= 1  # this cell is not one of the notebook's


def warm_up() -> None:
    ours = pkgutil.walk_packages(snowtutor.__path__, "snowtutor.", onerror=lambda _: None)
    wanted = [module.name for module in ours if not module.name.startswith(NOT_FOR_KERNELS)]
    for name in [*LIBRARIES, *wanted]:
        with contextlib.suppress(Exception):  # the kernel that needs it will report why
            importlib.import_module(name)
    for ruleset in ruleset_ids():
        with contextlib.suppress(Exception):
            find_ruleset(ruleset).practice_pack()


def fork_kernels() -> NoReturn:
    answers = os.dup(1)
    os.dup2(2, 1)  # a stray print must not pass for an answer
    warm_up()
    gc.freeze()  # or the collector would touch, and so copy, every shared page
    gc.set_threshold(5000, 2, 5)  # a frame's short-lived parts would set it off at every tap
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # ended kernels leave no zombies
    parent = os.getpid()
    try:
        for line in sys.stdin:
            child = os.fork()
            if child == 0:
                os.close(answers)
                become_kernel(parent, **json.loads(line))
            os.write(answers, b"%d\n" % child)
    finally:
        os.killpg(parent, signal.SIGKILL)  # the server is gone, so its kernels go too
    raise SystemExit


def become_kernel(parent: int, connection_file: str, env: dict[str, str]) -> NoReturn:
    try:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.environ.update(env)
        run_kernel(connection_file, parent)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(0)  # never return into the parent's loop


if __name__ == "__main__":
    if len(sys.argv) > 1:
        run_kernel(sys.argv[1], int(os.environ["JPY_PARENT_PID"]))
    else:
        fork_kernels()
