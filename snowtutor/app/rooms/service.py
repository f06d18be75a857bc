"""The room service: every call by name, who may make it, and waiting for a room to change."""

import asyncio
import contextlib
import secrets
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import msgspec

from ...engine import Error
from ...engine.start import arguments_of
from ..store.database import Database
from .companions import Companions
from .learning import Learning
from .protocol import LONGEST_WAIT_SECONDS, Call, Reply, Text
from .register import Register
from .tables import Tables
from .teachers import NOT_A_TEACHER, Teachers
from .teaching import Teaching

Action = Callable[..., Any]

# The calls that can wait, and the topic of a room that each waits on.
_TOPICS = {
    "desk": "desk",
    "lectern": "desk",
    "mode": "mode",
    "stage": "stage",
    "table": "table",
    "companion": "companion",
}


class Service:
    def __init__(self, database: Database) -> None:
        self.teachers = Teachers(database)
        self.register = Register(database, self._changed)
        self._boot = secrets.token_hex(4)
        self._counts: dict[str, int] = {}
        self._waiting: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        teaching = Teaching(self.register)
        learning, tables = Learning(self.register), Tables(self.register)
        real = Companions(self.register)
        self._tables = tables
        self._doors = {"class": learning.enrol, "table": tables.sit_down, "companion": real.pull_up}
        self._for_teachers = _by_name(
            *(teaching.classes, teaching.open_class, teaching.delete_class, teaching.export),
            *(teaching.desk, teaching.assign, teaching.unassign, teaching.rename, teaching.remove),
            *(teaching.lectern, teaching.lead, teaching.show, teaching.reveal),
        )
        self._for_anyone = _by_name(
            *(self.sign_in, self.rooms, self.join, learning.attend),
            *(learning.leave, learning.mode, learning.stage, learning.answer, learning.report),
            *(tables.open_table, tables.fill_seats, tables.table, tables.act),
            *(real.share_companion, real.companion, real.change_companion, real.leave_companion),
        )

    def sign_in(self, call: Call, secret: Text) -> None:
        self.teachers.sign_in(call.learner, secret)

    def rooms(self, call: Call) -> list[dict[str, str]]:
        rooms = self.register.of_learner(call.learner)
        return [{"code": room.code, "kind": room.kind, "name": room.name} for room in rooms]

    def join(self, call: Call, code: Text, name: Text) -> dict[str, str]:
        room = self.register.admit(call, code)
        self._doors[room.kind](call, room, name)
        return {"code": room.code, "kind": room.kind}

    def answer(self, call: Call) -> Reply:
        try:
            action = self._for_anyone.get(call.action) or self._for_teachers.get(call.action)
            if action is None:
                raise Error("The class service does not know that request.")
            if call.action in self._for_teachers and not self.teachers.includes(call.learner):
                raise Error(NOT_A_TEACHER)
            arguments = msgspec.convert(call.data, arguments_of(action))
            return Reply(action(call, **msgspec.structs.asdict(arguments)), self._stamp(call))
        except msgspec.ValidationError as fault:
            return Reply(problem=f"That request cannot be used: {fault}.")
        except Error as fault:
            return Reply(problem=str(fault))

    async def answer_when_changed(self, call: Call) -> Reply:
        """A stamp comes only with an answer, so only someone who may look can wait."""
        if call.since is not None and call.since == self._stamp(call):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    await self._waiting[_topic(call)].wait()
        if call.action == "act":
            await self._tables.think_ahead(call)
        return self.answer(call)

    def _stamp(self, call: Call) -> str | None:
        if call.action not in _TOPICS:
            return None
        return f"{self._boot}.{self._counts.get(_topic(call), 0)}"

    def _changed(self, topic: str) -> None:
        self._counts[topic] = self._counts.get(topic, 0) + 1
        if waiting := self._waiting.pop(topic, None):
            waiting.set()


def _topic(call: Call) -> str:
    return f"{call.data.get('code')}/{_TOPICS[call.action]}"


def _by_name(*actions: Action) -> dict[str, Action]:
    return {action.__name__: action for action in actions}
