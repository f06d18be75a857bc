"""Resting."""

from snowtutor.engine import Pending

from . import rules
from .effects import gain_tokens
from .forest import TakeJuniper
from .pack import Pack
from .state import Player, SnowcrestState
from .village import lines_in, shows_corner


def rest_income(player: Player, pack: Pack) -> dict[str, int]:
    """What a Rest would give with the village as it lies."""
    income: dict[str, int] = {}
    for space, name in enumerate(player.village):
        if name:
            card = pack.cards[name]
            if card.corner and shows_corner(card.starter, bool(player.down >> space & 1)):
                income[card.corner.what] = income.get(card.corner.what, 0) + card.corner.n
    return income


def rest(state: SnowcrestState, seat: int) -> None:
    player = state.players[seat]
    income = rest_income(player, state.pack)
    text = "{who} had to Rest: {line} was face down."
    state.tell(rules.REST, "rest", seat, text, line=lines_in(player.down)[0], income=income)
    if not income:
        state.tell(rules.REST_GAIN, "no-income", seat, "No corner was showing, so it gave nothing.")
    state.stack.append(TurnUp(seat))
    for resource, n in income.items():
        if resource == "juniper":
            state.cite(rules.REST_GAIN, "rest-juniper", seat)
            state.stack.append(TakeJuniper(seat, n, indirect=True))
        else:
            gain_tokens(state, seat, n, resource, rules.REST_GAIN)


class TurnUp(Pending, frozen=True):
    seat: int

    def run(self, state: SnowcrestState) -> None:
        state.players[self.seat].down = 0
        state.tell(rules.REST_TURN_UP, "turn-up", self.seat, "{whose} village turned face up.")
