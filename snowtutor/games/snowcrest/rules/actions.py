"""Doing the action of a card that was activated or added."""

from snowtutor.engine import Move, Pending, Refusal

from . import rules
from .buildings import out_of_stock
from .effects import Resolve
from .forest import TakeJuniper
from .meditation import LEAST_BID, Bid
from .pack import Card
from .payment import Pay, funds, what_you_can_raise
from .scrolls import cannot_spend, spend_scrolls
from .state import SnowcrestDecision, SnowcrestState
from .veneration import Venerate
from .vocabulary import Action
from .words import count

SIDES = ("left", "right")
SKIP = Move("skip")
_CHOICES = (*(Move("side", side) for side in SIDES), SKIP)


def acting_card(state: SnowcrestState) -> Card:
    return state.pack.cards[state.players[state.active].village[state.acting]]


class Act(Pending, frozen=True):
    seat: int

    def run(self, state: SnowcrestState) -> None:
        card = acting_card(state)
        if not card.actions:
            state.tell(rules.NO_EFFECT, "skip", self.seat, "It has no action.")
        elif len(card.actions) == 1 and card.actions[0].is_plain:
            _start(state, self.seat, card, card.actions[0])
        else:
            state.stack.append(ChooseSide(self.seat))


class ChooseSide(SnowcrestDecision, frozen=True):
    verbs = ("side", "skip")
    rule = rules.SIDE
    always_ask = True  # so that a tap on an action can say why it must be skipped

    def candidates(self, state: SnowcrestState) -> tuple[Move, ...]:
        return _CHOICES

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        card = acting_card(state)
        if move.verb == "skip":
            if card.actions[0].is_plain and card.actions[-1].is_plain:
                return Refusal(rules.NO_EFFECT, "Both of this card's actions are free. Choose one.")
            return None
        if move.what not in SIDES:
            return Refusal(self.rule, "Choose the left action or the right one.")
        side = SIDES.index(move.what)
        if side >= len(card.actions):
            return Refusal(self.rule, "This card has only one action.")
        return _cannot_do(state, self.seat, card.actions[side])

    def apply(self, state: SnowcrestState, move: Move) -> None:
        if move.verb == "skip":
            state.tell(rules.NO_EFFECT, "skip", self.seat, "{who} skipped its action.")
            return
        card = acting_card(state)
        if len(card.actions) > 1:
            text = "{who} took the {side}-hand action."
            state.tell(self.rule, "side", self.seat, text, side=move.what, card=card.id)
        _start(state, self.seat, card, card.actions[SIDES.index(move.what)])

    def prompt(self, state: SnowcrestState) -> str:
        card = acting_card(state)
        if len(card.actions) == 1:
            return f"Do the {card.name}'s action, or skip it."
        return f"Choose one of the {card.name}'s two actions."

    def label(self, state: SnowcrestState, move: Move) -> str:
        if move.verb == "skip":
            return "Skip the action"
        return acting_card(state).actions[SIDES.index(move.what)].text


def _cannot_do(state: SnowcrestState, seat: int, action: Action) -> Refusal | None:
    price = action.price
    if price and price.what == "scroll":
        if refusal := cannot_spend(state.players[seat].scrolls, price.n):
            return refusal
    elif price and funds(state, seat, price.what) < price.n:
        return Refusal(
            rules.PAY_IN_FULL,
            lambda: f"That costs {price}. {what_you_can_raise(state, seat, price.what)}",
        )
    if action.meditates and funds(state, seat, "bell") < LEAST_BID:
        return Refusal(rules.LEAST_BID, "You must bid at least 1 bell, and you cannot raise any.")
    return out_of_stock(state, action.builds) if action.builds else None


def _start(state: SnowcrestState, seat: int, card: Card, action: Action) -> None:
    steps: list[Pending] = []
    price = action.price
    if price:
        if action.effects[0].verb == "gain":
            state.tell(rules.EXCHANGE, "exchange", seat, "{who} made an exchange.")
        if price.what == "scroll":
            spend_scrolls(state, seat, price.n)
        else:
            steps.append(Pay(seat, price.what, price.n, f"the {card.name}'s action"))
    elif action.builds:
        state.tell(rules.BUILD_FREE, "free-build", seat, "The building was free.")
    for effect in action.effects:
        n = effect.n
        if effect.per:
            found = state.players[seat].tally(effect.per, state.pack)
            n *= found
            text = "The {name} counted {found}."
            counted = count(found, effect.per)
            state.tell(rules.TEXT_EFFECT, "text", seat, text, name=card.name, found=counted)
        if effect.verb == "meditate":
            steps.append(Bid(seat))
        elif effect.verb == "venerate":
            steps.append(Venerate(seat))
        elif n and effect.what == "juniper":
            steps.append(TakeJuniper(seat, n, indirect=price is not None))
        elif n:
            steps.append(Resolve(seat, effect.verb, n, effect.what))
    state.push(*steps)
