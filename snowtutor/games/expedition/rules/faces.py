"""Cards, companions and weather as a board draws them. Views share faces, so none is changed."""

from collections.abc import Sequence
from functools import lru_cache

from snowtutor.engine import capital

from . import levels, shapes
from .camp import DISPOSAL
from .pack import Card, Pack, Weather
from .state import Career
from .vocabulary import RESOURCES, Phrase, say_effect, say_modifiers
from .words import count


def outcome(pack: Pack, effects: Sequence[Phrase], subject: str = "the Lead") -> shapes.Effects:
    said = ", ".join(say_effect(effect, pack.card_names, subject) for effect in effects)
    icons: list[shapes.Effect] = [
        {"icon": e.what, "amount": e.amount, "who": e.who} for e in effects
    ]
    return {"effects": icons, "text": capital(said) or "Nothing happens"}


def _card_text(pack: Pack, card: Card) -> str:
    sentences = [f"In hand: {say_modifiers(card.modifiers)}."] if card.passive else []
    subject = "one companion" if card.target == "companion" else "the Lead"
    effect = outcome(pack, card.effects, subject)["text"]
    if card.target == "cell":
        verb = "Set a Trap" if card.trap else "Pick a cell"
        sentences.append(f"{verb} up to {count(card.steps, 'step')} away.")
    if card.trap:
        sentences.append(f"It {'stops' if card.trap == 'stops' else 'does not stop'} a rival.")
    if card.effect:
        sentences.append(f"{'Their squad: ' if card.trap else ''}{effect}.")
    if card.id in pack.called_for:
        sentences.append("Opens choices in some events.")
    return " ".join(sentences) or "Does nothing."


@lru_cache(maxsize=512)
def card_face(pack: Pack, held: str) -> shapes.Card:
    card = pack.card[held]
    resource, amount = DISPOSAL.get(card.kind, ("", 0))
    return {
        "id": card.id,
        "name": card.name,
        "kind": card.kind,
        "basis": card.basis,
        "text": _card_text(pack, card),
        "ap": card.ap if card.activated else None,
        "tools": card.tools,
        "target": card.target,
        "trap": card.trap,
        "single_use": card.single_use,
        "passive": bool(card.passive),
        "effects": outcome(pack, card.effects)["effects"],
        "dispose": count(amount, RESOURCES[resource]) if amount else "",
        "owner": held.partition(":")[2],
    }


@lru_cache(maxsize=256)
def companion_face(pack: Pack, career: Career) -> shapes.Companion:
    return {
        **person_face(pack, career),
        "skills": [{"id": skill, "name": pack.card[skill].name} for skill in career.skills],
    }


@lru_cache(maxsize=256)
def person_face(pack: Pack, career: Career) -> shapes.Person:
    row, level = pack.companion[career.id], levels.level(career)
    traits: list[shapes.Told] = [
        {"name": name, "text": say_modifiers(changes)}
        for name, changes in levels.traits(pack, career)
    ]
    positive, negative = traits
    return {
        "id": row.id,
        "name": row.name,
        "basis": row.basis,
        "text": row.text,
        "level": level,
        "experience": career.experience,
        "next_level": next(iter(levels.EXPERIENCE_FOR_LEVEL[level:]), None),
        "most_spirit": levels.most_spirit(pack, career),
        "positive": positive,
        "negative": negative,
        "specializations": [specialization_face(pack, name) for name in career.specializations],
    }


def specialization_face(pack: Pack, name: str) -> shapes.Specialization:
    row = pack.specialization[name]
    return {"id": row.id, "name": row.name, "text": say_modifiers(row.modifiers)}


def weather_face(weather: Weather) -> shapes.Weather:
    return {
        "kind": weather.kind,
        "stage": weather.stage,
        "name": weather.name,
        "basis": weather.basis,
        "text": capital(say_modifiers(weather.modifiers)),
    }
