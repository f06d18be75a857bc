"""Moves made once, so that listing the legal ones only picks among them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

import msgspec

from snowtutor.engine import Move

from .camp import undisposable
from .hexes import Grid
from .pack import Pack


class Menu(msgspec.Struct, frozen=True):
    move: list[Move]  # by cell
    scout: list[Move]
    lead: dict[str, Move]  # by companion
    play: dict[str, Move]  # by card as it is held, if the verb can ever take that card
    dispose: dict[str, Move]

    def to(self, cells: Iterable[int]) -> list[Move]:
        moves = []
        for cell in cells:
            moves.append(self.move[cell])
        return moves

    def scouting(self, cells: Iterable[int], known: str, no_surprise: str) -> list[Move]:
        moves = []
        for cell in cells:
            if known[cell] not in no_surprise:
                moves.append(self.scout[cell])
        return moves


@cache
def cell_moves(board: Grid, verb: str) -> list[Move]:
    return [Move(verb, name) for name in board.names]


@lru_cache(maxsize=64)
def menu_of(pack: Pack, board: Grid) -> Menu:
    cards = pack.card.items()
    return Menu(
        cell_moves(board, "move"),
        cell_moves(board, "scout"),
        {name: Move("lead", name) for name in pack.companion},
        {held: Move("play", card.id) for held, card in cards if card.activated},
        {held: Move("dispose", c.id) for held, c in cards if not undisposable(c.kind, c.name)},
    )


def in_hand(by_card: Mapping[str, Move], hand: list[str]) -> list[Move]:
    """Once each, however many copies are held."""
    moves = []
    for held in hand:
        if held in by_card and by_card[held] not in moves:
            moves.append(by_card[held])
    return moves
