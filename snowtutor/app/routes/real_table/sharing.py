"""One phone's side of a shared real table: sharing it, following it, and leaving it."""

from contextlib import suppress
from typing import Any

import msgspec

from ....companion.live.journal import Journal, new_journal, open_journal, succeeding
from ....engine import Error, IllegalMove, Refusal, Rule
from ....engine.taps import Tap
from ....shelf import titles
from ...rooms.client import Away
from ...store.real_tables import RealTable
from ..page import Learner


class SharedTable(msgspec.Struct, frozen=True):
    """The room service's answer."""

    code: str
    join: str
    record: Journal
    phones: int
    name: str  # this phone's
    playing: bool  # or else the game on the table began without this phone


class Sharing:
    def __init__(self, learner: Learner, game: str) -> None:
        self._rooms = learner.rooms
        self.stored = RealTable(learner.database, learner.key, game)

    def look(self) -> SharedTable | None:
        """The table that this phone follows, if any."""
        if not (code := self.stored.room()):
            return None
        try:
            answer = self._rooms.call("companion", code=code)
        except Away:
            raise
        except Error:  # the room has closed
            self.stored.follow(None)
            return None
        return self.take(answer)

    def glance(self) -> SharedTable | None:
        """For a page that can do without."""
        with suppress(Away):
            return self.look()
        return None

    def take(self, answer: dict[str, Any]) -> SharedTable:
        """Whenever a phone sees the table, it enters the games that have ended there."""
        table = SharedTable(**{**answer, "record": open_journal(answer["record"])})
        self.stored.keep(table.record.results)
        return table

    def change(self, table: SharedTable, message: object, tap: Tap) -> SharedTable:
        answer = self._rooms.call("change_companion", code=table.code, message=message, tap=tap)
        if refused := answer.get("refused"):
            raise IllegalMove(Refusal(msgspec.convert(refused["rule"], Rule), refused["facts"]))
        return self.take(answer)

    def share(self) -> None:
        if not self.stored.room():
            self.stored.follow(self._rooms.call("share_companion", record=self.stored.journal()))
            self.stored.change(lambda own: succeeding(own, new_journal(own.game)))

    def follow(self, code: str) -> None:
        self.look()
        self.stored.follow(code)

    def join_game(self) -> None:
        if table := self.look():
            self._rooms.call("join", code=table.code, name=table.name)

    def leave(self) -> None:
        """The game comes along, unless this phone has one of its own to go back to."""
        if table := self.look():
            if table.playing:
                self.stored.change(lambda own: own if own.table else succeeding(own, table.record))
            self.stored.follow(None)
            with suppress(Error):  # it may have closed
                self._rooms.call("leave_companion", code=table.code)


def journal_at(learner: Learner, code: str) -> Journal:
    return open_journal(learner.rooms.call("companion", code=code)["record"])


def collect_games(learner: Learner) -> None:
    """Enter the games that ended at shared tables while this phone was elsewhere."""
    for title in titles():
        Sharing(learner, title.id).glance()
