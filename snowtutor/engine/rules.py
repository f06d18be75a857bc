"""Rules as values, and the refusals that point at them."""

from collections.abc import Callable
from typing import Annotated, Literal

import msgspec

Basis = Literal["source", "ruling", "practice"]
# To the widgets it is one of the ids that exist: see scripts/write-types.
RuleId = Annotated[str, msgspec.Meta(extra={"js": "RuleId"})]


class Rule(msgspec.Struct, frozen=True):
    """What refusals, events, scores, lessons and lookup point at. A `Rulebook` makes them."""

    id: RuleId
    title: str
    text: str
    basis: Basis
    reason: str = ""  # why a Ruling went this way
    option: str = ""  # the option that lets a group rule otherwise
    otherwise: str = ""  # the text that then holds instead


class Rulebook:
    """Collects a game's rules, in the order in which they are written."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.rules: list[Rule] = []

    def source(self, name: str, title: str, text: str) -> Rule:
        return self._add(Rule(f"{self.prefix}.{name}", title, text, "source"))

    def ruling(
        self,
        name: str,
        title: str,
        text: str,
        *,
        reason: str,
        option: str = "",
        otherwise: str = "",
    ) -> Rule:
        rule = Rule(f"{self.prefix}.{name}", title, text, "ruling", reason, option, otherwise)
        return self._add(rule)

    def practice(self, name: str, title: str, text: str) -> Rule:
        return self._add(Rule(f"{self.prefix}.{name}", title, text, "practice"))

    def _add(self, rule: Rule) -> Rule:
        self.rules.append(rule)
        return rule


class Refusal(msgspec.Struct, frozen=True, gc=False):
    """Why a move is not legal.

    Listing moves throws most refusals away, so a guard passes its facts as a lambda and the
    sentence is built only when someone reads it.
    """

    rule: Rule
    facts: str | Callable[[], str]

    @property
    def reason(self) -> str:
        return self.facts if isinstance(self.facts, str) else self.facts()

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.rule.title})"
