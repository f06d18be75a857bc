"""The presenter's link to the class that the teacher last used, if there is one."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ....engine import Error
from ....ui.page import LivePage
from ...rooms.client import Watch
from ...rooms.protocol import Reply
from ...store.choices import Choice, Stored
from ..page import Learner


class LastClass(Stored, frozen=True):
    code: str = ""


def last_class(learner: Learner) -> Choice[LastClass]:
    """The class whose desk this teacher opened last. Their colleagues each have their own."""
    return Choice(learner.database, learner.key, "teach/class", LastClass)


class Lectern:
    def __init__(self, learner: Learner) -> None:
        self._rooms = learner.rooms
        self.picture: dict[str, Any] | None = None
        with suppress(Error):  # anyone may present; only a teacher has a class
            if codes := [one["code"] for one in self._rooms.call("classes")]:
                own = last_class(learner).get().code
                self.picture = self._rooms.call("lectern", code=own if own in codes else codes[0])

    def attend(self, page: LivePage) -> None:
        def hear(reply: Reply) -> None:
            self.picture = reply.data
            page.refresh()

        if self.picture:
            watch = Watch(self._rooms, "lectern", self.picture["code"], hear, pause=0.2)
            page.on_close.append(watch.stop)

    def lead(self, mode: str, stage: dict[str, Any] | None = None) -> None:
        self._call("lead", mode=mode, stage=stage)
        self.picture = self._call("lectern")

    def reveal(self) -> None:
        self._call("reveal")

    def show(self, stage: Callable[[], dict[str, Any]]) -> None:
        if self.picture and self.picture["mode"] == "follow":
            with suppress(Error):  # the projector carries on, and the next move catches up
                self._call("show", stage=stage())

    def _call(self, action: str, **data: object) -> Any:
        if self.picture is None:
            raise Error("Open a class first.")
        return self._rooms.call(action, code=self.picture["code"], **data)
