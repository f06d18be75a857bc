"""What its mined puzzles may ask for."""

from typing import Any

from snowtutor.tutor.mining.aims import TURN_ENDED, Seam, gain
from snowtutor.tutor.needs import AllOf, Need, more

_ALIVE = AllOf(
    TURN_ENDED,
    Need(lambda scene: not scene.happened("death"), "A companion has died."),
    Need(lambda scene: not scene.state.squads[0].fate, "Your mission is over."),
)


def _supplies(state: Any, seat: int) -> int:
    return int(state.squads[seat].supplies)


SEAM = Seam(
    1,
    [
        gain(
            ("Second wind", "A free supper"),
            "End this turn with at least {Spirit} more in all, everyone alive, and no fewer "
            "Supplies.",
            "Spirit",
            lambda state, seat: sum(member.spirit for member in state.squads[seat].members),
            _ALIVE,
            more("Supply", _supplies, 0),
            least=2,
        ),
        gain(
            ("Thaw out", "A borrowed fire"),
            "End this turn with at least {Frost} less in all, everyone alive, and no fewer Tools.",
            "Frost",
            lambda state, seat: sum(member.frost for member in state.squads[seat].members),
            _ALIVE,
            more("Tool", lambda state, seat: state.squads[seat].tools, 0),
            least=3,
            sign=-1,
        ),
        gain(
            ("Stock the larder", "Waste nothing"),
            "End this turn with at least {Supply} more, everyone alive, and no new Junk.",
            "Supply",
            _supplies,
            _ALIVE,
            Need(lambda scene: not scene.happened("junk"), "You have new Junk."),
        ),
    ],
    blind=("move", "scout", "sort", "reroll"),
    next_turn=("weather", "turn"),
)
