"""All that one learner has got right and wrong, by rule."""

import time
from collections.abc import Sequence

from ...tutor.knowledge import Evidence, Mark
from .database import Database


class EvidenceLog:
    def __init__(self, database: Database, learner: str) -> None:
        self.database = database
        self.learner = learner

    def add(self, rules: Sequence[str], mark: Mark, place: str) -> None:
        now = time.time()
        rows = [(self.learner, rule, mark, now, place) for rule in rules]
        with self.database.transaction() as db:
            db.executemany("INSERT INTO evidence VALUES (?, ?, ?, ?, ?)", rows)

    def everything(self) -> list[Evidence]:
        query = "SELECT rule, mark, at FROM evidence WHERE learner = ? ORDER BY rowid"
        return [Evidence(*row) for row in self.database.read(query, self.learner)]

    def at(self, place: str) -> list[Evidence]:
        query = "SELECT rule, mark, at FROM evidence WHERE (learner, place) = (?, ?) ORDER BY rowid"
        return [Evidence(*row) for row in self.database.read(query, self.learner, place)]

    def last_place(self, prefix: str) -> str:
        """Where the latest mark was earned, of the places that begin so. Empty if there is none."""
        query = "SELECT place FROM evidence WHERE learner = ? AND instr(place, ?) = 1"
        rows = self.database.read(f"{query} ORDER BY at DESC LIMIT 1", self.learner, prefix)
        return rows[0][0] if rows else ""
