"""A teacher's own notebooks in the app: on the map, alone, in a class and on paper."""

import pytest

from snowtutor import Error
from snowtutor.app.routes.classes.syllabus import next_step
from snowtutor.shelf import titles
from snowtutor.tutor import own_notebooks
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.own_notebooks import name_notebooks
from tests.app.own_notebooks import task, write
from tests.app.test_class_pages import Network, Tab, finish, steps_done

LESSON = "#/snowcrest/lessons/own-mine"
NOTES = "Pause here, and count to three."


@pytest.fixture
def school(tmp_path, monkeypatch):
    return Network(tmp_path / "snowtutor.db", monkeypatch)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in (own_notebooks.FOLDERS, own_notebooks.ALONE):
        monkeypatch.setenv(name, "")
    write(tmp_path / "own/01-mine.ipynb", task(), task())
    name_notebooks([tmp_path / "own"])
    return tmp_path / "own"


def page(person, address):
    tab = Tab(person)
    tab.open(address)
    return tab.visit.page


def items(widget):
    return [item for game in widget.data["page"]["games"] for item in game["items"]]


def test_they_are_on_the_map_before_the_shipped_ones_and_listing_runs_nothing(school, folder):
    write(folder / "Week 2/día.ipynb", "open('ran', 'w')", task("Puzzle"), title="Hard")
    write(folder / "the-rest.ipynb", task(), title="Our Rest")
    data = page(school.teacher, "#/snowcrest")["data"]
    assert [one["title"] for one in data["lessons"][:3]] == [
        "My lesson",
        "Our Rest",
        notebooks("tutorials", "snowcrest")[0].title,
    ]
    assert data["puzzles"][0]["section"] == "From your teacher"
    assert not (folder / "Week 2/ran").exists()
    assert data["puzzles"][0]["href"].isascii()
    assert page(school.teacher, data["puzzles"][0]["href"])["heading"] == "Hard"
    assert page(school.teacher, "#/snowcrest/lessons/the-rest")["heading"] == "The Rest"


def test_one_is_presented_assigned_and_finished(school, folder):
    desk = Tab(school.teacher).open(f"#/teach/{school.code}")
    item = items(desk)[0]
    assert (item["address"], item["steps"]) == (LESSON, 2)
    assert page(school.teacher, item["present"])["kind"] == "present"
    desk.handle({"do": "assign", "data": item})
    ana = school.learner("Ana")
    for _ in range(2):
        [work] = ana.call("stage", code=school.code)["assignments"]
        finish(Tab(ana).open(next_step(work)))
    assert steps_done(school) == [2]


def test_progress_outlasts_an_edit_and_a_renumbering(school, folder):
    finish(Tab(school.teacher).open(LESSON))
    (folder / "01-mine.ipynb").unlink()
    write(folder / "07-mine.ipynb", task(), task(), task(), title="Longer")
    shown = page(school.teacher, LESSON)
    assert (shown["heading"], shown["address"]) == ("Longer", f"{LESSON}/2")


def test_a_broken_one_is_reported_by_file_and_cell_and_the_rest_work(school, folder):
    write(folder / "raises.ipynb", "1 / 0", task())
    write(folder / "rule.ipynb", task("Puzzle", teaches='["nope"]'))
    (folder / "cut.ipynb").write_text("{")
    ana = school.learner("Ana")
    teachers = Tab(school.teacher).open("#/teach")
    faults = "\n".join(teachers.data["page"]["faults"])
    for said in ("raises.ipynb, cell 4 (c1): ZeroDiv", "rule.ipynb, cell 4 (c1)", "cut.ipynb: "):
        assert said in faults
    assert [one["address"] for one in items(teachers) if "own-" in one["address"]] == [LESSON]
    assert Tab(ana).open("#/teach").data["page"]["faults"] == []
    problem = page(ana, "#/snowcrest/lessons/own-raises")["data"]["problem"]
    assert problem.endswith("must mend raises.ipynb, cell 4 (c1).")
    assert page(ana, "#/snowcrest")["kind"] == "game"
    finish(Tab(ana).open(LESSON))


def test_a_demos_notes_reach_only_a_teacher_who_presents(school, folder):
    write(folder / "show.ipynb", task(), prose=f"## A slide\n\n{NOTES}", kind="demo")
    ana, present = school.learner("Ana"), "#/snowcrest/present/demos/own-show"
    shown = page(ana, "#/snowcrest/demos/own-show")
    assert shown["data"]["title"] == "A slide" and NOTES not in str(shown)
    assert NOTES not in str(Tab(ana).open(present).data)
    assert NOTES in Tab(school.teacher).open(present).data["page"]["notes"]


def test_a_shipped_demos_notes_show_only_in_the_presenter(school):
    ana, book = school.learner("Ana"), notebooks("demos", "snowcrest")[0]
    assert page(ana, f"#/snowcrest/demos/{book.slug}")["data"]["prose"] == ""
    assert Tab(ana).open(f"#/snowcrest/present/demos/{book.slug}").data["page"]["notes"]


def test_a_notebook_alone_is_the_whole_app(school, folder):
    write(folder / "other.ipynb", task())
    name_notebooks(alone=folder / "01-mine.ipynb")
    ana = school.learner("Ana")
    assert (page(ana, "")["address"], page(ana, "")["up"]) == (f"{LESSON}/1", None)
    finish(Tab(ana).open(""))
    assert page(ana, "#/")["address"] == f"{LESSON}/2"
    for address in ("lessons/own-other", "lessons/the-rest", "play", "editor"):
        assert page(ana, f"#/snowcrest/{address}")["kind"] == "problem"
    assert page(ana, "#/expedition")["kind"] == "problem"
    desk = Tab(school.teacher).open(f"#/teach/{school.code}")
    assert [one["address"] for one in items(desk)] == [LESSON]


def test_a_place_that_cannot_be_served_is_refused_at_once(folder):
    for said, places in {
        "There is no folder": {"folders": [folder / "nope"]},
        "use --notebooks": {"alone": folder},
        "It cannot be read": {"alone": folder / "nope.ipynb"},
        "not both": {"folders": [folder], "alone": folder / "01-mine.ipynb"},
    }.items():
        with pytest.raises(Error, match=said):
            name_notebooks(**places)


def test_only_a_teacher_saves_a_position_among_the_puzzles(school, folder):
    def keep(person, text):
        bench = Tab(person).open("#/snowcrest/editor")
        bench.handle({"do": "write", "data": ["title", "Barley & <bells>"]})
        bench.handle({"do": "write", "data": ["text", text]})
        bench.handle({"do": "answer", "data": {"part": "aim", "label": "Goal", "answer": "barley"}})
        bench.handle({"do": "keep"})
        return bench.data["page"]

    assert "Only a teacher" in keep(school.learner("Ana"), "One")["problem"]
    assert len([*folder.iterdir()]) == 1
    news = [keep(school.teacher, text)["news"].split()[2] for text in ("One", "One", "Two")]
    assert news == ["barley-bells.ipynb.", "barley-bells.ipynb.", "barley-bells-2.ipynb."]
    tile = page(school.teacher, "#/snowcrest")["data"]["puzzles"][0]
    assert tile["title"] == "Barley & <bells>"
    finish(Tab(school.teacher).open(tile["href"]))


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_every_lesson_and_puzzle_has_a_worksheet_with_its_answers(school, title):
    lessons, puzzles = notebooks("tutorials", title.id), notebooks("scenarios", title.id)
    every = "/".join(book.slug for book in lessons)
    for words, books in ((f"lessons/{every}", lessons), ("puzzles", puzzles)):
        sheet = Tab(school.teacher).open(f"#/{title.id}/worksheet/{words}")
        printed = sheet.data["page"]["items"]
        assert [one["text"] for one in printed] == [
            one.text for book in books for one in book.tasks.values()
        ]
        assert all(one["steps"] or one["lead"] in one["choices"] for one in printed)
        sheet.close()
