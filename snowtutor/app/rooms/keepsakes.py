"""A finished table's game goes to the kept games of everyone who has a seat at it.

It is stored with its last move, so it reaches a learner who is away, and outlasts the table.
"""

import time
from typing import Any

from ...engine import Game
from ...shelf import title_of
from ..store.games import StoredGame
from ..store.kept_games import HANDED_ON, SHARED, KeptGames, own_slot
from .protocol import GUEST, PERSON, Call, Text
from .register import Register, Room


def note_lineup(register: Register, room: Room) -> None:
    """Before a move: who plays each seat. It is None for good once a seat has changed hands."""
    people = {member.seat: member.learner for member in register.members(room)}
    lineup = [people.get(seat, kind) for seat, kind in enumerate(room.state["seats"])]
    register.update(room, lineup=lineup if room.state.get("lineup", lineup) == lineup else None)


def slot_of(room: Room, game: Game) -> str:
    kind = SHARED if room.state.get("lineup") else HANDED_ON
    return own_slot(title_of(game.ruleset.id).id, kind, room.code, room.ticket)


def hand_out(register: Register, room: Room, game: Game) -> None:
    """A game whose last move was taken back is withdrawn."""
    slot, title = slot_of(room, game), title_of(game.ruleset.id).id
    others = [GUEST if kind == PERSON else kind for kind in room.state["seats"]]
    for member in register.members(room):
        kept = KeptGames(register.database, member.learner, title)
        if game.is_over:
            seats = [PERSON if seat == member.seat else kind for seat, kind in enumerate(others)]
            kept.put(slot, game, seats, time.time())
        else:
            kept.withdraw(slot)


class Keepsakes:
    """With `accounts`, learners have databases of their own, and fetch their games from this."""

    def __init__(self, register: Register, accounts: bool) -> None:
        self._database, self._accounts = register.database, accounts

    def finished_games(self, call: Call, title: Text) -> list[dict[str, Any]]:
        games = []
        for one in KeptGames(self._database, call.learner, title).all() if self._accounts else ():
            if found := StoredGame(self._database, call.learner, one.slot).save():
                games.append(
                    {"slot": one.slot, "save": found[0], "seats": found[1], "at": one.ended_at}
                )
        return games

    def fetched(self, call: Call, title: Text, slot: Text) -> None:
        if self._accounts:
            KeptGames(self._database, call.learner, title).withdraw(slot)
