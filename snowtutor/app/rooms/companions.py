"""A real table that several phones keep together. Everyone sees all of it, and may change it."""

from typing import Any

import msgspec

from ...companion.live.changes import Stale
from ...companion.live.journal import Journal, obey, open_journal, seed_of, table_of
from ...engine import Error, IllegalMove
from ...engine.taps import Tap
from ...shelf import titles
from .protocol import Call, Text
from .register import Member, Register, Room

KIND = "companion"
MOST_PHONES = 12
_MOST_GAMES = 50

# The games that each phone has taken part in, by member id. None stands for the next one to begin.
Games = dict[str, list[int | None]]


class Companions:
    def __init__(self, register: Register) -> None:
        self.register = register

    def share_companion(self, call: Call, record: dict[str, Any]) -> str:
        opened = msgspec.structs.replace(open_journal(record), results=[])
        name = next(title.name for title in titles() if title.id == opened.game)
        room = self.register.open(KIND, name, {"record": msgspec.to_builtins(opened)}, by=call)
        self.pull_up(call, room, "The first phone")
        self.register.update(room, host=self.register.member(room, call.learner).id)
        return room.code

    def pull_up(self, call: Call, room: Room, name: str) -> None:
        """Join the game that is on the table. A phone does so again for each new one."""
        others = [one for one in self.register.members(room) if one.learner != call.learner]
        if len(others) >= MOST_PHONES:
            raise Error(f"This table is full: at most {MOST_PHONES} phones can share one.")
        record = _record(room)
        games = self._games(room, record)
        self.register.enter(room, call.learner, name)
        _take_part(games, str(self.register.member(room, call.learner).id), seed_of(record))
        self.register.update(room, games=games)
        self.register.announce(room, KIND)

    def companion(self, call: Call, code: Text) -> dict[str, Any]:
        room, member = self._room(call, code)
        record = _record(room)
        games = self._games(room, record)
        own = games[str(member.id)]
        hosts = room.state.get("host") == member.id
        results = [entry for entry in record.results if hosts or entry.id in own]
        self._note_seen(room, record, str(member.id), games)
        return room.invitation | {
            "record": room.state["record"] | {"results": msgspec.to_builtins(results)},
            "phones": len(games),
            "name": member.name,
            "playing": _plays(own, record),
        }

    def change_companion(
        self, call: Call, code: Text, message: Any, tap: Tap | None = None
    ) -> dict[str, Any]:
        """A refusal comes back as data: a plain problem would lose the rule."""
        room, member = self._room(call, code)
        before = _record(room)
        games = self._games(room, before)
        if not _plays(games[str(member.id)], before):
            raise Stale("Another game had begun at this shared table")
        try:
            record = obey(before, message, tap)
        except IllegalMove as refusal:
            refused = {"rule": refusal.rule, "facts": refusal.reason}
            return self.companion(call, code) | {"refused": refused}
        if seed_of(record) != seed_of(before):
            for phone, own in list(games.items()):
                if phone == str(member.id) or None in own:
                    _take_part(games, phone, seed_of(record))
        self.register.update(
            room, record=msgspec.to_builtins(record), games=games, seen=[], finished=False
        )
        self.register.announce(room, KIND)
        return self.companion(call, code)

    def leave_companion(self, call: Call, code: Text) -> None:
        room, member = self._room(call, code)
        self.register.dismiss(member)
        if not self.register.members(room):
            self.register.close(room)
        self.register.announce(room, KIND)

    def _room(self, call: Call, code: str) -> tuple[Room, Member]:
        room = self.register.find(code, KIND)
        return room, self.register.member(room, call.learner)

    def _note_seen(self, room: Room, record: Journal, phone: str, games: Games) -> None:
        """A table may give way to a new one only once every phone has had its result."""
        table, seen = table_of(record), room.state.get("seen", [])
        if record.results and (table is None or table.pad.finished) and phone not in seen:
            seen = [*seen, phone]
            self.register.update(room, seen=seen, finished=set(games) <= set(seen))

    def _games(self, room: Room, record: Journal) -> Games:
        """A room with no such list has all of its phones in the game on the table."""
        known = room.state.get("games", {})
        phones = [str(member.id) for member in self.register.members(room)]
        return {phone: known.get(phone, [seed_of(record)]) for phone in phones}


def _record(room: Room) -> Journal:
    return open_journal(room.state["record"])


def _plays(own: list[int | None], record: Journal) -> bool:
    return not record.table or seed_of(record) in own


def _take_part(games: Games, phone: str, seed: int | None) -> None:
    earlier = [game for game in games.get(phone, []) if game not in (None, seed)]
    games[phone] = [*earlier, seed][-_MOST_GAMES:]
