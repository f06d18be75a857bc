"""What New Challenge adds to the table."""

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, Literal, Self

import msgspec

from ....engine import Refusal
from ..season.layer import SeasonGame
from ..season.state import Options
from . import rules

CUBES = 20


class ChallengeOptions(Options, frozen=True):
    harder_sled: Annotated[
        bool,
        msgspec.Meta(
            title="Harder Dog Sled",
            description="The publisher's variant: the Sled goes along with what it carries.",
        ),
    ] = False
    threshold: Annotated[
        Literal["hotel", "average"],
        msgspec.Meta(
            title="Points for a pyramid row",
            description="A row asks for the building Hotel's points, or for the group's average.",
        ),
    ] = "hotel"


class SharedEvent(msgspec.Struct, frozen=True, gc=False):
    card: str
    cubes: tuple[int, ...] = ()


class ChallengeTable(SeasonGame, kw_only=True):
    shared: dict[str, SharedEvent] = {}  # by the card's id; a second copy adds "-2"
    card_tokens: int = 0
    cubes: list[int] = []  # that each Hotel has left
    sleds: list[int] = []
    sleds_used: list[int] = []  # how many of each Hotel's are face down

    def copy(self) -> Self:
        twin = super().copy()
        twin.shared, twin.cubes = self.shared.copy(), self.cubes[:]
        twin.sleds, twin.sleds_used = self.sleds[:], self.sleds_used[:]
        return twin

    def cube_refusal(self, seat: int) -> Refusal | None:
        return None if self.cubes[seat] else Refusal(rules.CUBES, "You have no cubes left.")
