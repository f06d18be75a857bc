"""What a move made happen."""

from collections.abc import Sequence
from string import Formatter
from typing import Any

import msgspec

from .rules import Rule
from .words import capital, count, listing


class Event(msgspec.Struct, frozen=True):
    """One thing that happened, under one rule.

    `text` is a template over the facts, in the past tense so that it fits "you" and "Blue":
    `{who}` and `{whose}` name the seat, `{n:scroll}` counts, `{cards:list}` lists, and
    `{to:who}` or `{to:whose}` names another seat. Text before a `|` is for everyone; text after
    it replaces that for the event's own seat. An empty text is not shown. Facts stay in Python.
    """

    rule: Rule
    kind: str
    seat: int | None
    text: str
    facts: dict[str, Any]

    def sentence(self, names: Sequence[str], viewer: int | None = None) -> str:
        public, bar, private = self.text.partition("|")
        text = private if bar and viewer is not None and viewer == self.seat else public
        text = text.replace("{who}", "{_seat:who}").replace("{whose}", "{_seat:whose}")
        return capital(_Narrator(names).format(text, _seat=self.seat, **self.facts))


class _Narrator(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "who":
            return str(self.names[value])
        if format_spec == "whose":
            return "your" if self.names[value] == "you" else f"{self.names[value]}'s"
        if format_spec == "list":
            return listing(value)
        return count(value, format_spec) if format_spec else str(value)
