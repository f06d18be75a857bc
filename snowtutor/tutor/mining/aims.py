"""What a mined puzzle may ask for: one measure of a turn, in words that say just what is judged."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...games.snow_planner.season.projects import houses_of
from ...games.snowcrest.rest import rest_income
from ...games.snowcrest.village import lines_in
from ..goals import with_count
from ..scene import Scene


class Aim(NamedTuple):
    titles: Sequence[str]
    text: str  # `{scroll}` stands for so many scrolls
    measure: Callable[[Scene], int]
    least: int = 1

    def wording(self, n: int) -> str:
        return with_count(self.text, n)

    def goal(self, n: int) -> Callable[[Scene], bool]:
        return lambda scene: self.measure(scene) >= n


class Seam(NamedTuple):
    """Where one game's puzzles are dug."""

    players: int
    aims: Sequence[Aim]
    blind: Sequence[str] = ()  # verbs whose outcome is hidden, which no fair solution uses


def _rise(read: Callable[[Any], int]) -> Callable[[Scene], int]:
    return lambda scene: read(scene.state) - read(scene.start)


def _once_over(
    measure: Callable[[Scene], int], provided: Callable[[Scene], object] = lambda _: True
) -> Callable[[Scene], int]:
    return lambda scene: measure(scene) if scene.turns and provided(scene) else 0


def _has_line(scene: Scene) -> bool:
    return bool(lines_in(scene.state.players[0].down))


def _rest_gives(scene: Scene) -> int:
    return sum(rest_income(scene.state.players[0], scene.state.pack).values())


def _buildings(state: Any) -> int:
    return len(state.players[0].buildings)


_SNOWCREST = Seam(
    2,
    [
        Aim(
            ("Ready for bed", "A well-earned Rest", "Lights out"),
            "End this turn with a line face down, and corners showing {resource} or more.",
            _once_over(_rest_gives, _has_line),
            least=4,
        ),
        Aim(
            ("Ink and paper", "A clean page", "For the library"),
            "Gain {scroll} or more this turn, with no Omen. Blue outbids whenever possible.",
            _once_over(
                _rise(lambda state: state.players[0].scrolls), lambda s: not s.happened("omen")
            ),
        ),
        Aim(
            ("Raise the roof", "No time to Rest"),
            "End this turn with {building} more, and no line face down.",
            _once_over(_rise(_buildings), lambda scene: not _has_line(scene)),
        ),
        Aim(
            ("Full pockets", "A good harvest"),
            "End this turn with at least {resource token} more, and no line face down.",
            _once_over(
                _rise(lambda state: sum(state.players[0].tokens.values())),
                lambda scene: not _has_line(scene),
            ),
            least=3,
        ),
    ],
)


def _in_main(read: Callable[[Any], int]) -> Callable[[Scene], int]:
    """What later phases give does not belong to the turn."""
    rise = _rise(read)
    return lambda s: rise(s) if (s.state.phase, s.state.round) == ("main", s.start.round) else 0


_HOTEL = [
    Aim(
        ("A busy morning", "Every point counts", "Good for business"),
        "Gain {point} or more for Lodge this turn.",
        _in_main(lambda state: state.hotels[0].points),
        least=3,
    ),
    Aim(
        ("The growing village", "Roof upon roof"),
        "Gain {House icon} or more for Lodge this turn.",
        _in_main(lambda state: sum(houses_of(state, 0).values())),
    ),
    Aim(
        ("Let the light in", "A room with a view"),
        "Gain {Window} or more for Lodge this turn.",
        _in_main(lambda state: len(state.hotels[0].windows)),
    ),
]
_TOGETHER = Aim(
    ("One more storey", "For the common good"),
    "Build on the Co-op board with Lodge this turn.",
    lambda scene: scene.happened("site"),
)


def _squad(read: Callable[[Any], int]) -> Callable[[Scene], int]:
    return _rise(lambda state: read(state.squads[0]))


def _all_alive(scene: Scene) -> bool:
    squad = scene.state.squads[0]
    return not squad.fate and len(squad.members) == len(scene.start.squads[0].members)


_supplies = _squad(lambda squad: squad.supplies)
_EXPEDITION = Seam(
    1,
    [
        Aim(
            ("Second wind", "A free supper"),
            "End this turn with at least {Spirit} more in all, everyone alive, and no fewer "
            "Supplies.",
            _once_over(
                _squad(lambda squad: sum(member.spirit for member in squad.members)),
                lambda scene: _all_alive(scene) and _supplies(scene) >= 0,
            ),
            least=2,
        ),
        Aim(
            ("Thaw out", "A borrowed fire"),
            "End this turn with at least {Frost} less in all, everyone alive, and no fewer Tools.",
            _once_over(
                _squad(lambda squad: -sum(member.frost for member in squad.members)),
                lambda scene: _all_alive(scene) and _squad(lambda squad: squad.tools)(scene) >= 0,
            ),
            least=3,
        ),
        Aim(
            ("Stock the larder", "Waste nothing"),
            "End this turn with at least {Supply} more, everyone alive, and no new Junk.",
            _once_over(_supplies, lambda scene: _all_alive(scene) and not scene.happened("junk")),
        ),
    ],
    blind=("move", "scout", "sort", "reroll"),
)

SEAMS = {
    "snowcrest": _SNOWCREST,
    "new-season": Seam(2, _HOTEL),
    "new-challenge": Seam(2, [*_HOTEL, _TOGETHER]),
    "expedition": _EXPEDITION,
}
