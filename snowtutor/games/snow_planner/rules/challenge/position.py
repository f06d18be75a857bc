"""Positions and moves of New Challenge: those of `season.position`, and these.

    {"shared": {"snowfall": [1], "gala": []}, "card_tokens": 1,
     "hotels": [{"points": 16, "sled": True, "pyramid": {"1a": "blue+green", "1b": "orange"}}]}

The table:
    shared          Events on display: names, or {name: [seats with a cube]}. None by default.
    card_tokens     on the Event deck
    milestones      -1 among the seats is a blocked rank

Each of `hotels` (dice are 1 and 4 unless given, and there is no `hand` or `lasting`):
    sled            True for a face-up Dog Sled; it is face down by default
    pyramid         its Projects on the Co-op board. 1a is the bottom left; 2a rests on 1a and 1b.
    cubes           how many it has left

Moves:
    site 2a, site hotel     where a new Project goes
    window 2a               a Window on your Project on the Co-op board
    play EVENT, discard EVENT       a second copy on display is EVENT-2
    sled snow chalet        snow, bread or ticket
    pass                    let a moment for free actions go by

A Hotel that could take a free action is asked before each other Hotel's turn and between phases,
so a position with a face-up Sled, a Ticket or a playable Event may open at such a moment.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012
from snowtutor.engine import BadPosition, unknown

from ..base.audit import require
from ..base.position import Count, pull_event
from ..base.state import HOTELS
from ..season import position as season
from ..season.audit import audit_season
from ..season.pieces import BLOCKED
from . import pyramid
from .events import LASTING, display_event
from .pieces import CUBES
from .setup import STARTING_DICE, hand_out_pieces

if TYPE_CHECKING:
    from .state import ChallengeState


class ChallengeHotel(season.SeasonHotel, kw_only=True):
    sled: bool = False
    pyramid: dict[str, str] = {}
    cubes: Count | None = None


class Position(season.SeasonFields, kw_only=True):
    hotels: list[ChallengeHotel] = []
    shared: list[str] | dict[str, list[int]] = []
    card_tokens: Count = 0


def arrange(state: ChallengeState, hotels: int, given: Position) -> None:
    season.arrange_hotels(state, hotels, STARTING_DICE, given.hotels)
    hand_out_pieces(state)
    state.sleds_used = [1] * hotels
    for seat, hotel in enumerate(given.hotels):
        state.sleds_used[seat] = int(not hotel.sled)
        field = f"hotels[{seat}].pyramid"
        for space, project in hotel.pyramid.items():
            if space not in pyramid.spaces(state):
                raise BadPosition(
                    f"In {field}: {unknown('space', space, pyramid.spaces(state))}",
                    f"such a table has no Co-op space {space}. Empty it first",
                )
            season.put_project(state, seat, space, project, field)
    for name in given.shared:
        cubes = given.shared[name] if isinstance(given.shared, dict) else []
        display_event(state, pull_event(state, name, "shared"), tuple(cubes))
    state.card_tokens = given.card_tokens
    season.arrange_table(state, given)
    state.cubes = [CUBES - _cubes_out(state, seat) for seat in range(hotels)]
    for seat, hotel in enumerate(given.hotels):
        if hotel.cubes is not None:
            state.cubes[seat] = hotel.cubes
    season.begin(state, given)


def _cubes_out(state: ChallengeState, seat: int) -> int:
    return (
        sum(seat in event.cubes for event in state.shared.values())
        + list(state.goal_owners.values()).count(seat)
        + len(state.projects[seat].keys() & pyramid.spaces(state).keys())
    )


def audit(state: ChallengeState) -> None:
    audit_season(state, [event.card for event in state.shared.values()], [BLOCKED])
    seats = range(len(state.hotels))
    require(not any(h.hand or h.lasting for h in state.hotels), "no Hotel has a hand or lasting")
    require(0 <= state.card_tokens < len(seats), "card_tokens must be fewer than the Hotels")
    for event in state.shared.values():
        require(state.pack.cards[event.card].kind not in LASTING, "shared has a lasting Event")
        once = len(set(event.cubes)) == len(event.cubes)
        require(once and set(event.cubes) <= set(seats), "shared must list each seat at most once")
    require(sum(state.sleds) == len(seats), "there must be one Dog Sled for each Hotel")
    for seat in seats:
        require(0 <= state.sleds_used[seat] <= state.sleds[seat], "a Dog Sled is miscounted")
        left = CUBES - _cubes_out(state, seat)
        problem = f"cubes can be at most {left}"
        require(
            0 <= state.cubes[seat] <= left,
            f"hotels[{seat}].{problem}",
            f"{HOTELS[seat]}'s {problem}",
        )
    for name, space in pyramid.spaces(state).items():
        owners = sum(name in built for built in state.projects)
        require(owners <= 1, f"two Projects are on pyramid space {name}")
        held_up = all(pyramid.owner(state, support) is not None for support in space.below)
        require(held_up or not owners, f"pyramid space {name} lacks the two Projects below it")
