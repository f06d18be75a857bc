"""Games that are shared between devices. The game lives here, and each seat gets only its view."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, Any

import msgspec

from ...engine import Error, Game, Move
from ...engine.saves import open_save
from ...games import find_ruleset
from ...tutor.bots import bot
from ...tutor.tables.frames import frame_of
from ...tutor.tables.seat import SeatTable
from ...tutor.tables.table import Command
from ..store.games import StoredGame
from .protocol import GUEST, PERSON, Call, Text
from .register import Register, Room

_STAND_IN = "greedy"
_GAMES_IN_MEMORY = 40


class _Act(msgspec.Struct):
    code: Text
    command: Command


class Tables:
    """The service answers one call at a time, so two moves at once are simply two moves.

    Only a bot's thinking goes on meanwhile, and that changes no game.
    """

    def __init__(self, register: Register) -> None:
        self.register = register
        self._in_play: dict[str, dict[int, SeatTable]] = {}
        self._thinking: dict[tuple[Game, int], asyncio.Task[list[Move]]] = {}

    def open_table(
        self,
        call: Call,
        save: dict[str, Any],
        seats: Annotated[list[Text], msgspec.Meta(max_length=8)],
    ) -> str:
        game = open_save(Game, save, find_ruleset, "of the new game")
        if seats.count(PERSON) != 1 or len(seats) != game.players:
            raise Error("When others join from their own devices, one seat is played on this one.")
        for seat in seats:
            if seat not in (PERSON, GUEST):
                bot(seat)
        room = self.register.open("table", game.ruleset.title, {"seats": seats})
        self._stored(room).begin(game, seats)
        host = seats.index(PERSON)
        self.register.enter(room, call.learner, game.ruleset.seat_names[host], host)
        return room.code

    def sit_down(self, call: Call, room: Room, name: str) -> None:
        own = [one.seat for one in self.register.members(room) if one.learner == call.learner]
        seats = own or self._free_seats(room)
        if not seats:
            raise Error("Every seat at this table is taken.")
        self.register.enter(room, call.learner, name, seats[0])
        self._reseat(room)

    def fill_seats(self, call: Call, code: Text) -> None:
        """The host stops waiting, and bots take the empty seats."""
        room = self.register.find(code, "table")
        seats = room.state["seats"]
        if self.register.member(room, call.learner).seat != seats.index(PERSON):
            raise Error("Only the player who opened the table can start without the others.")
        for seat in self._free_seats(room):
            seats[seat] = _STAND_IN
        self.register.update(room, seats=seats)
        self._reseat(room)

    def table(self, call: Call, code: Text) -> dict[str, Any]:
        room = self.register.find(code, "table")
        seat = self.register.member(room, call.learner).seat
        names = {member.seat: member.name for member in self.register.members(room)}
        seats = room.state["seats"]
        waiting = bool(self._free_seats(room))
        return room.invitation | {
            "name": room.name,
            "host": seat == seats.index(PERSON),
            "seats": [
                names.get(n) or (None if kind == GUEST else bot(kind).label)
                for n, kind in enumerate(seats)
            ],
            "frame": None if waiting else frame_of(self._table(room, seat)),
        }

    def act(self, call: Call, code: Text, command: Any) -> dict[str, Any]:
        room = self.register.find(code, "table")
        seat = self.register.member(room, call.learner).seat
        if not self._free_seats(room):
            table = self._table(room, seat)
            before = table.position
            table.handle(command)
            if table.position != before:
                self.register.announce(room, "table")
                with suppress(Error):  # it only marks the table as in use
                    self.register.update(room)
            if code not in self._in_play:  # the move was not stored, and the new table must say why
                self._table(room, seat).notice = table.notice
        return self.table(call, code)

    async def think_ahead(self, call: Call) -> None:
        """Before an `act` that lets the bots play, choose their moves on another thread.

        If the game changes meanwhile, the moves are dropped, and `act` finds its command stale.
        """
        try:
            asked = msgspec.convert(call.data, _Act)
            if asked.command.do != "tick":
                return
            room = self.register.find(asked.code, "table")
            seat = self.register.member(room, call.learner).seat
            if self._free_seats(room):
                return
            table = self._table(room, seat)
        except (Error, msgspec.ValidationError):
            return  # `act` says what is wrong
        if table.waiting and table.position == asked.command.position:
            moves = await asyncio.shield(self._thought(table))
            if table.position == asked.command.position:
                table.rehearsed = moves.copy()

    def _thought(self, table: SeatTable) -> asyncio.Task[list[Move]]:
        """Every device at a table asks for the bots' moves, and they are thought out once."""
        moment = table.game, table.game.revision
        if moment not in self._thinking:
            self._thinking[moment] = asyncio.create_task(asyncio.to_thread(table.rehearsal()))
            self._thinking[moment].add_done_callback(lambda _: self._thinking.pop(moment))
        return self._thinking[moment]

    def _free_seats(self, room: Room) -> list[int]:
        taken = {member.seat for member in self.register.members(room)}
        return [n for n, kind in enumerate(room.state["seats"]) if kind == GUEST and n not in taken]

    def _reseat(self, room: Room) -> None:
        self._in_play.pop(room.code, None)
        self.register.announce(room, "table")

    def _stored(self, room: Room) -> StoredGame:
        return StoredGame(self.register.database, room.code, "shared")

    def _table(self, room: Room, seat: int | None) -> SeatTable:
        in_play = self._in_play.pop(room.code, None) or self._lay_out(room)
        self._in_play[room.code] = in_play  # the last one used is the last one forgotten
        if len(self._in_play) > _GAMES_IN_MEMORY:
            del self._in_play[next(iter(self._in_play))]
        assert seat is not None
        return in_play[seat]

    def _lay_out(self, room: Room) -> dict[int, SeatTable]:
        stored = self._stored(room)
        opened = stored.open()
        if opened is None:
            raise Error("This room is closed.")
        game = opened[0]
        bots = [None if kind in (PERSON, GUEST) else bot(kind) for kind in room.state["seats"]]
        people = {member.seat: member.name for member in self.register.members(room)}
        names = [people.get(n, name) for n, name in enumerate(game.ruleset.seat_names)]

        def keep() -> None:
            try:
                stored.keep(game)
            except Error:
                del self._in_play[room.code]  # every seat goes back to what is stored
                raise

        tables = {n: SeatTable(game, bots, n, names) for n, who in enumerate(bots) if who is None}
        for table in tables.values():
            table.keep = keep
            # A command that was meant for the game before a restart must not fit this one.
            table.position += time.time_ns() // 1000
            table.settle()
        return tables
