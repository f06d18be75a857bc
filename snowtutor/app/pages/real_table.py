"""The live tools for a real table, on one phone or shared by its code, and the group's history."""

from contextlib import suppress
from typing import Any

import msgspec

from ...companion.live import history
from ...companion.live.picture import picture
from ...companion.live.record import Record, Stale, new_record, obey, open_record, table_of
from ...companion.live.tools import TOOLS
from ...engine import Error, IllegalMove, Refusal, Rule
from ...games import TITLES, Title
from ...ui.page import LivePage
from ..rooms.client import Away, Watch
from ..rooms.protocol import Reply
from ..store.real_tables import RealTable
from .at_the_table import hub_page
from .page import Learner, NotFound, Shown, link
from .reference.house_rules import house_options
from .sharing import shareable


def companion_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    if not words:
        return hub_page(learner, title, words)
    if words[0] not in (tool.id for tool in TOOLS[title.id]):
        raise NotFound
    return TablePage(learner, title, words[0]).shown


def shared_companion_page(learner: Learner, words: list[str]) -> Shown:
    """A code's address. From now on, this learner's tools for that game show the shared table."""
    if len(words) != 1:
        raise NotFound
    record = open_record(learner.rooms.call("companion", code=words[0])["record"])
    title = next(title for title in TITLES if title.id == record.game)
    RealTable(learner.database, learner.key, title.id).follow(words[0])
    tool = TOOLS[title.id][1].id
    shown = TablePage(learner, title, tool).shown
    shown.address = link(title, "companion", tool)
    return shown


class TablePage:
    def __init__(self, learner: Learner, title: Title, tool: str) -> None:
        self._learner, self._title, self._tool = learner, title, tool
        self._stored = RealTable(learner.database, learner.key, title.id)
        self._room: dict[str, Any] | None = None
        self._watch: Watch | None = None
        self._refusal: IllegalMove | None = None
        self._last_stamp: object = None  # of the last command that was obeyed
        self._answered = 0
        self._record = self._open()
        actions = {"change": self._change, "share": self._share, "leave": self._leave}
        self.page = LivePage("companion", "table.js", self._draw, actions)
        self.page.on_close.append(self._stop_watching)
        self._start_watching()
        self.shown = Shown("live", title.name, up=_hub(title), widget=self.page)

    def _open(self) -> Record:
        if code := self._stored.room():
            try:
                answer = self._learner.rooms.call("companion", code=code)
            except Away:
                raise
            except Error:  # the room has closed
                self._stored.follow(None)
            else:
                self._room = self._invitation(answer)
                self._keep_outcome(record := open_record(answer["record"]))
                return record
        return self._stored.record()

    def _invitation(self, answer: dict[str, Any]) -> dict[str, Any]:
        qr = self._room["link"] if self._room else shareable(self._learner, answer["join"])
        return {"code": answer["code"], "phones": answer["phones"], "link": qr}

    def _draw(self) -> dict[str, Any]:
        refusal = self._refusal
        house_rules = None if self._record.table else house_options(self._learner, self._title)
        return picture(self._record, house_rules) | {
            "tool": self._tool,
            "home": link(self._title),
            "room": self._room,
            "answered": self._answered,
            "obeyed": self._last_stamp,
            "refusal": refusal
            and {"text": refusal.reason, "rule": msgspec.to_builtins(refusal.rule)},
        }

    def _change(self, message: object) -> None:
        self._refusal = None
        self._answered += 1
        stamp = message.get("stamp") if isinstance(message, dict) else None
        try:
            if self._room:
                self._change_shared(self._room["code"], message)
            else:
                self._show(self._stored.change(lambda record: obey(record, message)))
        except IllegalMove as refusal:
            self._refusal = refusal
        except Stale:
            if not self._room:
                self._record = self._open()
                self._start_watching()
            if stamp != self._last_stamp:  # or else it was the second half of a double tap
                raise
        else:
            self._last_stamp = stamp

    def _change_shared(self, code: str, message: object) -> None:
        answer = self._learner.rooms.call("change_companion", code=code, message=message)
        self._take(answer)
        if refused := answer.get("refused"):
            raise IllegalMove(Refusal(msgspec.convert(refused["rule"], Rule), refused["facts"]))
        if answer.get("stale"):
            raise Stale

    def _take(self, answer: dict[str, Any]) -> None:
        self._room = self._invitation(answer)
        # The answer to a tap comes straight back, and may overtake the watch.
        if (record := open_record(answer["record"])).stamp > self._record.stamp:
            self._refusal = None
            self._show(record)

    def _show(self, record: Record) -> None:
        before, self._record = table_of(self._record), record
        table = table_of(record)
        if table and (table.pad.finished or (before and before.pad.finished)):
            self._keep_outcome(record)

    def _keep_outcome(self, record: Record) -> None:
        if table := table_of(record):
            self._stored.keep_outcome(table.seed, history.outcome_of(table))

    def _hear(self, reply: Reply) -> None:
        try:
            if reply.problem:
                raise Error(reply.problem)
            self._take(reply.data)
        except Error as fault:
            self.page.tell(str(fault))
        self.page.refresh()

    def _share(self, _: object) -> None:
        if not self._stored.room():
            record = self._stored.record()
            self._stored.follow(self._learner.rooms.call("share_companion", record=record))
            # The table has moved, and the new stamp makes any other tab look again.
            self._stored.change(lambda own: _after(own, new_record(own.game)))
        self._record = self._open()
        self._start_watching()

    def _leave(self, _: object) -> None:
        """The table comes along, unless this phone has a game of its own to go back to."""
        if self._room:
            code, shared = self._room["code"], self._record
            self._record = self._stored.change(
                lambda own: own if own.table else _after(own, shared)
            )
            self._stored.follow(None)
            self._stop_watching()
            self._room = None
            with suppress(Error):  # it may have closed
                self._learner.rooms.call("leave_companion", code=code)

    def _start_watching(self) -> None:
        if self._room and not self._watch:
            self._watch = Watch(self._learner.rooms, "companion", self._room["code"], self._hear)

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.stop()
            self._watch = None


def _after(last: Record, record: Record) -> Record:
    return msgspec.structs.replace(record, stamp=max(last.stamp, record.stamp) + 1)


def history_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    stored = RealTable(learner.database, learner.key, title.id)
    removed: list[history.Entry] = []

    def draw() -> Any:
        games = stored.history()
        data = {
            "players": history.standings(games),
            "games": games,
            "removed": removed[-1] if removed else None,
            "pad": link(title, "companion", "score"),
        }
        return msgspec.to_builtins(data)

    def remove(number: object) -> None:
        for entry in stored.history():
            if entry.id == number:
                stored.keep_outcome(entry.id, None)
                removed.append(entry)

    def restore(number: object) -> None:
        if removed and removed[-1].id == number:
            stored.restore(removed[-1])
            removed.pop()

    def export(_: object) -> None:
        page.offer(f"{title.id}-games.csv", history.export(stored.history()))

    if TOOLS[title.id][-1].id != "score":
        raise NotFound
    actions = {"remove": remove, "restore": restore, "export": export}
    page = LivePage("companion", "history.js", draw, actions)
    return Shown("live", f"Our games of {title.name}", up=_hub(title), widget=page)


def _hub(title: Title) -> tuple[str, str]:
    return "At the table", link(title, "companion")
