"""What the companion keeps of a game of New Season or New Challenge."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from snowtutor.companion.live.table import Count, Delta, Face, Name, Points, Seat, Table
from snowtutor.engine import Rule

from ..rules.base.setup import SEASONS
from ..rules.base.state import PHASES
from ..rules.challenge import setup as challenge_setup
from ..rules.challenge.pyramid import FOUR_HOTEL_THRESHOLDS
from ..rules.challenge.rules import REPLACED
from ..rules.season import setup
from ..rules.season.pieces import TRACKS

CHALLENGE = "new-challenge"
ROWS, WIDEST, MOST_RANKS = 4, 6, 3

Colour = Literal["blue", "orange", "green"]
Shade = Literal["", "blue", "orange", "green"]
Track = Literal["blue", "orange", "green", "purple"]


class Project(Struct):
    colour: Shade = ""  # "" on an empty space of the Co-op board
    window: Shade = ""
    owner: Seat = 0
    absent: bool = False  # a space that the group's Co-op board does not have


class Hotel(Struct):
    opening: Annotated[int, Meta(ge=1, le=4)]
    steps: dict[str, Count]
    projects: list[Project] = []
    tiles: Count = 0
    points: Points = 0


class Milestone(Struct):
    name: Name
    finishers: list[Annotated[int, Meta(ge=-1, le=3)]] = []


class Die(Struct):
    face: Face = 3
    modifier: Delta = 0
    slot: Literal["a", "b", "c"] = "a"
    snowman: bool = False


class Event(Struct):
    name: Name
    cubes: list[bool]


class Site(Struct):
    """The Project that someone would like to put on the Co-op board."""

    seat: Seat = 0
    colour: Colour = "blue"
    can_pay: bool = True


class Coop(Struct):
    events: list[Event]
    sleds: list[Count]
    sleds_used: list[Count]
    spaces: list[list[Project]]  # from the bottom; those beyond the shape are not in play
    bottom: Annotated[int, Meta(ge=0, le=WIDEST)]  # 0 until the group has said
    rows: Annotated[int, Meta(ge=0, le=ROWS)]
    thresholds: list[Points | None]  # of rows 2, 3 and 4
    site: Site = field(default_factory=Site)
    tokens: Count = 0
    cost: Annotated[int, Meta(ge=1, le=20)] = 1
    to_discard: Count = 0
    change: list[Count] = []  # the Card tokens that each of those gives back, the next one last
    revealed: Points = 0
    blocked: bool = False


class Play(Struct):
    hotels: list[Hotel]
    order: list[Seat]
    milestones: list[Milestone]
    ranks: Annotated[int, Meta(ge=1, le=MOST_RANKS)]
    rank_points: list[Count]
    tiles: Count
    goals: list[Seat | None]
    snowman: Seat | None
    snowman_waits: Points = 0  # the round in which it was passed in Cleaning
    phase: Annotated[int, Meta(ge=0, lt=len(PHASES))] = 0
    die: Die = field(default_factory=Die)
    track_end: Count = 0  # the last space; 0 until the group has said
    purple_end: Count = 0
    coop: Coop | None = None

    def __post_init__(self) -> None:
        if sorted(self.order) != list(range(len(self.hotels))):
            raise ValueError("The turn order needs each player once")


Resort = Table[Play]


def lay_out(ruleset: str, players: int, options: Mapping[str, Any]) -> Play:
    return Play(
        hotels=[Hotel(seat + 1, dict.fromkeys(TRACKS, 0)) for seat in range(players)],
        order=list(range(players)),
        milestones=[Milestone(f"Milestone {n + 1}") for n in range(setup.milestones_used(players))],
        ranks=min(players, MOST_RANKS),
        rank_points=[0] * MOST_RANKS,
        tiles=setup.bonus_tiles(players),
        goals=[None] * setup.GOALS_REVEALED,
        snowman=players - 1 if options["snowman"] else None,
        coop=_coop(players) if ruleset == CHALLENGE else None,
    )


def _coop(hotels: int) -> Coop:
    drawn = [f"Event {n + 1}" for n in range(challenge_setup.EVENTS_REVEALED)]
    known = hotels == 4  # the rules print no shape or points for fewer
    return Coop(
        events=[Event(name, [False] * hotels) for name in ("Co-op 1", "Co-op 2", *drawn)],
        sleds=[1] * hotels,
        sleds_used=[0] * hotels,
        spaces=[[Project() for _ in range(WIDEST - row)] for row in range(ROWS)],
        bottom=ROWS if known else 0,
        rows=ROWS if known else 0,
        thresholds=[points if known else None for points in FOUR_HOTEL_THRESHOLDS.values()],
        revealed=len(drawn),
    )


def last_round(table: Resort) -> int:
    return len(challenge_setup.SEASONS if table.play.coop else SEASONS)


def in_force(table: Resort, rule: Rule) -> Rule:
    return REPLACED.get(rule, rule) if table.play.coop else rule


def phase_of(table: Resort) -> str:
    return PHASES[table.play.phase]


def pyramid(coop: Coop) -> list[list[Project]]:
    """The rows in play. Each is one space shorter than the row that holds it up."""
    return [coop.spaces[row][: coop.bottom - row] for row in range(min(coop.rows, coop.bottom))]


def coop_projects(table: Resort) -> list[Project]:
    rows = pyramid(table.play.coop) if table.play.coop else []
    return [space for row in rows for space in row if space.colour and not space.absent]
