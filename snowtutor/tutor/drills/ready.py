"""The questions of the check before a real game."""

from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from ...shelf import Title
from ..notebooks import quick_start_of
from . import kinds_of
from .drill import Kind

SETUP_QUESTIONS = 3  # the checklist holds the rest


class Asked(NamedTuple):
    kind: Kind
    case: str

    @property
    def rules(self) -> set[str]:
        return set(self.kind.rules(self.case))

    def seed(self, salt: str) -> int:
        """Of a drill of this case."""
        start = Random(f"{salt} {self.kind.id} {self.case}").randrange(10**6)
        return next(seed for seed in count(start) if self.kind.case(seed) == self.case)


@cache
def needed_rules(title: Title) -> frozenset[str]:
    """Those that its quick start states, among which `snowtutor check` finds the common ones."""
    book = quick_start_of(title.id)
    pages = book.task_cells if book else []
    return frozenset(rule for page in pages for rule in page.literal("states", {}))


def questions(title: Title, seed: int) -> list[Asked]:
    """Some on setup; then as few as ask about every needed rule, and about every kind of drill."""
    random = Random(seed)
    cases = [Asked(kind, case) for kind in kinds_of(title) for case in (*kind.plain, *kind.edges)]
    random.shuffle(cases)
    asked = [one for one in cases if one.kind.setup][:SETUP_QUESTIONS]
    left = set(needed_rules(title))
    while left & (best := max(cases, key=lambda one: len(one.rules & left))).rules:
        asked.append(best)
        left -= best.rules
    for one in cases:
        if all(one.kind is not other.kind for other in asked):
            asked.append(one)
    return sorted(asked, key=lambda one: (not one.kind.setup, cases.index(one)))
