"""The rules lookup, with a live example from the lessons."""

from functools import cache
from typing import NamedTuple, TypedDict

from msgspec.structs import asdict

from ....companion.lookup import LONGEST_QUESTION, NOTHING_FITS, Answer, look_up
from ....companion.parts import companion_of
from ....shelf import Title
from ....tutor.notebooks import Notebook, TaskCell, notebooks
from ....tutor.sessions.exercises import exercise_for
from ....widgets.board import SessionScreen
from ....widgets.page import LivePage
from ..lessons import markdown
from ..page import Learner, Shown, link
from .house_rules import PlayedRule, open_rulings, rule_as_played
from .tool import sent, shown


class LessonLink(TypedDict):
    title: str
    href: str


class FoundRule(PlayedRule, frozen=True, kw_only=True):
    lesson: LessonLink | None
    moment: str
    exceptions: list[PlayedRule]


class LookupDrawn(TypedDict):
    question: str
    longest: int
    starters: list[str]
    answers: list[FoundRule]
    silence: str  # what the sources leave unsaid
    trying: str
    scene: str
    all: str
    houseRules: str


class Example(NamedTuple):
    book: Notebook
    page: TaskCell
    href: str


@cache
def _examples(title: Title) -> dict[str, Example]:
    """By rule: a step to play before a question, and the one that teaches the least else."""
    # An expansion's inherited rules are taught in the lessons of the game that it builds on.
    homes = title.family()
    found: list[tuple[tuple[bool, bool, bool, int], str, Example]] = []
    for home in homes:
        for book in notebooks("tutorials", home.id):
            for number, page in enumerate(book.task_cells, 1):
                teaches = page.literal("teaches", ())
                rank = (home is not title, page.kind == "guided", page.kind != "step", len(teaches))
                example = Example(book, page, link(home, "lessons", book.slug, number))
                found += [(rank, rule, example) for rule in teaches]
    examples: dict[str, Example] = {}
    for _, rule, example in sorted(found, key=lambda entry: entry[0]):
        examples.setdefault(rule, example)
    return examples


class Lookup:
    def __init__(self, learner: Learner, title: Title) -> None:
        self.learner, self.title = learner, title
        self.question = self.trying = self.scene = ""
        self.answers: list[Answer] = []
        actions = {"ask": self._ask, "try": self._try}
        self.page = LivePage("reference", "lookup.js", self._draw, actions)

    def _draw(self) -> LookupDrawn:
        return {
            "question": self.question,
            "longest": LONGEST_QUESTION,
            "starters": list(companion_of(self.title).starters),
            "answers": [self._answer(answer) for answer in self.answers],
            "silence": self.answers[0].silence if self.answers else NOTHING_FITS,
            "trying": self.trying,
            "scene": self.scene,
            "all": link(self.title, "rules"),
            "houseRules": link(self.title, "house-rules") if open_rulings(self.title) else "",
        }

    def _answer(self, answer: Answer) -> FoundRule:
        example = _examples(self.title).get(answer.rule.id)
        lesson = LessonLink(title=example.book.title, href=example.href) if example else None
        rule, *exceptions = (
            rule_as_played(self.learner, self.title, one)
            for one in (answer.rule, *answer.exceptions)
        )
        return FoundRule(**asdict(rule), lesson=lesson, moment=answer.moment, exceptions=exceptions)

    def _ask(self, data: object) -> None:
        question = sent(data, str).strip()
        self.answers = look_up(question, self.title.rulesets) if question else []
        self.question = question
        self._try("")

    def _try(self, data: object) -> None:
        example = _examples(self.title).get(rule := sent(data, str))
        self.trying = rule if example else ""
        board = None
        if example:
            exercise = exercise_for(example.book.task(example.page.id))
            exercise.onward = {"label": "Open the lesson", "href": example.href}
            board, self.scene = SessionScreen(exercise), str(markdown(example.page.prose))
        self.page.hold(board)


def lookup_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    return shown(title, f"Ask about {title.name}", Lookup(learner, title).page)


JS_TYPES = {"reference/types": [LookupDrawn]}
