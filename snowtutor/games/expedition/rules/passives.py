"""All that works on a squad without being played: weather, companions, Frost and cards in hand."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from snowtutor.engine import Rule

from . import rules
from .levels import traits
from .pack import Pack
from .state import Career, Expedition, Squad
from .vocabulary import MODIFIERS, Modifiers, say_modifiers

CHILLED, FREEZING = 5, 8
NO_CHANGE = dict.fromkeys(MODIFIERS, 0)


class Influence(msgspec.Struct, frozen=True, gc=False):
    rule: Rule
    name: str
    modifiers: Modifiers


class Conditions(msgspec.Struct, frozen=True, gc=False):
    influences: tuple[Influence, ...]
    total: Modifiers


def frost_effects(frost: int) -> Modifiers:
    """What the coldest companion's Frost does to the squad."""
    if frost >= FREEZING:
        return {"check": -1, "ap": -1}
    return {"check": -1} if frost >= CHILLED else {}


def _adding(base: Conditions, more: list[Influence]) -> Conditions:
    total = base.total.copy()
    for influence in more:
        for what, amount in influence.modifiers.items():
            total[what] += amount
    return Conditions((*base.influences, *more), total)


@lru_cache(maxsize=256)
def _of_companions(pack: Pack, careers: tuple[Career, ...]) -> Conditions:
    found = []
    for career in careers:
        name = pack.companion[career.id].name
        for trait, changes in traits(pack, career):
            found.append(Influence(rules.TRAITS, f"{name} ({trait})", changes))
        for row in map(pack.specialization.__getitem__, career.specializations):
            found.append(Influence(rules.SPECIALIZATION, f"{name} ({row.name})", row.modifiers))
    return _adding(Conditions((), NO_CHANGE), found)


@lru_cache(maxsize=2048)
def _conditions(
    pack: Pack,
    kind: str,
    stage: int,
    cold: int,
    careers: tuple[Career, ...],
    cards: tuple[str, ...],
) -> Conditions:
    weather = pack.weather[kind, stage]
    found = [Influence(rules.WEATHER, weather.name, weather.modifiers)]
    if cold:
        found.append(Influence(rules.FROST, f"Frost {cold} or more", frost_effects(cold)))
    for card in map(pack.card.__getitem__, cards):
        rule = rules.INJURY if card.kind == "injury" else rules.PASSIVE
        found.append(Influence(rule, f"{card.name} in hand", card.modifiers))
    return _adding(_of_companions(pack, careers), found)


def conditions(state: Expedition, squad: Squad) -> Conditions:
    careers: tuple[Career, ...] = ()
    cards: tuple[str, ...] = ()
    coldest = 1
    for member in squad.members:
        careers += (member.career,)
        if member.frost > coldest:
            coldest = member.frost
    cold = FREEZING if coldest >= FREEZING else CHILLED if coldest >= CHILLED else 0
    passive = state.pack.passive_cards
    for held in squad.hand:
        if held in passive:
            cards += (held,)
    return _conditions(state.pack, state.weather, state.stage, cold, careers, cards)


def modifiers(state: Expedition, squad: Squad) -> Modifiers:
    """The sum of every influence, with 0 for whatever none touches. Shared, so never changed."""
    return conditions(state, squad).total


def cite(
    state: Expedition, squad: Squad, about: Iterable[str], now: Conditions | None = None
) -> None:
    """Tell each influence on those of these numbers that differ from the usual."""
    now = now or conditions(state, squad)
    for what in about:
        if now.total[what]:
            for one in now.influences:
                if what in one.modifiers:
                    _tell(state, squad.seat, one.rule, one.name, _effect(what, one.modifiers[what]))


def _tell(state: Expedition, seat: int, rule: Rule, name: str, effect: str) -> None:
    text = "{name}: {effect}."
    public = "" if rule is rules.PASSIVE or rule is rules.INJURY else text  # a hand is secret
    state.confide(rule, "influence", seat, public, text, name=name, effect=effect)
    if rule is rules.FROST:
        state.cite(rules.FROST_EFFECTS, "note", seat)


@lru_cache(maxsize=256)
def _effect(what: str, amount: int) -> str:
    return say_modifiers({what: amount})
