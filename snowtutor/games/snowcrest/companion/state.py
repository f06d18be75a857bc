"""What the companion keeps of a game of Snowcrest."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from snowtutor.companion.live.table import Count, Delta, Table

from ..rules import village
from ..rules.forest import full_forest
from ..rules.setup import pool_size

BASIC = "snowcrest-basic"
FAR = 20  # how far a marker may go until the group has said where its track ends


class VillageCard(Struct):
    kind: Literal["empty", "starter", "villager"] = "empty"
    down: bool = False
    corner: Literal["", "barley", "bell", "bowl", "gold", "juniper"] = ""  # "" if we were not told
    amount: Annotated[int, Meta(ge=1, le=9)] = 1


class Holdings(Struct):
    village: list[VillageCard]
    scrolls: Count = 0
    omen: Delta = 0
    black_omens: Count = 0
    bid: Count = 0


class Play(Struct):
    players: list[Holdings]
    pool: Count
    forest: Count
    omen_best: Annotated[int, Meta(ge=0, le=FAR)] | None = None
    omen_worst: Annotated[int, Meta(ge=-FAR, le=0)] | None = None
    past_pool: Count = 0  # scrolls gained since the pool ran out


Snowcrest = Table[Play]


def lay_out(ruleset: str, players: int, _: Mapping[str, Any]) -> Play:
    def card(space: int) -> VillageCard:
        if space in village.CORNERS:
            return VillageCard("starter", corner="barley")
        return VillageCard("villager" if space == village.CENTRE else "empty")

    seats = [Holdings([card(space) for space in range(9)]) for _ in range(players)]
    return Play(seats, pool_size(players, ruleset == BASIC), full_forest(players))
