"""Opening the database, and turning its faults into messages."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from ...engine import Error

VERSION = 1
_BUSY_SECONDS = 10
# SQLite reports a spent quota, and no room for its shared index, as it does a failing disk.
_CANNOT_WRITE = ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN")


def default_path() -> Path:
    home = os.environ.get("SNOWTUTOR_HOME")
    folder = Path(home).expanduser() if home else user_data_path("snowtutor", appauthor=False)
    return folder / "snowtutor.db"


class Database:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self._connection: sqlite3.Connection | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        with self.transaction("DEFERRED") as connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        """All of the block's writes are stored, or none is."""
        try:
            connection = self._connection = self._connection or self._open()
            connection.execute(f"BEGIN {kind}")
            with connection:
                yield connection
        except (sqlite3.Error, OSError) as fault:
            raise self._explain(fault) from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # Kernels may answer widgets on another thread than the one that ran the cell.
        connection = sqlite3.connect(
            self.path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            [version] = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise Error(
                    f"Your progress in {self.path} was stored by a newer Snowtutor. "
                    "Update Snowtutor to open it."
                )
            if version < VERSION:
                schema = Path(__file__).with_name("schema.sql").read_text("utf-8")
                connection.execute("PRAGMA journal_mode = WAL")
                connection.executescript(
                    f"BEGIN IMMEDIATE; {schema} PRAGMA user_version = {VERSION}; COMMIT;"
                )
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL;")
        except BaseException:
            connection.close()
            raise
        return connection

    def _explain(self, fault: Exception) -> Error:
        name = getattr(fault, "sqlite_errorname", "")
        if name == "SQLITE_FULL":
            return Error(f"The disk is full, so this was not stored. Make room for {self.path}.")
        if name in _CANNOT_WRITE:
            return Error(
                "The disk is full or cannot be written to, so this was not stored. "
                f"Make room for {self.path}."
            )
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return Error(
                f"The progress file {self.path} is damaged. It has been left as it is. "
                "Restore a backup, or move it away to start afresh."
            )
        cause = getattr(fault, "strerror", None) or fault
        return Error(f"Snowtutor cannot use its progress file {self.path}: {cause}.")
