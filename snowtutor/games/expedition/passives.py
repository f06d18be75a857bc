"""All that works on a squad without being played: weather, companions, Frost and cards in hand."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from ...engine import Rule
from . import rules
from .levels import traits
from .pack import Pack
from .state import Career, Expedition, Squad
from .vocabulary import Modifiers, say_modifiers

CHILLED, FREEZING = 5, 8


class Influence(NamedTuple):
    rule: Rule
    name: str
    modifiers: Modifiers


def frost_effects(frost: int) -> Modifiers:
    """What the coldest companion's Frost does to the squad."""
    if frost >= FREEZING:
        return {"check": -1, "ap": -1}
    return {"check": -1} if frost >= CHILLED else {}


def _of_companion(pack: Pack, career: Career) -> list[Influence]:
    # Kept on the pack, as every listing of moves asks.
    known: dict[Career, list[Influence]] = pack.__dict__.setdefault("influences", {})
    if (found := known.get(career)) is None:
        name = pack.companion[career.id].name
        found = known[career] = [
            Influence(rules.TRAITS, f"{name} ({trait})", changes)
            for trait, changes in traits(pack, career)
        ] + [
            Influence(rules.SPECIALIZATION, f"{name} ({row.name})", row.modifiers)
            for row in map(pack.specialization.__getitem__, career.specializations)
        ]
    return found


def influences(state: Expedition, squad: Squad) -> list[Influence]:
    pack = state.pack
    weather = pack.weather[state.weather, state.stage]
    found = [Influence(rules.WEATHER, weather.name, weather.modifiers)]
    coldest = 1
    for member in squad.members:
        found += _of_companion(pack, member.career)
        if member.frost > coldest:
            coldest = member.frost
    if cold := frost_effects(coldest):
        found.append(Influence(rules.FROST, f"Frost {coldest}", cold))
    for held in squad.hand:
        card = pack.card[held]
        if card.passive:
            rule = rules.INJURY if card.kind == "injury" else rules.PASSIVE
            found.append(Influence(rule, f"{card.name} in hand", card.modifiers))
    return found


def modifiers(state: Expedition, squad: Squad) -> Modifiers:
    """The sum of every influence; 0 for whatever none of them touches."""
    total: Modifiers = defaultdict(int)
    for _, _, changes in influences(state, squad):
        for what in changes:
            total[what] += changes[what]
    return total


def cite(state: Expedition, squad: Squad, about: Collection[str]) -> None:
    """Tell each influence that is changing one of these numbers."""
    for rule, name, changes in influences(state, squad):
        for what in changes:
            if what in about:
                effect = say_modifiers({what: changes[what]})
                state.tell(
                    rule, "influence", squad.seat, "{name}: {effect}.", name=name, effect=effect
                )
                if rule is rules.FROST:
                    state.tell(rules.FROST_EFFECTS, "note", squad.seat, "")
