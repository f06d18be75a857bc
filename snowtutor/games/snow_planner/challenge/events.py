"""The shared Events, Card tokens and Event costs, and Goals."""

from collections.abc import Iterable, Sequence
from typing import Any

from ....engine import Move, Refusal, Step, count
from ..base.state import Choice, FreeAction
from ..effects import Item
from ..season.goals import PlayLimitedGoal
from . import rules
from .state import ChallengeTable, SharedEvent

LASTING = ("permanent", "end-game")


def add_tokens(tokens: int, gained: int, hotels: int) -> tuple[int, int]:
    """How many Events are added to the display, and how many tokens are left on the deck."""
    return divmod(tokens + gained, hotels)


def event_payment(cost: int, tokens: int, unmarked: int, hotels: int) -> tuple[int, int] | None:
    """How many Events must be discarded and the tokens left afterwards; None if it is too dear."""
    change, left = divmod(tokens - cost, hotels)
    return (-change, left) if -change <= unmarked else None


def unmarked(state: ChallengeTable, but: str = "") -> int:
    return len([key for key, event in state.shared.items() if not event.cubes and key != but])


def display_event(state: ChallengeTable, card: str, cubes: tuple[int, ...] = ()) -> None:
    key, copy = card, 1
    while key in state.shared or (copy > 1 and key in state.pack.cards):
        copy += 1
        key = f"{card}-{copy}"
    state.shared[key] = SharedEvent(card, cubes)


def reveal_event(state: ChallengeTable) -> None:
    while name := state.draw("Event", state.event_deck, state.event_discards):
        card = state.pack.cards[name]
        if card.kind not in LASTING:
            display_event(state, name)
            state.stirred += state.order  # the display is everyone's hand
            text = "{name} joined the shared Events."
            state.tell(rules.NO_HANDS, "reveal", None, text, card=name, name=card.name)
            return
        state.boxed.append(name)
        state.tell(
            rules.NO_LASTING, "box", None, "The {sort} Event {name} turned up, and was boxed.",
            card=name, name=card.name, sort=card.kind,
        )  # fmt: skip


def gain_tokens(state: ChallengeTable, seat: int, item: Item, source: str) -> list[Step]:
    events, state.card_tokens = add_tokens(state.card_tokens, item.amount, len(state.hotels))
    text = "{who} put {tokens:Card token} on the deck instead of drawing."
    state.tell(rules.CARD_TOKEN, "token", seat, text, tokens=item.amount)
    for _ in range(events):
        text = "{tokens:Card token} came off the deck for a new Event."
        state.tell(rules.TOKENS_CONVERT, "convert", seat, text, tokens=len(state.hotels))
        reveal_event(state)
    return []


def pay_events(state: ChallengeTable, seat: int, cost: int) -> None:
    spent = min(cost, state.card_tokens)
    state.card_tokens -= spent
    if spent:
        text = "{who} paid {tokens:Card token}."
        state.tell(rules.COST_TOKENS, "pay-tokens", seat, text, tokens=spent)
    if spent < cost:
        if spent:
            state.tell(rules.COST_MIXED, "too-few-tokens", seat, "")
        state.push(DiscardShared(seat, cost - spent))


class DiscardShared(Choice, frozen=True):
    owed: int

    kind = "discard-shared"
    verbs = ("discard",)
    rule = rules.COST_DISCARD

    def candidates(self, state: ChallengeTable) -> Iterable[Move]:
        return [Move("discard", key) for key in state.shared]

    def guard(self, state: ChallengeTable, move: Move) -> Refusal | None:
        if move.what in state.goals:
            return Refusal(rules.GOAL_NO_PAY, "That is a Goal. Only an Event can be discarded.")
        if move.what not in state.shared:
            return Refusal(self.rule, "That Event is not on display.")
        if state.shared[move.what].cubes:
            return Refusal(rules.COST_MARKED, "That Event has a cube on it, so it stays.")
        return None

    def apply(self, state: ChallengeTable, move: Move) -> None:
        card, hotels = state.pack.cards[state.shared.pop(move.what).card], len(state.hotels)
        state.event_discards.append(card.id)
        state.card_tokens = max(hotels - self.owed, 0)
        state.tell(
            self.rule, "discard", self.seat,
            "{who} discarded {name}, and put {tokens:Card token} on the deck.",
            card=card.id, name=card.name, tokens=state.card_tokens,
        )  # fmt: skip
        if self.owed > hotels:
            state.push(DiscardShared(self.seat, self.owed - hotels))

    def prompt(self, state: ChallengeTable) -> str:
        return f"You owe {count(self.owed, 'Event')}. Discard a shared Event that has no cube."

    def label(self, state: ChallengeTable, move: Move) -> str:
        return f"Discard {state.pack.cards[state.shared[move.what].card].name}"


class SharedReward(Step, frozen=True):
    seat: int
    card: str

    def run(self, state: ChallengeTable) -> None:
        card = state.pack.cards[self.card]
        if any(item.per == "event" for item in card.reward):
            state.tell(rules.HAND_COUNT, "hand-count", self.seat, "")
        state.gain(self.seat, card.reward, rules.SHARED_EVENT, card.name)


class PlayShared(FreeAction):
    def candidates(self, state: ChallengeTable, seat: int) -> Sequence[Move]:
        cards, found = state.pack.cards, []
        for key, event in state.shared.items():
            if seat not in event.cubes and state.lacking(seat, cards[event.card].cost) is None:
                found.append(Move("play", key))
        return found

    def guard(self, state: ChallengeTable, seat: int, move: Move) -> Refusal | None:
        event = state.shared.get(move.what)
        if event is None:
            return Refusal(rules.NO_HANDS, "That Event is not on the shared display.")
        card = state.pack.cards[event.card]
        if seat in event.cubes:
            return Refusal(rules.EVENT_ONCE, f"Your cube is already on {card.name}.")
        short = state.cost_refusal(seat, card, rules.SHARED_EVENT, move.what)
        return short or state.cube_refusal(seat)

    def apply(self, state: ChallengeTable, seat: int, move: Move) -> None:
        event = state.shared[move.what]
        card = state.pack.cards[event.card]
        state.shared[move.what] = SharedEvent(card.id, (*event.cubes, seat))
        state.cubes[seat] -= 1
        state.tell(
            rules.SHARED_EVENT, "play", seat,
            "{who} put a cube on {name}" + (", and paid {cost:list}." if card.cost else "."),
            card=card.id, name=card.name, cost=card.cost,
        )  # fmt: skip
        state.push(SharedReward(seat, card.id))
        state.pay(seat, card.cost)

    def label(self, state: ChallengeTable, seat: int, move: Move) -> str:
        return f"Play {state.pack.cards[state.shared[move.what].card].name}"


class PlayGoalWithCube(PlayLimitedGoal):
    mark_rule = rules.GOAL_OWNER
    limit_rule = rules.GOAL_LIMIT

    def guard(self, state: Any, seat: int, move: Move) -> Refusal | None:
        return super().guard(state, seat, move) or ChallengeTable.cube_refusal(state, seat)

    def apply(self, state: Any, seat: int, move: Move) -> None:
        state.cubes[seat] -= 1
        super().apply(state, seat, move)
        state.tell(rules.NO_TRIGGERS, "no-trigger", seat, "")
