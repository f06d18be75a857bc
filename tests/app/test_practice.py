"""What a learner knows: the evidence, the map, weak rules, the check and mined puzzles."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import snowtutor
from snowtutor.app.routes.classes.syllabus import syllabus
from snowtutor.app.routes.study import mined
from snowtutor.app.store.database import Database
from snowtutor.app.store.evidence import EvidenceLog
from snowtutor.app.store.games import StoredGame
from snowtutor.app.visit import Visit
from snowtutor.shelf import titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.drills.drill import Drill
from snowtutor.tutor.knowledge import Evidence, grasp_of, weak_rules
from snowtutor.tutor.topics import can_practise
from tests.app.test_store import FIXTURE, LEARNER
from tests.tutor.tables import command, send, tap
from tests.tutor.test_drills import answer

REST = "snowcrest.rest.forced"
MINUTE, DAY = 60, 86_400
every_game = pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)


class App:
    def __init__(self, path):
        self.database = Database(path)
        self.visit = Visit(self.database)
        self.record = EvidenceLog(self.database, LEARNER)

    def open(self, address):
        """The page's table, or else its data."""
        self.visit.handle({"do": "open", "learner": LEARNER, "address": address})
        widget = self.visit.widget
        if widget is None:
            return self.visit.page["data"]
        return widget.session if hasattr(widget, "session") else widget.data["page"]

    def marks(self):
        return [(one.rule, one.mark) for one in self.record.everything()]

    def levels(self):
        topics = self.open("#/snowcrest/know")["topics"]
        return {one["rule"]["id"]: one["level"] for topic in topics for one in topic["rules"]}


@pytest.fixture
def app(tmp_path):
    return App(tmp_path / "snowtutor.db")


def history(rule, *marks, start=0):
    return [Evidence(rule, mark, start + n * MINUTE) for n, mark in enumerate(marks)]


@pytest.mark.parametrize(
    ("marks", "later", "level"),
    [
        (["right"], 0, "begun"),
        (["right"], 90 * DAY, "shaky"),
        (["missed", "right"], 0, "shaky"),
        (["right", "right"], 0, "solid"),
        (["right", "helped"], 0, "shaky"),
        (["right", "right", "missed"], 0, "shaky"),
        (["missed", "right", "right"], 0, "solid"),
        (["right", "right"], 90 * DAY, "shaky"),
    ],
)
def test_a_rule_is_solid_after_two_right_answers_until_it_fades(marks, later, level):
    assert grasp_of(history("a", *marks), 10 * MINUTE + later)["a"].level == level


def test_missed_rules_come_first_and_solid_ones_only_when_due():
    evidence = history("seen", "right") + history("solid", "right", "right")
    evidence += history("missed", "missed", start=20 * MINUTE)
    assert weak_rules(grasp_of(evidence, 30 * MINUTE), 30 * MINUTE) == ["missed", "seen"]
    assert "solid" in weak_rules(grasp_of(evidence, 5 * DAY), 5 * DAY)


def test_fsrs_is_not_imported_until_it_is_needed():
    code = "import sys, snowtutor.app.visit; sys.exit('fsrs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_drills_move_a_rule_from_unseen_to_shaky_to_solid(app):
    seen = [app.levels()[REST]]
    for seed, right in enumerate([False, True, True]):
        answer(app.open(f"#/snowcrest/drills/rest/{seed}"), right)
        seen.append(app.levels()[REST])
    assert seen == ["unseen", "shaky", "shaky", "solid"]


def test_evidence_that_version_1_stored_is_still_read(app):
    with closing(sqlite3.connect(app.database.path)) as connection:
        connection.executescript(FIXTURE.read_text("utf-8"))
    assert app.marks() == [(REST, "missed")]


def test_answering_a_drill_again_after_a_reload_proves_nothing(app):
    for right in (False, True):
        answer(app.open("#/snowcrest/drills/rest/1"), right)
    assert app.marks() == [(REST, "missed")]


@pytest.mark.parametrize(("hints", "mark"), [(0, "right"), (1, "helped")])
@pytest.mark.parametrize("page", ["lessons/first-moves/1", "mined/0"])
def test_a_finished_step_or_puzzle_counts_for_its_rules(app, monkeypatch, page, hints, mark):
    monkeypatch.setattr(mined, "PATIENCE", 60)
    exercise = app.open(f"#/snowcrest/{page}")
    task = exercise.task
    for _ in range(hints):
        command(exercise, "hint")
    line = [move for _, move in task.play_out(task.solution)[-1].moves]
    while exercise.outcome is None:
        played = len(exercise.game.history) - len(task.opening.history)
        command(exercise, "move" if exercise.my_move else "tick", str(line[played]))
    assert app.marks() == [(rule, mark) for rule in task.teaches]


def free_play(app):
    game = snowtutor.new_game("snowcrest", seed=2)
    while not (game.decision.main and game.to_act == 0 and game.why_not("activate a1") is None):
        game.play(game.legal_moves()[0])
    StoredGame(app.database, LEARNER, "snowcrest/free").begin(game, ["person", "greedy"])
    return app.open("#/snowcrest/table/free")


def test_a_move_refused_in_free_play_counts_once(app):
    table = free_play(app)
    command(table, "move", "rest")
    command(table, "move", "rest")
    assert app.marks() == [(REST, "missed")]


@pytest.mark.parametrize("look", ["pay farm", "pay barley", "add abbot", "activate b1"])
def test_a_tap_on_a_piece_to_see_what_it_is_is_no_miss(app, look):
    table = free_play(app)
    command(table, "move", look)
    assert table.refusal and app.marks() == []


def test_a_first_right_answer_is_not_called_shaky(app):
    answer(app.open("#/snowcrest/drills/rest/1"))
    assert app.levels()[REST] == "begun"


def test_hints_are_remembered_across_a_reload_until_the_step_is_finished(app):
    step = "#/snowcrest/lessons/first-moves/1"
    exercise = app.open(step)
    for _ in range(3):
        command(exercise, "hint")
    for _ in range(2):
        tap(App(app.database.path).open(step), exercise.task.solution)
    rules = exercise.task.teaches
    assert app.marks() == [(rule, mark) for mark in ("helped", "right") for rule in rules]


def test_a_failed_try_is_remembered_across_a_reload_and_missed_only_once(app):
    step = "#/snowcrest/lessons/first-moves/2"
    assert tap(app.open(step), "activate c1; side right")["task"]["status"] == "lost"
    missed = app.marks()
    exercise = app.open(step)
    send(exercise, "hint")
    send(exercise, "retry")
    tap(exercise, exercise.task.solution)
    assert app.marks() == missed + [(rule, "helped") for rule in exercise.task.teaches]


def test_a_weak_rule_gets_a_drill_about_it(app):
    assert app.open("#/snowcrest/practise")["weak"] == 0  # the map, as nothing is weak
    app.record.add(["snowcrest.pay.gold"], "missed", "")
    exercise = app.open("#/snowcrest/practise")
    assert "snowcrest.pay.gold" in exercise.task.teaches and isinstance(exercise.task, Drill)
    assert app.open(app.visit.page["address"]).task.right == exercise.task.right  # a reload


def test_a_weak_rule_without_a_drill_gets_a_lesson_step(app):
    app.record.add(["snowcrest.omen.black"], "missed", "")
    exercise = app.open("#/snowcrest/practise")
    assert "/lessons/" in app.visit.page["address"]
    assert "snowcrest.omen.black" in exercise.task.teaches
    assert app.visit.widget.frame["onward"]["href"] == "#/snowcrest/practise"


@every_game
def test_every_source_rule_can_be_practised(title):
    sources = [rule.id for rule in title.rules() if rule.basis == "source"]
    assert [rule for rule in sources if not can_practise(title, rule)] == []


def test_a_slow_search_says_so_and_tries_on(app, monkeypatch):
    monkeypatch.setattr(mined, "PATIENCE", 0)
    assert app.open("#/snowcrest/mined/3") == {"found": False}
    page = app.visit.widget
    while not page.data["page"]["found"]:
        page.handle({"do": "look"})
    assert app.open("#/snowcrest/mined/3").task.solution


@every_game
def test_a_teacher_can_assign_each_drill(title):
    items = [item for item in syllabus(title)["items"] if item["shelf"] == "Drills"]
    assert [item["steps"] for item in items] == [5] * len(kinds_of(title))


def test_presenting_a_drill_fixes_its_seed_and_leaves_no_evidence(app):
    assert app.open("#/snowcrest/present/drills/rest")["caption"].endswith("Rest?")
    assert app.visit.page["address"].split("/")[5].isdecimal()
    assert app.marks() == []


@pytest.mark.parametrize(
    "words",
    [
        *("drills", "drills/chess", "drills/rest/x", "drills/rest/²", f"mined/{'9' * 99}"),
        *(
            "ready/1/99",
            "ready/1/1/2",
            "ready/x",
            "practise/no.such.rule",
            "practise/snowcrest/play",
        ),
    ],
)
def test_an_address_that_leads_nowhere_says_so(app, words):
    assert "no such page" in app.open(f"#/snowcrest/{words}")["problem"]
