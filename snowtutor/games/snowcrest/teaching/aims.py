"""What its mined puzzles may ask for."""

from snowtutor.tutor.mining.aims import TURN_ENDED, Aim, Seam, gain
from snowtutor.tutor.needs import AllOf, Need
from snowtutor.tutor.scene import Scene

from ..rules.rest import rest_income
from ..rules.village import lines_in


def _has_line(scene: Scene) -> bool:
    return bool(lines_in(scene.state.players[0].down))


def _rest_gives(scene: Scene) -> int:
    return sum(rest_income(scene.state.players[0], scene.state.pack).values())


_NO_LINE = Need(lambda scene: not _has_line(scene), "You have a face-down line.")
SEAM = Seam(
    2,
    [
        Aim(
            ("Ready for bed", "A well-earned Rest", "Lights out"),
            "End this turn with a line face down, and corners showing {resource} or more.",
            _rest_gives,
            lambda n: Need(_rest_gives, "Your corners show {resource}.", at_least=n),
            AllOf(TURN_ENDED, Need(_has_line, "You have no face-down line.")),
            least=4,
        ),
        gain(
            ("Ink and paper", "A clean page", "For the library"),
            "Gain {scroll} or more this turn, with no Omen. Blue outbids whenever possible.",
            "scroll",
            lambda state, seat: state.players[seat].scrolls,
            TURN_ENDED,
            Need(lambda scene: not scene.happened("omen"), "You took an Omen."),
        ),
        gain(
            ("Raise the roof", "No time to Rest"),
            "End this turn with {building} more, and no line face down.",
            "building",
            lambda state, seat: len(state.players[seat].buildings),
            TURN_ENDED,
            _NO_LINE,
        ),
        gain(
            ("Full pockets", "A good harvest"),
            "End this turn with at least {resource token} more, and no line face down.",
            "resource token",
            lambda state, seat: sum(state.players[seat].tokens.values()),
            TURN_ENDED,
            _NO_LINE,
            least=3,
        ),
    ],
)
