"""The room service: who may do what, its limits, and what it remembers."""

import asyncio
import http.client
import json
import threading
from itertools import count

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snowtutor import Error
from snowtutor.app.rooms import codes, learning
from snowtutor.app.rooms.leading import Leading
from snowtutor.app.rooms.protocol import Call
from snowtutor.app.rooms.seating import Seating
from snowtutor.app.rooms.service import Service
from snowtutor.app.rooms.teachers import NOT_A_TEACHER, SECRET_SETTING
from snowtutor.app.rooms.teaching import Teaching
from snowtutor.app.rooms.thinkers import DistantBot
from snowtutor.app.store.database import Database
from snowtutor.engine.saves import to_save
from tests.playing import arranged
from tests.spoiling import seeded, spoiled

LESSON = {"address": "#/snowcrest/lessons/first-moves", "title": "First moves", "steps": 5}
SLIP = {"rule": "snowcrest.rest.forced", "title": "When you Rest", "line": ""}
_keys = count(1)


class School:
    def __init__(self, path):
        self.path = path
        self.restart()
        self.teacher = Person(self)
        self.teacher.call("sign_in", secret=self.service.teachers.secret)
        self.code = self.teacher.call("open_class", name="Year 9")

    def restart(self):
        self.service = Service(Database(self.path))

    def learner(self, name, code=None):
        person = Person(self)
        person.call("join", code=code or self.code, name=name)
        return person

    def desk(self):
        return self.teacher.call("desk", code=self.code)


class Person:
    def __init__(self, school):
        self.school = school
        self.key = self.visit = f"{next(_keys):032x}"

    def request(self, action, since=None, **data):
        return Call(action, self.key, self.visit, msgspec.to_builtins(data), since)

    def call(self, action, **data):
        reply = self.school.service.answer(self.request(action, **data))
        if reply.problem:
            raise Error(reply.problem)
        return reply.data

    def work(self, step, **news):
        place = {"work": LESSON["address"], "place": f"{LESSON['address']}/{step}", "title": "?"}
        self.call("report", code=self.school.code, **place, **news)


@pytest.fixture
def school(tmp_path):
    return School(tmp_path / "snowtutor.db")


def test_every_teachers_action_needs_the_secret(school):
    learner = school.learner("Ana")
    with pytest.raises(Error, match="not the teacher's secret"):
        learner.call("sign_in", secret="guess")
    names = {*vars(Teaching), *vars(Leading), *vars(Seating)} - {"counting", "overview", "unseat"}
    for action in (name for name in names if not name.startswith("_")):
        with pytest.raises(Error, match=NOT_A_TEACHER):
            learner.call(action, code=school.code)


def test_a_new_secret_signs_teachers_out(school, monkeypatch):
    monkeypatch.setenv(SECRET_SETTING, "another")
    school.restart()
    with pytest.raises(Error, match=NOT_A_TEACHER):
        school.desk()


def test_a_learner_sees_no_one_elses_answer_or_results(school):
    ana, bo = school.learner("Ana"), school.learner("Bo")
    school.teacher.call("assign", code=school.code, assignment=LESSON)
    school.teacher.call("lead", code=school.code, mode="ask", stage={"right": "Seven"})
    ana.work(1, done=True)
    ana.call("answer", code=school.code, asked=1, answer="Twelve")
    seen = bo.call("stage", code=school.code)
    assert seen["assignments"][0]["done"] == 0
    assert not any(word in json.dumps(seen) for word in ("Ana", "Twelve", "Seven", ana.key))
    school.teacher.call("reveal", code=school.code)
    seen = bo.call("stage", code=school.code)
    assert seen["answers"] == [{"answer": "Twelve", "count": 1}]
    assert "Ana" not in json.dumps(seen)
    with pytest.raises(Error, match="question is closed"):
        bo.call("answer", code=school.code, asked=1, answer="Seven")


def test_only_a_member_sees_the_class(school):
    with pytest.raises(Error, match="not in this room"):
        Person(school).call("stage", code=school.code)


def test_the_grid_shows_who_is_stuck_and_ranks_the_rules(school):
    ana, bo = school.learner("Ana"), school.learner("Bo")
    school.teacher.call("assign", code=school.code, assignment=LESSON)
    for _ in range(3):
        ana.work(2, slip=SLIP | {"rule": "snowcrest.pay.gold", "title": "Gold is wild"})
    for learner in (ana, bo):
        learner.work(2, slip=SLIP)
    for _ in range(2):
        bo.work(2, done=True)
    school.restart()
    desk = school.desk()
    assert [(one["stuck"], one["done"]) for one in desk["learners"]] == [(True, [0]), (False, [1])]
    assert [(rule["title"], rule["learners"], rule["times"]) for rule in desk["hardest"]] == [
        ("When you Rest", 2, 2),
        ("Gold is wild", 1, 3),
    ]


def test_a_teacher_renames_removes_and_deletes_with_the_data(school):
    ana, bo = school.learner("Ana"), school.learner("Bo")
    ana.work(1, slip=SLIP)
    first, second = (one["id"] for one in school.desk()["learners"])
    school.teacher.call("rename", code=school.code, member=first, name=" Ana  B ")
    school.teacher.call("remove", code=school.code, member=second)
    assert [one["name"] for one in school.desk()["learners"]] == ["Ana B"]
    assert bo.call("rooms") == []
    school.teacher.call("delete_class", code=school.code)
    for table in ("rooms", "members", "results", "slips"):
        assert Database(school.path).read(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize(
    ("name", "message"),
    [(" ", "type a name"), ("x" * 31, "30 letters"), ("ANA", "already called"), ("a\x07", "shown")],
)
def test_a_name_that_will_not_do_says_why(school, name, message):
    school.learner("Ana")
    with pytest.raises(Error, match=message):
        school.learner(name)


def test_a_full_class_says_so_but_lets_its_own_back_in(school, monkeypatch):
    monkeypatch.setattr(learning, "LARGEST_CLASS", 1)
    ana = school.learner("Ana")
    with pytest.raises(Error, match="class is full"):
        school.learner("Bo")
    ana.call("join", code=school.code, name="Ana")


def guess(person, times):
    for _ in range(times):
        with pytest.raises(Error, match="No class or table has that code"):
            person.call("join", code="WRONG", name="X")


def test_wrong_codes_stop_the_guesser_and_nobody_else(school):
    guesser = Person(school)
    guess(guesser, codes.MOST_WRONG_EACH)
    guesser.key = "f" * 32  # a browser can change its key, but not its kernel
    with pytest.raises(Error, match="Too many wrong codes"):
        guesser.call("join", code=school.code, name="X")
    for number in range(30):
        learner = Person(school)
        guess(learner, 2)
        learner.call("join", code=school.code, name=f"Learner {number}")


def test_a_flood_of_guesses_pauses_codes_but_not_links(school):
    for _ in range(codes.MOST_WRONG_IN_ALL):
        guess(Person(school), 1)
    with pytest.raises(Error, match="Scan the QR code"):
        school.learner("Ana")
    school.learner("Ana", school.desk()["join"].split("/")[-1])


def test_wrong_codes_are_forgotten_after_a_minute():
    now = [0.0]
    guesses = codes.Guesses(lambda: now[0])
    for _ in range(codes.MOST_WRONG_EACH):
        guesses.missed("key", "visit")
    with pytest.raises(Error):
        guesses.allow("key", "visit")
    now[0] = 61
    guesses.allow("key", "visit")


def test_a_waiting_learner_hears_the_teacher(school):
    ana = school.learner("Ana")

    async def listen():
        stamp = school.service.answer(ana.request("stage", code=school.code)).stamp
        request = ana.request("stage", stamp, code=school.code)
        waiting = asyncio.create_task(school.service.answer_when_changed(request))
        await asyncio.sleep(0)
        assert not waiting.done()
        school.teacher.call("lead", code=school.code, mode="follow", stage={"text": "Look"})
        return (await waiting).data["stage"]

    assert asyncio.run(listen()) == {"text": "Look"}


class SharedGame:
    def __init__(self, school):
        game = arranged("snowcrest", {"hand": "elder", "rivals": [{"hand": "merchant"}]})
        self.host = Person(school)
        self.code = self.host.call("open_table", save=to_save(game), seats=["person", "guest"])
        self.guest = school.learner("Dee", self.code)

    def frame(self, person):
        return person.call("table", code=self.code)["frame"]

    def act(self, person, action, what="", position=None):
        position = self.frame(person)["position"] if position is None else position
        command = {"do": action, "what": what, "position": position}
        return person.call("act", code=self.code, command=command)["frame"]


@pytest.fixture
def shared(school):
    return SharedGame(school)


def test_each_device_gets_only_its_own_seat(school, shared):
    assert "merchant" not in json.dumps(shared.frame(shared.host))
    assert "elder" not in json.dumps(shared.frame(shared.guest))
    with pytest.raises(Error, match="not in this room"):
        shared.frame(Person(school))
    with pytest.raises(Error, match="Every seat"):
        school.learner("Eve", shared.code)


def test_nobody_moves_or_undoes_for_another_seat(shared):
    assert shared.act(shared.guest, "move", "activate a1")["notice"].startswith("Wait a moment")
    shared.act(shared.host, "move", "activate a1")
    before = shared.act(shared.host, "move", "side left")["view"]
    for action in ("undo", "cover", "reveal", "tick"):
        assert shared.act(shared.guest, action)["seat"] == 1
    assert shared.frame(shared.host)["view"] == before


def test_of_two_moves_on_one_position_only_the_first_is_made(shared):
    seen = shared.frame(shared.host)["position"]
    first = shared.act(shared.host, "move", "activate a1", seen)
    assert shared.act(shared.host, "move", "side left", seen)["view"] == first["view"]


def test_a_shared_game_outlasts_the_service(school, shared):
    first = shared.frame(shared.host)["position"]
    before = shared.act(shared.host, "move", "activate a1")
    school.restart()
    after = shared.act(shared.host, "move", "side left", first)
    assert (after["view"], after["undo"]) == (before["view"], "Activate the Herder")


def test_a_curse_reaches_a_rival_out_of_turn(school):
    position = {"juniper": 1, "forest": "snow-fox", "rivals": [{"tokens": "3 barley"}]}
    shared = SharedGame(school)
    save = to_save(arranged("snowcrest", position))
    shared.code = shared.host.call("open_table", save=save, seats=["person", "guest"])
    shared.guest = school.learner("Dee", shared.code)
    for move in ("activate a3", "side left", "omen"):
        shared.act(shared.host, "move", move)
    assert {one["move"] for one in shared.frame(shared.guest)["moves"]} == {"offer", "omen"}
    assert shared.frame(shared.host)["prompt"] == "Dee is playing…"


def test_only_the_host_fills_the_empty_seats_with_bots(school):
    host, save = Person(school), to_save(arranged("snowcrest", {}, players=3))
    code = host.call("open_table", save=save, seats=["person", "guest", "guest"])
    with pytest.raises(Error, match="Only the table's host"):
        school.learner("Dee", code).call("fill_seats", code=code)
    host.call("fill_seats", code=code)
    assert host.call("table", code=code)["seats"] == ["Red", "Dee", "Steady bot"]


@pytest.mark.parametrize("undone", [False, True])
def test_a_thinking_bot_holds_nobody_up_and_moves_only_where_it_thought(
    school, monkeypatch, undone
):
    shared, save = SharedGame(school), to_save(arranged("snowcrest", {}, players=3))
    shared.code = shared.host.call("open_table", save=save, seats=["person", "coach", "guest"])
    shared.guest = school.learner("Dee", shared.code)
    for move in ("activate a1", "side left"):
        shared.act(shared.host, "move", move)
    thinking, may_finish, thoughts = threading.Event(), threading.Event(), []

    def ponder(_bot, game, moves):
        assert threading.current_thread() is not threading.main_thread()
        thoughts.append(len(game.history))
        thinking.set()
        assert may_finish.wait(60)  # patience, should the test fail
        return moves[0]

    def tick(person):
        command = {"do": "tick", "position": shared.frame(person)["position"]}
        request = person.request("act", code=shared.code, command=command)
        return school.service.answer_when_changed(request)

    async def meanwhile():
        await asyncio.to_thread(thinking.wait, 60)
        reply = await school.service.answer_when_changed(school.teacher.request("classes"))
        assert reply.data and shared.frame(shared.guest)["toAct"] == 1
        if undone:
            shared.act(shared.host, "undo")
        may_finish.set()

    async def all_at_once():
        await asyncio.gather(tick(shared.host), tick(shared.guest), meanwhile())

    monkeypatch.setattr(DistantBot, "_among", ponder)
    asyncio.run(all_at_once())
    assert len(thoughts) == len(set(thoughts)) > 0  # two devices asked, and it thought once
    shown = shared.frame(shared.guest)
    assert shown["toAct"] == (0 if undone else 2)
    school.restart()
    assert shared.frame(shared.guest)["view"] == shown["view"]


@seeded(200)
@given(st.data())
def test_a_spoiled_call_gets_an_answer(school, data):
    code = school.code
    action, sent = data.draw(
        st.sampled_from(
            [
                ("join", {"code": code, "name": "Ana"}),
                ("assign", {"code": code, "assignment": LESSON}),
                ("rename", {"code": code, "member": 1, "name": "Bo"}),
                ("remove", {"code": code, "member": 7}),
                ("answer", {"code": code, "asked": 0, "answer": "Two"}),
                ("give_seat", {"code": code, "seat": 1, "sitter": None, "bot": True}),
                ("vouch", {"code": code, "number": 1234, "known": True}),
                ("ask_back", {"code": code, "name": "Ana"}),
                ("open_table", {"save": {}, "seats": ["person"]}),
            ]
        )
    )
    request = Call(action, school.teacher.key, "visit", data.draw(spoiled(sent)))
    try:
        call = msgspec.json.decode(msgspec.json.encode(request), type=Call)
    except (ValueError, OverflowError):
        return  # the handler never lets it through
    assert msgspec.json.encode(school.service.answer(call))


def test_the_service_answers_no_browser(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    body = json.dumps({"action": "rooms", "learner": "a" * 32, "visit": "x"})
    connection.request("POST", "/rooms", body, {"Authorization": "token guess"})
    assert connection.getresponse().status == 403
