"""Positions and moves of New Season, as lessons and tests write them.

Seats 0 to 3 are Lodge, Chalet, Summit and Pines. A card is named as in the pack ("Rope Tow") or
by its id ("rope-tow"). For a Guest or a Project, a colour alone means the pack's first one left.

    {"round": 7, "display": ["chairlift", "bakery"], "milestones": {"town-square": [1]},
     "hotels": [{"dice": [2, 4], "snow": 4, "guests": ["skier:2"], "projects": ["blue+blue"]},
                {"done": True}]}

The table (what is left out is quiet: no Goals, Milestones, Talents, hands or Round card effect):
    round, round_card       later rounds get real Round cards
    phase                   "main", another phase to start at its beginning, or "milestones" for
                            that draft (`milestones` then lists the offer)
    to_act, order           the seat whose turn it is in Main; the turn order
    station, display        from the left; the rest is filled with plain cards
    guest_top, event_top, project_top       top card first
    guests_left, events_left, projects_left how many cards that deck keeps
    goals, goals_played     names; {name: seat}
    milestones              names, or {name: [seats in rank order]}; one that a Hotel already
                            meets is claimed at its first gain
    tile_pool, snowman      the face-down Bonus tiles; its holder (needs the option)

Each of `hotels`:
    dice, placed, done      [2, 3]; {"d1": "snow-1"}; True puts its other dice in the Ski School
    snow, bread, tickets, points, promotion, opening
    guests                  "skier", "skier:2" on Day 2, "skier:2:served"
    checked_out, vips       Guests; colours
    windows                 colours for w1, w2 and so on, or {"w4": "blue"}
    projects                "chairlift" or "blue"; "blue+green" has a green Window on it
    tracks                  steps taken: {"blue": 2, "purple": 4}
    hand, lasting, talent, tiles            "trigger" can be in a hand

Moves:
    place d1 snow-1         dice d1 to d3; snow-N, restaurant-N, promotion-N, station-N,
                            project-a to project-c, school
    snowman d1 snow-3       the same, with the Snowman; in Cleaning, `snowman` or `done`
    train d1, play EVENT, goal GOAL, tile TILE front|back       free actions
    host s1                 s1 to s6 along the Station's queue
    discard a, done         with a 5 or 6; then `take a`, `take b`, `take c` or `take deck`
    colour blue, window w1  w1 to w6 in the grid; p1, p2 and so on are your Projects
    move w1 p1, done        a Window move
    serve r1, done          Payment, for rooms r1 to r3
    discard EVENT           in the draft or as a cost
    vip blue, track purple, keep TILE, talent TALENT, milestone MILESTONE
"""

from __future__ import annotations

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec

from snowtutor.engine import Error

from ..base import position as base
from ..base.position import BaseHotel, BasePosition, Count, cut, named, pull
from ..base.setup import empty_hotels, shuffled
from .pieces import SLOTS
from .setup import bonus_tiles, deal_rounds, draft_milestones, empty_boards, milestones_revealed
from .snowman import hand_out_snowman

if TYPE_CHECKING:
    from .state import SeasonState


class SeasonHotel(BaseHotel, kw_only=True):
    projects: list[str] = []
    tracks: dict[Literal["blue", "orange", "green", "purple"], Count] = {}
    tiles: list[str] = []


class SeasonFields(BasePosition, kw_only=True):
    display: Annotated[list[str], msgspec.Meta(max_length=len(SLOTS))] = []
    project_top: list[str] = []
    projects_left: Count | None = None
    milestones: list[str] | dict[str, list[int]] = []
    tile_pool: list[str] | None = None
    snowman: int | None = None


class Position(SeasonFields, kw_only=True):
    hotels: list[SeasonHotel] = []


def arrange_hotels(
    state: SeasonState, players: int, dice: Sequence[int], hotels: Sequence[SeasonHotel]
) -> None:
    if len(hotels) > players:
        raise Error(f"In hotels: {len(hotels)} are described, but the game has {players}.")
    empty_hotels(state, players, dice)
    empty_boards(state)
    base.shuffle_decks(state)
    state.project_deck = shuffled(state, "Project", ["project"])
    for seat, given in enumerate(hotels):
        field = f"hotels[{seat}]"
        base.arrange_hotel(state, seat, given)
        state.tracks[seat] |= {str(colour): step for colour, step in given.tracks.items()}
        state.tiles[seat] = [named(state, t, ["tile"], f"{field}.tiles") for t in given.tiles]
        for number, project in enumerate(given.projects, 1):
            put_project(state, seat, f"p{number}", project, f"{field}.projects")


def put_project(state: SeasonState, seat: int, space: str, text: str, field: str) -> None:
    name, _, window = text.partition("+")
    state.projects[seat][space] = _project(state, name, field)
    if window:
        state.hotels[seat].windows[space] = window


def _project(state: SeasonState, name: str, field: str) -> str:
    return pull(state, state.project_deck, name, ["project"], field)


def arrange_table(state: SeasonState, given: SeasonFields) -> None:
    players = len(state.hotels)
    deal_rounds(state, base.arrange_table(state, given, len(state.seasons)))
    deck = state.project_deck
    state.display = [_project(state, name, "display") for name in given.display]
    top = [_project(state, name, "project_top") for name in given.project_top]
    state.display += [deck.pop() if deck else "" for _ in SLOTS[len(state.display) :]]
    cut(deck, top, given.projects_left, state.boxed)
    held = [tile for tiles in state.tiles for tile in tiles]
    if given.tile_pool is None:
        spare = [tile for tile in state.pack.deck(["tile"], state.boxes) if tile not in held]
        state.tile_pool = spare[: max(bonus_tiles(players) - len(held), 0)]
    else:
        state.tile_pool = [named(state, tile, ["tile"], "tile_pool") for tile in given.tile_pool]
    hand_out_snowman(state)
    if given.snowman is not None:
        state.snowman = given.snowman
    for name in given.milestones:
        seats = given.milestones[name] if isinstance(given.milestones, dict) else []
        state.finishers[named(state, name, ["milestone"], "milestones")] = list(seats)
    state.events = []


def begin(state: SeasonState, given: SeasonFields) -> None:
    if given.phase != "milestones":
        base.begin(state, given)
        return
    offer = dict.fromkeys([*state.finishers, *shuffled(state, "Milestone", ["milestone"])])
    state.milestone_offer = list(offer)[: milestones_revealed(len(state.hotels))]
    state.finishers = {}
    draft_milestones(state)
