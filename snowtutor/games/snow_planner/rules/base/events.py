"""Events in a private hand, Talents and Goals."""

from collections.abc import Iterable, Sequence

from snowtutor.engine import Move, Pending, Refusal, Rule

from ..cards import TRIGGER
from ..effects import Item
from ..limits import MOST_SHUFFLES
from ..words import count
from . import rules
from .state import FreeAction, HotelDecision, Resort

_REWARD_RULES = {"goal": rules.GOAL, "talent": rules.TALENT, "permanent": rules.LASTING_EVENT}


class CardReward(Pending, frozen=True):
    """The reward of an Event from a hand, a Goal or a Talent."""

    seat: int
    card: str

    def run(self, state: Resort) -> None:
        card = state.pack.cards[self.card]
        state.gain(self.seat, card.reward, _REWARD_RULES.get(card.kind, rules.EVENT), card.name)


def draw_events(state: Resort, seat: int, item: Item, source: str) -> list[Pending]:
    for owed in range(item.amount, 0, -1):
        # An Event that draws itself from the discards could be played for ever.
        worn_out = state.chance.drawn.get("Event", 0) >= MOST_SHUFFLES
        card = state.draw("Event", state.event_deck, [] if worn_out else state.event_discards)
        if card is None:
            rule = rules.LIMITS if worn_out else rules.EMPTY_DECK
            text = "{who} went without {lost:Event}, as none was left to draw."
            state.tell_loss(rule, "no-event", seat, text, lost=owed)
            break
        state.hotels[seat].hand.append(card)
        name = state.pack.cards[card].name
        state.confide(rules.EVENT, "draw", seat, "", "{who} drew {name}.", card=card, name=name)
    return []


class PlayEvent(FreeAction):
    def candidates(self, state: Resort, seat: int) -> Sequence[Move]:
        cards, found = state.pack.cards, []
        for name in dict.fromkeys(state.hotels[seat].hand):
            if state.lacking(seat, cards[name].cost, name) is None:
                found.append(Move("play", name))
        return found

    def guard(self, state: Resort, seat: int, move: Move) -> Refusal | None:
        if move.what not in state.hotels[seat].hand:
            return Refusal(rules.EVENT, "That Event is not in your hand.")
        return state.cost_refusal(seat, state.pack.cards[move.what], rules.EVENT, move.what)

    def apply(self, state: Resort, seat: int, move: Move) -> None:
        hotel, card = state.hotels[seat], state.pack.cards[move.what]
        hotel.hand.remove(card.id)
        rule = rules.EVENT if card.kind == "instant" else rules.LASTING_EVENT
        text = "{who} played {name} for {cost:list}." if card.cost else "{who} played {name}."
        state.tell(rule, "play", seat, text, card=card.id, name=card.name, cost=card.cost)
        if card.kind == "instant":
            state.event_discards.append(card.id)
            state.push(CardReward(seat, card.id))
        else:
            hotel.lasting.append(card.id)
        state.pay(seat, card.cost)

    def label(self, state: Resort, seat: int, move: Move) -> str:
        return f"Play {state.pack.cards[move.what].name}"


class DiscardEvents(HotelDecision, frozen=True):
    owed: int

    kind = "discard"
    verbs = ("discard",)
    rule = rules.EVENT

    def needed(self, state: Resort) -> bool:
        return self.owed > 0

    def candidates(self, state: Resort) -> Iterable[Move]:
        return [Move("discard", card) for card in dict.fromkeys(state.hotels[self.seat].hand)]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        if move.what not in state.hotels[self.seat].hand:
            return Refusal(self.rule, "That card is not in your hand.")
        return None

    def apply(self, state: Resort, move: Move) -> None:
        state.hotels[self.seat].hand.remove(move.what)
        self.discard(state, move.what)
        state.push(type(self)(self.seat, self.owed - 1))

    def discard(self, state: Resort, card: str) -> None:
        state.event_discards.append(card)
        texts = "{who} discarded an Event.", "{who} discarded {name}."
        name = state.pack.cards[card].name
        state.confide(self.rule, "discard", self.seat, *texts, card=card, name=name)

    def prompt(self, state: Resort) -> str:
        return f"Discard {count(self.owed, 'Event')} from your hand to pay."

    def label(self, state: Resort, move: Move) -> str:
        card = state.pack.cards[move.what]
        return f"Discard {'a Trigger' if card is TRIGGER else card.name}"


class PlayGoal(FreeAction):
    """The expansions say how a played Goal is marked, and how many may be played."""

    mark_rule: Rule

    def candidates(self, state: Resort, seat: int) -> Sequence[Move]:
        # Few Goals pass their first need, so that alone sifts them for the guard.
        cards, tallies, found = state.pack.cards, state.tallies, []
        for name in state.goals:
            needs = cards[name].needs
            if name in state.goal_owners:
                continue
            if not needs or tallies[needs[0].kind](state, seat) >= needs[0].amount:
                found.append(Move("goal", name))
        return found

    def guard(self, state: Resort, seat: int, move: Move) -> Refusal | None:
        if move.what not in state.goals:
            return Refusal(rules.GOAL, "That Goal is not on the table.")
        goal = state.pack.cards[move.what]
        return (
            self.closed(state, seat, goal.id)
            or state.need_refusal(seat, goal, rules.GOAL)
            or state.cost_refusal(seat, goal, rules.GOAL)
        )

    def closed(self, state: Resort, seat: int, goal: str) -> Refusal | None:
        raise NotImplementedError

    def apply(self, state: Resort, seat: int, move: Move) -> None:
        goal = state.pack.cards[move.what]
        state.goal_owners[goal.id] = seat
        text = "{who} played the Goal {name}, and marked it."
        state.tell(self.mark_rule, "goal", seat, text, card=goal.id, name=goal.name)
        state.push(CardReward(seat, goal.id))
        state.pay(seat, goal.cost)

    def label(self, state: Resort, seat: int, move: Move) -> str:
        return f"Play the Goal {state.pack.cards[move.what].name}"
