"""A card as the rules use it, and its face as a board shows it."""

import re

import msgspec

from snowtutor.engine import capital, listing
from snowtutor.engine.packs import Origin

from . import shapes
from .effects import Items, icons

AREAS = {
    "snow": "the Snow area",
    "restaurant": "the Restaurant",
    "promotion": "the Promotion area",
    "station": "the Station",
    "project": "the Project area",
    "school": "the Ski School",
}
GUEST_KINDS = ("guest", "partner", "inspector", "opening")
EVENT_KINDS = ("instant", "permanent", "end-game", "shared")
SEASONS = ("first", "low", "high", "year-end")


class Card(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    name: str
    kind: str
    basis: Origin = "practice"
    box: str = "base"
    copies: int = 1
    colour: str = ""
    needs: Items = ()
    cost: Items = ()
    reward: Items = ()
    back: Items = ()  # a Bonus tile's other side
    days: tuple[Items, ...] = ()  # a Guest's bonus for each Day
    when: str = ""  # the area in which a Talent or a permanent Event pays
    penalty: int = 0
    players: int = 0  # the fewest that use this card


TRIGGER = Card(id="trigger", name="Trigger", kind="trigger", basis="source", copies=0)
# The Round card of a described position that names none.
QUIET_WEEK = Card(id="quiet-week", name="Quiet Week", kind="quiet", copies=0)


def card_id(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower().replace("'", "")))


def sentence(card: Card) -> str:
    reward, cost = listing(card.reward), listing(card.cost)
    parts = [f"Needs {listing(card.needs)}."] if card.needs else []
    if card.kind in GUEST_KINDS:
        parts.append(f"Wants {cost} a Day.")
        parts += [f"Day {day}: {listing(bonus)}." for day, bonus in enumerate(card.days, 1)]
        if card.reward:
            parts.append(f"You start with {reward}.")
        if card.penalty:
            parts.append(f"If discarded in Cleaning, everyone loses {card.penalty}.")
    elif card.kind == "tile":
        parts.append(f"Front: {reward}. Back: {listing(card.back)}.")
    elif card.kind == "trigger":
        parts.append("Counts as an Event in your hand.")
    elif card.kind == "quiet":
        parts.append("Nothing happens in Resolution.")
    elif card.kind in SEASONS:
        parts.append(f"Everyone gains {reward}.")
    elif card.kind != "milestone":
        parts += [f"Pay {cost}."] if card.cost else []
        lead = f"whenever your die goes to {AREAS[card.when]}, " if card.when else ""
        lead = "at the end, " if card.kind == "end-game" else lead
        parts.append(capital(f"{lead}gain {reward}."))
    return " ".join(parts)


def face(card: Card) -> shapes.Card:
    shown: shapes.Card = {
        "name": card.name,
        "kind": card.kind,
        "basis": card.basis,
        "text": sentence(card),
    }
    if card.colour:
        shown["colour"] = card.colour
    if card.needs:
        shown["needs"] = icons(card.needs)
    if card.cost:
        shown["cost"] = icons(card.cost)
    if card.reward:
        shown["reward"] = icons(card.reward)
    if card.back:
        shown["back"] = icons(card.back)
    if card.days:
        shown["days"] = [icons(bonus) for bonus in card.days]
    if card.when:
        shown["when"] = card.when
    if card.penalty:
        shown["penalty"] = card.penalty
    return shown
