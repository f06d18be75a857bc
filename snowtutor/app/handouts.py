"""`snowtutor notebooks DIR`: copies of the notebooks, to open in JupyterLab."""

from pathlib import Path

from ..engine import Error, count
from ..shipped import NOTEBOOKS


def copy_notebooks(folder: Path) -> str:
    """Never overwrites. Returns what it did, in a sentence."""
    copied = kept = 0
    for source in sorted(NOTEBOOKS.rglob("*.ipynb")):
        if ".ipynb_checkpoints" in source.parts:
            continue
        target = folder.expanduser() / source.relative_to(NOTEBOOKS)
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
