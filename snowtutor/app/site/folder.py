"""Writing a site into a folder. Nothing that another made is ever replaced or removed."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from ...engine import Error

MARK = ".snowtutor-site.json"


class _Mark(msgspec.Struct):
    version: Literal[1]
    files: list[str]


def own_files(folder: Path) -> set[str]:
    """What an earlier run wrote there. Any other folder must be new or empty."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    with suppress(OSError, msgspec.DecodeError):
        listed = msgspec.json.decode((folder / MARK).read_bytes(), type=_Mark).files
        return {name for name in listed if folder.resolve() in (folder / name).resolve().parents}
    raise Error(
        f"{folder} is there already, and Snowtutor did not make it. Name a new or empty folder."
    )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, and old files go last, so the folder holds a whole site at all times."""
    old = own_files(folder)
    for name in files.keys() - old:
        if (folder / name).exists():
            raise Error(f"{folder / name} is not Snowtutor's, and would be replaced. Move it away.")
    _write(folder / MARK, msgspec.json.encode(_Mark(1, sorted(old | files.keys()))))
    for name, content in files.items():
        _write(folder / name, content)
    for name in old - files.keys():
        (folder / name).unlink(missing_ok=True)
    _write(folder / MARK, msgspec.json.encode(_Mark(1, sorted(files))))


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
