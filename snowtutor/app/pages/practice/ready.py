"""The five-minute check before a game at a real table."""

from random import Random
from typing import Any

from ....games import Title
from ....tutor.drills import kinds_of
from ....tutor.drills.drill import Kind
from ....tutor.topics import topics
from ....ui.page import LivePage
from ..page import Learner, NotFound, Shown, above, link
from .drills import drill_shown, fresh_seed, seed_in
from .knowledge import grasps_in, rule_entry

QUESTIONS = 10
_HEADING = "Ready for the table?"


def questions(title: Title, seed: int) -> list[tuple[Kind, int]]:
    """Every kind of drill comes once before any comes twice, and then about something else."""
    random = Random(seed)
    kinds = random.sample(kinds_of(title), len(kinds_of(title))) * QUESTIONS
    asked: dict[tuple[str, str], tuple[Kind, int]] = {}
    for kind in kinds:
        for drill in random.sample(range(10**6), 20):
            if len(asked) < QUESTIONS and (kind.id, kind.case(drill)) not in asked:
                asked[kind.id, kind.case(drill)] = kind, drill
                break
    return list(asked.values())


def ready_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    """`ready` explains it, `ready/SEED/N` is a question, and `ready/SEED` is the result."""
    if not words:
        return _page(title, {"start": link(title, "ready", fresh_seed(), 1), "total": QUESTIONS})
    seed = seed_in(words)
    links = [link(title, "ready", seed, number) for number in range(1, QUESTIONS + 1)]
    marks = [learner.record.at(place) for place in links]
    if not words[1:]:
        return _page(title, _result(learner, title, links, marks))
    if (here := link(title, "ready", seed, words[1])) not in links:
        raise NotFound
    place = links.index(here)
    onward = {"label": "Next", "href": links[place + 1]} if links[place + 1 :] else None
    onward = onward or {"label": "See the result", "href": link(title, "ready", seed)}
    shown = drill_shown(title, *questions(title, seed)[place], onward, here)
    shown.heading = f"{_HEADING} {place + 1} of {QUESTIONS}"
    shown.data["steps"] = [
        {"title": "Question", "href": href, "done": bool(marked), "here": href == here}
        for href, marked in zip(links, marks, strict=True)
    ]
    return shown


def _result(
    learner: Learner, title: Title, links: list[str], marks: list[list[Any]]
) -> dict[str, Any]:
    grasps = grasps_in(learner, title)
    rules = {rule.id: rule for topic in topics(title).values() for rule in topic}
    missed = dict.fromkeys(one.rule for marked in marks for one in marked if one.mark == "missed")
    earlier = [name for name in grasps if grasps[name].last.mark == "missed" and name not in missed]
    return {
        "total": QUESTIONS,
        "answers": [marked[0].mark if marked else None for marked in marks],
        "resume": next((href for href, got in zip(links, marks, strict=True) if not got), None),
        "missed": [rule_entry(title, rules[name], grasps) for name in missed],
        "earlier": [rule_entry(title, rules[name], grasps) for name in earlier],
        "again": link(title, "ready"),
        "know": link(title, "know"),
    }


def _page(title: Title, data: dict[str, Any]) -> Shown:
    page = LivePage("practice", "ready.js", lambda: data, {})
    return Shown("ready", _HEADING, up=above(title), widget=page)
