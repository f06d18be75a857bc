"""Widget files, sent to the browser once each and linked there by widgets/loader.js."""

import posixpath
import re
from functools import cache
from hashlib import sha1
from pathlib import Path
from typing import Any

import anywidget
import msgspec
import traitlets

from ..engine import Rule
from ..engine.game import GAME_OVER
from ..shelf import find_ruleset, titles
from ..shipped import WIDGETS
from .scripts import joined

# widgets/loader.js knows the same name, and reads the same imports.
_SHARED = "shared.js"
_IMPORT = re.compile(r'^(?:import|export)\s[^;"]*"(\.\.?/[^"]+\.js)";', re.MULTILINE)
_SHEET = re.compile(r'^@import "(\.\.?/[^"]+\.css)";\n', re.MULTILINE)


class Library(anywidget.AnyWidget):
    """One folder's files, with those that they import from elsewhere. It draws nothing."""

    _esm = "export default {}"
    files: Any = traitlets.Dict().tag(sync=True)
    version = traitlets.Unicode().tag(sync=True)


class RuleTexts(anywidget.AnyWidget):
    """A ruleset's rules by id, which frames refer to. It draws nothing."""

    _esm = "export default {}"
    rules: Any = traitlets.Dict().tag(sync=True)


class Linked(anywidget.AnyWidget):
    """A widget whose code is one module of a folder: one of widgets/ by name, or a title's."""

    _esm = (WIDGETS / "loader.js").read_text("utf-8")
    shared = anywidget.WidgetTrait().tag(sync=True)
    own = anywidget.WidgetTrait().tag(sync=True)
    entry = traitlets.Unicode().tag(sync=True)

    def __init__(self, folder: str | Path, module: str, **traits: Any) -> None:
        name = _name_of(folder)
        entry = f"{name}/{module}"
        super().__init__(shared=_library("shared"), own=_library(name), entry=entry, **traits)

    def close(self) -> None:
        layout = self.layout
        super().close()
        layout.close()  # ipywidgets would keep it for the life of the kernel

    def set_state(self, sync_data: Any) -> None:
        """Python is the authority, so a browser's writes to traits are dropped."""


def library(folder: str | Path) -> Library:
    return _library(_name_of(folder))


@cache
def _library(folder: str) -> Library:
    files: dict[str, str] = {}  # in the order in which style sheets apply
    seen: set[str] = set()

    def add(name: str) -> None:
        if name in seen or (name.startswith("shared/") and folder != "shared"):
            return
        seen.add(name)
        text = _path_of(name).read_text("utf-8")
        for relative in (_SHEET if name.endswith(".css") else _IMPORT).findall(text):
            add(posixpath.normpath(f"{name}/../{relative}"))
        files[name] = _SHEET.sub("", text)

    paths = sorted(_path_of(folder).iterdir())
    if folder == "shared":  # every page needs most of it, and a browser pays for each module
        files[_SHARED] = joined(*(path for path in paths if path.suffix == ".js"), exporting=True)
    for path in paths:
        if path.suffix == ".css" or (path.suffix == ".js" and folder != "shared"):
            add(f"{folder}/{path.name}")
    return Library(files=files, version=sha1(msgspec.json.encode(files)).hexdigest()[:12])


@cache
def _guests() -> dict[str, Path]:
    """Titles' folders from outside widgets/. Each is linked as if it lay beside shared/."""
    return {
        f"game-{title.id}": title.widgets
        for title in titles()
        if title.widgets and not title.widgets.is_relative_to(WIDGETS)
    }


def _name_of(folder: str | Path) -> str:
    if isinstance(folder, str):
        return folder
    for name, root in _guests().items():
        if folder.is_relative_to(root):
            return (name / folder.relative_to(root)).as_posix()
    return folder.relative_to(WIDGETS).as_posix()


def _path_of(name: str) -> Path:
    first, _, rest = name.partition("/")
    return _guests().get(first, WIDGETS / first) / rest


@cache
def rulebook(ruleset: str) -> RuleTexts:
    rules: list[Rule] = [*find_ruleset(ruleset).rules, GAME_OVER]
    return RuleTexts(rules={rule.id: msgspec.to_builtins(rule) for rule in rules})
