"""What New Challenge adds: its options and pieces."""

from typing import Annotated, Literal

import msgspec

from snowtutor.engine import Refusal

from ..season.pieces import Options
from . import rules

CUBES = 20


def out_of_cubes(left: int) -> Refusal | None:
    return None if left > 0 else Refusal(rules.CUBES, "You have no cubes left.")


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
