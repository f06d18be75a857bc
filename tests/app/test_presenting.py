"""The projector: what it hides stays hidden, and a question comes before its answer."""

import pytest

from snowtutor.shelf import titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.notebooks import demos, notebooks
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.presenter import Presenter
from snowtutor.tutor.tasks import Guided, Question
from tests.app.test_class_pages import GAME, Tab, school  # noqa: F401
from tests.tutor.tables import send
from tests.tutor.test_drills import KINDS, drills

PRESENT = "#/snowcrest/present"
HIDE = {"do": "set", "data": {"hand": "none"}}
every_game = pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)


@pytest.fixture
def tab(school):  # noqa: F811
    return Tab(school.teacher)


@pytest.fixture
def ana(school):  # noqa: F811
    learner = school.learner("Ana")
    return lambda: learner.call("stage", code=school.code)["stage"]


def words(projector):
    return projector.data["page"]["caption"], projector.data["page"]["ending"]


def own_hand(frame):
    return frame["view"]["players"][frame["seat"]]["hand"]


def test_a_hidden_hand_stays_hidden_through_steps_and_reloads(tab, ana):
    projector = tab.open(f"{PRESENT}/lessons/ways-to-pay/1")
    projector.handle(HIDE)
    projector.handle({"do": "follow"})
    for address in (tab.visit.page["address"], f"{PRESENT}/lessons/ways-to-pay/2", GAME):
        projector = tab.open(address)
        assert projector.data["page"]["hand"] == "none"
        assert own_hand(projector.child.frame) is None and own_hand(ana()["frame"]) is None
    projector.handle({"do": "set", "data": {"hand": "turn"}})
    assert own_hand(tab.open(GAME).child.frame)


def test_a_seat_that_the_next_table_lacks_hides_every_hand(tab):
    tab.open(f"{PRESENT}/game/snowcrest/4/1").handle({"do": "set", "data": {"hand": 3}})
    assert tab.open(GAME).data["page"]["hand"] == "none"


def test_the_list_of_a_deck_does_not_betray_a_hidden_hand(tab):
    projector = tab.open(GAME)
    frame = projector.child.frame
    held = {frame["view"]["cards"][card]["name"] for card in own_hand(frame)}

    def listed():
        return {name for deck in projector.data["page"]["decks"][1:2] for name in deck["names"]}

    assert not held & listed()
    projector.handle(HIDE)
    assert held <= listed()


def test_your_move_gives_out_a_hidden_hand_only_if_the_teacher_agrees(tab, ana):
    projector = tab.open(GAME)
    projector.handle(HIDE)
    projector.handle({"do": "ask"})
    assert ana() is None and projector.data["page"]["asksForHand"]
    projector.handle({"do": "ask", "data": "with the hand"})
    assert ana()["save"]


def test_a_puzzle_presented_twice_opens_unsolved_but_a_reload_carries_on(tab):
    link = f"{PRESENT}/puzzles/{notebooks('scenarios', 'snowcrest')[0].slug}"
    projector = tab.open(link)
    first = projector.child.frame["view"]
    while not words(projector)[1]:
        projector.handle({"do": "forward"})
    assert words(tab.open(tab.visit.page["address"]))[1]
    projector = tab.open(link)
    assert (projector.child.frame["view"], words(projector)[1]) == (first, "")


@pytest.mark.parametrize("page", ["drills/place", "lessons/setting-up/1"])
def test_one_step_shows_the_answer_to_the_room_and_one_takes_it_back(tab, ana, page):
    projector = tab.open(f"{PRESENT}/{page}")
    task = projector.child.session.task
    projector.handle({"do": "follow"})
    assert words(projector) == (task.text, "") and ana()["text"] == task.text
    projector.handle({"do": "forward"})
    assert task.right in words(projector)[1] and ana()["text"] == words(projector)[1]
    projector = tab.open(tab.visit.page["address"])  # a reload
    assert task.right in words(projector)[1]
    projector.handle({"do": "back"})
    assert words(projector) == words(tab.open(tab.visit.page["address"])) == (task.text, "")


def test_the_class_is_asked_about_the_questions_own_position(tab, ana):
    projector = tab.open(f"{PRESENT}/drills/rest/14870998")
    asked = projector.child.frame["view"]
    for _ in range(2):
        projector.handle({"do": "forward"})
    assert projector.child.frame["view"] != asked
    projector.handle({"do": "ask"})
    assert ana()["frame"]["view"] == asked and ana()["frame"]["quiz"]


def walk(task):
    """The presenter, once it has been stepped from its question to its answer."""
    presenter = Presenter(exercise_for(task).game.copy(), task)
    assert (presenter.caption, presenter.ending) == (task.text, ""), task.text
    if isinstance(task, Question):
        assert frame_of(presenter)["task"]["status"] == "playing", task.text
    while not presenter.ending:
        assert presenter.forward(), task.text
    assert task.success in presenter.ending
    assert not isinstance(task, Question) or task.right in presenter.ending
    return presenter


@every_game
def test_every_step_is_presented_before_its_answer_and_its_answer_can_be_shown(title):
    shelves = notebooks("tutorials", title.id), notebooks("scenarios", title.id), demos(title.id)
    tasks = [task for shelf in shelves for book in shelf for task in book.tasks.values()]
    for task in tasks:
        if not isinstance(task, Guided):
            presenter = walk(task)
            while presenter.back():
                pass
            assert presenter.ending == "", task.text


@every_game
def test_every_drill_is_presented_before_its_answer_which_marks_the_same_position(title):
    for name in (f"{title.id}/{kind.id}" for kind in kinds_of(title)):
        for drill in drills(name):
            frame = frame_of(walk(drill))
            assert frame["view"] == drill.opening.view(frame["seat"]) and not frame["quiz"]
            marked = [piece["id"] for piece in frame["drill"]["pieces"] if piece["right"]]
            assert marked == [piece.id for piece in drill.pieces if piece.right]


def test_a_stray_tap_does_not_take_a_question_off_its_line():
    drill = KINDS["snowcrest/rest"].drill(14870998)
    presenter = Presenter(drill.opening.copy(), drill)
    assert "This is a question" in send(presenter, "move", "rest")["notice"]
    assert presenter.asking
