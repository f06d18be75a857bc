"""The check before a real game: what it covers, how it is earned, and coming back to it."""

import pytest

from snowtutor.engine import Game
from snowtutor.engine.start import start_game
from snowtutor.shelf import find_ruleset, title_of, titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.drills.ready import SETUP_QUESTIONS, needed_rules, questions
from tests.app.test_practice import App
from tests.tutor.test_drills import answer

every_game = pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)


@pytest.fixture
def app(tmp_path):
    return App(tmp_path / "snowtutor.db")


def take(app, address, wrong=()):
    """Answer up to the result. Returns it, and the rules of the questions that were missed."""
    missed = []
    while len(words := address.split("/")) > 4:
        exercise = app.open(address)
        answer(exercise, right := int(words[4]) not in wrong)
        missed += [] if right else exercise.task_frame()["rules"]
        address = exercise.onward["href"]
    return app.open(address), missed


@every_game
def test_every_check_asks_each_needed_rule_each_kind_and_setup(title):
    for seed in range(20):
        asked = questions(title, seed)
        assert len({(one.kind.id, one.case) for one in asked}) == len(asked)
        assert needed_rules(title) - {rule for one in asked for rule in one.rules} == set()
        assert {one.kind.id for one in asked} == {kind.id for kind in kinds_of(title)}
        assert sum(one.kind.setup for one in asked) == SETUP_QUESTIONS
    assert len(needed_rules(title)) > 15


@every_game
def test_every_source_rule_of_setup_can_be_asked(title):
    ruleset = find_ruleset(title.rulesets[0])
    told = {event.rule for event in start_game(Game, ruleset, 2, seed=1).opening}
    of_setup = {rule.id for rule in told if rule.basis == "source"}
    asks = {rule for one in title.family() for kind in kinds_of(one) for rule in kind.asks}
    assert len(of_setup) > 3 and of_setup - asks == set()


def test_the_check_can_ask_about_death():
    asked = (one for seed in range(20) for one in questions(title_of("expedition"), seed))
    assert any("expedition.companion.death" in one.rules for one in asked)


def test_ready_is_earned_by_getting_each_missed_question_right_on_a_new_try(app):
    result, missed = take(app, app.open("#/expedition/ready")["start"], wrong=(2, 5))
    assert result["answers"].count("right") == result["total"] - 2
    assert [entry["rule"]["id"] for entry in result["missed"]] == missed
    assert result["resume"].endswith("/2/2")
    answer(app.open(result["resume"].removesuffix("/2")))  # its answer has been shown
    result, _ = take(app, result["resume"], wrong=(5,))
    assert result["resume"].endswith("/5/3")
    result, _ = take(app, result["resume"])
    assert (set(result["answers"]), result["resume"], result["missed"]) == ({"right"}, None, [])


def test_a_check_that_was_left_is_resumed_from_the_invitation(app, tmp_path):
    invitation = app.open("#/snowcrest/ready")
    assert invitation["last"] is None
    answer(first := app.open(invitation["start"]))
    later = App(tmp_path / "snowtutor.db")
    assert later.open("#/snowcrest/ready")["last"] == {
        "right": 1,
        "total": invitation["total"],
        "href": first.onward["href"],
    }
    assert later.open("#/expedition/ready")["last"] is None


def test_a_mark_for_another_question_at_the_same_address_earns_nothing(app):
    app.record.add(["snowcrest.rest.forced"], "right", "#/snowcrest/ready/7/1")
    assert "right" not in app.open("#/snowcrest/ready/7")["answers"]
