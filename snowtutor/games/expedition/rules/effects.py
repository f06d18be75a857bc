"""Carrying out what a card, a Trap or an event says."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from snowtutor.engine import Rule

from . import hand, rules
from .amounts import at_least
from .companions import Regroup, change_frost, change_spirit
from .fog import survey
from .hexes import around
from .pack import Pack
from .state import Expedition, Member, Squad
from .vocabulary import RESOURCES, Phrase, say_effect
from .words import count


class Cause(msgspec.Struct, frozen=True, gc=False):
    """What effects are due to. Their harm is a loss to every squad but that of the seat `by`."""

    name: str
    by: int | None = None


def gain(squad: Squad, resource: str, amount: int) -> None:
    setattr(squad, resource, at_least(0, getattr(squad, resource) + amount))


def resolve(
    state: Expedition,
    squad: Squad,
    effects: Sequence[Phrase],
    rule: Rule,
    cause: Cause,
    *,
    companion: str = "",
    cell: int | None = None,
) -> None:
    """Without a target, an effect falls on the Lead, or around the squad's own cell."""
    subject = companion or squad.lead
    name = state.pack.companion[subject].name
    for effect in effects:
        what, hostile = effect.what, effect.who == "rivals"
        if what in ("spirit", "frost") and not effect.who and not squad.member(subject):
            continue  # an earlier effect has killed them
        if cause.by != squad.seat and not hostile and effect.harms:
            _tell_harm(state, squad, effect, rule, "effect", cause, name)
        elif what in RESOURCES or what in ("spirit", "frost", "ap", "reveal"):
            said, under = _said(state.pack, effect, name), rules.HARM if hostile else rule
            state.tell(
                under, "effect", squad.seat, "{said}.", said=said, what=what, amount=effect.amount
            )
        for target in state.rivals(squad) if hostile else [squad]:
            if hostile:
                _tell_harm(state, target, effect, rules.HARM, "harmed", cause, name)
            _apply(state, target, effect, rule, subject, squad.at if cell is None else cell)
    state.push(Regroup(squad.seat))


@lru_cache(maxsize=512)
def _said(pack: Pack, effect: Phrase, subject: str) -> str:
    return say_effect(effect, pack.card_names, subject)


def _tell_harm(
    state: Expedition, squad: Squad, effect: Phrase, rule: Rule, kind: str, cause: Cause, name: str
) -> None:
    """Just before it is done. A squad cannot lose more of a resource than it has."""
    what, n = effect.what, abs(effect.amount)
    text = "{cause}" if cause.by is None else "{by:whose} {cause}"
    if what in ("spirit", "frost"):
        whom = "each of {whose} companions" if effect.who else "{name}"
        text += f" gave {whom} {n} Frost." if what == "frost" else f" cost {whom} {n} Spirit."
    elif n := min(n, state.day.ap if what == "ap" else getattr(squad, what)):
        text += " cost {who} " + count(n, RESOURCES.get(what, "AP")) + "."
    else:
        return
    facts = {"what": what, "amount": n if what == "frost" else -n, "name": name}
    state.tell_loss(rule, kind, squad.seat, text, cause=cause.name, by=cause.by, **facts)


def _apply(
    state: Expedition, squad: Squad, effect: Phrase, rule: Rule, subject: str, cell: int
) -> None:
    what, amount, name, who = effect
    match what:
        case "spirit":
            change_spirit(state, squad, _affected(squad, who, subject), amount, rule)
        case "frost":
            change_frost(state, squad, _affected(squad, who, subject), amount)
        case "ap":
            state.day.ap = at_least(0, state.day.ap + amount)
        case "draw":
            hand.draw(state, squad, amount, rule)
        case "heal":
            _heal(state, squad, amount, subject, rule)
        case "reveal":
            survey(state, squad, around(state.grid, cell, amount))
            state.tell(rules.HIDDEN, "note", squad.seat, "{who} saw what lay hidden there.")
        case "injury":
            if _affected(squad, who, subject):
                _injure(state, squad, name, subject)
        case "card":
            _find(state, squad, name)
        case _:
            gain(squad, what, amount)


def _affected(squad: Squad, who: str, subject: str) -> list[Member]:
    return [member for member in squad.members if who or member.career.id == subject]


def _heal(state: Expedition, squad: Squad, most: int, subject: str, rule: Rule) -> None:
    injuries = hand.injuries(state, squad)
    injuries.sort(key=lambda held: not held.endswith(f":{subject}"))
    for injury in injuries[:most]:
        hand.heal(state, squad, injury, rule)


def _injure(state: Expedition, squad: Squad, injury: str, companion: str) -> None:
    place = state.chance.pick(f"injury {squad.seat}", range(len(squad.deck) + 1))
    squad.deck.insert(place, f"{injury}:{companion}")
    text = "{name} was hurt: {card} was shuffled into {whose} deck."
    name, card = state.pack.companion[companion].name, state.pack.card[injury].name
    state.tell_loss(rules.INJURY, "injury", squad.seat, text, name=name, card=card)


def _find(state: Expedition, squad: Squad, card: str) -> None:
    squad.owned += (card,)
    squad.finds += (card,)
    name = state.pack.card[card].name
    state.tell(rules.FOUND, "found", squad.seat, "{who} gained a card: {card}.", card=name)
    state.cite(rules.FOUND_WHERE, "note", squad.seat)
    if len(squad.hand) < hand.HAND_LIMIT:
        squad.hand.append(card)
    else:
        squad.discard.append(card)
        texts = "", "Your hand was full, so it went to your discards."
        state.confide(rules.FOUND_WHERE, "hand-full", squad.seat, *texts)
