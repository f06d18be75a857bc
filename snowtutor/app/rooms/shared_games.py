"""The game of each shared table: stored move by move, and the latest ones kept in memory."""

import asyncio
from collections.abc import Callable

from ...engine import Error, Game, Move
from ...tutor.sessions.seat import SeatSession
from ..store.games import StoredGame
from .keepsakes import hand_out, note_lineup
from .protocol import GUEST, PERSON
from .register import Register, Room
from .thinkers import DistantBot, thinking_threads

GAMES_IN_MEMORY = 150


class SharedGame:
    """A table for each person's seat, all at one game.

    Their position number is the stored game's stamp. It grows with every change, undo included,
    and is the same after the game has been read again.
    """

    def __init__(self, register: Register, room: Room, spoiled: Callable[[], object]) -> None:
        self._register, self._room, self._spoiled = register, room, spoiled
        self._stored = stored_game(register, room)
        opened = self._stored.open()
        if opened is None:
            raise Error("This room is closed.")
        self.game = game = opened[0]
        self._was_over, self._lineup_noted = game.is_over, False
        seats = room.state["seats"]
        bots = [None if kind in (PERSON, GUEST) else DistantBot(kind) for kind in seats]
        people = {member.seat: member.name for member in register.members(room)}
        self.names = [people.get(n, name) for n, name in enumerate(game.ruleset.seat_names)]
        self.tables = {
            n: SeatSession(game, bots, n, self.names) for n, who in enumerate(bots) if not who
        }
        for table in self.tables.values():
            table.keep = self._keep
        if self._stored.stamp == 0:  # later, it may rest at a window that someone has reopened
            next(iter(self.tables.values())).settle()
        self._number()

    @property
    def position(self) -> int:
        return self._stored.stamp

    def obey(self, seat: int, command: object) -> bool:
        """Whether the command changed anything."""
        table = self.tables[seat]
        before = table.position
        table.handle(command)
        changed = table.position != before
        self._number()
        return changed

    def _number(self) -> None:
        for table in self.tables.values():
            table.position = self.position

    def _keep(self) -> None:
        register, game = self._register, self.game
        try:
            with register.database.transaction():
                self._stored.keep(game)
                register.touch(self._room)
                if self._was_over and not game.is_over:
                    hand_out(register, self._fresh_room(), game)
                if not self._lineup_noted:  # a change of seats lays out a new table
                    note_lineup(register, self._fresh_room())
                if game.is_over:
                    hand_out(register, self._fresh_room(), game)
        except Error:
            self._spoiled()  # every seat goes back to what is stored
            raise
        self._was_over, self._lineup_noted = game.is_over, True

    def _fresh_room(self) -> Room:
        return self._register.find(self._room.code, "table")


class SharedGames:
    def __init__(self, register: Register) -> None:
        self._register = register
        self._in_play: dict[str, SharedGame] = {}
        self._threads = thinking_threads()
        self._thinking: dict[tuple[Game, int], asyncio.Future[list[Move]]] = {}

    def at(self, room: Room) -> SharedGame:
        shared = self._in_play.pop(room.ticket, None) or SharedGame(
            self._register, room, lambda: self.forget(room)
        )
        self._in_play[room.ticket] = shared  # the last one used is the last one forgotten
        if len(self._in_play) > GAMES_IN_MEMORY:
            del self._in_play[next(iter(self._in_play))]
        return shared

    def forget(self, room: Room) -> None:
        self._in_play.pop(room.ticket, None)

    def reseat(self, room: Room) -> None:
        """Its seats have changed, so it is laid out afresh."""
        self.forget(room)
        self._register.announce(room, "table")
        self._register.announce_seats(room)

    def stop_thinking(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def bots_moves(self, table: SeatSession) -> list[Move]:
        """Every device at a table asks for them, and they are thought out once."""
        moment = table.game, table.game.revision
        if moment not in self._thinking:
            self._thinking[moment] = asyncio.wrap_future(self._threads.submit(table.rehearsal()))
            self._thinking[moment].add_done_callback(lambda _: self._thinking.pop(moment))
        return list(await asyncio.shield(self._thinking[moment]))


def stored_game(register: Register, room: Room) -> StoredGame:
    return StoredGame(register.database, room.code, "shared")
