"""The closed vocabulary in which a pack writes rewards, costs and conditions.

A cell is a list such as "2 snow, 1 blue window" or "1 point per 2 guests".
"""

import re
from collections.abc import Collection

import msgspec

from snowtutor.engine import listing, quoted

from .shapes import Icon
from .words import count

COLOURS = ("blue", "orange", "green")
RESOURCES = ("snow", "bread", "ticket")
WINDOWS = tuple(f"{colour}-window" for colour in COLOURS)

COSTS = (*RESOURCES, "event")
GAINS = (*COSTS, "point", "promotion", "window", *WINDOWS, "window-move", "track-step", "vip")
# What a condition or a "per" may count.
TALLIES = (
    *COSTS, "point", "promotion", "window", *WINDOWS, "hotel-window", "guest",
    *(f"{colour}-guest" for colour in COLOURS), "partner", "vip", "pip", "project", "house-icon",
)  # fmt: skip

# The source's own words, and ours.
_SAID = {
    "event-card": "event",
    "event-draw": "event",
    "score-track": "track-step",
    "score-track-step": "track-step",
    "window-movement": "window-move",
    "purple-partner": "partner",
    "house": "house-icon",
}

LARGEST_AMOUNT = 99
_NAMES = ("ticket", "event", "promotion", "window", "track", "hotel", "guest", "partner")
_SPELLING = {word: word.title() for word in (*_NAMES, "project", "house")} | {"vip": "VIP"}
_ITEM = re.compile(r"(\d{1,2}) ([a-z ]+?)(?: per (?:(\d{1,2}) )?([a-z ]+))?", re.ASCII)


def noun(kind: str) -> str:
    return " ".join(_SPELLING.get(word, word) for word in kind.split("-"))


def amount_of(amount: int, kind: str) -> str:
    return f"{amount} Promotion" if kind == "promotion" else count(amount, noun(kind))


class Item(msgspec.Struct, frozen=True, gc=False):
    kind: str
    amount: int
    per: str = ""
    every: int = 1

    def __str__(self) -> str:
        text = amount_of(self.amount, self.kind)
        if not self.per:
            return text
        return f"{text} per {amount_of(self.every, self.per) if self.every > 1 else noun(self.per)}"


Items = tuple[Item, ...]


def parse_items(text: str, kinds: Collection[str]) -> Items:
    items: list[Item] = []
    for part in filter(None, (" ".join(part.lower().split()) for part in text.split(","))):
        found = _ITEM.fullmatch(part)
        if not found or not int(found[1]) or not int(found[3] or 1):
            raise ValueError(
                f"cannot read {quoted(part)}; write an amount from 1 to {LARGEST_AMOUNT} and a "
                'thing, such as "2 snow"'
            )
        if found[4] and kinds is not GAINS:
            raise ValueError(f'only a reward can say "per", as {quoted(part)} does')
        per = _kind(found[4], TALLIES) if found[4] else ""
        item = Item(_kind(found[2], kinds), int(found[1]), per, int(found[3] or 1))
        if any((item.kind, item.per) == (other.kind, other.per) for other in items):
            raise ValueError(f"{noun(item.kind)} is listed twice; add the amounts together")
        items.append(item)
    return tuple(items)


def _kind(words: str, kinds: Collection[str]) -> str:
    kind = words.replace(" ", "-").removesuffix("s")
    kind = _SAID.get(kind, kind)
    if kind not in kinds:
        known = listing((kind.replace("-", " ") for kind in kinds), "or")
        raise ValueError(f"{quoted(words)} cannot go here; use {known}")
    return kind


def icons(items: Items) -> list[Icon]:
    """For a board: `[kind, amount]`, or `[kind, amount, per, every]`."""
    return [[i.kind, i.amount, i.per, i.every] if i.per else [i.kind, i.amount] for i in items]
