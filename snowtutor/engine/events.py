"""What a move made happen."""

from collections.abc import Sequence
from functools import lru_cache
from string import Formatter
from typing import Any

import msgspec

from .rules import Rule
from .words import capital, count, listing


class Event(msgspec.Struct, frozen=True, gc=False):
    """One thing that happened, under one rule.

    `text` is a template over the facts, in the past tense so that it fits "you" and "Blue":
    `{who}` and `{whose}` name the seat, `{n:card}` counts, `{cards:list}` lists, and
    `{to:who}` or `{to:whose}` names another seat. An empty text is not shown. Facts stay in Python.
    """

    rule: Rule
    kind: str
    seat: int | None
    text: str
    facts: dict[str, Any]
    loss: bool = False  # see `State.tell_loss`
    private: str = ""  # what its own seat reads in place of `text`

    def sentence(self, names: Sequence[str], viewer: int | None = None) -> str:
        own = self.private and viewer is not None and viewer == self.seat
        text = self.private if own else self.text
        if not text:
            return ""
        words = []
        for literal, fact, form in _parsed(text):
            words.append(literal)
            if fact in ("who", "whose"):
                words.append(_told(self.seat, fact, names))
            elif fact:
                words.append(_told(self.facts[fact], form, names))
        return capital("".join(words))


@lru_cache(maxsize=2048)
def _parsed(text: str) -> list[tuple[str, str, str]]:
    return [(literal, fact or "", form or "") for literal, fact, form, _ in Formatter().parse(text)]


def _told(value: Any, form: str, names: Sequence[str]) -> str:
    if form == "who":
        return str(names[value])
    if form == "whose":
        return "your" if names[value] == "you" else f"{names[value]}'s"
    if form == "list":
        return listing(value)
    return count(value, form) if form else str(value)
