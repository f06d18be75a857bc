"""The rules lookup. Only the tuning half is tested, so that no change is fitted to the other."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.lookup import halves, is_answered
from snowtutor.app.cli import main
from snowtutor.companion.lookup import Wording, look_up
from snowtutor.games import TITLES, title_of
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
    assert list(first) == ["id", "title", "text", "basis"]
    assert first["id"] == rule


@pytest.mark.parametrize("question", ["who's first", "rest-forced when"])
def test_a_phone_s_punctuation_changes_no_answer(question):
    assert look_up(question.replace("'", "’").replace("-", "—")) == look_up(question) != []


def test_nine_in_ten_tuning_questions_find_their_rule():
    questions = halves()["tuning"]
    assert sum(map(is_answered, questions)) >= 0.9 * len(questions) >= 45


def test_every_label_names_a_rule():
    for half in halves().values():
        for game, _, right in half:
            assert set(right) <= {rule.id.partition(".")[2] for rule in title_of(game).rules()}
    assert set(Wording().topics) <= {rule.id for title in TITLES for rule in title.rules()}


@pytest.mark.parametrize("question", ["best pizza in town", "how do i bake a cake", "xyzzy", "?"])
def test_it_says_so_when_nothing_fits(capsys, question):
    assert main(["rules", question]) == 0
    assert "No rule fits" in capsys.readouterr().out


def test_a_ruleset_answers_with_its_own_rules():
    assert look_up("last juniper", ["snowcrest-basic"])[0].id == "snowcrest.basic.forest"
    assert look_up("last juniper", ["snowcrest"])[0].id == "snowcrest.forest.curse"


@pytest.mark.parametrize("words", [[" "], ["rest " * 50], ["rest", "--game", "chess"]])
def test_a_question_that_cannot_be_asked_is_refused(capsys, words):
    assert main(["rules", *words]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


@seeded(60)
@given(st.text(max_size=40))
def test_any_text_can_be_asked(text):
    assert len(look_up(f"{text} rest")) <= 5
