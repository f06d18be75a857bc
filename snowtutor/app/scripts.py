"""Our page's own ES modules as one script, which a page can hold and vouch for by its hash."""

import base64
import hashlib
import re
from pathlib import Path

_IMPORT = re.compile(r'^import [^;]*"(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def joined(entry: Path) -> str:
    """Each module comes after those that it imports. They share one scope, so no two may clash."""
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in sources:
            source = path.read_text("utf-8")
            for relative in _IMPORT.findall(source):
                add((path.parent / relative).resolve())
            sources[path] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry.resolve())
    return "\n".join(sources.values())


def integrity(content: bytes) -> str:
    """As a content policy and `fetch` write a hash."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
