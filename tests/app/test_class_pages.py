"""The pages of a class and of a shared table, as visits that talk to one room service."""

import pytest

from snowtutor import Error
from snowtutor.app.rooms import client
from snowtutor.app.rooms.teachers import NOT_A_TEACHER, SECRET_SETTING
from snowtutor.app.store.database import Database
from snowtutor.app.store.games import StoredGame
from snowtutor.app.visit import Visit
from snowtutor.games.snowcrest.rules.rules import REST
from tests.app.test_rooms import LESSON, Person, School, SharedGame
from tests.tutor.tables import send, tap

STEP = f"{LESSON['address']}/1"
GAME = "#/snowcrest/present/game/snowcrest/2/1"


class Network(School):
    """Carries the kernels' calls with no socket, and their watches with no task."""

    away = False

    def __init__(self, path, monkeypatch):
        super().__init__(path)
        self.watches = {}
        monkeypatch.setenv(client.SERVICE_URL, "http://127.0.0.1/rooms")
        monkeypatch.setattr(client.Rooms, "exchange", lambda *call: self.carry(*call))
        monkeypatch.setattr(client.Watch, "__init__", lambda *call, **_: self.watch(*call))
        monkeypatch.setattr(client.Watch, "stop", lambda watch: self.watches.pop(watch))

    def carry(self, rooms, _connection, action, data):
        if self.away:
            raise client.Away("The class service is not answering.")
        person = Person(self)
        person.key = rooms.learner
        return self.service.answer(person.request(action, **data))

    def watch(self, watch, rooms, action, code, deliver):
        self.watches[watch] = lambda: deliver(self.carry(rooms, None, action, {"code": code}))

    def deliver(self):
        for hear in list(self.watches.values()):
            hear()


class Tab:
    def __init__(self, person):
        self.key, self.heard = person.key, []
        self.visit = Visit(Database(person.school.path))
        self.visit.send = self.heard.append

    def open(self, address):
        self.visit.handle({"do": "open", "learner": self.key, "address": address})
        return self.visit.widget


@pytest.fixture
def school(tmp_path, monkeypatch):
    return Network(tmp_path / "snowtutor.db", monkeypatch)


def finish(board):
    assert tap(board.session, board.session.task.solution)["task"]["status"] == "won"


def steps_done(school):
    return school.desk()["learners"][0]["done"]


def test_follow_me_leads_the_class_whose_desk_this_teacher_opened_last(school):
    tab = Tab(school.teacher)
    tab.open(f"#/teach/{school.code}")
    school.teacher.call("open_class", name="A colleague's")
    tab.open(GAME).handle({"do": "follow"})
    assert school.desk()["mode"] == "follow"


def test_a_hand_that_the_teacher_hides_is_not_sent_to_the_class(school):
    projector, ana = Tab(school.teacher).open(GAME), school.learner("Ana")
    card = projector.child.frame["view"]["players"][0]["hand"][0]
    projector.handle({"do": "follow"})
    send(projector.child.session, "mark", f"1 {card}")
    assert card in str(ana.call("stage", code=school.code))
    projector.handle({"do": "set", "data": {"hand": "none"}})
    assert card not in str(ana.call("stage", code=school.code)).lower()


def test_a_teacher_who_joined_their_own_class_stays_at_the_projector(school):
    school.teacher.call("join", code=school.code, name="Trying it")
    projector, other = Tab(school.teacher), Tab(school.teacher)
    other.open("#/")
    projector.open(GAME).handle({"do": "follow"})
    school.deliver()
    assert (projector.heard, other.heard) == ([], [{"call": f"#/class/{school.code}"}])


def test_work_counts_in_the_class_whose_page_was_opened_last(school):
    school.teacher.call("assign", code=school.code, assignment=LESSON)
    ana = school.learner("Ana")
    ana.call("join", code=school.teacher.call("open_class", name="Club"), name="Ana")
    Tab(ana).open(f"#/class/{school.code}")
    finish(Tab(ana).open(STEP))
    assert steps_done(school) == [1]


@pytest.mark.parametrize("known", [True, False])
def test_a_moment_without_the_service_does_not_part_a_learner_from_the_class(school, known):
    school.teacher.call("assign", code=school.code, assignment=LESSON)
    tab = Tab(school.learner("Ana"))
    if known:
        tab.open("#/")
    school.away = True
    tab.open("#/")
    school.away = False
    finish(tab.open(STEP))
    assert steps_done(school) == [1]


def test_drills_count_in_the_teachers_grid(school):
    address = "#/snowcrest/drills/rest"
    desk = Tab(school.teacher).open(f"#/teach/{school.code}")
    items = [item for game in desk.data["page"]["games"] for item in game["items"]]
    desk.handle({"do": "assign", "data": next(one for one in items if one["address"] == address)})
    tab = Tab(school.learner("Ana"))

    def answer(place, *, rightly):
        table = tab.open(place).session
        choices = [one for one in table.task.choices if (one == table.task.right) == rightly]
        send(table, "answer", choices[0])
        school.deliver()
        return desk.data["page"]["learners"][0]["done"]

    assert answer(f"{address}/1", rightly=False) == [0]
    [hardest] = desk.data["page"]["hardest"]
    assert (hardest["title"], hardest["times"]) == (REST.title, 1)
    assert Tab(school.teacher).open(hardest["href"]).child.session.task.text
    assert answer(f"{address}/2", rightly=True) == [1]
    assert answer(f"{address}/2", rightly=True) == [1]  # the same drill again
    assert answer(address, rightly=True) == [2]
    assert school.teacher.call("export", code=school.code)[1] == ["Ana", 2, 1, REST.title]


def test_a_position_from_the_editor_is_assigned_solved_and_taken_back(school):
    bench = Tab(school.teacher).open("#/snowcrest/editor")
    bench.handle({"do": "answer", "data": {"part": "aim", "label": "Goal", "answer": "barley"}})
    bench.handle({"do": "write", "data": ["title", "Harvest"]})
    bench.handle({"do": "open", "data": ["share"]})
    [offered] = bench.data["page"]["classes"]
    bench.handle({"do": "assign", "data": offered["code"]})
    bench.handle({"do": "clear"})  # the class keeps the version that it was given

    tab = Tab(school.learner("Ana"))
    [work] = tab.open(f"#/class/{school.code}").data["page"]["assignments"]
    assert (work["title"], work["done"]) == ("Harvest", 0)
    assert (
        tap(tab.open(work["address"]).session, "activate a1; side left")["task"]["status"] == "won"
    )
    assert steps_done(school) == [1]

    desk = Tab(school.teacher).open(f"#/teach/{school.code}")
    assert desk.data["page"]["games"][0]["items"][0]["address"] == work["address"]
    desk.handle({"do": "unassign", "data": work["address"]})
    assert school.desk()["assignments"] == []


def test_only_a_teacher_assigns_a_position(school):
    bench = Tab(school.learner("Ana")).open("#/snowcrest/editor")
    bench.handle({"do": "open", "data": ["share"]})
    assert bench.data["page"]["classes"] == []
    bench.handle({"do": "assign", "data": school.code})
    assert (bench.data["page"]["problem"], school.desk()["assignments"]) == (NOT_A_TEACHER, [])


def test_a_question_on_the_board_takes_no_words_of_a_learners_own(school):
    tab = Tab(school.learner("Ana"))
    Tab(school.teacher).open(GAME).handle({"do": "ask"})
    tab.open(f"#/class/{school.code}").handle({"do": "answer", "data": "Rude words"})
    assert school.teacher.call("lectern", code=school.code)["answers"] == []


def test_the_teacher_waits_for_no_answer_from_someone_who_has_left(school):
    school.learner("Ana")
    school.learner("Bo").call("leave", code=school.code)
    assert school.teacher.call("lectern", code=school.code)["learners"] == 1


@pytest.mark.parametrize("page", ["class", "table", "companion"])
def test_an_address_does_not_tell_whether_a_code_is_in_use(school, page):
    codes = {"class": school.code, "table": SharedGame(school).code}
    codes["companion"] = school.service.register.open("companion", "Snowcrest", {}).code
    tab, said = Tab(Person(school)), []
    for code in (codes[page], "WRONGG"):
        tab.open(f"#/{page}/{code}")
        said.append(tab.visit.page["data"]["problem"])
    assert said[0] == said[1]


@pytest.mark.parametrize("secret", ["q7/Zk+w==", "snow day #1", "100%25"])
def test_a_chosen_secret_may_hold_any_sign(school, monkeypatch, secret):
    monkeypatch.setenv(SECRET_SETTING, secret)
    school.restart()
    link = school.service.teachers.address
    assert Tab(Person(school)).open(link).data["page"]["classes"]
    for pasted in (secret, f"http://127.0.0.1:8866/{link} "):
        page = Tab(Person(school)).open("#/teach")
        page.handle({"do": "sign-in", "data": pasted})
        assert page.data["page"]["classes"]


def test_an_address_that_is_too_long_gets_a_message(school):
    tab, address = Tab(Person(school)), "#/snowcrest/position/" + "x" * 9000
    tab.open(address)
    assert (tab.visit.page["kind"], tab.visit.page["asked"]) == ("problem", address)


def test_a_shared_board_is_answered_even_when_the_service_is_not(school):
    """The browser asks for a bot's next move only after a frame, so silence would stop the game."""
    shared = SharedGame(school)
    screen = Tab(shared.host).open(f"#/table/{shared.code}").child
    before = screen.frame
    school.away = True
    screen._handle_custom_msg({"do": "tick", "position": before["position"]}, [])
    assert screen.frame["revision"] > before["revision"]


def test_a_shared_move_that_cannot_be_stored_is_taken_back_with_the_reason(school, monkeypatch):
    def full(*_):
        raise Error("The disk is full.")

    shared = SharedGame(school)
    before = shared.frame(shared.host)
    monkeypatch.setattr(StoredGame, "keep", full)
    after = shared.act(shared.host, "move", "activate a1")
    assert (after["view"], after["notice"]) == (before["view"], "The disk is full.")


def test_a_lost_step_is_not_missed_again_by_reloading_it(school):
    ana, step = school.learner("Ana"), f"{LESSON['address']}/2"
    table = Tab(ana).open(step).session
    assert tap(table, "activate c1; side right")["task"]["status"] == "lost"
    [before] = school.desk()["hardest"]
    send(Tab(ana).open(step).session, "hint")
    assert school.desk()["hardest"] == [before]
