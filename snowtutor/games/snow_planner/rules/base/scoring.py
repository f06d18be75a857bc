"""What the base game scores, before any bonus for a full grid."""

from snowtutor.engine import ScoreLine

from . import rules
from .state import Resort

LEFTOVERS_PER_POINT = 4


def base_lines(state: Resort, seat: int) -> list[ScoreLine]:
    hotel = state.hotels[seat]
    leftovers = (hotel.stock["snow"] + hotel.stock["bread"]) // LEFTOVERS_PER_POINT
    lines = [
        ScoreLine("Points in play", hotel.points, rules.SCORE),
        ScoreLine("Leftovers", leftovers, rules.SCORE),
    ]
    for name in hotel.lasting:
        card = state.pack.cards[name]
        if card.kind == "end-game":
            points = sum(state.counted(seat, item) for item in card.reward)
            lines.append(ScoreLine(card.name, points, rules.LASTING_EVENT))
    return lines
