"""Whether a position of New Season is possible."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..base.audit import accounted, all_of_kind, audit_base, require
from ..cards import TRIGGER
from .goals import GOAL_LIMIT
from .pieces import SLOTS, TRACKS
from .setup import GOALS_REVEALED, MOST_MILESTONES
from .tracks import last_step

if TYPE_CHECKING:
    from .state import SeasonState


def audit_season(
    state: SeasonState, other_events: Iterable[str] = (), other_cubes: Iterable[int] = ()
) -> None:
    seats = range(len(state.hotels))
    by_seat = (state.projects, state.tracks, state.tiles, state.talent_offers)
    require(all(len(boards) == len(seats) for boards in by_seat), "a Hotel lacks its boards")
    audit_base(state, other_events)
    require(len(state.round_cards) == len(state.seasons), "the Round deck has the wrong size")
    require(len(state.display) == len(SLOTS), "the display must have three slots")
    projects = [*state.project_deck, *filter(None, state.display), *state.in_hand]
    accounted(state, ["project"], projects + [c for own in state.projects for c in own.values()])
    for seat in seats:
        for colour in TRACKS:
            last = last_step(state, colour)
            problem = f"{colour} ends at step {last}"
            on_track = 0 <= state.tracks[seat][colour] <= last
            require(on_track, f"in hotels[{seat}].tracks, {problem}", problem)
    require(len(state.goals) <= GOALS_REVEALED, "there are more than five goals")
    require(
        len(state.goal_owners) <= GOAL_LIMIT,
        "goals_played has more than three",
        "at most three Goals are played",
    )
    triggers = sum(hotel.hand.count(TRIGGER.id) for hotel in state.hotels)
    require(triggers <= GOAL_LIMIT, "the hands have more than three Triggers")
    require(len(state.finishers) <= MOST_MILESTONES, "there are more than three milestones")
    all_of_kind(state, [*state.finishers, *state.milestone_offer], ["milestone"], "milestones")
    cubes = {*seats, *other_cubes}
    for finishers in state.finishers.values():
        once = len(set(finishers)) == len(finishers)
        require(once and set(finishers) <= cubes, "milestones must list each seat at most once")
    tiles = [*state.tile_pool, *state.tiles_used, *(t for held in state.tiles for t in held)]
    all_of_kind(state, tiles, ["tile"], "tile_pool")
    require(len(set(tiles)) == len(tiles), "one of the Bonus tiles is there twice")
    holders = seats if state.options.snowman else [None]
    require(state.snowman in holders, "snowman needs its option, and a seat")
