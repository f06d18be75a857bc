"""What stands between a die at home and a card in the Project display or at the Station."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from snowtutor.engine import Move, Refusal, capital

from ..base import rules as base_rules
from ..base.guests import QUEUE, HostGuest
from ..base.turn import LOWEST_VALUE, Turn, board, open_spaces, value_refusal
from ..cards import AREAS
from .projects import PLACES, TakeProject, die_rule, project_at, reach

if TYPE_CHECKING:
    from ..pack import Space
    from .state import SeasonState

_AREA_OF = {"take": "project", "host": "station"}


def cards_on_offer(state: SeasonState) -> list[Move]:
    """The moves that a die in the right area could lead to."""
    projects = [Move("take", place) for place in PLACES if project_at(state, place)]
    return projects + [Move("host", place) for place in QUEUE[: len(state.station)]]


class Approach:
    """One die's ways into the two areas. `verb` is "place" or "snowman"."""

    def __init__(self, state: SeasonState, turn: Turn, verb: str, die: str) -> None:
        self.state, self.turn, self.verb, self.die = state, turn, verb, die
        free = open_spaces(state)
        self._spaces = {area: [s for s in free if s.area == area] for area in _AREA_OF.values()}
        self._ways = {area: self._ways_to(spaces) for area, spaces in self._spaces.items()}

    def _ways_to(self, spaces: list[Space]) -> list[tuple[Move, int]]:
        """With the value that each gives, the highest first."""
        usable = (space for space in spaces if self.verb == "place" or space.modifier < 0)
        moves = (Move(self.verb, self.die, space.id) for space in usable)
        ways = [(move, self.turn.value(self.state, move)) for move in moves]
        return sorted(ways, key=lambda way: -way[1])

    def hindrance(self, card: Move) -> Refusal | None:
        """Why no placement of this die leads to that card."""
        state, turn, area = self.state, self.turn, _AREA_OF[card.verb]
        spaces, ways = self._spaces[area], self._ways[area]
        if not spaces:
            return Refusal(base_rules.PLACE, f"{capital(AREAS[area])} has no free space for a die.")
        if not ways:
            return turn.guard(state, Move(self.verb, self.die, spaces[0].id))
        for way, value in ways:
            slot = way.how[-1]
            if area == "project" and value >= LOWEST_VALUE and card.what in reach(value, slot):
                return TakeProject(turn.seat, value, slot).guard(state, card)
        best, value = ways[0]
        space = board(state)[best.how]
        if value < LOWEST_VALUE:
            return value_refusal(state, turn.seat, space, value)
        low = f"Your {turn.face(state, best)} is too low for that card."
        if area == "station":
            far = HostGuest(turn.seat, value).guard(state, card)
            return value_refusal(state, turn.seat, space, value) or (
                far and Refusal(far.rule, f"{low} {far.reason}")
            )
        slot = space.id[-1]
        needed = next(higher for higher in count(value) if card.what in reach(higher, slot))
        facts = (
            f"From space {slot.upper()} it takes a value of {needed}, and yours would be {value}."
        )
        return Refusal(die_rule(value), f"{low} {facts}")
