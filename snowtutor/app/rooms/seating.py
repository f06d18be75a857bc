"""A class at shared tables. The service checks the secret before it calls any of these."""

import math
from random import Random
from typing import Annotated, Any

import msgspec

from ...engine import Error, Game
from ...engine.start import start_game
from ...shelf import find_ruleset
from .presence import Presence
from .protocol import GUEST, STAND_IN, Call, Text
from .register import Member, Register, Room
from .shapes import Seated, TableRow
from .shared_games import SharedGames, stored_game


class Seating:
    """A class's table has the class's code and its own number in its state."""

    def __init__(self, register: Register, games: SharedGames, learners: Presence) -> None:
        self.register = register
        self._games = games
        self._learners = learners

    def seat_class(
        self,
        _: Call,
        code: Text,
        ruleset: Text,
        size: Annotated[int, msgspec.Meta(ge=1, le=8)],
        options: dict[str, bool | str] | None = None,
        pack: dict[str, Any] | None = None,
    ) -> None:
        """Seats whoever is connected and has no table, at random and as evenly as can be."""
        room, rules = self.register.find_class(code), find_ruleset(ruleset)
        rules.check_players(size)
        tables = self.register.tables_of(room)
        waiting = self._unseated(room, tables)
        if not waiting:
            raise Error("Nobody who is connected needs a seat.")
        Random().shuffle(waiting)
        count = math.ceil(len(waiting) / size)
        first = max((table.state["number"] for table in tables), default=0) + 1
        chosen = {**rules.screen_options, **(options or {})}
        with self.register.database.transaction():
            for n in range(count):
                group = waiting[n::count]
                # Nobody plays alone at a table that was meant for several.
                players = min(p for p in rules.players if p >= max(len(group), min(size, 2)))
                game = start_game(Game, rules, players, options=chosen, pack=pack)
                self._lay_table(room, first + n, game, group)
            self.register.free(room)

    def close_tables(self, _: Call, code: Text) -> None:
        for table in self.register.tables_of(self.register.find_class(code)):
            self.register.close(table)
            self._games.forget(table)

    def overview(self, room: Room) -> Seated:
        tables = self.register.tables_of(room)
        rows: list[TableRow] = []
        for table in tables:
            members, seats = self.register.members(table), table.state["seats"]
            rows.append(
                {
                    "code": table.code,
                    "name": table.name,
                    "people": [one.name for one in members],
                    "empty": seats.count(GUEST) - len(members),
                    "over": stored_game(self.register, table).status() == "over",
                }
            )
        return {"tables": rows, "unseated": [one.name for one in self._unseated(room, tables)]}

    def rename(self, room: Room, learner: str, name: str) -> None:
        if table := self.register.table_of(room, learner):
            query = "UPDATE members SET name = ? WHERE (room, learner) = (?, ?)"
            self.register.write(query, name, table.code, learner)
            self._games.reseat(table)

    def unseat(self, room: Room, learner: str) -> None:
        """A bot plays on for someone who is no longer in the class."""
        table = self.register.table_of(room, learner)
        if table is None:
            return
        member = self.register.member(table, learner)
        self.register.dismiss(member)
        if self.register.members(table):
            seats = table.state["seats"].copy()
            seats[member.seat] = STAND_IN
            self.register.update(table, seats=seats)
        else:
            self.register.close(table)
        self._games.reseat(table)

    def _lay_table(self, room: Room, number: int, game: Game, group: list[Member]) -> None:
        seats = [GUEST] * len(group) + [STAND_IN] * (game.players - len(group))
        state = {"seats": seats, "class": room.code, "number": number}
        table = self.register.open("table", f"Table {number}: {game.ruleset.title}", state)
        stored_game(self.register, table).begin(game, seats)
        for seat, member in enumerate(group):
            self.register.enter(table, member.learner, member.name, seat)

    def _unseated(self, room: Room, tables: list[Room]) -> list[Member]:
        seated = {one.learner for table in tables for one in self.register.members(table)}
        connected = self.register.connected(room, self._learners)
        return [one for one in connected if one.learner not in seated]
