"""A position: the lobby's loadouts, the map, the squads on it and the campaign around them."""

from functools import cached_property
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from snowtutor.engine import Pending, State

from .hexes import Grid, grid
from .pack import MissionId, Pack, WeatherId

Fate = Literal["", "won", "starved", "lost", "late", "beaten"]


class Packing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A loadout as a caller gives it. What is left out is as the lobby would suggest."""

    squad: tuple[str, ...] | None = None
    deck: tuple[str, ...] | None = None
    supplies: int | None = None
    tools: int | None = None
    luck: int | None = None


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    mission: Annotated[
        MissionId,
        Meta(title="Mission", description="Reach a claim, rescue a lost party or gather samples."),
    ] = "reach"
    lobby: Annotated[
        bool,
        Meta(title="Start in the lobby", description="Choose your own squad, deck and resources."),
    ] = False
    run_out: Annotated[
        Literal["empty", "short"],
        Meta(
            title="Supplies run out",
            description="Empty: when none are left after your cell is activated. "
            "Short: only when you cannot pay for a meal in full.",
        ),
    ] = "empty"
    shared_scouting: Annotated[
        bool, Meta(title="Shared Scouting", description="Everyone sees what anyone scouts.")
    ] = False
    loadout: Packing | None = None
    campaign: bool = False


class Loadout(msgspec.Struct, frozen=True):
    squad: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    supplies: int = 0
    tools: int = 0
    luck: int = 0


class Career(msgspec.Struct, frozen=True, cache_hash=True):
    """What a companion keeps from one mission to the next."""

    id: str
    specializations: tuple[str, ...]
    skills: tuple[str, ...]
    experience: int = 0


class Member(msgspec.Struct):
    career: Career
    spirit: int
    frost: int = 1


class Trap(msgspec.Struct, frozen=True):
    cell: int
    card: str
    owner: int
    seen_by: tuple[int, ...]


class Squad(msgspec.Struct):
    seat: int
    members: list[Member]  # the living
    lead: str
    supplies: int
    tools: int
    luck: int
    known: str  # each cell's type as this squad knows it
    path: list[int]  # ends where the squad stands
    hand: list[str]
    deck: list[str]  # the last card is on top
    discard: list[str]
    # The action cards that it set out with or has found, and those now out of play.
    owned: tuple[str, ...]
    finds: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    junked: tuple[str, ...] = ()
    dead: tuple[Career, ...] = ()
    stops: tuple[int, ...] = ()  # the cells that it has activated
    gold: int = 0
    flags: int = 0  # true flags found
    meals: int = 0
    fate: Fate = ""

    @property
    def at(self) -> int:
        return self.path[-1]

    def member(self, name: str) -> Member | None:
        for member in self.members:
            if member.career.id == name:
                return member
        return None

    def copy(self) -> "Squad":
        return Squad(
            self.seat, [Member(m.career, m.spirit, m.frost) for m in self.members], self.lead,
            self.supplies, self.tools, self.luck, self.known, self.path.copy(), self.hand.copy(),
            self.deck.copy(), self.discard.copy(), self.owned, self.finds, self.spent, self.junked,
            self.dead, self.stops, self.gold, self.flags, self.meals, self.fate,
        )  # fmt: skip


class Land(msgspec.Struct, frozen=True, dict=True):
    width: int = 1
    terrain: str = ""
    types: str = ""
    home: int = 0
    flags: tuple[int, ...] = ()
    scripted: tuple[tuple[int, str], ...] = ()  # a lesson's events, by cell

    @cached_property
    def grid(self) -> Grid:
        return grid(self.width, len(self.terrain) // self.width)


class Day(msgspec.Struct):
    """The turn in progress."""

    seat: int = 0
    die: int = 1
    ap: int = 0
    rolled: int = 0  # the AP that the turn began with
    spent_on: str = ""  # the first thing that cost AP, in words
    sorted: bool = False
    moved: bool = False
    played: tuple[str, ...] = ()
    least_face: int = 1  # under this turn's penalties, a lower face gives no less AP


class Report(msgspec.Struct, frozen=True):
    """How the last mission of a campaign went."""

    mission: str
    fate: Fate
    gold: int
    reputation: int
    dead: tuple[str, ...]
    promoted: tuple[str, ...]


class Campaign(msgspec.Struct):
    roster: tuple[Career, ...]
    collection: tuple[str, ...]
    gold: int = 0
    reputation: int = 0
    missions: int = 0
    wins: int = 0
    shop: tuple[str, ...] = ()
    recruits: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    report: Report | None = None


class Closing(Pending, frozen=True):
    """The last step of a turn: it happens even when the squad's mission ends halfway through."""


class Expedition(State, kw_only=True):
    pack: Pack
    options: Options
    place: Literal["lobby", "mission", "city"] = "lobby"
    mission: MissionId
    loadouts: list[Loadout]
    campaign: Campaign | None = None
    land: Land = Land()
    squads: list[Squad] = msgspec.field(default_factory=list)
    traps: tuple[Trap, ...] = ()
    weather: WeatherId = "fair"
    stage: int = 1
    weather_holds: bool = False  # for lessons
    round: int = 1
    day: Day = msgspec.field(default_factory=Day)

    @property
    def grid(self) -> Grid:
        return self.land.grid

    def copy(self) -> Self:
        return replace(
            self,
            chance=self.chance.copy(),
            stack=self.stack.copy(),
            events=[],
            loadouts=self.loadouts.copy(),
            campaign=self.campaign and replace(self.campaign),
            squads=[squad.copy() for squad in self.squads],
            day=replace(self.day),
        )

    def rivals(self, squad: Squad) -> list[Squad]:
        return [other for other in self.squads if other is not squad and not other.fate]

    def has_rivals(self, squad: Squad) -> bool:
        for other in self.squads:  # noqa: SIM110  # `any` takes three times as long
            if other is not squad and not other.fate:
                return True
        return False

    @property
    def is_last_round(self) -> bool:
        return self.round >= self.pack.mission[self.mission].turns

    def name(self, member: Member) -> str:
        return self.pack.companion[member.career.id].name

    def finish(self, squad: Squad, fate: Fate) -> None:
        """End the mission for the squad whose turn it is."""
        squad.fate = fate
        while not isinstance(self.stack[-1], Closing):
            self.stack.pop()


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """All but one copy."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]
