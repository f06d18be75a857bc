"""The reference pages, without a browser."""

import base64
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given

from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner
from snowtutor.app.store.choices import UNDO_DEPTH
from snowtutor.app.store.database import Database
from snowtutor.shelf import titles
from tests.app.test_store import FIXTURE, LEARNER
from tests.companion.files import edited_pack
from tests.spoiling import JUNK, seeded


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), LEARNER)


def after(learner, address, *commands):
    """A page's data, opened afresh as after a reload, once these commands are sent."""
    page = page_at(learner, address).widget
    for name, data in commands:
        page.handle({"do": name, "data": data})
    data = page.data["page"]
    page.close()
    return data


def upload(file):
    return "upload", [{"name": file.name, "content": base64.b64encode(file.data).decode()}]


def test_a_tick_holds_until_its_number_changes_and_an_undo_counts_once(learner):
    steps = after(learner, "snowcrest/setup")["steps"]
    ticks = [("tick", {"name": step["text"], "on": True}) for step in steps[:2]]
    data = after(learner, "snowcrest/setup", *ticks, ("players", 3))
    assert [step["done"] for step in data["steps"][:2]] == [True, False]
    assert data["undo"]["label"] == "3 players"
    data = after(learner, "snowcrest/setup", *[("undo", data["undo"]["id"])] * 2)
    assert (data["players"], data["undo"]["label"]) == (2, "ticking step 2")


def test_undo_stops_at_its_depth_and_never_jumps_to_the_start(learner):
    data = after(learner, "snowcrest/setup", *[("players", 3 + n % 2) for n in range(30)])
    for _ in range(UNDO_DEPTH):
        data = after(learner, "snowcrest/setup", ("undo", data["undo"]["id"]))
    assert (data["players"], data["undo"]) == (4, None)


def test_a_house_rule_shows_in_the_lookup_and_starts_free_play(learner):
    after(learner, "expedition/house-rules", ("choose", {"name": "run_out", "value": "short"}))
    answers = after(learner, "expedition/lookup", ("ask", "when have supplies run out"))["answers"]
    [rule] = (rule for rule in titles()[-1].rules() if rule.option == "run_out")
    assert [one["text"] for one in answers if one["house"]] == [rule.otherwise]
    form = page_at(learner, "expedition/play")
    assert {o["name"]: o["default"] for o in form.data["rulesets"][0]["options"]}[
        "run_out"
    ] == "short"
    form.actions["preset"]({"id": "campaign"})
    assert learner.game(titles()[-1], "campaign").open()[0].state.options.run_out == "short"


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_the_aid_prints_only_the_version_of_a_rule_that_the_group_chose(learner, title):
    rulings = {rule.id: rule for rule in title.rules() if rule.option}
    assert all(rule.otherwise not in ("", rule.text) for rule in rulings.values())

    def printed():
        sections = after(learner, f"{title.id}/aid")["sections"]
        return {r["id"]: r["text"] for s in sections for r in s["rules"] if r["id"] in rulings}

    ours = printed()
    assert ours == {name: rulings[name].text for name in ours}
    for asked in after(learner, f"{title.id}/house-rules")["questions"]:
        pick = {"name": asked["name"], "value": asked["values"][-1][0]}
        after(learner, f"{title.id}/house-rules", ("choose", pick))
    assert printed() == {name: rulings[name].otherwise for name in ours}


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_each_suggested_question_has_an_answer_with_its_lesson(learner, title):
    page = page_at(learner, f"{title.id}/lookup").widget
    for question in page.data["page"]["starters"]:
        page.handle({"do": "ask", "data": question})
        best = page.data["page"]["answers"][0]
        page.handle({"do": "try", "data": best["id"]})
        lesson = page_at(learner, best["lesson"]["href"]).widget
        assert page.child.session.task is lesson.session.task
        assert best["id"] in lesson.session.task.teaches


def test_a_bad_upload_changes_nothing_and_removing_a_pack_can_be_undone(learner):
    good = edited_pack("new-season", ("pack", 2, "name", "Mine"), ("guests", 6, "name", "Sledder"))
    bad = edited_pack("new-season", ("guests", 6, "cost", "a lot"))
    data = after(learner, "new-season/cards", upload(good), upload(bad))
    assert (data["name"], data["own"], len(data["faults"])) == ("Mine", 1, 1)
    data = after(learner, "new-challenge/cards", ("remove", None))
    assert (data["name"], data["undo"]["label"]) == (None, "removing your pack")
    assert after(learner, "new-season/cards", ("undo", data["undo"]["id"]))["name"] == "Mine"


def test_version_1_choices_open_whole(learner):
    with closing(sqlite3.connect(learner.database.path)) as connection:
        connection.executescript(FIXTURE.read_text("utf-8"))
    assert after(learner, "snowcrest/setup")["players"] == 3
    assert after(learner, "snowcrest/house-rules")["questions"][1]["chosen"] is False
    assert after(learner, "snowcrest/sheet")["scores"]["winners"] == ["Blue"]
    assert after(learner, "snowcrest/cards")["name"] == "My cards"


@pytest.mark.parametrize(
    ("page", "commands"),
    [
        ("setup", "players option tick undo"),
        ("lookup", "ask try"),
        ("sheet", "upload gaps undo"),
        ("cards", "upload undo"),
        ("house-rules", "choose undo"),
    ],
)
def test_junk_from_a_browser_stores_nothing(learner, page, commands):
    live = page_at(learner, f"new-challenge/{page}").widget

    @seeded(25)
    @given(JUNK)
    def send(data):
        for name in commands.split():
            live.handle({"do": name, "data": data})

    send()
    assert learner.database.read("SELECT * FROM choices") == []
