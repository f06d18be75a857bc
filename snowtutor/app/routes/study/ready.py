"""The check before a game at a real table. It is passed once every question has been got right."""

from itertools import count
from typing import Literal, TypedDict

from ....shelf import Title
from ....tutor.drills.ready import Asked, questions
from ....tutor.knowledge import Evidence
from ....tutor.sessions.shapes import Link
from ....tutor.topics import topics
from ....widgets.page import LivePage
from ..page import Learner, NotFound, Shown, above, link
from .drills import drill_shown, fresh_seed, seed_in
from .knowledge import RuleEntry, grasps_in, rule_entry

_HEADING = "Ready for the table?"


class LastCheck(TypedDict):
    right: int
    total: int
    href: str


class InvitationDrawn(TypedDict):
    start: str
    total: int
    last: LastCheck | None


class ResultDrawn(TypedDict):
    total: int
    answers: list[Literal["right", "missed"] | None]
    resume: str | None
    missed: list[RuleEntry]
    earlier: list[RuleEntry]
    again: str
    know: str


class Question:
    """One question of a check, and a learner's tries at it. Each try is a fresh position."""

    def __init__(self, learner: Learner, asked: Asked, address: str) -> None:
        self.asked, self._address = asked, address
        self.tries: list[list[Evidence]] = []
        for number in count(1):
            if not (marks := learner.record.at(self.address(number))):
                break
            self.tries.append(marks)

    def address(self, attempt: int) -> str:
        return self._address if attempt == 1 else f"{self._address}/{attempt}"

    @property
    def next_try(self) -> str:
        return self.address(len(self.tries) + 1)

    @property
    def mark(self) -> Literal["right", "missed"] | None:
        """Of the last try. An address may once have held another question, so the rules count."""
        if not self.tries:
            return None
        first = {one.rule: one.mark for one in reversed(self.tries[-1])}
        right = "missed" not in first.values() and self.asked.rules <= first.keys()
        return "right" if right else "missed"


def ready_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    """`ready` explains it, `ready/SEED` is the result, and `ready/SEED/N[/TRY]` a question."""
    if not words:
        return _page(title, _invitation(learner, title))
    seed = seed_in(words)
    check = _check(learner, title, seed)
    if not words[1:]:
        return _page(title, _result(learner, title, check))
    here = link(title, "ready", seed, *words[1:])
    for place, question in enumerate(check):
        if here in map(question.address, range(1, len(question.tries) + 2)):
            return _ask(title, seed, check, place, here)
    raise NotFound


def _check(learner: Learner, title: Title, seed: int) -> list[Question]:
    numbered = enumerate(questions(title, seed), 1)
    return [Question(learner, asked, link(title, "ready", seed, n)) for n, asked in numbered]


def _invitation(learner: Learner, title: Title) -> InvitationDrawn:
    seed, prefix = fresh_seed(), link(title, "ready", "")
    start, total = link(title, "ready", seed, 1), len(questions(title, seed))
    data: InvitationDrawn = {"start": start, "total": total, "last": None}
    begun = learner.record.last_place(prefix).removeprefix(prefix).partition("/")[0]
    if not begun.isdecimal():
        return data
    check = _check(learner, title, int(begun))
    right = sum(one.mark == "right" for one in check)
    href = _resume(check) or link(title, "ready", begun)
    return data | {"last": {"right": right, "total": len(check), "href": href}}


def _resume(check: list[Question]) -> str | None:
    """Every question is asked once before any is asked again."""
    still_open = [one for one in check if one.mark != "right"]
    return min(still_open, key=lambda one: len(one.tries)).next_try if still_open else None


def _ask(title: Title, seed: int, check: list[Question], place: int, here: str) -> Shown:
    question = check[place]
    again = here != question.address(1)
    later = [one for one in check[place + 1 :] if not one.mark or (again and one.mark != "right")]
    onward: Link = {"label": "See the result", "href": link(title, "ready", seed)}
    if later:
        onward = {"label": "Next", "href": later[0].next_try}
    shown = drill_shown(title, question.asked.kind, question.asked.seed(here), onward, here)
    shown.heading = f"{_HEADING} {place + 1} of {len(check)}"
    return shown


def _result(learner: Learner, title: Title, check: list[Question]) -> ResultDrawn:
    grasps = grasps_in(learner, title)
    rules = {rule.id: rule for topic in topics(title).values() for rule in topic}
    marks = (mark for one in check if one.mark == "missed" for mark in one.tries[-1])
    missed = dict.fromkeys(one.rule for one in marks if one.mark == "missed")
    earlier = [name for name in grasps if grasps[name].last.mark == "missed" and name not in missed]
    return {
        "total": len(check),
        "answers": [one.mark for one in check],
        "resume": _resume(check),
        "missed": [rule_entry(title, rules[name], grasps) for name in missed if name in rules],
        "earlier": [rule_entry(title, rules[name], grasps) for name in earlier],
        "again": link(title, "ready"),
        "know": link(title, "know"),
    }


def _page(title: Title, data: InvitationDrawn | ResultDrawn) -> Shown:
    page = LivePage("study", "ready.js", lambda: data, {})
    return Shown("ready", _HEADING, up=above(title), widget=page)


JS_TYPES = {"study/types": [InvitationDrawn, ResultDrawn]}
