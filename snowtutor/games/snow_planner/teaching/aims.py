"""What its mined puzzles may ask for."""

from snowtutor.tutor.mining.aims import Aim, Seam, gain
from snowtutor.tutor.needs import AllOf, Need
from snowtutor.tutor.scene import Scene

from ..rules.season.projects import houses_of


def _in_main(scene: Scene) -> bool:
    return (scene.state.phase, scene.state.round) == ("main", scene.start.round)


_HOTEL = [
    gain(
        ("A busy morning", "Every point counts", "Good for business"),
        "Gain {point} or more for Lodge this turn.",
        "point",
        lambda state, seat: state.hotels[seat].points,
        least=3,
    ),
    gain(
        ("The growing village", "Roof upon roof"),
        "Gain {House icon} or more for Lodge this turn.",
        "House icon",
        lambda state, seat: sum(houses_of(state, seat).values()),
    ),
    gain(
        ("Let the light in", "A room with a view"),
        "Gain {Window} or more for Lodge this turn.",
        "Window",
        lambda state, seat: len(state.hotels[seat].windows),
    ),
]
_BUILT = Need(lambda scene: scene.happened("site"), "Lodge has not built on the Co-op board.")
_TOGETHER = Aim(
    ("One more storey", "For the common good"),
    "Build on the Co-op board with Lodge this turn.",
    _BUILT.measure,
    lambda _: _BUILT,
    AllOf(),
    least=1,
)

SEASON_SEAM = Seam(2, _HOTEL, calm=_in_main)
CHALLENGE_SEAM = Seam(2, [*_HOTEL, _TOGETHER], calm=_in_main)
