"""Copying the whole database, and putting a copy back, through SQLite's own backup."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ...engine import Error
from .database import (
    ENDINGS,
    Database,
    connect,
    damaged,
    explain,
    is_damage,
    make_private,
    tables_in,
    version_of,
)

_IN_EVERY_VERSION = {"finished_steps", "games", "moves", "rooms", "evidence"}


def back_up(path: Path, file: Path) -> None:
    """One moment of the database, whoever is writing to it, as a file that stands alone."""
    with _explained(path):
        if not path.exists():
            raise Error(f"There is nothing to back up: {path} does not exist. Set SNOWTUTOR_HOME.")
        with closing(connect(path)) as source:
            if not _is_sound(source):
                raise damaged(path)
            _write(source, file)


def restore(path: Path, file: Path) -> Path | None:
    """Gives the place where the database that was replaced is kept, if there was one."""
    with _explained(path):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent, prefix=".restore-") as folder:
            draft = Path(folder, path.name)
            _prepare(file, draft)
            with closing(connect(draft)) as source:
                return _replace(path, source)


def _write(source: sqlite3.Connection, file: Path) -> None:
    try:
        if file.exists():
            raise Error(f"{file} already exists, and a backup never overwrites. Name a new file.")
        with TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft.db")
            make_private(draft)
            with closing(connect(draft)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # so it opens on a read-only disk
            draft.replace(file)
    except (sqlite3.Error, OSError) as fault:
        cause = str(getattr(fault, "strerror", None) or fault).lower()
        raise Error(f"Cannot write the backup {file}: {cause}.") from None


def _prepare(file: Path, draft: Path) -> None:
    """Check the backup and bring a copy of it up to date, before anything is touched."""
    if not file.is_file():
        raise Error(f"There is no backup at {file}.")
    unfit = Error(f"{file} is not a Snowtutor backup, or it is damaged. Nothing was changed.")
    make_private(draft)
    try:
        with closing(connect(file, "ro")) as source, closing(connect(draft)) as copy:
            if not (tables_in(source) >= _IN_EVERY_VERSION and _is_sound(source)):
                raise unfit
            if version_of(source, file) < 1:
                raise unfit
            source.backup(copy)
    except sqlite3.Error as fault:
        raise unfit if is_damage(fault) else Error(f"Cannot copy {file}: {fault}.") from None
    with closing(Database(draft)) as database:
        database.read("SELECT 1")


def _replace(path: Path, source: sqlite3.Connection) -> Path | None:
    kept = _unused_name(path) if path.exists() else None
    if kept and _replace_sound(path, source, kept):
        return kept
    # SQLite cannot copy a damaged file. Its log goes with it, or it would spoil the new one.
    for ending in reversed(ENDINGS):
        if (part := Path(f"{path}{ending}")).exists():
            kept = kept or _unused_name(path)
            part.chmod(0o600)
            part.rename(f"{kept}{ending}")
    _write(source, path)
    make_private(path)
    return kept


def _replace_sound(path: Path, source: sqlite3.Connection, kept: Path) -> bool:
    """In one transaction, and alone: a server would go on from what it holds in memory."""
    make_private(path)
    try:
        with closing(connect(path, wait=1)) as live:
            live.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            if not _is_sound(live):
                return False
            _write(live, kept)
            source.backup(live)
    except sqlite3.Error as fault:
        if fault.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise Error(
                f"Snowtutor is running on {path}. Stop it, and restore again. Nothing was changed."
            ) from None
        if not is_damage(fault):
            raise
        return False
    return True


def _is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _unused_name(path: Path) -> Path:
    day = time.strftime("%Y-%m-%d")
    names = (path.with_stem(f"{path.stem}-replaced-{day}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as fault:
        raise explain(fault, path) from None
