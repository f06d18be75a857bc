"""A teacher's lesson from start to end: the clicker's loop, and where it leaves the learners."""

import asyncio

import pytest
from msgspec.structs import replace

from snowtutor import Error
from snowtutor.app.rooms import client
from snowtutor.app.rooms.presence import Presence
from snowtutor.app.routes.page import Learner
from snowtutor.app.routes.reference.house_rules import open_rulings
from snowtutor.app.routes.reference.own_pack import store_pack
from snowtutor.app.store.database import Database
from snowtutor.app.store.games import StoredGame
from snowtutor.app.store.importing import import_progress
from snowtutor.app.store.transfer import export_progress
from snowtutor.shelf import find_ruleset, ruleset_ids, title_of, titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.notebooks import demos
from snowtutor.tutor.tasks import Question
from tests.app.test_class_pages import GAME, Tab, finish, school  # noqa: F401
from tests.app.test_rooms import LESSON, Person, School
from tests.tutor.tables import tap
from tests.tutor.test_drills import answer

# ruff: noqa: F811

PRESENT = "#/snowcrest/present"
STEP = f"{PRESENT}/lessons/first-moves/2"
QUESTION = f"{PRESENT}/demos/snowcrest/4"


class Browser(Tab):
    """A tab that goes wherever its page or its class sends it."""

    def open(self, address):
        page = super().open(address)
        self.address = self.visit.page["address"] or address
        if page:
            page.send = self.heard.append
        return page

    def obey(self):
        while self.heard:
            message = self.heard.pop(0)
            if address := message.get("go") or message.get("call"):
                self.open(address)

    def press(self, action, data=None):
        self.visit.widget.handle({"do": action, "data": data})
        self.obey()
        return self.page

    @property
    def page(self):
        return self.visit.widget.data["page"]

    @property
    def frame(self):
        return self.visit.widget.child.frame

    @property
    def table(self):
        return self.visit.widget.child.session


class Lesson:
    def __init__(self, school, *names):
        self.school, self.teacher = school, Browser(school.teacher)
        self.people = [school.learner(name) for name in names]
        self.phones = [Browser(person) for person in self.people]
        for phone in self.phones:
            phone.open(f"#/class/{school.code}")
        self.settle()

    def present(self, address):
        self.teacher.open(f"{address}/~class")
        self.settle()

    def press(self, action="forward", data=None):
        self.teacher.press(action, data)
        self.settle()
        return self.teacher.page

    def settle(self):
        for _ in range(2):  # a page that opens begins to watch
            for watch in list(self.school.watches):
                self.school.watches.get(watch, lambda: None)()
            for tab in (self.teacher, *self.phones):
                tab.obey()


@pytest.fixture
def lesson(school, monkeypatch):
    monkeypatch.setattr(Presence, "includes", lambda *_: True)
    return Lesson(school, "Ana", "Bo")


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_the_clicker_alone_runs_each_demo_and_the_phones_keep_step(lesson, title):
    teacher, [ana, _] = lesson.teacher, lesson.phones
    for book in demos(title.id):
        lesson.present(f"#/{title.id}/present/demos/{book.slug}")
        beats = []
        while "present" in teacher.address:
            page = teacher.page
            assert len(beats) < 60
            beats.append(page["forward"])
            if ana.page["mode"] == "follow":
                assert ana.frame["view"] == teacher.frame["view"] and ana.frame["watching"]
                assert not ana.frame["prompt"].lower().startswith("you")
                assert ana.page["answers"] is None and page["lectern"]["answers"] == []
            elif page["forward"] == "Reveal":
                assert page["right"] is None and ana.page["stage"]["right"] is None
                ana.press("answer", page["choices"][0])
            else:
                assert page["right"] == ana.page["stage"]["right"] == teacher.table.task.right
            lesson.press()
        questions = sum(isinstance(task, Question) for task in book.tasks.values())
        assert beats.count("Ask the class") == beats.count("Reveal") == questions
        assert (beats.count("Move on"), beats[-1]) == (len(book.tasks) - 1, "The end")
        assert ana.page["mode"] == "free"


def test_a_lessons_step_is_asked_revealed_played_and_left(lesson):
    ana, bo = lesson.phones
    lesson.present(STEP)
    assert lesson.press()["forward"] == "Reveal"
    tap(bo.table, "activate b2")
    page = lesson.press()
    assert page["lectern"]["right"] == "Activate the Herder → Gain 2 barley"  # nobody found it
    assert (bo.page["right"], ana.page["right"]) == (False, None)
    assert ana.frame["watching"] and not ana.frame["moves"]
    lesson.press()
    assert bo.page["mode"] == "follow" and bo.frame["view"] == lesson.teacher.frame["view"]


@pytest.mark.parametrize("address", [STEP, QUESTION, f"{PRESENT}/drills/place/1"])
@pytest.mark.parametrize("revealed", [False, True])
def test_moving_on_clears_the_question_but_a_reload_does_not(lesson, address, revealed):
    ana = lesson.phones[0]
    lesson.present(address)
    for _ in range(1 + revealed):
        lesson.press()
    lesson.teacher.open(lesson.teacher.address)
    lesson.settle()
    assert (ana.page["mode"], ana.page["answers"] is not None) == ("ask", revealed)
    page = lesson.press("next")
    assert (ana.page["mode"], ana.page["stage"]["text"]) == ("follow", page["caption"])


def pick_drills():
    for title in titles():
        for kind in kinds_of(title):
            seed = next((seed for seed in range(1, 5) if kind.drill(seed).pieces), None)
            if seed:
                yield f"#/{title.id}/present/drills/{kind.id}/{seed}"


def pick(phone, action, what=""):
    screen = phone.visit.widget.child
    screen._handle_custom_msg({"do": action, "what": what, "position": 0}, [])
    return {one["id"] for one in phone.frame["drill"]["pieces"] if one["picked"]}


def test_a_drill_that_says_tap_is_answered_by_tapping(lesson):
    addresses = list(pick_drills())
    assert len(addresses) >= 4
    for address in addresses:
        lesson.present(address)
        lesson.press()
        (ana, bo), drill = lesson.phones, lesson.teacher.table.task
        right = {one.id for one in drill.pieces if one.right}
        wrong = next((one.id for one in drill.pieces if not one.right), drill.pieces[0].id)
        assert ana.page["stage"]["choices"] is None
        assert {one["right"] for one in ana.frame["drill"]["pieces"]} == {None}
        for piece in (wrong, *([] if drill.single else [wrong]), *right, "no such piece"):
            pick(ana, "pick", piece)
        assert pick(ana, "check") == right
        pick(bo, "pick", wrong)
        pick(bo, "check")
        ana.open(ana.address)
        lesson.press()
        assert ana.page["answer"] == ana.page["stage"]["right"] != bo.page["answer"]
        assert all(one["picked"] == one["right"] for one in ana.frame["drill"]["pieces"])
        assert pick(bo, "pick", wrong) == {wrong}  # too late


def test_picks_count_only_while_they_are_handed_in(lesson):
    ana = lesson.phones[0]
    lesson.present(next(pick_drills()))
    lesson.press()
    piece = lesson.teacher.table.task.pieces[0]
    for action, given in (("pick", None), ("check", piece.label), ("pick", None)):
        pick(ana, action, piece.id)
        assert lesson.people[0].call("stage", code=lesson.school.code)["answer"] == given


def test_asking_again_takes_one_press_and_hides_the_answer_again(lesson):
    lesson.present(QUESTION)
    for _ in range(3):
        lesson.press()
    page = lesson.press("ask")
    assert (page["right"], page["ending"], page["forward"]) == (None, "", "Reveal")
    assert lesson.phones[0].page["mode"] == "ask"


def test_stepping_back_withdraws_a_question_unless_answers_would_be_lost(lesson):
    ana = lesson.phones[0]
    lesson.present(QUESTION)
    lesson.press()
    assert lesson.press("back")["forward"] == "Ask the class"
    lesson.press()
    ana.press("answer", "5")
    assert lesson.press("back")["lectern"]["answers"] == [{"answer": "5", "count": 1}]


def test_a_step_is_asked_from_its_own_position_unless_in_a_what_if(lesson):
    ana, teacher = lesson.phones[0], lesson.teacher
    lesson.present(STEP)
    start = teacher.frame["view"]
    tap(teacher.table, "activate a1; side left")
    page = lesson.press("ask")
    assert ana.frame["view"] == teacher.frame["view"] == start and not page["ending"]
    lesson.press("what-if")
    tap(teacher.table, "activate a1")
    lesson.press("ask")
    assert ana.frame["view"] == teacher.frame["view"] != start


def test_the_clicker_gives_out_no_hidden_hand_and_hiding_one_reaches_an_open_question(lesson):
    ana = lesson.phones[0]
    lesson.present(QUESTION)
    lesson.press()
    lesson.press("set", {"hand": "none"})
    assert ana.frame["handsHidden"] and ana.page["mode"] == "ask"
    lesson.present(STEP)
    lesson.press()
    assert ana.frame["handsHidden"] and ana.page["mode"] == "follow"


@pytest.mark.parametrize("action", ["forward", "rejoin"])
def test_after_another_move_there_is_a_way_back_to_the_line(school, action):
    teacher = Browser(school.teacher)
    teacher.open(STEP)
    start = teacher.frame["view"]
    tap(teacher.table, "activate c1; side right")
    teacher.open(teacher.address)
    assert teacher.page["forward"] == "Back to the lesson" and teacher.page["offLine"]
    assert not teacher.press(action)["offLine"] and teacher.frame["view"] == start


@pytest.mark.parametrize("begin", [("what-if",), ("draw", ["Red's deck", "Elder"])])
def test_a_what_if_survives_the_clicker_and_a_reload(school, begin):
    teacher = Browser(school.teacher)
    teacher.open(STEP)
    start, address = teacher.frame["view"], teacher.address
    teacher.press(*begin)
    teacher.open(address)
    for _ in range(5):
        seen = teacher.frame["view"]
        assert teacher.press("forward")["whatIf"] and teacher.frame["view"] != seen
    seen = teacher.frame["view"]
    teacher.open(teacher.address)
    assert (teacher.address, teacher.page["whatIf"], teacher.frame["view"]) == (address, True, seen)
    database = Database(school.path)
    import_progress(database, "f" * 32, export_progress(database, teacher.key))
    assert not teacher.press("what-if")["whatIf"] and teacher.frame["view"] == start


def test_the_presenter_needs_no_room_service(tmp_path, monkeypatch):
    monkeypatch.delenv(client.SERVICE_URL, raising=False)
    teacher = Browser(Person(School(tmp_path / "snowtutor.db")))
    teacher.open(QUESTION)
    assert teacher.page["forward"] == "Reveal" and teacher.press("forward")["right"] == "5"
    for _ in range(20):
        if "present" in teacher.address:
            teacher.press("forward")
    assert teacher.address == "#/teach"


def test_only_the_desks_links_call_the_class(lesson, school):
    for address, mode in (("#/teach", "free"), (f"#/teach/{school.code}", "follow")):
        lesson.teacher.open(address)
        lesson.teacher.open(lesson.teacher.page["games"][0]["items"][0]["present"])
        assert school.desk()["mode"] == mode


def test_a_colleague_who_rehearses_neither_takes_nor_frees_the_class(lesson, school):
    lesson.present(STEP)
    colleague = Person(school)
    colleague.call("sign_in", secret=school.service.teachers.secret)
    tab = Browser(colleague)
    tab.open(GAME)
    tab.press("forward")
    tab.open("#/")
    lesson.settle()
    assert lesson.phones[0].frame["view"] == lesson.teacher.frame["view"]


@pytest.mark.parametrize("elsewhere", ["#/", "#/teach", "#/nowhere"])
def test_leaving_the_presenter_sends_learners_back_to_their_work(lesson, school, elsewhere):
    (ana, bo), work = lesson.phones, f"{LESSON['address']}/2"
    tap(ana.open(work).session, "activate a1")
    lesson.present(STEP)
    lesson.press("next")
    assert ana.page["mode"] == "follow"
    lesson.phones[0] = reloaded = Browser(lesson.people[0])
    reloaded.open(ana.address)
    lesson.teacher.open(elsewhere)
    lesson.settle()
    assert (reloaded.address, reloaded.visit.widget.session.line) == (work, "activate a1")
    assert (bo.address, bo.page["mode"]) == (f"#/class/{school.code}", "free")


def test_a_finished_assignment_leads_back_to_the_class(lesson, school):
    ana, back = lesson.phones[0], f"#/class/{school.code}"
    drills = {"address": "#/snowcrest/drills/rest", "title": "Rest", "steps": 2}
    for work in (LESSON | {"steps": 2}, drills):
        school.teacher.call("assign", code=school.code, assignment=work)
    ways = []
    for number in (2, 1, 1):
        board = ana.open(f"{LESSON['address']}/{number}")
        finish(board)
        ways.append(board.frame["onward"]["href"] == back)
    for seed in (1, 2):
        board = ana.open(f"{drills['address']}/{seed}")
        answer(board.session)
        ways.append(board.frame["onward"]["href"] == back)
    assert ways == [False, True, False, False, True]
    assert ana.open(f"{LESSON['address']}/5").frame["onward"]["href"] == back


@pytest.mark.parametrize("where", ["class", "lesson", "away"])
def test_a_removed_learner_is_told_once(lesson, school, where):
    ana = lesson.phones[0]
    if where == "lesson":
        ana.open(f"{LESSON['address']}/1")
    school.teacher.call("remove", code=school.code, member=school.desk()["learners"][0]["id"])
    if where == "away":
        lesson.phones[0] = ana = Browser(lesson.people[0])
        ana.open("#/")
    lesson.settle()
    assert ana.page == {"name": "Year 9"}
    ana.visit.widget.handle({"do": "accept"})
    again = Browser(lesson.people[0])
    again.open("#/")
    assert again.heard == []


def test_a_learner_who_leaves_is_not_told_of_a_removal(lesson):
    ana = lesson.phones[0]
    ana.visit.widget.handle({"do": "leave"})
    lesson.settle()
    assert ana.address == "#/"


def seat(school, ruleset="snowcrest", size=2):
    school.teacher.call("seat_class", code=school.code, ruleset=ruleset, size=size)
    return school.desk()["tables"]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_learner_gets_one_seat_at_tables_of_every_size(lesson, school, ruleset):
    for name in ("Cy", "Dee", "Eli"):
        school.learner(name)
    for size in find_ruleset(ruleset).players:
        tables = seat(school, ruleset, size)
        groups = [table["people"] for table in tables]
        assert sorted(name for group in groups for name in group) == [
            "Ana",
            "Bo",
            "Cy",
            "Dee",
            "Eli",
        ]
        assert size >= max(map(len, groups)) <= min(map(len, groups)) + 1
        assert all(school.teacher.call("table", code=one["code"])["frame"] for one in tables)
        school.teacher.call("close_tables", code=school.code)


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_tables_and_fresh_games_have_the_teachers_cards_and_house_rules(lesson, school, ruleset):
    teacher, title = Learner(Database(school.path), school.teacher.key), title_of(ruleset)
    rules = find_ruleset(ruleset)
    store_pack(teacher, title, "", replace(rules.practice_pack(), name="Our box"), [])
    rule, option = next(iter(open_rulings(title).items()))
    other = next(value for value in option.values if value != option.default)
    lesson.teacher.open(f"#/{title.id}/house-rules")
    lesson.teacher.press("choose", {"name": option.name, "value": other})

    def played_with(game):
        return game.state.pack.name == "Our box", getattr(game.state.options, option.name)

    lesson.teacher.open(f"#/teach/{school.code}")
    [offer] = [one for one in lesson.teacher.page["rulesets"] if one["id"] == ruleset]
    assert (offer["pack"], offer["houseRules"]) == ("Our box", [rule.title])
    for own in (True, False):
        [table] = lesson.press("seat", {"ruleset": ruleset, "size": 2, "own": own})["tables"]
        game, _ = StoredGame(teacher.database, table["code"], "shared").read()
        assert played_with(game) == (own, other)
        lesson.press("close-tables")
    lesson.present(f"#/{title.id}/present/game/{ruleset}/2/1")
    assert played_with(lesson.teacher.table.game) == (True, other)


def test_a_teacher_watches_a_table_without_a_seat_or_a_hand(lesson, school):
    [table] = seat(school)
    lesson.teacher.open(f"#/table/{table['code']}")
    lesson.settle()
    assert {phone.address for phone in lesson.phones} == {lesson.teacher.address}
    before = lesson.teacher.frame
    mover = lesson.people[before["names"][before["toAct"]] == "Bo"]
    offer = mover.call("table", code=table["code"])["frame"]["moves"][0]
    move = {"do": "move", "what": offer["move"], "position": before["position"]}
    with pytest.raises(Error, match="not in this room"):
        school.teacher.call("act", code=table["code"], command=move)
    mover.call("act", code=table["code"], command=move)
    lesson.settle()
    frame = lesson.teacher.frame
    assert frame["view"] != before["view"] and sorted(frame["names"]) == ["Ana", "Bo"]
    assert [player["hand"] for player in frame["view"]["players"]] == [None, None]
    for action, refusal in (("close_table", "host can"), ("take_over", "teacher is the host")):
        with pytest.raises(Error, match=refusal):
            mover.call(action, code=table["code"])
    with pytest.raises(Error, match="not in this room"):
        school.learner("Cy").call("table", code=table["code"])


def test_tables_wait_through_a_demo_take_latecomers_and_end_in_the_class(lesson, school):
    ana = lesson.phones[0]
    [table] = seat(school)
    lesson.settle()
    lesson.present(STEP)
    assert ana.page["mode"] == "follow"
    lesson.teacher.open("#/teach")
    lesson.settle()
    assert ana.address == f"#/table/{table['code']}"
    cy = school.learner("Cy")
    assert school.desk()["unseated"] == ["Cy"]
    assert cy.call("table", code=seat(school)[1]["code"])["seats"] == ["Cy", "Steady bot"]
    school.teacher.call("close_tables", code=school.code)
    lesson.settle()
    assert ana.address == f"#/class/{school.code}"


def test_a_phone_that_slept_while_its_table_closed_is_led_back_to_the_class(lesson, school):
    [table] = seat(school)
    school.teacher.call("close_tables", code=school.code)
    ways = []
    for person in (lesson.people[0], Person(school)):
        tab = Browser(person)
        tab.open(f"#/table/{table['code']}")
        ways.append(tab.visit.page["data"].get("onward", {}).get("href"))
    assert ways == [f"#/class/{school.code}", None]


def test_a_table_follows_a_renaming_a_removal_and_the_end_of_its_class(lesson, school):
    [table] = seat(school)
    ana, bo = (one["id"] for one in school.desk()["learners"])
    school.teacher.call("rename", code=school.code, member=ana, name="Anna")
    school.teacher.call("remove", code=school.code, member=bo)
    assert set(school.teacher.call("table", code=table["code"])["seats"]) == {"Anna", "Steady bot"}
    left = school.teacher.call("table", code=table["code"])
    place = left["seats"].index("Anna")
    last = {"seat": place, "sitter": left["sitters"][place], "bot": True}
    with pytest.raises(Error, match="at least one person"):
        school.teacher.call("give_seat", code=table["code"], **last)
    assert school.desk()["tables"][0]["people"] == ["Anna"]
    school.teacher.call("delete_class", code=school.code)
    database = Database(school.path)
    assert database.read("SELECT * FROM members") == []
    assert StoredGame(database, table["code"], "shared").status() is None


async def keep_waiting(school, person, action):
    """As a kernel's watch does."""
    stamp = None
    while True:
        request = person.request(action, stamp, code=school.code)
        stamp = (await school.service.answer_when_changed(request)).stamp


def test_learners_count_while_they_wait_and_a_vanished_presenter_frees_them(tmp_path):
    school = School(tmp_path / "snowtutor.db")
    ana, _ = school.learner("Ana"), school.learner("Bo")
    school.service.leading.learners.linger = 0

    async def seen():
        for _ in range(20):
            await asyncio.sleep(0)
        lectern = school.teacher.call("lectern", code=school.code)
        return lectern["mode"], lectern["connected"], lectern["learners"]

    async def run():
        school.teacher.call("lead", code=school.code, mode="follow", stage={})
        presenter = asyncio.create_task(keep_waiting(school, school.teacher, "lectern"))
        school.service.leading.presenters.linger = 0
        assert await seen() == ("follow", 0, 2)
        phone = asyncio.create_task(keep_waiting(school, ana, "mode"))
        assert await seen() == ("follow", 1, 2)
        presenter.cancel()
        assert await seen() == ("free", 1, 2)
        phone.cancel()
        assert await seen() == ("free", 0, 2)

        school.teacher.call("lead", code=school.code, mode="follow", stage={})
        school.restart()  # and the presenter does not come back
        school.service.leading.presenters.linger = 0
        phone = asyncio.create_task(keep_waiting(school, ana, "mode"))
        assert await seen() == ("free", 1, 2)

    asyncio.run(run())
