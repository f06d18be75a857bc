"""The room service: every call by name, who may make it, and waiting for a room to change."""

import asyncio
import contextlib
import secrets
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import msgspec

from ...engine import Error
from ...engine.names import name_key
from ...engine.start import arguments_of
from ..store.database import Database
from .companions import Companions
from .keepsakes import Keepsakes
from .leading import Leading
from .learning import Learning
from .protocol import LONGEST_WAIT_SECONDS, Call, Reply, Text
from .register import Register, Room
from .returning import Returning
from .seating import Seating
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
    "claim": "returning",
    "claims": "returning",
    "companion": "companion",
}


class Service:
    """`accounts` says that callers are a Hub's users. `networks` finds this server's addresses."""

    def __init__(
        self,
        database: Database,
        *,
        accounts: bool = False,
        networks: Callable[[], list[dict[str, str]]] = list,
    ) -> None:
        self._networks = networks
        self.teachers = Teachers(database)
        self.register = Register(database, self._changed)
        self._boot = secrets.token_hex(4)
        self._counts: dict[str, int] = {}
        self._waiting: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        learning, tables = Learning(self.register), Tables(self.register, self.teachers)
        self.leading = leading = Leading(self.register)
        seating = Seating(self.register, tables.games, leading.learners)
        teaching = Teaching(self.register, seating)
        real = Companions(self.register)
        returning = Returning(self.register, self.teachers, accounts)
        keepsakes = Keepsakes(self.register, accounts)
        self._tables = tables
        self._doors = {"class": learning.enrol, "table": tables.sit_down, "companion": real.pull_up}
        self._for_teachers = _by_name(
            *(teaching.classes, teaching.open_class, teaching.delete_class, teaching.export),
            *(teaching.desk, teaching.assign, teaching.unassign, teaching.rename, teaching.remove),
            *(leading.lectern, leading.lead, leading.show, leading.reveal),
            *(leading.carry_on, leading.step_down, seating.seat_class, seating.close_tables),
            *(returning.claims, returning.vouch),
        )
        self._for_anyone = _by_name(
            *(self.sign_in, self.sign_out, self.rooms, self.networks, self.greet, self.join),
            *(returning.ask_back, returning.claim, learning.attend),
            *(learning.removals, learning.accept_removal),
            *(learning.leave, learning.mode, learning.stage, learning.answer, learning.report),
            *(tables.open_table, tables.fill_seats, tables.table, tables.act),
            *(tables.give_seat, tables.take_over, tables.leave_table, tables.close_table),
            *(keepsakes.finished_games, keepsakes.fetched),
            *(real.share_companion, real.companion, real.change_companion, real.leave_companion),
        )

    def sign_in(self, call: Call, secret: Text) -> None:
        self.teachers.sign_in(call.learner, secret)

    def sign_out(self, call: Call) -> None:
        if self.teachers.includes(call.learner):
            self.teachers.sign_out(call.learner)
            for room in self.register.of_kind("class"):  # a desk in another tab closes too
                self.register.announce(room, "desk")

    def networks(self, _: Call) -> list[dict[str, str]]:
        return self._networks()

    def rooms(self, call: Call) -> list[dict[str, str]]:
        rooms = self.register.of_learner(call.learner)
        return [{"code": room.code, "kind": room.kind, "name": room.name} for room in rooms]

    def greet(self, call: Call, code: Text, name: Text) -> dict[str, Any]:
        """What a page must know before it joins someone: who the caller is, and whose the name."""
        room = self.register.admit(call, code)
        holder = self.register.called(room, name)
        return {
            "kind": room.kind,
            "member": self._name_in(room, call),
            "known": self.register.name_in_class(call.learner),
            "taken": holder is not None and holder.learner != call.learner,
        }

    def join(self, call: Call, code: Text, name: Text) -> dict[str, str]:
        room = self.register.admit(call, code)
        own = self._name_in(room, call)
        if own and name_key(own) != name_key(name):
            raise Error(f"You are already in here, as {own}.")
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
        if call.since is not None:
            with self.leading.counting(call), contextlib.suppress(TimeoutError):
                if call.since == self._stamp(call):
                    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                        await self._waiting[_topic(call)].wait()
        try:
            if call.action == "act":
                await self._tables.think_ahead(call)
        except Error as fault:
            return Reply(problem=str(fault))
        return self.answer(call)

    def stop(self) -> None:
        """Bots that are still queueing to think must not delay the end."""
        self._tables.games.stop_thinking()

    def _name_in(self, room: Room, call: Call) -> str | None:
        members = self.register.members(room)
        return next((one.name for one in members if one.learner == call.learner), None)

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
