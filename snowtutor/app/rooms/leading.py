"""A teacher at the front of a class. The service checks the secret before it calls any of these."""

from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from ...engine import Error
from . import results
from .presence import Presence
from .protocol import Call, Line, Text
from .register import Register, Room
from .shapes import LecternPicture, Mode

_LEARNER_LINGERS = 3.0
_PRESENTER_LINGERS = 30.0


class Leading:
    """A class is led from one page at a time, and is free again once that page has gone."""

    def __init__(self, register: Register) -> None:
        self.register = register
        self.learners = Presence(_LEARNER_LINGERS, self._learner_changed)
        self.presenters = Presence(_PRESENTER_LINGERS, self._presenter_changed)

    def lectern(self, call: Call, code: Text) -> LecternPicture:
        """The little that the presenter needs to know. A colleague's lead is not theirs."""
        room = self.register.find_class(code)
        state, members = room.state, self.register.members(room)
        mode: Mode = state["mode"] if _leader(room) in ("", call.learner) else "free"
        revealed = mode == "ask" and state["revealed"]
        return {
            "code": room.code,
            "name": room.name,
            "mode": mode,
            "cue": state.get("cue", 0),
            "address": state.get("address", ""),
            "revealed": revealed,
            "right": state["stage"].get("right") if revealed else None,
            "learners": sum(one.present for one in members),
            "connected": len(self.register.connected(room, self.learners)),
            "answers": results.grouped(self.register.database, room) if mode == "ask" else [],
        }

    def lead(
        self,
        call: Call,
        code: Text,
        mode: Mode,
        stage: dict[str, Any] | None = None,
        page: Text = "",
        address: Line = "",
    ) -> None:
        """Start or end Follow me or Your move. `stage` is the board or the question."""
        room = self.register.find_class(code)
        if mode == "free":
            self.register.free(room)
            return
        if stage is None:
            raise Error("There is nothing to show the class.")
        with self.register.database.transaction():
            if mode == "ask":
                query = "UPDATE members SET (answer, answer_line) = (NULL, '') WHERE room = ?"
                self.register.write(query, code)
            asked = room.state["asked"] + (mode == "ask")
            self.register.update(room, leader=call.learner, page=page, address=address)
            self.register.cue(room, mode=mode, stage=stage, asked=asked, revealed=False)
        self.register.announce(room, "mode")

    def carry_on(self, _: Call, code: Text, page: Text) -> None:
        """The presenter was reloaded, and its question stands."""
        self.register.update(self.register.find_class(code), page=page)

    def step_down(self, _: Call, code: Text, page: Text) -> None:
        """A presenter's page has closed. The next step's page may already have taken over."""
        room = self.register.find_class(code)
        if room.state["mode"] != "free" and room.state.get("page") == page:
            self.register.free(room)

    def show(self, _: Call, code: Text, page: Text, mode: Mode, stage: dict[str, Any]) -> None:
        room = self.register.find_class(code)
        if (room.state["mode"], room.state.get("page")) == (mode, page):
            self.register.update(room, stage=stage)
            self.register.announce(room, "stage")

    def reveal(self, _: Call, code: Text) -> None:
        self.register.cue(self.register.find_class(code), revealed=True)

    def counting(self, call: Call) -> AbstractContextManager[None]:
        """Counts the caller as connected, if this is the call on which their kind waits."""
        among = {"mode": self.learners, "lectern": self.presenters}.get(call.action)
        return among.during(str(call.data.get("code")), call.learner) if among else nullcontext()

    def _learner_changed(self, code: str, _: str) -> None:
        with suppress(Error):  # the class has been deleted
            room = self.register.find_class(code)
            self.register.announce(room, "desk")
            # After a restart no presenter is connected. Theirs has the usual time to come back.
            if room.state["mode"] != "free" and not self.presenters.includes(code, _leader(room)):
                with self.presenters.during(code, _leader(room)):
                    pass

    def _presenter_changed(self, code: str, teacher: str) -> None:
        with suppress(Error):
            room = self.register.find_class(code)
            gone = not self.presenters.includes(code, teacher)
            if gone and room.state["mode"] != "free" and _leader(room) == teacher:
                self.register.free(room)


def _leader(room: Room) -> str:
    return str(room.state.get("leader", ""))
