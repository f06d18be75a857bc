"""The teacher's secret, and the browsers that have shown it."""

import hashlib
import os
import secrets
from functools import cached_property
from urllib.parse import quote, unquote

from ...engine import Error
from ..store.database import Database

SECRET_SETTING = "SNOWTUTOR_TEACHER_SECRET"
_LINK = "#/teach/key/"
NOT_A_TEACHER = "This is for teachers. Open the teacher's link that the server printed at start."


class Teachers:
    def __init__(self, database: Database) -> None:
        self.database = database

    @cached_property
    def secret(self) -> str:
        """It outlasts a restart, so that a teacher's page can resume."""
        if chosen := os.environ.get(SECRET_SETTING, "").strip():
            return chosen
        with self.database.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO secrets VALUES ('teacher', ?)", [secrets.token_hex(12)]
            )
            return str(db.execute("SELECT value FROM secrets WHERE name = 'teacher'").fetchone()[0])

    @property
    def address(self) -> str:
        return _LINK + quote(self.secret, safe="")

    def sign_in(self, learner: str, shown: str) -> None:
        """They show the secret itself, or any link that ends in `address`."""
        _, linked, quoted = shown.strip().partition(_LINK)
        secret = unquote(quoted) if linked else shown.strip()
        if not secrets.compare_digest(_digest(secret), _digest(self.secret)):
            raise Error("That is not the teacher's secret. The server prints it at start.")
        with self.database.transaction() as db:
            db.execute("INSERT OR REPLACE INTO teachers VALUES (?, ?)", (learner, _digest(secret)))

    def sign_out(self, learner: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM teachers WHERE learner = ?", (learner,))

    def includes(self, learner: str) -> bool:
        """A new secret signs every browser out."""
        query = "SELECT 1 FROM teachers WHERE learner = ? AND digest = ?"
        return bool(self.database.read(query, learner, _digest(self.secret)))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
