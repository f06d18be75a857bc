"""One visit to the app: the shell widget that shows every page in a single kernel."""

import logging
import os
from typing import Annotated, Any

import anywidget
import msgspec
import traitlets

from ..engine import Error
from ..ui.library import Linked
from .attendance import Attendance
from .evidence import gather_evidence
from .pages import page_at
from .pages.page import HOME, Learner, Shown
from .rooms.protocol import ACCOUNT, LONGEST_ADDRESS, account_key
from .store.database import Database

_OUR_FAULT = "Something went wrong on our side. Your progress is safe."


class Request(msgspec.Struct):
    do: str
    learner: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    address: str
    site: Annotated[str, msgspec.Meta(max_length=300)] = ""
    data: Any = None


class Visit(Linked):
    page: Any = traitlets.Dict().tag(sync=True)
    widget = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, database: Database) -> None:
        super().__init__("app", "shell.js")
        self._database = database
        self._shown: Shown | None = None
        self._count = 0
        self._attendance = Attendance(lambda address: self.send({"call": address}))
        self.on_msg(lambda _widget, message, _buffers: self.handle(message))

    def handle(self, message: object) -> None:
        try:
            request = msgspec.convert(message, Request)
        except msgspec.ValidationError:
            return
        try:
            if len(request.address) > LONGEST_ADDRESS:
                raise Error("That link is too long to open.")
            if request.do == "open":
                account = os.environ.get(ACCOUNT)
                key = account_key(account) if account else request.learner
                learner = Learner(self._database, key, request.site)
                shown = page_at(learner, request.address)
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

    def _report(self, request: Request, problem: str) -> None:
        if request.do == "open":
            shown = Shown("problem", "Sorry", {"problem": problem}, HOME)
            self._show(shown, request.address)
        else:
            self.send({"problem": problem})

    def _show(self, shown: Shown, asked: str) -> None:
        last, self._shown = self._shown, shown
        self._count += 1
        with self.hold_sync():
            self.widget = shown.widget
            self.page = {
                "count": self._count,
                "asked": asked,
                "address": shown.address,
                "kind": shown.kind,
                "heading": shown.heading,
                "up": shown.up and {"label": shown.up[0], "href": shown.up[1]},
                "data": shown.data,
            }
        if last and last.widget:
            last.widget.close()


def open_visit() -> Visit:
    return Visit(Database())
