"""Who is who: learners who share a device, teachers who sign out, and learners who return."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from snowtutor import Error
from snowtutor.app.rooms.protocol import ACCOUNT, account_key
from snowtutor.app.rooms.service import Service
from snowtutor.app.rooms.teachers import NOT_A_TEACHER
from snowtutor.app.routes import _ELSEWHERE, _PAGES
from snowtutor.app.store.database import Database
from snowtutor.app.store.device import Device
from snowtutor.app.store.transfer import export_progress
from tests.app import test_class_pages
from tests.app.test_class_pages import STEP, Network, finish
from tests.app.test_rooms import LESSON, Person, SharedGame


class Tab(test_class_pages.Tab):
    """It follows a page that sends it elsewhere, as a browser does."""

    def open(self, address):
        self.said = []
        if page := super().open(address):
            page.send = self.said.append
        return page

    def do(self, action, data=None):
        self.visit.widget.handle({"do": action, "data": data})
        return self.follow()

    def follow(self):
        if going := [said["go"] for said in self.said if "go" in said]:
            self.open(going[-1])
        return self.visit.widget and self.visit.widget.data["page"]

    def join(self, code, name, *answers):
        self.open("#/join")
        page = self.do("join", {"code": code, "name": name})
        for who in answers:
            assert page["doubt"]
            page = self.do("join", {"code": code, "name": name, "who": who})
        return page

    @property
    def problem(self):
        return next(said["problem"] for said in self.said if "problem" in said)

    def home(self):
        """Whose device it is just now, and how many steps they have done."""
        self.open("#/")
        page = self.visit.page
        return page["who"] and page["who"]["name"], page["data"]["games"][0]["done"]


@pytest.fixture
def school(tmp_path, monkeypatch):
    school = Network(tmp_path / "snowtutor.db", monkeypatch)
    school.teacher.call("assign", code=school.code, assignment=LESSON)
    return school


@pytest.fixture
def ana(school):
    """Her browser, in which she has joined the class and done one step."""
    tab = Tab(Person(school))
    tab.join(school.code, "Ana")
    finish(tab.open(STEP))
    return tab


def grid(school):
    return {one["name"]: one["done"][0] for one in school.desk()["learners"]}


def test_learners_share_a_device_with_no_room_service(school):
    school.away = True
    tab = Tab(Person(school))
    finish(tab.open(STEP))
    tab.open("#/learners")
    tab.do("add", {"name": "Bo"})
    assert tab.home() == ("Bo", 0)
    tab.open("#/learners")
    tab.do("add", {"name": "BO"})
    assert "already called" in tab.problem
    tab.do("choose", 0)
    assert tab.home() == ("First learner", 1)
    tab.open("#/learners")
    assert tab.do("remove", 1)["learners"] == [{"number": 0, "name": "First learner"}]


def test_a_key_from_the_first_release_opens_its_progress(tmp_path, monkeypatch):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((Path(__file__).parents[1] / "fixtures/database-v1.sql").read_text())
        query = "SELECT learner, count(*) FROM finished_steps WHERE notebook LIKE '%snowcrest%'"
        key, steps = db.execute(query).fetchone()
    person = Person(Network(path, monkeypatch))
    person.key = key
    assert Tab(person).home()[1] == steps > 0


@pytest.mark.parametrize("named_on_device", [True, False])
def test_a_second_pupil_in_one_browser_neither_renames_nor_inherits_the_first(
    school, named_on_device
):
    person = Person(school) if named_on_device else school.learner("Ana")
    tab = Tab(person)
    if named_on_device:
        tab.join(school.code, "Ana")
    finish(tab.open(STEP))
    assert tab.join(school.code, "Bo")["doubt"]["known"] == "Ana"
    assert tab.join(school.code, "Bo", "new")["me"] == "Bo"
    assert (grid(school), tab.home()) == ({"Ana": 1, "Bo": 0}, ("Bo", 0))
    finish(tab.open(STEP))
    assert grid(school) == {"Ana": 1, "Bo": 1}
    assert tab.join(school.code, "ana", "same")["me"] == "Ana"
    assert tab.home() == ("Ana", 1)


def test_a_second_pupil_is_asked_in_another_class_too_but_the_first_is_not(school, ana):
    club = school.teacher.call("open_class", name="Club")
    assert ana.join(club, "Bo")["doubt"]["known"] == "Ana"
    assert ana.join(club, "Ana")["me"] == "Ana"


def test_a_namesake_at_the_same_device_must_add_an_initial(school, ana):
    assert not ana.join(school.code, "Ana", "new")["doubt"]
    assert "Add an initial" in ana.problem


def test_the_service_renames_nobody_who_joins_again(school):
    with pytest.raises(Error, match="already in here, as Ana"):
        school.learner("Ana").call("join", code=school.code, name="Bo")


def test_a_pupil_whom_a_full_table_refuses_is_not_left_on_the_device(school, ana):
    ana.join(SharedGame(school).code, "Bo", "new")
    assert "Every seat" in ana.problem
    assert len(ana.open("#/learners").data["page"]["learners"]) == 1


def test_no_learners_key_reaches_a_page_or_anothers_export(school, ana):
    ana.join(school.code, "Bo", "new")
    database = Database(school.path)
    key = Device(database, ana.key).current.key
    assert key != ana.key
    assert key not in str([ana.open("#/learners").data, ana.visit.page])
    assert key.encode() not in gzip.decompress(export_progress(database, ana.key))


def test_a_name_with_a_combining_accent_is_the_same_name(school):
    school.learner("\xc9mile")
    with pytest.raises(Error, match="already called"):
        school.learner("E\u0301mile")


@pytest.mark.parametrize(
    ("address", "action", "data"),
    [("#/teach", "sign-out", None), ("#/learners", "add", {"name": "Bo"})],
)
def test_a_teacher_signs_out_or_hands_the_device_over(school, address, action, data):
    tab = Tab(school.teacher)
    tab.open(address)
    tab.do(action, data)
    with pytest.raises(Error, match=NOT_A_TEACHER):
        school.desk()


def test_a_teacher_reconnects_the_returning_learner_and_not_the_impostor(school, ana):
    desk = Tab(school.teacher).open(f"#/teach/{school.code}")
    back, impostor = Tab(Person(school)), Tab(Person(school))
    numbers = [tab.join(school.code, "ANA", "returning")["number"] for tab in (back, impostor)]
    school.deliver()
    assert desk.data["page"]["claims"] == [{"name": "Ana", "number": n} for n in numbers]
    assert "go" not in str(back.said)
    with pytest.raises(Error, match=NOT_A_TEACHER):
        school.learner("Bo").call("vouch", code=school.code, number=numbers[1], known=True)

    desk.handle({"do": "vouch", "data": numbers[0]})
    school.deliver()
    assert back.follow()["assignments"][0]["done"] == 1
    assert back.home() == ("Ana", 1)
    assert "not reconnected" in impostor.follow()["ended"]
    assert impostor.home() == ("First learner", 0)
    assert (grid(school), desk.data["page"]["claims"]) == ({"Ana": 1, "Bo": 0}, [])


def test_a_reconnected_record_carries_no_teachers_rights(school):
    colleague = school.learner("Trying it")
    colleague.call("sign_in", secret=school.service.teachers.secret)
    tab = Tab(Person(school))
    number = tab.join(school.code, "Trying it", "returning")["number"]
    school.teacher.call("vouch", code=school.code, number=number, known=True)
    school.deliver()
    assert tab.follow()["me"] == "Trying it"
    assert tab.open("#/teach").data["page"]["classes"] is None


def test_under_a_hub_an_account_is_one_learner_and_a_record_moves_to_it(school, ana, monkeypatch):
    school.service = Service(Database(school.path), accounts=True)
    monkeypatch.setenv(ACCOUNT, "ana2")
    tab = Tab(Person(school))
    number = tab.join(school.code, "Ana", "returning")["number"]
    school.teacher.call("vouch", code=school.code, number=number, known=True)
    school.deliver()
    assert tab.follow()["assignments"][0]["done"] == 1
    members = Database(school.path).read("SELECT learner FROM members")
    assert members == [(account_key("ana2"),)]
    tab.join(school.code, "Bo", "new")
    assert "follows your account" in tab.problem
    assert (grid(school), tab.home()[0]) == ({"Ana": 1}, None)


def test_under_a_hub_a_seat_at_the_classs_table_moves_with_the_record(school, ana, monkeypatch):
    school.service = Service(Database(school.path), accounts=True)
    monkeypatch.setattr(school.service.leading.learners, "includes", lambda *_: True)
    school.teacher.call("seat_class", code=school.code, ruleset="snowcrest", size=2)
    [table] = school.desk()["tables"]
    returning = Person(school)
    returning.call("ask_back", code=school.code, name="Ana")
    number = returning.call("claim", code=school.code)["number"]
    school.teacher.call("vouch", code=school.code, number=number, known=True)
    assert returning.call("table", code=table["code"])["seat"] == 0


def test_a_game_in_play_is_replaced_only_by_someone_who_was_asked(school):
    tab = Tab(Person(school))
    tab.open("#/snowcrest/play")
    choice = {"ruleset": "snowcrest", "seats": ["person", "random"], "options": {}}
    for data in (choice, choice, choice | {"replace": True}):
        tab.visit.handle({"do": "start", "learner": tab.key, "address": "", "data": data})
    assert [list(said) for said in tab.heard] == [["go"], ["problem"], ["go"]]


def test_an_address_with_a_huge_number_gets_a_message_on_every_route(school):
    tab = Tab(Person(school))
    for route in [*_ELSEWHERE, *(f"snowcrest/{word}" for word in _PAGES)]:
        tab.open(f"#/{route}/{'9' * 5000}.x")
        assert "far too long" in tab.visit.page["data"]["problem"]
