"""Reading and writing a user's files, with errors that name the file and the cause."""

import contextlib
import json
import os
import secrets
from pathlib import Path
from typing import Any

from .errors import Error, quoted

LARGEST_FILE = 5_000_000
_MOST_BRACKETS = 600_000  # each takes some 30 times its size in memory; no save of ours has more


def read_bytes(path: object, kind: str) -> bytes:
    file = _as_path(path, kind)
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Error(f"There is no {kind} at {file}.") from None
    except (OSError, ValueError) as fault:
        raise Error(f"Cannot read the {kind} {file}: {_cause(fault)}.") from None
    refuse_large(file, len(data), kind)
    return data


def refuse_large(name: object, size: int, kind: str = "file") -> None:
    if size > LARGEST_FILE:
        raise Error(f"{name} is too large for a {kind}: the limit is 5 MB.")


def refuse_large_json(name: object, data: bytes, kind: str) -> None:
    refuse_large(name, len(data), kind)
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise Error(f"{name} is too large for a {kind}: the limit is {_MOST_BRACKETS:,} parts.")


def read_json(path: object, kind: str) -> Any:
    data, file = read_bytes(path, kind), _as_path(path, kind)
    if not data.strip():
        raise Error(f"{file} is empty, so it is not a {kind}.")
    refuse_large_json(file, data, kind)
    try:
        # From bytes, `json` also reads what Windows editors write: a BOM, or UTF-16.
        return json.loads(data)
    except json.JSONDecodeError as fault:
        if fault.doc.lstrip().startswith("{"):
            place = f"line {fault.lineno}, column {fault.colno}"
            raise Error(f"The {kind} {file} is cut short or damaged at {place}.") from None
    except (ValueError, RecursionError):
        pass
    raise Error(f"{file} is not a Snowtutor {kind}.")


def write_atomically(path: object, data: bytes, kind: str) -> None:
    """Either the whole new file is there afterwards, or the old one is untouched."""
    file = _as_path(path, kind)
    draft = file.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except (OSError, ValueError) as fault:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()
        raise Error(f"Cannot write the {kind} {file}: {_cause(fault)}.") from None


def _as_path(path: object, kind: str) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise Error(f"A {kind}'s place is a file path, not {quoted(path)}.")
    return Path(os.path.expanduser(path))


def _cause(fault: Exception) -> str:
    return (getattr(fault, "strerror", None) or str(fault)).lower()
