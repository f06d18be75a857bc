"""The steps that one learner has finished, and those that they are in the middle of."""

from collections import defaultdict

from .database import Database


class Progress:
    def __init__(self, database: Database, learner: str) -> None:
        self.database = database
        self.learner = learner

    def finished(self) -> defaultdict[str, set[str]]:
        """Step ids by notebook."""
        steps = defaultdict(set)
        query = "SELECT notebook, step FROM finished_steps WHERE learner = ?"
        for notebook, step in self.database.read(query, self.learner):
            steps[notebook].add(step)
        return steps

    def finish(self, notebook: str, step: str) -> None:
        key = (self.learner, notebook, step)
        with self.database.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO finished_steps (learner, notebook, step) VALUES (?, ?, ?)",
                key,
            )
            db.execute("DELETE FROM attempts WHERE (learner, notebook, step) = (?, ?, ?)", key)

    def attempt(self, notebook: str, step: str) -> str:
        query = "SELECT line FROM attempts WHERE (learner, notebook, step) = (?, ?, ?)"
        rows = self.database.read(query, self.learner, notebook, step)
        return rows[0][0] if rows else ""

    def keep_attempt(self, notebook: str, step: str, line: str) -> None:
        with self.database.transaction() as db:
            db.execute(
                "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?)",
                (self.learner, notebook, step, line),
            )
