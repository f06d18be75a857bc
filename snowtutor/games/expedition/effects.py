"""Carrying out what a card, a Trap or an event says."""

from collections.abc import Sequence

from ...engine import Rule
from . import hand, rules
from .companions import Regroup, change_frost, change_spirit
from .fog import survey
from .hexes import around
from .state import Expedition, Squad
from .vocabulary import RESOURCES, Phrase, say_effect


def gain(squad: Squad, resource: str, amount: int) -> None:
    setattr(squad, resource, max(0, getattr(squad, resource) + amount))


def resolve(
    state: Expedition,
    squad: Squad,
    effects: Sequence[Phrase],
    rule: Rule,
    *,
    companion: str = "",
    cell: int | None = None,
) -> None:
    """Without a target, an effect falls on the Lead, or around the squad's own cell."""
    subject = companion or squad.lead
    name = state.pack.companion[subject].name
    for effect in effects:
        if effect.what in RESOURCES or effect.what in ("spirit", "frost", "ap", "reveal"):
            said = say_effect(effect, state.pack.card_names, name)
            cited = rules.HARM if effect.who == "rivals" else rule
            facts = {"said": said, "what": effect.what, "amount": effect.amount}
            state.tell(cited, "effect", squad.seat, "{said}.", **facts)
        for target in state.rivals(squad) if effect.who == "rivals" else [squad]:
            _apply(state, target, effect, rule, subject, squad.at if cell is None else cell)
    state.push(Regroup(squad.seat))


def _apply(
    state: Expedition, squad: Squad, effect: Phrase, rule: Rule, subject: str, cell: int
) -> None:
    what, amount, name, who = effect
    members = [member for member in squad.members if who or member.career.id == subject]
    match what:
        case "spirit":
            change_spirit(state, squad, members, amount)
        case "frost":
            change_frost(state, squad, members, amount)
        case "ap":
            state.day.ap = max(0, state.day.ap + amount)
        case "draw":
            hand.draw(state, squad, amount, rule)
        case "heal":
            injuries = hand.injuries(state, squad)
            injuries.sort(key=lambda held: not held.endswith(f":{subject}"))
            for injury in injuries[:amount]:
                hand.heal(state, squad, injury, rule)
        case "reveal":
            for near in around(state.grid, cell, amount):
                survey(state, squad, near)
            state.tell(rules.HIDDEN, "note", squad.seat, "")
        case "injury":
            if members:
                _injure(state, squad, name, subject)
        case "card":
            _find(state, squad, name)
        case _:
            gain(squad, what, amount)


def _injure(state: Expedition, squad: Squad, injury: str, companion: str) -> None:
    place = state.chance.pick(f"injury {squad.seat}", range(len(squad.deck) + 1))
    squad.deck.insert(place, f"{injury}:{companion}")
    text = "{name} was hurt: {card} was shuffled into {whose} deck."
    name, card = state.pack.companion[companion].name, state.pack.card[injury].name
    state.tell(rules.INJURY, "injury", squad.seat, text, name=name, card=card)


def _find(state: Expedition, squad: Squad, card: str) -> None:
    squad.owned += (card,)
    squad.finds += (card,)
    name = state.pack.card[card].name
    state.tell(rules.FOUND, "found", squad.seat, "{who} gained a card: {card}.", card=name)
    state.tell(rules.FOUND_WHERE, "note", squad.seat, "")
    if len(squad.hand) < hand.HAND_LIMIT:
        squad.hand.append(card)
    else:
        squad.discard.append(card)
        text = "|Your hand was full, so it went to your discards."
        state.tell(rules.FOUND_WHERE, "hand-full", squad.seat, text)
