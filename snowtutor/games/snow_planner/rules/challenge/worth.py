"""A bot's estimate of how the group stands. Nothing here is a rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..base.guests import DISCARDED_IN_CLEANING
from ..effects import COLOURS
from ..season.worth import hotel_worth, rounds_to_come
from . import pyramid
from .victory import result

if TYPE_CHECKING:
    from .state import ChallengeState

_PROJECT = 12.0
_WINDOW = 10.0
_WIN = 30.0
# For each point towards the top row's threshold, held by the Hotel that is closest.
_LEAD = 0.8


def group_worth(state: ChallengeState) -> float:
    """The Hotels' estimates added up, with what the Co-op board means for winning."""
    hotels, spaces = len(state.hotels), pyramid.spaces(state)
    worth = sum(hotel_worth(state, seat) for seat in range(hotels))
    backs = {name: pyramid.back_at(state, name) for name in spaces}
    for name, space in spaces.items():
        below = [backs[support] for support in space.below]
        if back := backs[name]:
            worth += _PROJECT + 2 * space.row + _WINDOW * bool(back.window)
        elif below:
            worth += 0.7 * sum(any(b and colour in b for b in below) for colour in COLOURS)
            worth += 0.5 * all(below)
    if state.phase == "over":
        return worth + _WIN * bool(result(state).winners)
    top = max(pyramid.threshold(state, space.row) or 0 for space in spaces.values())
    worth += _LEAD * min(max(hotel.points for hotel in state.hotels), top + 1)
    if state.phase != "cleaning":
        leaving = state.station[:DISCARDED_IN_CLEANING]
        worth -= 0.6 * hotels * sum(state.pack.cards[guest].penalty for guest in leaving)
    if rounds_to_come(state):
        worth += 0.6 * (state.card_tokens + hotels * len(state.shared))
    return worth + 0.1 * (hotels - sum(state.sleds_used)) + 0.01 * sum(state.cubes)
