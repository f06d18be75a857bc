"""The map of what a learner knows, and practice on their weak rules."""

import time
from collections import Counter
from random import Random
from typing import TypedDict, get_args

from ....engine import Rule
from ....shelf import Title
from ....tutor.knowledge import Grasp, Level, Mark, grasp_of, weak_rules
from ....tutor.sessions.exercises import Exercise
from ....tutor.sessions.frames import frame_of
from ....tutor.topics import can_practise, drills_about, steps_about, topics
from ....widgets.board import SessionScreen
from ....widgets.page import LivePage
from ..lessons import lesson_page
from ..offers import offer
from ..page import Learner, NotFound, Shown, above, link
from .drills import drill_page, fresh_seed

_SOURCES = {"drills": drill_page, "lessons": lesson_page}


class RuleEntry(TypedDict):
    rule: Rule
    level: Level
    last: Mark | None
    practise: str | None


class TopicEntry(TypedDict):
    name: str
    rules: list[RuleEntry]


class KnowDrawn(TypedDict):
    topics: list[TopicEntry]
    counts: dict[Level, int]
    weak: int
    practise: str
    ready: str | None


def grasps_in(learner: Learner, title: Title) -> dict[str, Grasp]:
    rules = {rule.id for topic in topics(title).values() for rule in topic}
    evidence = [one for one in learner.record.everything() if one.rule in rules]
    return grasp_of(evidence, time.time())


def rule_entry(title: Title, rule: Rule, grasps: dict[str, Grasp]) -> RuleEntry:
    grasp = grasps.get(rule.id)
    return {
        "rule": rule,
        "level": grasp.level if grasp else "unseen",
        "last": grasp.last.mark if grasp else None,
        "practise": link(title, "practise", rule.id) if can_practise(title, rule.id) else None,
    }


def know_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    grasps = grasps_in(learner, title)
    # A rule that nothing asks about could never turn solid, so it shows only once it was met.
    listed = {
        name: [
            rule_entry(title, rule, grasps)
            for rule in rules
            if rule.id in grasps or can_practise(title, rule.id)
        ]
        for name, rules in topics(title).items()
    }
    levels = Counter(entry["level"] for rules in listed.values() for entry in rules)
    data: KnowDrawn = {
        "topics": [{"name": name, "rules": rules} for name, rules in listed.items() if rules],
        "counts": {level: levels[level] for level in get_args(Level)},
        "weak": len(_weak(title, grasps)),
        "practise": link(title, "practise"),
        "ready": offer(title, "ready"),
    }
    page = LivePage("study", "know.js", lambda: data, {})
    heading = f"What I know: {title.name}"
    return Shown("know", heading, up=above(title), widget=page, address=link(title, "know"))


def practise_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    """The words are none for the weakest rule, a rule's id, or a drill's or a step's address."""
    if not words:
        grasps = grasps_in(learner, title)
        weak = _weak(title, grasps)
        if not weak:
            return know_page(learner, title, [])
        latest = max(grasp.last.at for grasp in grasps.values())
        # What was just asked is still in mind, so it waits for the others.
        words = [min(weak, key=lambda rule: grasps[rule].last.at == latest)]
    if len(words) == 1:
        words = _practice_for(title, words[0])
    source = next((one for one in title.family() if one.id == words[0]), None)
    if source is None or words[1] not in _SOURCES:
        raise NotFound
    shown = _SOURCES[words[1]](learner, source, words[2:])
    assert isinstance(shown.widget, SessionScreen) and shown.address
    exercise = shown.widget.session
    assert isinstance(exercise, Exercise)
    exercise.onward = {"label": "Next weak rule", "href": link(title, "practise")}
    shown.widget.show(frame_of(exercise))
    shown.data = {**shown.data, "steps": []}
    shown.up = "What I know", link(title, "know")
    shown.address = link(title, "practise", shown.address.removeprefix("#/"))
    return shown


def _weak(title: Title, grasps: dict[str, Grasp]) -> list[str]:
    return [rule for rule in weak_rules(grasps, time.time()) if can_practise(title, rule)]


def _practice_for(title: Title, rule: str) -> list[str]:
    """A fresh drill that turns on the rule, or else a lesson step that teaches it."""
    random = Random()
    if drills := drills_about(title, rule):
        source, kind = random.choice(drills)
        return [source.id, "drills", kind.id, str(kind.seed_about(rule, fresh_seed()))]
    if steps := steps_about(title, rule):
        source, book, number = random.choice(steps)
        return [source.id, "lessons", book.slug, str(number)]
    raise NotFound


JS_TYPES = {"study/types": [KnowDrawn]}
