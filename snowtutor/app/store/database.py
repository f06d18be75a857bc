"""Opening the database, bringing it up to date, and turning its faults into messages."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any
from urllib.parse import quote

import platformdirs

from ...engine import Error

VERSION = 2
OLDEST_SQLITE = (3, 35)  # for RETURNING, and ON CONFLICT without a target
BUSY_SECONDS = 10
ENDINGS = ("", "-wal", "-shm")  # of the files that make up one database
# SQLite reports a spent quota, and no room for its shared index, as it does a failing disk.
_CANNOT_WRITE = ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN")
# Ordinary play deletes from these at every tap, which is too often to empty the log.
_ROUTINE = ("moves", "positions", "attempts", "choices")
_SETTINGS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"


def default_path() -> Path:
    home = os.environ.get("SNOWTUTOR_HOME")
    folder = Path(home).expanduser() if home else None
    return (folder or platformdirs.user_data_path("snowtutor", appauthor=False)) / "snowtutor.db"


class Database:
    journal = "WAL"

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self._connection: sqlite3.Connection | None = None
        self._lock = RLock()  # kernels may answer widgets on another thread than the cell's
        self._erased: set[str] = set()  # tables whose deleted rows may still be in the log

    def read(self, query: str, *values: object) -> list[Any]:
        with self.transaction("DEFERRED") as connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        """All of the block's writes are stored, or none is. One inside another is part of it."""
        with self._lock:
            try:
                connection = self._connection = self._connection or self._open()
                if connection.in_transaction:
                    yield connection
                    return
                connection.execute(f"BEGIN {kind}")
                with connection:
                    yield connection
            except (sqlite3.Error, OSError) as fault:
                raise explain(fault, self.path) from None
            if self._erased and kind != "DEFERRED" and _empty_log(connection):
                self._erased.clear()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        make_private(self.path)
        connection = connect(self.path)
        try:
            version = version_of(connection, self.path)
            connection.execute(f"PRAGMA journal_mode = {self.journal}")
            if version < VERSION:
                _upgrade(connection, version)
            connection.execute("PRAGMA foreign_keys = ON")
            connection.create_function("erased", 1, self._erased.add)
            for table in tables_in(connection).difference(_ROUTINE):
                connection.execute(
                    f'CREATE TEMP TRIGGER "erased_{table}" AFTER DELETE ON "{table}" '
                    f"BEGIN SELECT erased('{table}'); END"
                )
        except BaseException:
            connection.close()
            raise
        return connection


def connect(path: Path, mode: str = "rw", wait: float = BUSY_SECONDS) -> sqlite3.Connection:
    """To a file that exists. A commit is on the disk when it returns, and a deletion is zeroed."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Error(
            f"Snowtutor needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, but this Python "
            f"has {sqlite3.sqlite_version}. Install Snowtutor with a newer Python."
        )
    # Not `as_uri`, which imports an HTTP client and an e-mail parser.
    address = f"file:{quote(bytes(path.absolute()), safe='')}?mode={mode}"
    connection = sqlite3.connect(
        address, wait, isolation_level=None, check_same_thread=False, uri=True
    )
    try:
        connection.executescript(_SETTINGS)
    except BaseException:
        connection.close()
        raise
    return connection


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise Error(
            f"Your progress in {path} was stored by a newer Snowtutor. Update Snowtutor to open it."
        )
    return version


def tables_in(connection: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in connection.execute(query) if name.isidentifier()}


def make_private(path: Path) -> None:
    """Create the folder and the file, or close those that exist, to all but their owner."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    # Opening a file that exists would drop the locks that this process holds on it.
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    for place in (path.parent, *(Path(f"{path}{ending}") for ending in ENDINGS)):
        with suppress(OSError):  # it is absent, another's, or on a disk without permissions
            mode = place.stat().st_mode
            if mode & 0o077 and not mode & stat.S_ISVTX:  # a sticky folder is everyone's
                place.chmod(stat.S_IMODE(mode) & ~0o077)


def is_damage(fault: Exception) -> bool:
    return getattr(fault, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def damaged(path: Path) -> Error:
    return Error(
        f"The progress file {path} is damaged. It has been left as it is. Stop Snowtutor, and run "
        '"snowtutor restore FILE" with a file that "snowtutor backup" made. With no backup, move '
        "its whole folder away to start afresh."
    )


def explain(fault: Exception, path: Path) -> Error:
    name = getattr(fault, "sqlite_errorname", "")
    if name == "SQLITE_FULL":
        return Error(f"The disk is full, so this was not stored. Make room for {path}.")
    if name in _CANNOT_WRITE:
        return Error(
            "The disk is full or cannot be written to, so this was not stored. "
            f"Make room for {path}."
        )
    if is_damage(fault):
        return damaged(path)
    cause = getattr(fault, "strerror", None) or fault
    return Error(f"Snowtutor cannot use its progress file {path}: {cause}.")


def _upgrade(connection: sqlite3.Connection, found: int) -> None:
    if found == 1:
        connection.execute("VACUUM")  # version 1 leaves deleted rows in its free pages
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Another process may have done it while this one waited.
        [version] = connection.execute("PRAGMA user_version").fetchone()
        for step in range(version + 1, VERSION + 1):
            for statement in _statements(step):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {step}")
    _empty_log(connection)


def _statements(version: int) -> Iterator[str]:
    """One at a time, because `executescript` would end the transaction."""
    statement = ""
    with (Path(__file__).parent / "schema" / f"{version}.sql").open(encoding="utf-8") as lines:
        for line in lines:
            if sqlite3.complete_statement(statement := statement + line):
                yield statement
                statement = ""


def _empty_log(connection: sqlite3.Connection) -> bool:
    """The log holds pages as they were. What is committed stays so, even if this fails."""
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.OperationalError:
        return False
