"""How a game stands, as far as some of its seats may know."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ..engine import Game, Result


def known_result(game: Game, seats: Sequence[int]) -> Result:
    """The score as if the game ended now. With no seats, it is what an onlooker can tell."""
    rules, state = game.ruleset, game.state
    if game.is_over or len(seats) == game.players > 1:
        return rules.result(state)
    if seats:
        return rules.known_result(state, seats[0])
    state = state.copy()
    rules.return_hands(state)
    for seat in range(1, game.players):
        state = rules.imagine(state, seat, Random(0))
    return rules.known_result(state, 0)


def last_move(game: Game, seats: Sequence[int]) -> str:
    """Its text, or only its verb if the rest is another seat's secret."""
    if not game.history:
        return ""
    move, seat = game.history[-1].move, game.history[-1].decision.seat
    return str(move) if seat in seats or move.verb in game.ruleset.open_verbs else move.verb


def last_events(game: Game, seats: Sequence[int], names: Sequence[str]) -> list[dict[str, Any]]:
    """What the last move, or else the setup, made happen. Facts may be secret, so none go out."""
    return [
        {"text": text, "kind": event.kind, "rule": event.rule.id, "seat": event.seat}
        for event in (game.history[-1].events if game.history else game.opening)
        if (text := event.sentence(names, event.seat if event.seat in seats else None))
    ]
