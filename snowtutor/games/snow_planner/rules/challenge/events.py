"""The shared Events, Card tokens and Event costs, and Goals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from snowtutor.engine import Move, Pending, Refusal, Rule

from ..base import rules as base_rules
from ..base.state import FreeAction, HotelDecision
from ..effects import Item
from ..limits import MOST_SHARED
from ..season.goals import PlayLimitedGoal
from ..words import count
from . import rules
from .pieces import SharedEvent, out_of_cubes

if TYPE_CHECKING:
    from .state import ChallengeState

LASTING = ("permanent", "end-game")


def add_tokens(tokens: int, gained: int, hotels: int) -> tuple[int, int]:
    """How many Events are added to the display, and how many tokens are left on the deck."""
    return divmod(tokens + gained, hotels)


def event_payment(cost: int, tokens: int, unmarked: int, hotels: int) -> tuple[int, int] | None:
    """How many Events must be discarded and the tokens left afterwards; None if it is too dear."""
    change, left = divmod(tokens - cost, hotels)
    return (-change, left) if -change <= unmarked else None


def unpayable_rule(tokens: int) -> Rule:
    return rules.COST_MIXED if tokens else rules.COST_UNPAYABLE


def replay_refusal(event: str, *, own_cube: bool) -> Refusal | None:
    return Refusal(rules.EVENT_ONCE, f"Your cube is already on {event}.") if own_cube else None


def discard_refusal(cubes: int) -> Refusal | None:
    facts = "That Event has a cube on it, so it stays."
    return Refusal(rules.COST_MARKED, facts) if cubes else None


def marking_refusal(spare: int) -> Refusal | None:
    """`spare` counts the other unmarked Events, less those that are still to be discarded."""
    facts = "That Event must stay unmarked, as it is needed for a cost that is being paid."
    return Refusal(rules.COST_MARKED, facts) if spare < 0 else None


def unmarked(state: ChallengeState, but: str = "") -> int:
    spare = (key for key, event in state.shared.items() if not event.cubes and key != but)
    return len([*islice(spare, MOST_SHARED)])  # a stored game may show more, and no cost needs them


def display_event(state: ChallengeState, card: str, cubes: tuple[int, ...] = ()) -> None:
    key, copy = card, 1
    while key in state.shared or (copy > 1 and key in state.pack.cards):
        copy += 1
        key = f"{card}-{copy}"
    state.shared[key] = SharedEvent(card, cubes)


def reveal_event(state: ChallengeState) -> bool:
    """Says whether an Event joined the display."""
    if len(state.shared) >= MOST_SHARED:
        text = "No Event joined the display, as it holds only {most}."
        state.tell_loss(rules.LIMITS, "limit", None, text, most=MOST_SHARED)
        return False
    while name := state.draw("Event", state.event_deck, state.event_discards):
        card = state.pack.cards[name]
        if card.kind not in LASTING:
            display_event(state, name)
            state.stirred += state.order  # the display is everyone's hand
            text = "{name} joined the shared Events."
            state.tell(rules.NO_HANDS, "reveal", None, text, card=name, name=card.name)
            return True
        state.boxed.append(name)
        state.tell(
            rules.NO_LASTING, "box", None, "The {sort} Event {name} turned up, and was boxed.",
            card=name, name=card.name, sort=card.kind,
        )  # fmt: skip
    text = "No Event joined the display, as none was left to draw."
    state.tell_loss(base_rules.EMPTY_DECK, "no-event", None, text)
    return False


def gain_tokens(state: ChallengeState, seat: int, item: Item, source: str) -> list[Pending]:
    text = "{who} put {tokens:Card token} on the deck instead of drawing."
    state.tell(rules.CARD_TOKEN, "token", seat, text, tokens=item.amount)
    _put_tokens(state, seat, item.amount)
    return []


def _put_tokens(state: ChallengeState, seat: int, tokens: int) -> None:
    events, state.card_tokens = add_tokens(state.card_tokens, tokens, len(state.hotels))
    for _ in range(events):
        text = "{tokens:Card token} came off the deck for a new Event."
        state.tell(rules.TOKENS_CONVERT, "convert", seat, text, tokens=len(state.hotels))
        if not reveal_event(state):
            break


def pay_events(state: ChallengeState, seat: int, cost: int) -> None:
    spent = min(cost, state.card_tokens)
    state.card_tokens -= spent
    if spent:
        text = "{who} paid {tokens:Card token}."
        state.tell(rules.COST_TOKENS, "pay-tokens", seat, text, tokens=spent)
    if spent < cost:
        if spent:
            state.cite(rules.COST_MIXED, "too-few-tokens", seat)
        state.push(DiscardShared(seat, cost - spent))


class DiscardShared(HotelDecision, frozen=True):
    owed: int

    kind = "discard-shared"
    verbs = ("discard",)
    rule = rules.COST_DISCARD

    def candidates(self, state: ChallengeState) -> Iterable[Move]:
        return [Move("discard", key) for key in state.shared]

    def guard(self, state: ChallengeState, move: Move) -> Refusal | None:
        if move.what in state.goals:
            return Refusal(rules.GOAL_NO_PAY, "That is a Goal. Only an Event can be discarded.")
        if move.what not in state.shared:
            return Refusal(self.rule, "That Event is not on display.")
        return discard_refusal(len(state.shared[move.what].cubes))

    def apply(self, state: ChallengeState, move: Move) -> None:
        card, hotels = state.pack.cards[state.shared.pop(move.what).card], len(state.hotels)
        state.event_discards.append(card.id)
        change = max(hotels - self.owed, 0)
        state.tell(
            self.rule, "discard", self.seat,
            "{who} discarded {name}, and put {tokens:Card token} on the deck.",
            card=card.id, name=card.name, tokens=change,
        )  # fmt: skip
        _put_tokens(state, self.seat, change)  # a teammate may have stepped in and added some
        if self.owed > hotels:
            state.push(DiscardShared(self.seat, self.owed - hotels))

    def prompt(self, state: ChallengeState) -> str:
        return f"You owe {count(self.owed, 'Event')}. Discard a shared Event that has no cube."

    def label(self, state: ChallengeState, move: Move) -> str:
        return f"Discard {state.pack.cards[state.shared[move.what].card].name}"


class SharedReward(Pending, frozen=True):
    seat: int
    card: str

    def run(self, state: ChallengeState) -> None:
        card = state.pack.cards[self.card]
        if any(item.per == "event" for item in card.reward):
            state.cite(rules.HAND_COUNT, "hand-count", self.seat)
        state.gain(self.seat, card.reward, rules.SHARED_EVENT, card.name)


class PlayShared(FreeAction):
    def candidates(self, state: ChallengeState, seat: int) -> Sequence[Move]:
        cards, found = state.pack.cards, []
        for key, event in state.shared.items():
            if seat not in event.cubes and state.lacking(seat, cards[event.card].cost) is None:
                found.append(Move("play", key))
        return found

    def guard(self, state: ChallengeState, seat: int, move: Move) -> Refusal | None:
        event = state.shared.get(move.what)
        if event is None:
            return Refusal(rules.NO_HANDS, "That Event is not on the shared display.")
        card = state.pack.cards[event.card]
        return (
            replay_refusal(card.name, own_cube=seat in event.cubes)
            or state.cost_refusal(seat, card, rules.SHARED_EVENT, move.what)
            or state.cube_refusal(seat)
        )

    def apply(self, state: ChallengeState, seat: int, move: Move) -> None:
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

    def label(self, state: ChallengeState, seat: int, move: Move) -> str:
        return f"Play {state.pack.cards[state.shared[move.what].card].name}"


class PlayGoalWithCube(PlayLimitedGoal):
    mark_rule = rules.GOAL_OWNER
    limit_rule = rules.GOAL_LIMIT

    def guard(self, state: Any, seat: int, move: Move) -> Refusal | None:
        return super().guard(state, seat, move) or out_of_cubes(state.cubes[seat])

    def apply(self, state: Any, seat: int, move: Move) -> None:
        state.cubes[seat] -= 1
        super().apply(state, seat, move)
        state.cite(rules.NO_TRIGGERS, "no-trigger", seat)
