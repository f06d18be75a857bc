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
from traitlets.config import Config

import snowtutor
from snowtutor.games import RULESET_IDS, find_ruleset

# What a kernel would otherwise import while its visitor waits.
LIBRARIES = ["anywidget", "ipykernel.debugger", "IPython.core.completerlib", "mistune"]
NOT_FOR_KERNELS = (
    "snowtutor.app.server",
    "snowtutor.app.cli",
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


def warm_up() -> None:
    ours = pkgutil.walk_packages(snowtutor.__path__, "snowtutor.", onerror=lambda _: None)
    for name in [*LIBRARIES, *(module.name for module in ours)]:
        if not name.startswith(NOT_FOR_KERNELS):
            with contextlib.suppress(Exception):  # the kernel that needs it will report why
                importlib.import_module(name)
    for ruleset in RULESET_IDS:
        with contextlib.suppress(Exception):
            find_ruleset(ruleset).practice_pack()


def fork_kernels() -> NoReturn:
    answers = os.dup(1)
    os.dup2(2, 1)  # a stray print must not pass for an answer
    warm_up()
    gc.freeze()  # or the collector would touch, and so copy, every shared page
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
