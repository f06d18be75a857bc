"""Games that are shared between devices. The game lives here, and each seat gets only its view."""

from typing import Annotated, Any

import msgspec

from ...engine import Error, Game
from ...engine.saves import open_save
from ...shelf import find_ruleset
from ...tutor.bots import bot
from ...tutor.sessions.frames import frame_of
from ...tutor.sessions.onlooker import onlookers_frame
from ...tutor.sessions.seat import SeatSession
from ...tutor.sessions.session import Command
from .keepsakes import slot_of
from .protocol import GUEST, PERSON, STAND_IN, Call, Text
from .register import Member, Register, Room
from .shapes import TablePicture
from .shared_games import SharedGames, stored_game
from .teachers import Teachers

_STALLED_MINUTES = 5


class _Act(msgspec.Struct):
    code: Text
    command: Command


class Tables:
    """The service answers one call at a time, so two moves at once are simply two moves.

    Only a bot's thinking goes on meanwhile, and that changes no game. The host of a class's
    table is any teacher, who needs no seat.
    """

    def __init__(self, register: Register, teachers: Teachers) -> None:
        self.register = register
        self._teachers = teachers
        self.games = SharedGames(register)

    def open_table(
        self,
        call: Call,
        save: dict[str, Any],
        seats: Annotated[list[Text], msgspec.Meta(max_length=8)],
    ) -> str:
        # Checked first, as opening any other save replays it while everyone waits.
        if save.get("moves") or save.get("start") != save.get("position"):
            raise Error("A shared table starts with a new game, in which nobody has moved.")
        game = open_save(Game, save, find_ruleset, "of the new game")
        if seats.count(PERSON) != 1 or len(seats) != game.players:
            raise Error("When others join from their own devices, one seat is played on this one.")
        for seat in seats:
            if seat not in (PERSON, GUEST):
                bot(seat)
        host = seats.index(PERSON)
        with self.register.database.transaction():
            room = self.register.open("table", game.ruleset.title, {"seats": seats}, by=call)
            stored_game(self.register, room).begin(game, seats)
            self.register.enter(room, call.learner, game.ruleset.seat_names[host], host)
        return room.code

    def sit_down(self, call: Call, room: Room, name: str) -> None:
        own = [one.seat for one in self.register.members(room) if one.learner == call.learner]
        seats = own or self._free_seats(room)
        if not seats:
            raise Error("Every seat at this table is taken. If one is yours, the host can free it.")
        with self.register.database.transaction():
            self.register.enter(room, call.learner, name, seats[0])
            self.register.touch(room)
        self.games.reseat(room)

    def fill_seats(self, call: Call, code: Text) -> None:
        """The host stops waiting, and bots take the empty seats."""
        room = self._hosted(call, code)
        self._give(room, self._free_seats(room), STAND_IN)

    def give_seat(self, call: Call, code: Text, seat: int, sitter: int | None, bot: bool) -> None:
        """To a bot, or to whoever joins next. `sitter` is the member whom the host saw in it."""
        room = self._hosted(call, code)
        sitters = {one.seat: one for one in self.register.members(room)}
        there = sitters.get(seat)
        if seat not in range(len(room.state["seats"])) or (there and there.id) != sitter:
            raise Error("That seat has just changed hands. Look again.")
        if there and there.learner == call.learner:
            raise Error("That is your own seat. To give it up, leave the table.")
        with self.register.database.transaction():
            if there:
                self.register.dismiss(there)
            self._give(room, [seat], STAND_IN if bot else GUEST)

    def leave_table(self, call: Call, code: Text) -> None:
        room = self.register.find(code, "table")
        me = self.register.member(room, call.learner)
        if self.register.members(room) == [me]:
            self.register.close(room)
        else:
            with self.register.database.transaction():
                self.register.dismiss(me)
                if room.state.get("host") == me.id:  # an id may be used again
                    self.register.update(room, host=None)
        self.games.reseat(room)

    def take_over(self, call: Call, code: Text) -> None:
        """So that a host who has vanished cannot stall the table. Stalling it earns no right to."""
        room = self.register.find(code, "table")
        me, game = self.register.member(room, call.learner), self.games.at(room).game
        if "class" in room.state:
            raise Error("Your teacher is the host of this table.")
        if game.to_act == me.seat and not self._free_seats(room):
            raise Error("The table is waiting for you.")
        if self.register.idle_seconds(room) < 60 * _STALLED_MINUTES:
            raise Error(f"You can take over once nobody has moved for {_STALLED_MINUTES} minutes.")
        self.register.update(room, host=me.id)
        self.register.announce(room, "table")

    def close_table(self, call: Call, code: Text) -> None:
        room = self._hosted(call, code)
        self.register.close(room)
        self.games.forget(room)

    def table(self, call: Call, code: Text) -> TablePicture:
        room = self.register.find(code, "table")
        members, host = self.register.members(room), self._is_host(call, room)
        me = next((one for one in members if one.learner == call.learner), None)
        sitters, free = {member.seat: member for member in members}, self._free_seats(room)
        names = [
            sitters[n].name if n in sitters else None if n in free else bot(kind).label
            for n, kind in enumerate(room.state["seats"])
        ]
        shared = self.games.at(room)
        waiting = free and not shared.game.is_over
        if waiting:
            frame = None
        elif me:
            frame = frame_of(self._table(room, me))
        else:
            frame = onlookers_frame(shared.game, shared.names) | {"position": shared.position}
        return {
            **room.invitation,
            "name": room.name,
            "host": host,
            "of_class": room.state.get("class"),
            "seat": me.seat if me else None,
            "seats": names,
            "sitters": [sitters[n].id if n in sitters else None for n in range(len(names))],
            "frame": frame,
            "kept": slot_of(room, shared.game) if me and shared.game.is_over else None,
        }

    def act(self, call: Call, code: Text, command: Any) -> TablePicture:
        room = self.register.find(code, "table")
        me = self.register.member(room, call.learner)
        assert me.seat is not None
        if not self._free_seats(room):
            shared = self.games.at(room)
            if shared.obey(me.seat, command):
                self.register.announce(room, "table")
                if shared.game.is_over:
                    self.register.announce_seats(room)
            # If the move was not stored, the game has been read again, and must say why.
            self._table(room, me).notice = shared.tables[me.seat].notice
        return self.table(call, code)

    async def think_ahead(self, call: Call) -> None:
        """Before an `act` that lets the bots play, have their moves chosen elsewhere.

        If the game changes meanwhile, the moves are dropped, and `act` finds its command stale.
        """
        try:
            asked = msgspec.convert(call.data, _Act).command
        except msgspec.ValidationError:
            return
        while asked.do == "tick" and (table := self._waiting_for_bots(call, asked.position)):
            moves = await self.games.bots_moves(table)
            # Seats may have changed hands meanwhile, which lays out a new table.
            if self._waiting_for_bots(call, asked.position) is table:
                table.rehearsed = moves
                return

    def _waiting_for_bots(self, call: Call, position: int) -> SeatSession | None:
        room = self.register.find(call.data["code"], "table")
        table = self._table(room, self.register.member(room, call.learner))
        due = table.waiting and table.position == position and not self._free_seats(room)
        return table if due else None

    def _hosted(self, call: Call, code: str) -> Room:
        room = self.register.find(code, "table")
        if not self._is_host(call, room):
            raise Error("Only the table's host can do that.")
        return room

    def _is_host(self, call: Call, room: Room) -> bool:
        """Refuses whoever is neither its host nor seated at it."""
        if "class" in room.state and self._teachers.includes(call.learner):
            return True
        me = self.register.member(room, call.learner)
        return "class" not in room.state and me == _host(room, self.register.members(room))

    def _free_seats(self, room: Room) -> list[int]:
        taken = {member.seat for member in self.register.members(room)}
        kinds = enumerate(room.state["seats"])
        return [n for n, kind in kinds if kind in (PERSON, GUEST) and n not in taken]

    def _give(self, room: Room, seats: list[int], kind: str) -> None:
        kinds = [kind if n in seats else was for n, was in enumerate(room.state["seats"])]
        if not {PERSON, GUEST} & set(kinds):
            raise Error("A table needs at least one person. Close it instead.")
        self.register.update(room, seats=kinds)
        self.games.reseat(room)

    def _table(self, room: Room, member: Member) -> SeatSession:
        assert member.seat is not None
        return self.games.at(room).tables[member.seat]


def _host(room: Room, members: list[Member]) -> Member:
    """Whoever last took over, or else whoever has sat there longest."""
    return min(members, key=lambda member: (member.id != room.state.get("host"), member.id))
