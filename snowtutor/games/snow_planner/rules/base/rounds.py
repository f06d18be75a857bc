"""The seven phases of a round."""

from collections.abc import Callable

from snowtutor.engine import Pending

from . import rules
from .guests import ServeGuests, bonus_steps, check_out, clean_station
from .state import DICE, PHASES, Resort
from .turn import next_turn

THIRD_WORKER_POINTS = 8
THIRD_WORKER_FACE = 1


class BeginPhase(Pending, frozen=True):
    phase: str

    def run(self, state: Resort) -> None:
        state.phase = self.phase
        state.cite(rules.PHASES, "phase", None, phase=self.phase)
        state.push(EndPhase())
        _PHASES[self.phase](state)


class EndPhase(Pending, frozen=True):
    def run(self, state: Resort) -> None:
        last = state.phase == PHASES[-1]
        after = EndRound() if last else BeginPhase(PHASES[PHASES.index(state.phase) + 1])
        state.push(*state.after_phase(), after)


class EndRound(Pending, frozen=True):
    def run(self, state: Resort) -> None:
        if state.round == len(state.round_cards):
            state.phase = "over"
            state.on_game_over()
        else:
            state.round += 1
            state.push(BeginPhase(PHASES[0]))


class RoundReward(Pending, frozen=True):
    seat: int

    def run(self, state: Resort) -> None:
        card = state.pack.cards[state.round_cards[state.round - 1]]
        if card.reward:
            state.gain(self.seat, card.reward, rules.ROUND_CARD, card.name)


def _announcement(state: Resort) -> None:
    card = state.pack.cards[state.round_cards[state.round - 1]]
    text = "Round {round} began with {name}."
    state.tell(rules.ROUND_CARD, "round", None, text, round=state.round, name=card.name)


def _payment(state: Resort) -> None:
    state.push(*(s for n in state.order for s in (*state.before_payment(n), ServeGuests(n))))


def _check_out(state: Resort) -> None:
    for seat in state.order:
        check_out(state, seat)


def _cleaning(state: Resort) -> None:
    clean_station(state)
    for seat in state.order:
        hotel = state.hotels[seat]
        if len(hotel.dice) < len(DICE) and hotel.points >= THIRD_WORKER_POINTS:
            hotel.dice.append(THIRD_WORKER_FACE)
            state.stirred.append(seat)
            state.tell(rules.THIRD_WORKER, "worker", seat, "{who} gained a third worker.")
        hotel.placed = [""] * len(hotel.dice)
    state.push(Reorder())


class Reorder(Pending, frozen=True):
    def run(self, state: Resort) -> None:
        order = sorted(state.order, key=lambda seat: -state.hotels[seat].promotion)
        if order != state.order:
            state.order = order
            text = "Turn order now follows Promotion, with {who} first."
            state.tell(rules.TURN_ORDER, "order", order[0], text)


_PHASES: dict[str, Callable[[Resort], None]] = {
    "announcement": _announcement,
    "main": lambda state: next_turn(state, 0),
    "resolution": lambda state: state.push(*map(RoundReward, state.order)),
    "payment": _payment,
    "bonus": lambda state: state.push(*(s for n in state.order for s in bonus_steps(state, n))),
    "check-out": _check_out,
    "cleaning": _cleaning,
}
