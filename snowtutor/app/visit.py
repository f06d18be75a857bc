"""One visit to the app: the shell widget that shows every page in a single kernel."""

import logging
import os
from collections.abc import Mapping
from typing import Annotated, Any

import anywidget
import msgspec
import traitlets

from ..engine import Error
from ..widgets.answering import Answering
from .attendance import Attendance
from .evidence import gather_evidence
from .rooms.protocol import ACCOUNT, LONGEST_ADDRESS, account_key
from .routes import page_at
from .routes.learners import shown_name
from .routes.page import HOME, Learner, Shown
from .routes.shapes import ProblemDrawn, ShellDrawn, Who
from .store.database import Database
from .store.device import Device

_OUR_FAULT = "Something went wrong on our side. Your progress is safe."


class Request(msgspec.Struct):
    do: str
    learner: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    address: str
    site: Annotated[str, msgspec.Meta(max_length=300)] = ""
    data: Any = None


class Visit(Answering):
    page: Any = traitlets.Dict().tag(sync=True)
    widget = anywidget.WidgetTrait().tag(sync=True)
    # On a published site there is no room service, and the database holds one browser's learners.
    alone = traitlets.Bool().tag(sync=True)

    def __init__(self, database: Database, packs: Mapping[str, Any] | None = None) -> None:
        super().__init__("app", "shell.js")
        self._database = database
        self._packs = packs or {}
        self._shown: Shown | None = None
        self._count = 0
        self._key = ""
        self._who: Who | None = None
        self._attendance = self._new_attendance()
        self.answer_with(self.handle)

    def handle(self, message: object) -> None:
        try:
            request = msgspec.convert(message, Request)
        except (msgspec.ValidationError, UnicodeError):
            return
        try:
            if len(request.address) > LONGEST_ADDRESS:
                raise Error("That link is too long to open.")
            if request.do == "open":
                learner = self._learner(request)
                shown = self._page_at(learner, request.address)
                self._show(shown, request.address)
                gather_evidence(learner, shown, request.address)
                self._attendance.opened(learner, shown, request.address)
            elif self._shown and request.do in self._shown.actions:
                self.send({"go": self._shown.actions[request.do](request.data)})
        except Error as fault:
            self._report(request, str(fault))
        except Exception:
            logging.getLogger(__name__).exception("Could not answer %r", request.address)
            self._report(request, _OUR_FAULT)

    def _page_at(self, learner: Learner, address: str) -> Shown:
        return page_at(learner, address)

    def _learner(self, request: Request) -> Learner:
        """Asked for every page, as the device may have changed hands since the last."""
        if account := os.environ.get(ACCOUNT):
            return Learner(self._database, account_key(account), request.site)
        device = Device(self._database, request.learner)
        current = device.current
        self._who = {"name": shown_name(current), "shared": len(device.learners) > 1}
        if current.key != self._key:
            self._attendance.close()
            self._key, self._attendance = current.key, self._new_attendance()
        return Learner(self._database, current.key, request.site, device, self._packs)

    def _new_attendance(self) -> Attendance:
        return Attendance(lambda address: self.send({"call": address}))

    def _report(self, request: Request, problem: str) -> None:
        if request.do == "open":
            shown = Shown("problem", "Sorry", ProblemDrawn(problem=problem), HOME)
            self._show(shown, request.address)
        else:
            self.send({"problem": problem})

    def _show(self, shown: Shown, asked: str) -> None:
        last, self._shown = self._shown, shown
        self._count += 1
        page: ShellDrawn = {
            "count": self._count,
            "asked": asked,
            "address": shown.address,
            "kind": shown.kind,
            "heading": shown.heading,
            "up": {"label": shown.up[0], "href": shown.up[1]} if shown.up else None,
            "data": msgspec.to_builtins(shown.data),
            "who": self._who,
        }
        with self.hold_sync():
            self.widget, self.page = shown.widget, page
        if last and last.widget:
            last.widget.close()


def open_visit() -> Visit:
    return Visit(Database())
