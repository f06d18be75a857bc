"""A game's rules by topic, and where each can be practised."""

from collections import defaultdict
from functools import cache
from statistics import mode
from typing import NamedTuple

from ..engine import Rule
from ..shelf import Title
from .drills import kinds_of
from .drills.drill import Kind
from .notebooks import Notebook, notebooks


class LessonStep(NamedTuple):
    title: Title
    book: Notebook
    number: int  # from 1


@cache
def _steps(title: Title) -> dict[str, list[LessonStep]]:
    steps = defaultdict(list)
    for book in notebooks("tutorials", title.id):
        for number, page in enumerate(book.task_cells, 1):
            for rule in page.literal("teaches", ()) if page.kind != "guided" else ():
                steps[rule].append(LessonStep(title, book, number))
    return dict(steps)


def steps_about(title: Title, rule: str) -> list[LessonStep]:
    return next((_steps(one)[rule] for one in title.family() if rule in _steps(one)), [])


def drills_about(title: Title, rule: str) -> list[tuple[Title, Kind]]:
    return [(one, kind) for one in title.family() for kind in kinds_of(one) if rule in kind.asks]


def can_practise(title: Title, rule: str) -> bool:
    return bool(drills_about(title, rule) or steps_about(title, rule))


@cache
def topics(title: Title) -> dict[str, list[Rule]]:
    """All but Practice rules, each under the lesson that teaches it most, or the rule before."""
    books = notebooks("tutorials", title.id)
    grouped: dict[str, list[Rule]] = {book.title: [] for book in books}
    inherited = {rule.id: other for other in title.family()[1:] for rule in other.rules()}
    topic = books[0].title if books else "The rules"
    for rule in title.rules():
        if rule.basis == "practice":
            continue
        if rule.id in inherited:
            grouped.setdefault(f"From {inherited[rule.id].name}", []).append(rule)
            continue
        if rule.id in _steps(title):
            topic = mode(step.book.title for step in _steps(title)[rule.id])
        grouped.setdefault(topic, []).append(rule)
    return {topic: rules for topic, rules in grouped.items() if rules}
