"""What the companion keeps of a mission."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from snowtutor.companion.live.table import Amount, Count, Delta, Face, Name, Points, Table

from ..rules import camp
from ..rules.companions import DRAIN, LEAST_FROST, MOST_FROST
from ..rules.pack import DECK_MIN


class Member(Struct):
    name: Name
    spirit: Count
    most_spirit: Amount
    frost: Annotated[int, Meta(ge=LEAST_FROST, le=MOST_FROST)] = LEAST_FROST


class Squad(Struct):
    companions: list[Member] = []
    lead: Count = 0
    supplies: Points = 0
    tools: Points = 0
    luck: Points = 0
    cards: Count = DECK_MIN
    single_use: Count = 0
    extra_meal: Delta = 0  # from traits, cards and the weather
    extra_spirit: Delta = 0  # that the Lead pays for a move
    extra_sort: Delta = 0  # AP
    fate: Literal["", "won", "starved", "lost", "late"] = ""

    @property
    def living(self) -> list[Member]:
        return [companion for companion in self.companions if companion.spirit]


class Day(Struct):
    die: Face | None = None
    ap_change: Delta = 0  # to the roll
    gained: Count = 0  # AP, after the roll
    spent: Count = 0
    went: Literal["", "move", "stay", "camp"] = ""
    frost: Count = 0  # of the cells on the way
    path_ap: Amount = 1
    discards: Count = 0
    sorted: bool | UnsetType = UNSET  # stored only once it is true


class Play(Struct):
    squads: list[Squad]
    day: Day = field(default_factory=Day)
    rolls: int = 0
    camp_tools: Count = 0
    # The source gives no figure for these three, so the group can set its own.
    rest_spirit: Amount = camp.REST_SPIRIT
    rest_frost: Amount = camp.REST_FROST
    drain: Amount = DRAIN


Mission = Table[Play]
Kind = Literal["provision", "equipment", "skill", "injury", "junk"]


def lay_out(_: str, players: int, __: Mapping[str, Any]) -> Play:
    return Play([Squad() for _ in range(players)])
