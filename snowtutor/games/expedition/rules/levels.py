"""What experience makes of a companion."""

from bisect import bisect_right
from functools import lru_cache

from .pack import Pack
from .state import Career
from .vocabulary import Modifiers

EXPERIENCE_FOR_LEVEL = (0, 2, 5, 8)
SWAP_LEVEL = SCHOOL_LEVEL = 2
POSITIVE_LEVEL, NEGATIVE_LEVEL = 3, 4


def level(career: Career) -> int:
    return bisect_right(EXPERIENCE_FOR_LEVEL, career.experience)


@lru_cache(maxsize=256)
def newcomer(pack: Pack, name: str, experience: int = 0) -> Career:
    specialization = pack.companion[name].specialization
    return Career(name, (specialization,), tuple(pack.skills[specialization][:2]), experience)


def most_spirit(pack: Pack, career: Career) -> int:
    return pack.companion[career.id].spirit + level(career) - 1


def traits(pack: Pack, career: Career) -> list[tuple[str, Modifiers]]:
    """The positive trait and then the negative one, as they work at the companion's level."""
    companion, reached = pack.companion[career.id], level(career)
    good, bad = pack.trait[companion.positive], pack.trait[companion.negative]
    return [
        (good.name, good.seasoned_modifiers if reached >= POSITIVE_LEVEL else good.modifiers),
        (bad.name, bad.seasoned_modifiers if reached >= NEGATIVE_LEVEL else bad.modifiers),
    ]
