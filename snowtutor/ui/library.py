"""Widget files, sent to the browser once each and linked there by widgets/loader.js."""

import re
from functools import cache
from hashlib import sha1
from typing import Any

import anywidget
import msgspec
import traitlets

from ..engine import Rule
from ..engine.game import GAME_OVER
from ..games import find_ruleset
from ..shipped import WIDGETS

# An import from a folder that is neither the module's own nor widgets/shared/.
_BORROWED = re.compile(r'^import [^;"]*"\.\./(?!shared/)(\w+/\w+\.js)";', re.MULTILINE)


class Library(anywidget.AnyWidget):
    """One folder of widgets/, with the modules that it borrows from others. It draws nothing."""

    _esm = "export default {}"
    files: Any = traitlets.Dict().tag(sync=True)
    version = traitlets.Unicode().tag(sync=True)


class Rulebook(anywidget.AnyWidget):
    """A ruleset's rules by id, which frames refer to. It draws nothing."""

    _esm = "export default {}"
    rules: Any = traitlets.Dict().tag(sync=True)


class Linked(anywidget.AnyWidget):
    """A widget whose code is one module of a folder, which may import from widgets/shared/."""

    _esm = (WIDGETS / "loader.js").read_text("utf-8")
    shared = anywidget.WidgetTrait().tag(sync=True)
    own = anywidget.WidgetTrait().tag(sync=True)
    entry = traitlets.Unicode().tag(sync=True)

    def __init__(self, folder: str, module: str, **traits: Any) -> None:
        entry = f"{folder}/{module}"
        super().__init__(shared=library("shared"), own=library(folder), entry=entry, **traits)

    def close(self) -> None:
        layout = self.layout
        super().close()
        layout.close()  # ipywidgets would keep it for the life of the kernel

    def set_state(self, sync_data: Any) -> None:
        """Python is the authority, so a browser's writes to traits are dropped."""


@cache
def library(folder: str) -> Library:
    files = {
        path.relative_to(WIDGETS).as_posix(): path.read_text("utf-8")
        for path in sorted((WIDGETS / folder).rglob("*"))
        if path.suffix in (".js", ".css")
    }
    for name in sorted(set(_BORROWED.findall("\n".join(files.values())))):
        files[name] = (WIDGETS / name).read_text("utf-8")
    return Library(files=files, version=sha1(msgspec.json.encode(files)).hexdigest()[:12])


@cache
def rulebook(ruleset: str) -> Rulebook:
    rules: list[Rule] = [*find_ruleset(ruleset).rules, GAME_OVER]
    return Rulebook(rules={rule.id: msgspec.to_builtins(rule) for rule in rules})
