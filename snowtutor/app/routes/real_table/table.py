"""The page of a real game in progress."""

from collections.abc import Callable
from typing import Any, Literal, TypedDict

import msgspec

from ....companion.live.journal import Message, obey, seed_of, table_of
from ....companion.live.picture import picture
from ....engine import Error, IllegalMove, Rule
from ....shelf import Title
from ....widgets.page import LivePage
from ...rooms.client import Away, Watch
from ...rooms.protocol import Reply
from ..page import Learner, Shown, link
from ..reference.house_rules import house_options
from ..reference.ticks import Carried, Carrier
from ..reference.tool import companion_widgets
from ..sharing import SharedLink, shareable
from .hub import up_to_hub
from .sharing import SharedTable, Sharing


class RoomDrawn(TypedDict):
    code: str
    phones: int
    playing: bool
    link: SharedLink
    ownGame: bool


class RefusalDrawn(TypedDict):
    text: str
    rule: Rule


class PhoneDrawn(TypedDict):
    """What this phone adds to the table's picture."""

    tool: str
    step: int | None
    home: str
    room: RoomDrawn | None
    kept: Literal["corrected", "following"] | None
    refusal: RefusalDrawn | None
    carried: Carried | None


class TablePage:
    def __init__(
        self,
        learner: Learner,
        title: Title,
        tool: str,
        step: int | None = None,
        checklist: str = "",
    ) -> None:
        self._learner, self._title, self._tool, self._step = learner, title, tool, step
        self._carrier = Carrier(learner, title, checklist)
        self._sharing = Sharing(learner, title.id)
        self._stored = self._sharing.stored
        self._shared: SharedTable | None = None
        self._link: SharedLink | None = None
        self._watch: Watch | None = None
        self._refusal: IllegalMove | None = None
        self._refused_tap = 0
        self._open()
        actions = {
            "change": self._change,
            "share": lambda _: self._open(after=self._sharing.share),
            "join": lambda _: self._open(after=self._sharing.join_game),
            "leave": lambda _: self._open(after=self._sharing.leave),
        }
        self.page = LivePage(
            companion_widgets(title), "table.js", self._draw, actions, f"table {title.id}"
        )
        self.page.on_close.append(self._stop_watching)
        self.shown = Shown("live", title.name, up=up_to_hub(title), widget=self.page)

    def _open(self, after: Callable[[], None] = lambda: None) -> None:
        after()
        last, self._shared = self._shared, self._sharing.look()
        own = self._stored.journal()
        self._journal = self._shared.record if self._shared else own
        self._own_game = bool(own.table)
        if (last and last.code) != (self._shared and self._shared.code):
            self._stop_watching()
            if self._shared:
                self._link = shareable(self._learner, self._shared.join)
                self._watch = Watch(self._learner.rooms, "companion", self._shared.code, self._hear)

    def _draw(self) -> dict[str, Any]:
        refusal, shared = self._refusal, self._shared
        house_rules = None if self._journal.table else house_options(self._learner, self._title)
        phone: PhoneDrawn = {
            "tool": self._tool,
            "step": self._step,
            "home": link(self._title),
            "room": self._room(shared) if shared else None,
            "kept": self._kept(),
            "carried": self._carrier.waiting(table_of(self._journal)),
            "refusal": {"text": refusal.reason, "rule": refusal.rule} if refusal else None,
        }
        return {**picture(self._journal, house_rules), **phone}

    def _room(self, shared: SharedTable) -> RoomDrawn:
        assert self._link
        return {
            "code": shared.code,
            "phones": shared.phones,
            "playing": shared.playing,
            "link": self._link,
            "ownGame": self._own_game,
        }

    def _kept(self) -> Literal["corrected", "following"] | None:
        """How this phone's history holds the game on the table."""
        seed = seed_of(self._journal)
        entry = None if seed is None else self._stored.entry(seed)
        if entry is None or entry.outcome.withdrawn or entry.outcome.removed:
            return None
        return "corrected" if entry.outcome.corrected_at else "following"

    def _change(self, message: object) -> None:
        tap, before = self.page.tap, seed_of(self._journal)
        if tap.after >= self._refused_tap:  # or else the person has yet to see it
            self._refusal = None
        try:
            if self._shared:
                self._show(self._sharing.change(self._shared, message, tap))
            else:
                self._journal = self._stored.change(lambda journal: obey(journal, message, tap))
        except IllegalMove as refusal:
            self._refusal, self._refused_tap = refusal, tap.number
            self._open()
        except Away:
            raise
        except Error:
            self._open()  # the cause may be a change that this screen has not shown
            raise
        else:
            command = msgspec.convert(message, Message).command
            self._carrier.follow(command, before, seed_of(self._journal))

    def _show(self, shared: SharedTable) -> None:
        # The answer to a tap comes straight back, and may overtake the watch.
        if shared.record.stamp >= self._journal.stamp:
            self._shared, self._journal = shared, shared.record

    def _hear(self, reply: Reply) -> None:
        try:
            if reply.problem:
                self._open()
                raise Error("This phone is not at the shared table any more.")
            self._show(self._sharing.take(reply.data))
        except Error as fault:
            self.page.tell(str(fault))
        self.page.refresh()

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.stop()
            self._watch = None


JS_TYPES = {"companion/types": [PhoneDrawn]}
