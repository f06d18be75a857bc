"""What a first visit is shown while Python loads: browser/preview.js plays it."""

import re
from collections import Counter, defaultdict
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from .settings import Rehearsed

_REFERENCE = re.compile(r"(anywidget:|IPY_MODEL_)([0-9a-f]{32})")


class Previews(NamedTuple):
    files: dict[str, bytes]
    needs: dict[str, list[str]]  # names of files, by an address's first three words


def previews_of(rehearsed: Rehearsed) -> Previews:
    """A file for each notebook, and one for each widget that several show, such as a library."""
    states: dict[str, Any] = {}

    def settled(state: dict[str, Any], met: dict[str, None]) -> dict[str, Any]:
        """Widgets go by their content, so that two builds of the same thing are the same."""
        state = {key: value for key, value in state.items() if key != "layout"}
        for key, value in state.items():
            if isinstance(value, str) and (reference := _REFERENCE.fullmatch(value)):
                inner = settled(rehearsed.widgets[reference[2]], met)
                name = sha256(_json(inner)).hexdigest()[:16]
                states[name], met[name], state[key] = inner, None, reference[1] + name
        return state

    pages: dict[str, dict[str, Any]] = defaultdict(dict)
    shown: dict[str, dict[str, None]] = defaultdict(dict)
    shells: dict[str, Any] = {}
    for address, state in rehearsed.pages.items():
        path = address.removeprefix("#")
        group = "/".join(path.split("/")[:4])
        shell = settled(state, shown[group])
        pages[group][path] = {"page": shell["page"], "widget": shell["widget"]}
        shells[group] = shell | {"page": {}, "widget": None}

    uses = Counter(name for names in shown.values() for name in names)
    common = {name for name in uses if uses[name] > 1}
    files = {name: _json({"widgets": {name: states[name]}, "pages": {}}) for name in sorted(common)}
    needs = {}
    for group, names in shown.items():
        own = {name: states[name] for name in names if name not in common}
        content = _json({"widgets": own | {"shell": shells[group]}, "pages": pages[group]})
        files[name := sha256(content).hexdigest()[:16]] = content
        needs[group] = [*(one for one in names if one in common), name]
    return Previews(files, needs)


def _json(value: object) -> bytes:
    return msgspec.json.encode(value)
