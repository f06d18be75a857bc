"""Our own ES modules as one script, which loads in one step, and which a hash can vouch for."""

import base64
import hashlib
import re
from pathlib import Path

# Any other form of either is left in place, where it is a syntax error.
_IMPORT = re.compile(r'^import (?:\{\s*\w+(?:,\s+\w+)*,?\s\} from )?"(\.[^"]+)";.*\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)


def joined(*entries: Path, exporting: bool = False) -> str:
    """Each module comes after those that it imports. No two may export the same name."""
    sources: dict[Path, str] = {}
    exported: list[str] = []

    def add(path: Path) -> None:
        if path in sources:
            return
        source = _COMMENT.sub("", path.read_text("utf-8"))
        for relative in _IMPORT.findall(source):
            add((path.parent / relative).resolve())
        names = _EXPORT.findall(source)
        exported.extend(names)
        body, given = _EXPORT.sub("", _IMPORT.sub("", source)), _braced(names)
        scoped = f"const {given} = (() => {{\n{body}return {given};\n}})();"
        sources[path] = scoped if names else f"{{\n{body}}}"

    for entry in entries:
        add(entry.resolve())
    return "\n".join([*sources.values(), f"export {_braced(exported)};" if exporting else ""])


def _braced(names: list[str]) -> str:
    return f"{{ {', '.join(names)} }}"


def integrity(content: bytes) -> str:
    """As a content policy and `fetch` write a hash."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
