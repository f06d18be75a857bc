"""A bot's estimate of a Hotel's final score. Nothing here is a rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..base.rounds import THIRD_WORKER_POINTS
from ..base.state import DICE, PHASES
from ..effects import COLOURS, Items
from .projects import houses_of
from .public_works import rank_points
from .scoring import final_score
from .tracks import SCORE_TOKEN

if TYPE_CHECKING:
    from .state import SeasonState

_RESOURCE = 0.75
_WORTH = {
    "snow": _RESOURCE, "bread": _RESOURCE, "ticket": 2.5, "event": 0.9, "point": 1.0,
    "promotion": 0.6, "window-move": 1.0, "track-step": 2.5, "vip": 5.0,
}  # fmt: skip
_WINDOW = 3.5
# A little over what a die usually earns, so that a good free action comes before the die.
_PLACEMENT = 4.0
_PIP = 1.0
_TICKET = 0.8  # of the pip that it buys
# How many of a Hotel's dice go to each area in a round, when it has a reason to go there.
_VISITS = {
    "snow": 0.6, "restaurant": 0.6, "promotion": 0.4, "station": 0.8, "project": 0.5, "school": 0.4,
}  # fmt: skip
_ENOUGH = 7  # of one resource; more is seldom spent


def rough(items: Items) -> float:
    return sum(
        _WORTH.get(i.kind, _WINDOW) * i.amount * (3 / i.every if i.per else 1) for i in items
    )


def rounds_to_come(state: SeasonState) -> int:
    """Those whose Main phase has not begun."""
    return len(state.round_cards) - state.round + (state.phase in ("setup", "announcement"))


def hotel_worth(state: SeasonState, seat: int) -> float:
    worth = float(final_score(state, seat))
    if state.phase == "over":
        return worth
    hotel, cards, to_come = state.hotels[seat], state.pack.cards, rounds_to_come(state)
    at_home = [state.phase == "main" and not space for space in hotel.placed]
    rounds = to_come + sum(at_home) / len(at_home)
    for face, home in zip(hotel.dice, at_home, strict=True):
        worth += (to_come + home) * (_PLACEMENT + _PIP * face)
    if len(hotel.dice) < len(DICE):
        soon = min(hotel.points / THIRD_WORKER_POINTS, 1)
        worth += max(to_come - 2 + 2 * soon, 0) * _PLACEMENT

    # What is held is worth less as the chances to use it run out.
    usable = min(rounds / 1.5, 1)
    for resource in ("snow", "bread"):
        held = hotel.stock[resource]
        worth += (_RESOURCE - 0.25) * usable * min(held, _ENOUGH)
        worth += 0.05 * held
    worth += 0.25 * ((hotel.stock["snow"] + hotel.stock["bread"]) % 4)
    worth += hotel.stock["ticket"] * _TICKET * _PIP * min(to_come, 4)
    for name in hotel.hand:
        card = cards[name]
        worth += usable * (0.3 + 0.15 * max(rough(card.reward) - rough(card.cost), 0))
    for name in (*hotel.lasting, hotel.talent):
        if name and cards[name].when:
            worth += _VISITS[cards[name].when] * rounds * rough(cards[name].reward)
        elif name:
            worth += 0.3 * rounds
    worth += 1.2 * usable * len(state.tiles[seat]) + 0.5 * (state.snowman == seat)
    worth += 0.3 * to_come * len(hotel.windows)
    houses, tracks = houses_of(state, seat), state.tracks[seat]
    for colour in COLOURS:
        worth += rounds * (0.22 * houses[colour] + 0.15 * tracks[colour])
    worth += _guests(state, seat, to_come)
    return worth + usable * (_promotion(state, seat) + _milestones(state, seat))


def _guests(state: SeasonState, seat: int, to_come: int) -> float:
    """The bonuses still to come, less their price, and more if this round's can be paid."""
    hotel = state.hotels[seat]
    before_payment = state.phase in PHASES[1:4]
    stock, worth = hotel.stock.copy(), 0.0
    for stay in sorted(filter(None, hotel.rooms), key=lambda stay: -stay.day):
        guest = state.pack.cards[stay.guest]
        first = stay.day - 1
        if stay.served and not before_payment:
            first += 1
        days = guest.days[first : state.last_day(guest)][: to_come + before_payment]
        price = rough(guest.cost) * (1 if to_come else 0.4)
        gain = sum(max(rough(bonus) - price, 0) for bonus in days)
        if stay.served:
            worth += 0.8 * gain + price * before_payment
            continue
        payable = all(stock.get(item.kind, 9) >= item.amount for item in guest.cost)
        if state.unmet(seat, guest.needs):
            worth += 0.1 * gain
        elif payable:
            worth += 0.8 * gain
            stock |= {i.kind: stock[i.kind] - i.amount for i in guest.cost if i.kind in stock}
        else:
            worth += gain * (0.45 if not before_payment or "" in hotel.placed else 0)
    return worth


def _promotion(state: SeasonState, seat: int) -> float:
    """A share of the next mark, for the way already made towards it."""
    promotion, passed = state.hotels[seat].promotion, 0
    worth = 2 * promotion / SCORE_TOKEN if promotion < SCORE_TOKEN else 0
    for at, reward in state.pack.marks.items():
        if promotion < at:
            return worth + 0.8 * rough(reward) * (promotion - passed) / (at - passed)
        passed = at
    return worth


def _milestones(state: SeasonState, seat: int) -> float:
    worth, points = 0.0, rank_points(state)
    for name, finishers in state.finishers.items():
        if seat not in finishers and len(finishers) < len(points):
            for need in state.pack.cards[name].needs[:1]:
                share = min(state.tally(seat, need.kind) / need.amount, 1)
                worth += 0.6 * points[len(finishers)] * share**2
    return worth
