"""What a teacher is told of a class: misses, answers, and work done."""

import base64
import json
import zlib
from random import Random

import pytest
from msgspec.structs import replace

from snowtutor.shelf import titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.editor.draft import fresh_draft
from snowtutor.tutor.editor.links import pack
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.sessions.answering import WholeStep
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.tasks import Mistake, Step
from tests.app.test_class_pages import GAME, Tab, finish, school, steps_done  # noqa: F401
from tests.app.test_rooms import LESSON
from tests.tutor.tables import command, send, tap
from tests.tutor.test_drills import answer

# ruff: noqa: F811

every_game = pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
BARLEY = replace(fresh_draft("snowcrest"), goal="barley")
HOPELESS = replace(fresh_draft("snowcrest"), goal="scrolls", n=9)


def link_to(draft):
    return f"#/snowcrest/position/{pack(draft)}"


def assign(school, address, steps=1):
    work = {"address": address, "title": "Work", "steps": steps}
    school.teacher.call("assign", code=school.code, assignment=work)


def figures(school):
    """The first learner's: whether stuck, steps done, and misses."""
    row = school.teacher.call("export", code=school.code)[1]
    return school.desk()["learners"][0]["stuck"], row[1], row[2]


def test_each_dead_end_is_a_miss_once_and_three_make_a_learner_stuck(school):
    address = link_to(replace(BARLEY, goal="bell"))
    assign(school, address)
    tab = Tab(school.learner("Ana"))
    table = tab.open(address).session
    for _ in range(4):
        send(table, "retry")
        assert tap(table, "activate a1")["task"]["deadEnd"]
    assert figures(school) == (True, 0, 4)
    table = tab.open(address).session
    assert send(table, "tick")["task"]["deadEnd"]
    assert tap(table, "side left")["task"]["status"] == "lost"
    assert figures(school) == (True, 0, 4)


def test_a_lost_try_is_a_miss_even_where_no_rule_is_taught(school):
    address = link_to(replace(BARLEY, goal="bell"))
    assign(school, address)
    table = Tab(school.learner("Ana")).open(address).session
    for move in ("activate a1", "side left"):
        command(table, "move", move)
    assert figures(school) == (False, 0, 1)


@every_game
def test_wrong_drills_in_a_row_make_a_learner_stuck_until_one_is_right(school, title):
    address = f"#/{title.id}/drills/{kinds_of(title)[0].id}"
    assign(school, address, 5)
    tab = Tab(school.learner("Ana"))
    for seed in range(9):
        answer(tab.open(f"{address}/{seed}").session, right=False)
    assert figures(school) == (True, 0, 9)
    answer(tab.open(f"{address}/0").session)  # it has shown its answer
    assert figures(school) == (True, 0, 9)
    answer(tab.open(f"#/{title.id}/practise/{address[2:]}/9").session)
    assert figures(school) == (False, 1, 9)


def test_a_learner_who_comes_back_to_a_step_is_still_stuck_in_it(school):
    assign(school, LESSON["address"], 5)
    tab = Tab(school.learner("Ana"))
    tap(tab.open(f"{LESSON['address']}/1").session, "rest; rest; rest; pay farm; pay barley")
    tab.open(f"{LESSON['address']}/2")
    assert figures(school) == (False, 0, 3)
    tab.open(f"{LESSON['address']}/1")
    assert figures(school) == (True, 0, 3)


def ask(school, address, *names):
    projector = Tab(school.teacher).open(address)
    projector.handle({"do": "ask"})
    tabs = [Tab(school.learner(name)) for name in names]
    return projector, [tab.open(f"#/class/{school.code}").child.session for tab in tabs], tabs


def answers(school):
    return school.teacher.call("lectern", code=school.code)["answers"]


def test_right_and_wrong_ways_to_pay_are_not_one_group(school):
    address = "#/snowcrest/present/lessons/ways-to-pay/4"
    projector, (ana, bo, cy), _ = ask(school, address, "Ana", "Bo", "Cy")
    task = projector.child.session.task
    tap(ana, task.solution)
    tap(bo, task.solution)
    tap(cy, next(one.line for one in task.mistakes if isinstance(one, Mistake)))
    assert [sorted(group) for group in answers(school)] == [["answer", "count"]] * 2
    projector.handle({"do": "reveal"})
    assert [(one["count"], one["right"]) for one in answers(school)] == [(2, True), (1, False)]


def test_answers_in_the_same_words_are_still_parted_by_their_verdict(school):
    Tab(school.teacher).open(GAME).handle({"do": "ask"})
    for name, right in (("Ana", True), ("Bo", False)):
        given = {"words": "Rest", "right": right}
        school.learner(name).call("answer", code=school.code, asked=1, answer=given)
    assert [group["count"] for group in answers(school)] == [1, 1]


@every_game
def test_an_answer_runs_until_its_step_is_judged(title):
    books = [*notebooks("tutorials", title.id), *notebooks("scenarios", title.id)]
    for task in (task for book in books for task in book.tasks.values() if isinstance(task, Step)):
        table = WholeStep(task, "")
        for _, move in task.play_out(task.solution)[-1].moves:
            assert table.answer is None, task.text
            table.game.play(move)
        assert table.answer.right and table.answer.words, task.text
        assert frame_of(table)["task"] is None and "hint" not in table.actions()


@pytest.mark.parametrize("page", [GAME, "#/snowcrest/present/lessons/first-moves/2"])
def test_undo_withdraws_an_answer_also_after_a_reload(school, page):
    _, [table], [tab] = ask(school, page, "Ana")
    for _ in range(2):
        while not table.stopped:
            send(table, "move", str(table.game.legal_moves()[0]))
        assert len(answers(school)) == 1
        send(table, "undo")
        assert answers(school) == [] and tab.visit.widget.data["page"]["answer"] is None
        send(table, "move", str(table.game.legal_moves()[0]))
        table = tab.open(f"#/class/{school.code}").child.session
    assert table.stopped


def go_on(school, tab):
    [work] = tab.open(f"#/class/{school.code}").data["page"]["assignments"]
    return tab.open(work["next"]).session


def test_go_on_opens_the_first_step_that_is_not_done_in_this_class(school):
    ana = school.learner("Ana")
    ana.call("leave", code=school.code)
    for number in (1, 2):
        finish(Tab(ana).open(f"{LESSON['address']}/{number}"))
    ana.call("join", code=school.code, name="Ana")
    assign(school, LESSON["address"], 5)
    tab = Tab(ana)
    for number in range(1, 6):
        table = go_on(school, tab)
        assert tab.visit.page["address"] == f"{LESSON['address']}/{number}"
        if isinstance(table.task, Step):
            tap(table, table.task.solution)
        else:
            send(table, "answer", table.task.right)
    assert steps_done(school) == [5]


def test_a_guided_game_stays_at_its_score_until_it_is_asked_for_again(school):
    book = next(b for b in notebooks("tutorials", "expedition") if b.task_cells[0].kind == "guided")
    address, ana, random = f"#/expedition/lessons/{book.slug}", school.learner("Ana"), Random(1)
    table = Tab(ana).open(f"{address}/1").session
    while not table.game.is_over:
        send(table, "move", str(random.choice(table.game.legal_moves())))
    for _ in range(2):
        assert Tab(ana).open(f"{address}/1").frame["result"] == frame_of(table)["result"]
    assign(school, address)
    assert go_on(school, Tab(ana)).line == exercise_for(table.task).line


def bench_with(school, draft):
    bench = Tab(school.teacher).open(f"#/snowcrest/editor/{pack(draft)}")
    bench.handle({"do": "open", "data": ["share"]})
    return bench


def test_asking_the_solver_does_not_change_a_positions_link(school):
    bench = bench_with(school, BARLEY)
    before = bench.data["page"]["play"]
    for action in ("assign", "solve", "export"):
        bench.handle({"do": action, "data": school.code})
        assert bench.data["page"]["play"] == before == school.desk()["assignments"][0]["address"]


SOLVED = replace(BARLEY, solution="activate a1; side left")


@pytest.mark.parametrize(
    ("given", "opened"), [(BARLEY, SOLVED), (SOLVED, BARLEY), (SOLVED, replace(BARLEY, title="A"))]
)
def test_any_link_to_an_assigned_position_counts(school, given, opened):
    assign(school, link_to(given))
    tap(Tab(school.learner("Ana")).open(link_to(opened)).session, SOLVED.solution)
    assert steps_done(school) == [1]
    assign(school, link_to(opened))
    assert steps_done(school) == [1]


def test_a_link_without_a_solution_is_still_hinted_and_presented(school):
    tab, address = Tab(school.teacher), link_to(replace(BARLEY, goal="bell"))
    assert send(tab.open(address).session, "hint")["task"]["hint"]
    projector = tab.open(address.replace("/position", "/present/position"))
    while projector.child.session.forward():
        pass
    assert projector.child.session.ending == "That reaches the goal."


def test_a_teacher_is_warned_of_a_position_that_cannot_be_solved(school):
    bench = bench_with(school, HOPELESS)
    bench.handle({"do": "assign", "data": school.code})
    page = bench.data["page"]
    assert "cannot be solved" in page["problem"] and school.desk()["assignments"] == []
    bench.handle({"do": "assign-anyway", "data": page["doubted"]})
    assert len(school.desk()["assignments"]) == 1


def test_a_learner_is_not_blamed_for_a_position_that_cannot_be_solved(school):
    assign(school, link_to(HOPELESS))
    table = Tab(school.learner("Ana")).open(link_to(HOPELESS)).session
    for frame in (send(table, "tick"), send(table, "hint"), tap(table, "activate a1")):
        assert not frame["task"]["deadEnd"]
    assert "no fault of yours" in frame["notice"]
    assert "no fault of yours" in tap(table, "side left")["task"]["say"]
    assert figures(school) == (False, 0, 0)


HUGE = "9" * 5000


def raw_link(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def with_huge_numbers(title):
    ruleset, book = title.rulesets[0], notebooks("tutorials", title.id)[1].slug
    kind, start = kinds_of(title)[0].id, fresh_draft(title.rulesets[0])
    head = f'"ruleset": "{ruleset}", "players": {start.players}'
    texts = [f'{{{head}, "position": {{}}, "me": {HUGE}}}']
    for field in ("tokens", "hand", "deeds", "map"):
        for digits in (HUGE, "٩" * 5000, "\\u0039" * 2500):
            texts.append(f'{{{head}, "position": {{"{field}": "{digits} barley"}}}}')
    texts.append(json.dumps({"ruleset": ruleset, "players": 2, "position": {HUGE: 1}}))
    pages = [f"{word}/{raw_link(text)}" for word in ("position", "editor") for text in texts]
    pages += [f"lessons/{book}/{HUGE}", f"puzzles/{HUGE}", f"drills/{kind}/{HUGE}"]
    pages += [f"mined/{HUGE}", f"ready/{HUGE}", f"ready/1/{HUGE}", f"position/{HUGE}.x"]
    pages += [f"practise/{HUGE}", f"practise/{title.id}/drills/{kind}/{HUGE}"]
    pages += [f"game/{ruleset}/{HUGE}", f"game/{ruleset}/2/{HUGE}"]
    return [f"#/{title.id}/{way}{page}" for page in pages for way in ("", "present/")]


@every_game
def test_a_number_of_5000_digits_in_an_address_gets_a_clear_message(school, caplog, title):
    tab = Tab(school.teacher)
    for address in [*with_huge_numbers(title), f"#/class/{HUGE}"]:
        tab.open(address)
        assert 20 < len(tab.visit.page["data"]["problem"]) < 200, address[:80]
    assert not caplog.records
