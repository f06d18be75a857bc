"""The hand, the deck and the discards."""

from snowtutor.engine import Refusal, Rule, quoted

from . import rules
from .state import Expedition, Squad

HAND_LIMIT = 5


def holding(state: Expedition, squad: Squad, name: str) -> str | None:
    """The card in hand that a move names."""
    cards = state.pack.card
    for held in squad.hand:
        if cards[held].id == name:
            return held
    return None


def names_in_hand(state: Expedition, squad: Squad) -> list[str]:
    cards, names = state.pack.card, []
    for held in squad.hand:
        if (name := cards[held].id) not in names:
            names.append(name)
    return names


def not_in_hand(state: Expedition, squad: Squad, name: str, rule: Rule) -> Refusal | None:
    if holding(state, squad, name):
        return None
    called = state.pack.card_names.get(name) or quoted(name)
    return Refusal(rule, f"You have no {called} in your hand.")


def take(state: Expedition, squad: Squad, name: str) -> str:
    held = holding(state, squad, name)
    assert held
    squad.hand.remove(held)
    return held


def use_up(state: Expedition, squad: Squad, name: str) -> None:
    held = take(state, squad, name)
    card = state.pack.card[held]
    if card.single_use:
        squad.spent += (held,)
        text = "{card} was single-use, so it left {whose} deck."
        state.tell(rules.SINGLE_USE, "spent", squad.seat, text, card=card.name)
    else:
        squad.discard.append(held)


def shuffle(state: Expedition, squad: Squad) -> None:
    # Sorted first, so that undoing and discarding in another order gives the same deck.
    squad.deck.sort()
    state.chance.shuffle(f"deck {squad.seat}", squad.deck)


def draw(state: Expedition, squad: Squad, wanted: int, rule: Rule) -> None:
    drawn = []
    for _ in range(wanted):
        if len(squad.hand) >= HAND_LIMIT:
            texts = "", "Your hand was full, so you drew no more."
            state.confide(rules.HAND_LIMIT, "hand-full", squad.seat, *texts)
            break
        if not squad.deck:
            if not squad.discard:
                state.tell(rules.OPENING_HAND, "no-cards", squad.seat, "{who} had no card to draw.")
                break
            squad.deck, squad.discard = squad.discard, []
            shuffle(state, squad)
            text = "{who} shuffled the discards into a new deck."
            state.tell(rules.RESHUFFLE, "reshuffle", squad.seat, text)
        squad.hand.append(squad.deck.pop())
        drawn.append(state.pack.card[squad.hand[-1]].name)
    if drawn:
        public, own = "{who} drew {n:card}.", "You drew {cards:list}."
        state.confide(rule, "draw", squad.seat, public, own, n=len(drawn), cards=drawn)


def injuries(state: Expedition, squad: Squad) -> list[str]:
    """Those in hand first. The deck's are sorted, so that its order does not show."""
    cards = state.pack.card
    piles = (*squad.hand, *squad.discard, *sorted(squad.deck))
    return [held for held in piles if cards[held].kind == "injury"]


def heal(state: Expedition, squad: Squad, injury: str, rule: Rule) -> None:
    next(pile for pile in (squad.hand, squad.discard, squad.deck) if injury in pile).remove(injury)
    name = state.pack.companion[injury.partition(":")[2]].name
    text = "{name}'s {card} was healed."
    state.tell(rule, "heal", squad.seat, text, name=name, card=state.pack.card[injury].name)
