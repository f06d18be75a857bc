"""The rules lookup, with a live example from the lessons, and the printable player aid."""

from functools import cache
from typing import Any, NamedTuple

from ....companion.aids import player_aid
from ....companion.lookup import LONGEST_QUESTION, look_up
from ....engine import Rule
from ....games import Title, title_of
from ....tutor.notebooks import Notebook, Page, notebooks
from ....tutor.tables.exercises import exercise_for
from ....ui.board import Board
from ....ui.page import LivePage
from ..lessons import markdown
from ..page import Learner, Shown, link
from .house_rules import rule_as_played
from .tool import ruleset_at, ruleset_links, sent, shown

_STARTERS = {
    "snowcrest": ["Can I rest whenever?", "Is gold wild?", "Who wins a tie?"],
    "new-season": ["What can I take with a 4?", "How many Goals?", "Who gets the Snowman?"],
    "new-challenge": ["Is an average of 50 enough?", "Can I send bread?", "Same Event twice?"],
    "expedition": ["Camp after scouting?", "What is Junk?", "How far can I move?"],
}


class Example(NamedTuple):
    book: Notebook
    page: Page
    href: str


@cache
def _examples(title: Title) -> dict[str, Example]:
    """By rule: a step to play before a question, and the one that teaches the least else."""
    # An expansion's inherited rules are taught in the lessons of the game that it builds on.
    homes = [title, *[title_of("new-season")] * (title.id == "new-challenge")]
    found: list[tuple[tuple[bool, bool, bool, int], str, Example]] = []
    for home in homes:
        for book in notebooks("tutorials", home.id):
            for number, page in enumerate(book.pages, 1):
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
        self.answers: list[Rule] = []
        actions = {"ask": self._ask, "try": self._try}
        self.page = LivePage("reference", "lookup.js", self._draw, actions)

    def _draw(self) -> dict[str, Any]:
        return {
            "question": self.question,
            "longest": LONGEST_QUESTION,
            "starters": _STARTERS[self.title.id],
            "answers": [self._answer(rule) for rule in self.answers],
            "trying": self.trying,
            "scene": self.scene,
            "all": link(self.title, "rules"),
            "houseRules": link(self.title, "house-rules"),
        }

    def _answer(self, rule: Rule) -> dict[str, Any]:
        example = _examples(self.title).get(rule.id)
        lesson = example and {"title": example.book.title, "href": example.href}
        return rule_as_played(self.learner, self.title, rule) | {"lesson": lesson}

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
            exercise = exercise_for(example.book.tasks[example.page.id])
            exercise.onward = {"label": "Open the lesson", "href": example.href}
            board, self.scene = Board(exercise), str(markdown(example.page.prose))
        self.page.hold(board)


def lookup_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    return shown(title, f"Ask about {title.name}", Lookup(learner, title).page)


def aid_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    ruleset = ruleset_at(title, words)

    def draw() -> dict[str, Any]:
        sections = [
            {"heading": heading, "rules": [rule_as_played(learner, title, rule) for rule in rules]}
            for heading, rules in player_aid(ruleset.id).items()
        ]
        links = ruleset_links(title, "aid", ruleset)
        return {"title": ruleset.title, "rulesets": links, "sections": sections}

    return shown(title, "Player aid", LivePage("reference", "aid.js", draw, {}))
