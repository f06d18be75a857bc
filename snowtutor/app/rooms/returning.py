"""A learner whose browser has lost its key asks for their record, and a teacher vouches for them.

A name proves nothing, so each request has a number that only the asker's screen and the desk show.
"""

import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from ...engine import Error
from .protocol import LARGEST_CLASS, Call, Text
from .register import Member, Register, Room
from .shapes import ClaimRow
from .teachers import Teachers

_LASTS_SECONDS = 3600
_NUMBERS = range(1000, 10_000)


@dataclass
class _Claim:
    code: str
    asker: str
    member: int
    number: int
    granted: bool = False
    at: float = field(default_factory=time.time)


class Returning:
    """With `accounts`, a caller cannot take another key, so the record moves to theirs."""

    def __init__(self, register: Register, teachers: Teachers, accounts: bool) -> None:
        self.register = register
        self._teachers = teachers
        self._accounts = accounts
        self._claims: list[_Claim] = []

    def ask_back(self, call: Call, code: Text, name: Text) -> str:
        room = self.register.admit(call, code)
        member = self.register.called(room, name)
        if room.kind != "class" or member is None:
            raise Error("Nobody in this class has that name.")
        self._check_free(room, call.learner)
        claims = self._of(room)
        earlier = next((claim for claim, _ in claims if claim.asker == call.learner), None)
        if earlier and earlier.member == member.id:
            return room.code
        if earlier:
            self._claims.remove(earlier)
        elif len(claims) >= 2 * LARGEST_CLASS:
            raise Error("Too many people are waiting for the teacher. Try again later.")
        number = secrets.choice(list(set(_NUMBERS) - {claim.number for claim, _ in claims}))
        self._claims.append(_Claim(room.code, call.learner, member.id, number))
        self.register.announce(room, "returning")
        return room.code

    def claim(self, call: Call, code: Text) -> dict[str, Any]:
        """The caller's own request. Once it is granted, it holds the key of their record."""
        ended = "You were not reconnected. Talk to your teacher, and ask again."
        for claim, member in self._of(self.register.find(code, "class", missing=ended)):
            if claim.asker == call.learner:
                key = member.learner if claim.granted else None
                return {"name": member.name, "number": claim.number, "key": key}
        raise Error(ended)

    def claims(self, _: Call, code: Text) -> list[ClaimRow]:
        return [
            {"name": member.name, "number": claim.number}
            for claim, member in self._of(self.register.find(code, "class"))
            if not claim.granted
        ]

    def vouch(self, _: Call, code: Text, number: int, known: bool) -> None:
        room = self.register.find(code, "class")
        found = [pair for pair in self._of(room) if pair[0].number == number]
        if not found:
            raise Error("That request has ended. They can ask again.")
        [(claim, member)] = found
        if known:
            self._reconnect(room, claim, member)
        else:
            self._claims.remove(claim)
        self.register.announce(room, "returning", "desk", "mode", "stage")

    def _reconnect(self, room: Room, claim: _Claim, member: Member) -> None:
        if self._accounts:
            self._check_free(room, claim.asker)
        else:
            self._teachers.sign_out(member.learner)  # a key must not hand a teacher's rights on
        key = claim.asker if self._accounts else member.learner
        query = "UPDATE OR IGNORE members SET learner = ?, joined_at = ? WHERE id = ?"
        with self.register.database.transaction():
            if table := self.register.table_of(room, member.learner):  # their seat goes with it
                seated = self.register.member(table, member.learner)
                self.register.write(query, key, time.time(), seated.id)
            self.register.write(query, key, time.time(), member.id)
        claim.granted = True
        self._claims = [one for one in self._claims if one is claim or one.member != member.id]

    def _check_free(self, room: Room, asker: str) -> None:
        own = [one.name for one in self.register.members(room) if one.learner == asker]
        if own and self._accounts:
            raise Error(f"That account is already in this class, as {own[0]}.")

    def _of(self, room: Room) -> list[tuple[_Claim, Member]]:
        self._claims = [one for one in self._claims if one.at > time.time() - _LASTS_SECONDS]
        members = {member.id: member for member in self.register.members(room)}
        return [
            (claim, members[claim.member])
            for claim in self._claims
            if claim.code == room.code and claim.member in members
        ]
