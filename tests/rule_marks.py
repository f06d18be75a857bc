"""A pytest plug-in that reports which rules each passing `mark.rule` test brought into play."""

import json
from pathlib import Path

import pytest

from snowtutor.engine import Game, IllegalMove, State

named, in_play = set(), set()


def pytest_addoption(parser):
    parser.addoption("--rules-report", type=Path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    marks = {name for mark in item.iter_markers("rule") for name in mark.args}
    used = set()

    def watch(patch, owner, method, rules_of):
        real = getattr(owner, method)

        def watched(*given, **more):
            answer = real(*given, **more)
            used.update(rule.id for rule in rules_of(answer, *given))
            return answer

        patch.setattr(owner, method, watched)

    with pytest.MonkeyPatch.context() as patch:
        for method in ("tell", "cite", "confide", "tell_loss"):
            watch(patch, State, method, lambda _, state, rule, *more: [rule])
        watch(patch, Game, "why_not", lambda refusal, *_: [refusal.rule] if refusal else [])
        watch(patch, Game, "_add", lambda played, *_: [played.decision.rule])
        watch(patch, IllegalMove, "__init__", lambda _, fault, refusal: [refusal.rule])
        outcome = yield  # a test that fails or is skipped raises here, and counts for nothing
    named.update(marks)
    in_play.update(marks & used)
    return outcome


def pytest_unconfigure(config):
    report = {"named": sorted(named), "in_play": sorted(in_play)}
    config.getoption("rules_report").write_text(json.dumps(report))
