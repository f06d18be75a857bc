"""What the builder tells a site's Python."""

from pathlib import Path
from typing import Any

import msgspec

ROOT = "/python"  # holds the standard library and every package: see browser/archive.js
OWN = "/own"  # the operator's notebooks
SETTINGS = "/snowtutor-site.json"


class Settings(msgspec.Struct):
    packs: dict[str, Any] = {}  # for learners who have none of their own, by package
    notebooks: list[str] = []  # the operator's folders
    notebook: str | None = None  # or the one that is the whole site
    titles: dict[str, str] = {}  # the part of each title that is not in the first
    homes: dict[str, str] = {}  # the part of each module that is not in the first


class Brief(msgspec.Struct):
    """What inside/rehearsal.py is asked."""

    libraries: list[str]  # which the app may import at any time
    whole: list[str]  # folders whose code is compiled with its docstrings and asserts


class Rehearsed(msgspec.Struct):
    """What inside/rehearsal.py found. Files go by their paths in the site's Python."""

    faults: list[str] = []
    home: set[str] = set()  # the modules that the home page needs
    lessons: set[str] = set()  # and those that lessons need
    code: dict[str, bytes] = {}  # the bytecode of each module that the app may import
    prepared: bytes = b""  # the patterns and dataclasses that those compile: see inside/boot.py
    pages: dict[str, dict[str, Any]] = {}  # the shell's state at each address
    widgets: dict[str, dict[str, Any]] = {}  # each widget's, by its id


def read_settings() -> Settings:
    return msgspec.json.decode(Path(SETTINGS).read_bytes(), type=Settings)
