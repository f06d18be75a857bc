"""The steps that one learner has finished, and those that they are in the middle of."""

from collections import defaultdict

from .database import Database

_HELPED = "/helped"  # no cell id has a slash


class Progress:
    def __init__(self, database: Database, learner: str) -> None:
        self.database = database
        self.learner = learner

    def finished(self) -> defaultdict[str, set[str]]:
        """Step ids by notebook."""
        return self._steps("finished_steps WHERE learner = ?")

    def tried(self) -> defaultdict[str, set[str]]:
        """By notebook, the steps with a move, a hint or a failed try that is stored."""
        return self._steps("attempts WHERE learner = ? AND line != ''")

    def in_play_again(self) -> defaultdict[str, set[str]]:
        """By notebook, the finished guided games that have been started again."""
        return self._steps("attempts WHERE learner = ? AND again")

    def finish(self, notebook: str, step: str, line: str = "") -> None:
        """The attempt goes, unless its `line` is given."""
        with self.database.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO finished_steps (learner, notebook, step) VALUES (?, ?, ?)",
                (self.learner, notebook, step),
            )
            db.execute(
                "DELETE FROM attempts WHERE (learner, notebook) = (?, ?) AND step IN (?, ?)",
                (self.learner, notebook, step, step + _HELPED),
            )
            if line:
                self.keep_attempt(notebook, step, line)

    def helped(self, notebook: str, step: str) -> bool:
        """Whether they have had a hint or a failed try since they last finished the step."""
        return bool(self.attempt(notebook, step + _HELPED))

    def keep_help(self, notebook: str, step: str) -> None:
        self.keep_attempt(notebook, step + _HELPED, "yes")

    def attempt(self, notebook: str, step: str) -> str:
        query = "SELECT line FROM attempts WHERE (learner, notebook, step) = (?, ?, ?)"
        rows = self.database.read(query, self.learner, notebook, step)
        return rows[0][0] if rows else ""

    def keep_attempt(self, notebook: str, step: str, line: str, again: bool = False) -> None:
        """`again` marks a guided game that is in play, though its step is finished."""
        with self.database.transaction() as db:
            db.execute(
                "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)",
                (self.learner, notebook, step, line, again),
            )

    def _steps(self, rows: str) -> defaultdict[str, set[str]]:
        steps = defaultdict(set)
        query = f"SELECT notebook, step FROM {rows}"
        for notebook, step in self.database.read(query, self.learner):
            steps[notebook].add(step.removesuffix(_HELPED))
        return steps
