"""The presenter's link to the class that the teacher last used, if there is one."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ....engine import Error
from ....widgets.page import LivePage
from ...rooms.client import Watch
from ...rooms.protocol import Reply
from ...rooms.shapes import LecternPicture
from ...store.choices import Setting, Stored
from ..page import Learner


class LastClass(Stored, frozen=True):
    code: str = ""


def last_class(learner: Learner) -> Setting[LastClass]:
    """The class whose desk this teacher opened last. Their colleagues each have their own."""
    return Setting(learner.database, learner.key, "teach/class", LastClass)


class Lectern:
    """`address` is the presenter's. The class is led for as long as its page is open."""

    def __init__(self, learner: Learner, address: str) -> None:
        self._rooms, self._address = learner.rooms, address
        self._page = secrets.token_hex(8)
        self.picture: LecternPicture | None = None
        with suppress(Error):  # anyone may present; only a teacher has a class
            if codes := [one["code"] for one in self._rooms.call("classes")]:
                own = last_class(learner).get().code
                self.picture = self._rooms.call("lectern", code=own if own in codes else codes[0])

    @property
    def mode(self) -> str:
        return self.picture["mode"] if self.picture else "free"

    @property
    def revealed(self) -> bool:
        return bool(self.picture and self.picture["revealed"])

    @property
    def awaits_answers(self) -> bool:
        return self.mode == "ask" and not self.revealed

    @property
    def has_answers(self) -> bool:
        return bool(self.picture and self.picture["answers"])

    @property
    def has_audience(self) -> bool:
        return bool(self.picture and self.mode == "follow" and self.picture["connected"])

    def attend(self, page: LivePage, stage: Callable[[], dict[str, Any]], *, call: bool) -> None:
        """Takes over from the teacher's last page. With `call`, a free class is called too."""
        if self.picture is None:
            return

        def hear(reply: Reply) -> None:
            if not (reply.data and self.picture and reply.data["cue"] < self.picture["cue"]):
                self.picture = reply.data
                page.refresh()

        watch = Watch(self._rooms, "lectern", self.picture["code"], hear, pause=0.2)
        page.on_close += [self._step_down, watch.stop]
        with suppress(Error):  # the projector carries on
            if self.mode == "ask" and self.picture["address"] == self._address:
                self._call("carry_on", page=self._page)
            elif call or self.mode != "free":
                self.lead("follow", stage())

    def lead(self, mode: str, stage: dict[str, Any] | None = None) -> None:
        self._call("lead", mode=mode, stage=stage, page=self._page, address=self._address)
        self.look()

    def reveal(self) -> None:
        self._call("reveal")
        self.look()

    def look(self) -> None:
        self.picture = self._call("lectern")

    def show(self, stage: dict[str, Any]) -> None:
        self._call("show", page=self._page, mode=self.mode, stage=stage)

    def _step_down(self) -> None:
        with suppress(Error):  # the service then frees the class for want of a presenter
            self._call("step_down", page=self._page)

    def _call(self, action: str, **data: object) -> Any:
        if self.picture is None:
            raise Error("Open a class first.")
        return self._rooms.call(action, code=self.picture["code"], **data)
