"""A visit under Node while a site is built. It opens every step, and notes what that took.

It imports little that a real visit does not, as what is imported here is downloaded first.
"""

import importlib
import marshal
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import entry_points
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

import msgspec

from ....shelf import GROUP, Title, rulesets_of, titles
from ....tutor.notebooks import Kind, Notebook
from ....tutor.own_notebooks import lone_notebook, offered, own_faults
from ..settings import OWN, Brief, Rehearsed
from . import late
from .boot import PUT_OFF
from .kernel import Kernel

_SHELVES: dict[str, Kind] = {"lessons": "tutorials", "puzzles": "scenarios", "demos": "demos"}


class Browser:
    """Holds each widget's state, as a page does."""

    def __init__(self) -> None:
        self.kernel = Kernel("/home/pyodide/snowtutor.db", late.start_finding(None))
        self.shell: str = self.kernel.visit.model_id
        self.states: dict[str, dict[str, Any]] = {}
        self._listen()

    def send(self, to: str, **content: object) -> None:
        message = {"comm_id": to, "data": {"method": "custom", "content": content}}
        self.kernel.hear(msgspec.json.encode(message).decode())
        self._listen()

    def open(self, address: str) -> dict[str, Any]:
        self.send(self.shell, do="open", learner="0" * 32, address=address)
        return self.states[self.shell]

    def _listen(self) -> None:
        for message in msgspec.json.decode(self.kernel.take()):
            content = message.get("content", {})
            if state := content.get("data", {}).get("state"):
                self.states[content["comm_id"]] = self.states.get(content["comm_id"], {}) | state


def rehearse(asked: bytes) -> bytes:
    brief = msgspec.json.decode(asked, type=Brief)
    found, browser = Rehearsed(), Browser()

    def record(address: str) -> None:
        shown = found.pages[address] = browser.open(address)
        if shown["page"]["kind"] == "problem":
            found.faults.append(f"The page {address}: {shown['page']['data']['problem']}")
        elif exact := shown["page"]["address"]:
            found.pages[exact] = shown

    record("#/")
    found.home = _imported()
    refused = [f"This cannot run in a browser: {_own_name(fault)}" for fault in own_faults()]
    if faults := [*_unfit_games(), *refused]:
        return msgspec.msgpack.encode(Rehearsed(faults))
    for title in titles():
        if not lone_notebook():
            record(f"#/{title.id}")
        for box in found.pages["#/"]["page"]["data"].get("games", ()):
            if box["learn"] == f"#/{title.id}/start":  # the question before its quick start
                record(box["learn"])
        for address, book in _shelved(title.id):
            if faults := _unfit(book.path.name, partial(getattr, book, "tasks")):
                found.faults += faults
                continue
            record(address)
            for number in range(2, len(book.task_cells) + 1):
                record(f"{address}/{number}")
    found.widgets = dict(browser.states)
    for title in titles():
        for address, _ in list(_shelved(title.id))[:1]:
            _play_a_little(browser, address)
    found.lessons = _imported()
    found.prepared = marshal.dumps(sys.modules["sitecustomize"].prepared)
    for title in titles():
        found.faults += _unfit(title.name, partial(_load_parts, title))
    for name in [*brief.libraries, *sorted(PUT_OFF)]:
        getattr(importlib.import_module(name), "__all__", None)  # so that it runs
    ours = {str(path) for folder in brief.whole for path in Path(folder).rglob("*.py")}
    for path in sorted(_imported() | ours):
        if path.endswith(".py"):
            found.code[path] = _compiled(path, lean=not path.startswith(tuple(brief.whole)))
    return msgspec.msgpack.encode(found)


def _shelved(title: str) -> Iterator[tuple[str, Notebook]]:
    for word, kind in _SHELVES.items():
        for book in offered(kind, title):
            yield f"#/{title}/{word}/{book.slug}", book


def _unfit(name: str, load: Callable[[], object]) -> list[str]:
    try:
        load()
    except Exception as fault:  # a notebook or a game is code, and can raise anything
        return [f"{name} cannot run in a browser: {str(fault).rstrip('.')}."]
    return []


def _own_name(fault: Exception) -> str:
    return re.sub(rf"^{OWN}/\d+/", "", str(fault))


def _unfit_games() -> Iterator[str]:
    """The shelf would leave them out, and carry on."""
    for entry in entry_points(group=GROUP):
        yield from _unfit(f"The game {entry.name}", entry.load)
    for title in titles():
        yield from _unfit(title.name, partial(rulesets_of, title))


def _load_parts(title: Title) -> None:
    for load in filter(None, [title.teaching, title.companion]):
        load()


def _play_a_little(browser: Browser, address: str) -> None:
    board = (browser.open(address)["widget"] or "").removeprefix("anywidget:")
    for action in ("move", "tick", "hint", "undo") if board else ():
        frame = msgspec.json.decode(browser.states[board]["frame"])
        what = frame["moves"][0]["move"] if frame["moves"] and action == "move" else ""
        browser.send(board, do=action, what=what, position=frame["position"])


def _imported() -> set[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.has_location}


def _compiled(path: str, lean: bool) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        source = Path(path).read_bytes()
        code = compile(source, path, "exec", dont_inherit=True, optimize=2 * lean)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)  # a header with no source to check
