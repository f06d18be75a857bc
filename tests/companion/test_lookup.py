"""The rules lookup. A failure names no held-out question, so that nothing is fitted to one."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.lookup import SETS, measure, questions
from snowtutor.app.cli import main
from snowtutor.app.routes.page import Learner
from snowtutor.app.store.database import Database
from snowtutor.companion.lookup import Guide, look_up
from snowtutor.companion.wording import wording_of
from snowtutor.shelf import find_ruleset, title_of, titles
from tests.app.test_reference import after
from tests.app.test_store import LEARNER
from tests.spoiling import seeded


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can i rest whenever", "snowcrest.rest.forced"),
        ("averge 50", "new-challenge.victory-average"),
        ("camp after scouting", "expedition.preliminary"),
    ],
)
def test_the_command_puts_the_right_rule_first(capsys, question, rule):
    assert main(["rules", question, "--json"]) == 0
    first = json.loads(capsys.readouterr().out)[0]
    assert list(first) == ["id", "title", "text", "basis", "moment", "exceptions", "silence"]
    assert first["id"] == rule


@pytest.mark.parametrize("question", ["who's first", "rest-forced when"])
def test_a_phone_s_punctuation_changes_no_answer(question):
    assert look_up(question.replace("'", "’").replace("-", "—")) == look_up(question) != []


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("snowcrest", "what happens when the juniper runs out", "snowcrest.forest.curse"),
        ("snowcrest", "can I take an omen instead of barley", "snowcrest.pay.in-full"),
        ("snowcrest", "can I take an omen instead of barley in setup", "snowcrest.setup.shortfall"),
        ("snowcrest", "juniper ran out in the basic game", "snowcrest.basic.forest"),
        ("snowcrest", "How do you win", "snowcrest.score.total"),
        ("new-season", "How do you win", "new-season.score-tracks"),
        ("new-challenge", "How do you win", "new-challenge.victory"),
        ("new-challenge", "∞", "new-challenge.no-lasting-events"),
    ],
)
def test_the_first_answer_is_the_rule_for_that_moment(game, question, rule):
    first = look_up(question, title_of(game).rulesets)[0]
    assert (first.rule.id, first.silence) == (rule, "")


def test_the_command_says_a_silence_before_any_rule(capsys):
    main(["rules", "hand limit", "--game", "snowcrest"])
    assert capsys.readouterr().out.startswith("The sources give no limit on the cards in your hand")
    main(["rules", "hand limit", "--game", "expedition"])
    assert capsys.readouterr().out.startswith("Five cards at most (from the rules)")
    main(["rules", "can i bid zero", "--game", "snowcrest"])
    assert capsys.readouterr().out.splitlines()[:2] == [
        "The sources do not settle the point below.",
        "The least bid (our ruling)",
    ]


def test_an_answer_has_the_exceptions_that_hold_in_its_ruleset(capsys):
    def exceptions(ruleset):
        return [rule.id for rule in look_up("how do i get a bonus tile", [ruleset])[0].exceptions]

    assert (exceptions("new-season"), exceptions("new-challenge")) == ([], ["new-challenge.block"])
    main(["rules", "can I take an omen instead of barley", "--game", "snowcrest"])
    assert capsys.readouterr().out.splitlines()[3].startswith("    But see: Short of barley in")


def test_a_game_with_no_words_of_its_own_gets_a_plain_lookup():
    first = Guide(find_ruleset("snowcrest").rules, wording_of([]), ()).answer("is gold wild")[0]
    assert (first.rule.id, first.moment, first.exceptions) == ("snowcrest.pay.gold", "", [])


def test_the_tuning_questions_find_their_rules():
    got = measure(questions("tuning"))
    assert got.first >= 0.95 * got.answerable >= 300
    assert got.said_silent >= 0.95 * got.unanswerable >= 50


def test_the_held_out_level_is_kept():
    """Two questions under the measured level, so that a rule can be reworded."""
    got = measure(questions("held-out"))
    assert (got.answerable, got.unanswerable) == (141, 23)
    assert got.first >= 130
    assert got.top_three >= 137
    assert got.said_silent >= 19
    assert got.wrongly_silent <= 5


def test_the_page_has_the_silence_and_the_exceptions(tmp_path):
    learner = Learner(Database(tmp_path / "snowtutor.db"), LEARNER)
    drawn = after(learner, "snowcrest/lookup", ("ask", "are resource tokens limited"))
    assert drawn["silence"] == "The sources do not settle the point below."
    assert drawn["answers"][0]["basis"] == "ruling"
    assert drawn["answers"][0]["exceptions"][0]["title"] == "Emptying the forest"


def test_every_rule_has_questions_and_a_moment_and_every_id_names_a_rule():
    wording = wording_of(titles())
    every = {rule.id for title in titles() for rule in title.rules()}
    assert set(wording.questions) == every
    assert {wording.moment_of(rule) for rule in every} == set(wording.moments)
    named = [
        wording.exceptions,
        *wording.exceptions.values(),
        *(silence.near for silence in wording.silences),
        *(question.right for name in SETS for question in questions(name)),
    ]
    assert set().union(*named) <= every


@pytest.mark.parametrize("question", ["best pizza in town", "how do i bake a cake", "xyzzy", "?"])
def test_it_says_so_when_nothing_fits(capsys, question):
    assert main(["rules", question]) == 0
    assert "No rule fits" in capsys.readouterr().out


def test_a_ruleset_answers_with_its_own_rules():
    assert look_up("last juniper", ["snowcrest-basic"])[0].rule.id == "snowcrest.basic.forest"
    assert look_up("last juniper", ["snowcrest"])[0].rule.id == "snowcrest.forest.curse"


@pytest.mark.parametrize("words", [[" "], ["rest " * 50], ["rest", "--game", "chess"]])
def test_a_question_that_cannot_be_asked_is_refused(capsys, words):
    assert main(["rules", *words]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


@seeded(60)
@given(st.text(max_size=40))
def test_any_text_can_be_asked(text):
    assert len(look_up(f"{text} rest")) <= 5
