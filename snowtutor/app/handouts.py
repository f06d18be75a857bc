"""`snowtutor notebooks DIR`: copies of the notebooks, to open in JupyterLab."""

from collections.abc import Iterator
from pathlib import Path

from ..engine import Error, count
from ..shelf import titles
from ..shipped import NOTEBOOKS
from ..tutor.notebooks import files_of


def _handouts() -> Iterator[tuple[Path, str]]:
    """Each notebook, with the folder of its copy."""
    for title in titles():
        for kind in ("tutorials", "scenarios", "explorables"):
            yield from ((path, f"{kind}/{title.id}") for path in files_of(kind, title))
        yield from ((path, f"tutorials/{title.id}/demos") for path in files_of("demos", title))
    yield from ((path, "explorables") for path in NOTEBOOKS.glob("explorables/*.ipynb"))


def copy_notebooks(folder: Path) -> str:
    """Never overwrites. Returns what it did, in a sentence."""
    copied = kept = 0
    for source, place in _handouts():
        target = folder.expanduser() / place / source.name
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists() or target.is_symlink():
                kept += 1
                continue
            with target.open("xb") as file:
                file.write(source.read_bytes())
        except OSError as fault:
            raise Error(f"Cannot write {target}: {(fault.strerror or '').lower()}.") from None
        copied += 1
    left = f" Left alone, as they were already there: {kept}." if kept else ""
    return f"Copied {count(copied, 'notebook')} to {folder}.{left}"
