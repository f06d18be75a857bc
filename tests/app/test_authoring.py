"""`snowtutor new`, `check PATH`, `--write` and `reference`."""

import json
import re
from pathlib import Path
from random import Random

import msgspec
import nbformat
import pytest

import snowtutor
from snowtutor import Error
from snowtutor.app.authoring import starters
from snowtutor.app.authoring.reference import reference_of
from snowtutor.app.check import shipped
from snowtutor.app.cli import main
from snowtutor.shelf import find_ruleset, ruleset_ids, titles
from snowtutor.tutor import own_notebooks
from snowtutor.tutor.notebooks import Notebook
from snowtutor.tutor.vocabulary import events_of
from tests import plugins
from tests.app.own_notebooks import task, write

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(line.split()), *capsys.readouterr())


def passes_as_written(run, kind, ruleset):
    assert run(f"new {kind} {ruleset} mine.ipynb")[0] == 0
    assert run("check mine.ipynb") == (0, "mine.ipynb: 1 task proven.\n", "")
    [book] = own_notebooks.read_notebooks([Path.cwd()]).books
    assert book.kind == {"lesson": "tutorials", "puzzle": "scenarios", "demo": "demos"}[kind]
    assert [one.ruleset_id for one in book.tasks.values()] == [ruleset]


@pytest.mark.parametrize("ruleset", ruleset_ids())
@pytest.mark.parametrize("kind", ["lesson", "puzzle", "demo"])
def test_a_new_notebook_already_passes(run, kind, ruleset):
    passes_as_written(run, kind, ruleset)


@pytest.mark.parametrize("kind", ["lesson", "puzzle"])
def test_a_game_with_no_notebooks_gets_one_from_play(run, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(starters, "notebooks", lambda *_: [])
    with plugins.installed(tmp_path):
        passes_as_written(run, kind, "snow-yard")


def test_new_never_overwrites(run):
    Path("mine.ipynb").write_text("my work")
    code, _, said = run("new lesson snowcrest mine.ipynb")
    assert (code, "already there" in said, Path("mine.ipynb").read_text()) == (2, True, "my work")
    assert "must end in .ipynb" in run("new lesson snowcrest mine")[2]
    assert 'Did you mean "snowcrest"?' in run("new lesson snowcrst b.ipynb")[2]


def goal(test):
    return f'Need(lambda scene: {test}, "Not yet.")'


SLIPS = {
    'no rule "snowcrest.rest.forcd". Did you mean "snowcrest.rest.forced"?': task(
        teaches='["snowcrest.rest.forcd"]'
    ),
    'no rule "rest.forced". Did you mean': task(mistakes='[Refused("rest", "rest.forced", "No.")]'),
    'no focus area "vilage". Did you mean "village"?': task(focus='["vilage"]'),
    'Write focus as a list: ["village"]': task(focus='"village"'),
    'no event kind "rset". Did you mean "rest"?': task(goal=goal('scene.happened("rset")')),
    'no event kind "omn". Did you mean "omen"?': task(
        goal=goal('scene.happened("rest") and not scene.happened("omn")')
    ),
    'no event kind "snowcrest.rest.gian". Did you mean "snowcrest.rest.gain"?': task(
        goal=goal('scene.happened("snowcrest.rest.gian")')
    ),
    'no "gain" fact "resorce". Did you mean "resource"?': task(
        goal=goal('scene.total("gain", "n", resorce="barley")')
    ),
    'no position field "vilage"': task(position='{"vilage": ""}'),
    "does not reach the goal. You have not Rested.": task(solution='"activate c3; side left"'),
}


@pytest.mark.parametrize("said", SLIPS)
def test_a_slip_fails_under_check_and_when_its_cell_shows(run, said):
    path = write(Path("mine.ipynb"), SLIPS[said])
    before = path.read_bytes()
    code, _, told = run("check --write mine.ipynb")
    assert (code, path.read_bytes()) == (1, before)
    assert told.startswith("mine.ipynb, cell 4 (c1): ") and said in told
    with pytest.raises(Error, match=re.escape(said)):
        repr(Notebook(path).tasks["c1"])


def test_a_puzzle_that_any_move_wins_is_refused_with_all_else_that_is_wrong(run):
    easy = {"goal": goal("scene.moves"), "solution": '"activate c3"', "teaches": "[]"}
    write(Path("mine.ipynb"), task("Puzzle", **easy, focus='["vilage"]'))
    code, _, told = run("check mine.ipynb")
    assert code == 1
    assert 'Did you mean "village"?' in told and "100% of random lines solve it" in told


def test_a_rare_event_that_must_not_happen_is_no_slip(run):
    test = 'scene.happened("rest") and not scene.happened("achievement-missed")'
    write(Path("mine.ipynb"), task(goal=goal(test)))
    assert run("check mine.ipynb")[0] == 0


def test_each_broken_notebook_is_named_and_the_rest_are_checked(run, monkeypatch):
    monkeypatch.setattr(own_notebooks, "CELL_SECONDS", 0.5)
    write(Path("a/good.ipynb"), task())
    write(Path("a/.ipynb_checkpoints/good.ipynb"), "1 / 0")
    write(Path("a/endless.ipynb"), "while True: pass", task())
    write(Path("a/exits.ipynb"), "raise SystemExit(0)", task())
    write(Path("a/syntax.ipynb"), task()[:-1])
    Path("a/cut.ipynb").write_text('{"cells": [')
    code, out, told = run("check --json a nowhere.ipynb")
    assert (code, [Path(one["path"]).name for one in json.loads(out)["passed"]]) == (
        1,
        ["good.ipynb"],
    )
    for start in (
        "a/endless.ipynb, cell 4 (c1): It was stopped",
        "a/exits.ipynb, cell 4 (c1): SystemExit",
        "a/syntax.ipynb, cell 4 (c1): SyntaxError",
        "a/cut.ipynb: It is not a notebook",
        "nowhere.ipynb: It cannot be read",
    ):
        assert start in told


def test_write_folds_the_code_and_stores_no_solution(run):
    path = write(Path("mine.ipynb"), task())
    assert "add --write" in run("check mine.ipynb")[1]
    assert "stored" in run("check --write mine.ipynb")[1]
    cell = nbformat.read(path, 4).cells[-1]
    assert cell.metadata.jupyter.source_hidden
    assert re.search(r"Then Rest.\nProof: \w{12}\Z", cell.outputs[0].data["text/plain"])
    assert run("check --write mine.ipynb")[1] == "mine.ipynb: 1 task proven.\n"
    assert "Solution: activate c3" in run("check --explain mine.ipynb")[1]


def test_a_change_in_what_the_solution_does_changes_the_text(tmp_path):
    lines = ['"activate c3; side left; rest"', '"activate c3; side right; rest"']
    book = Notebook(write(tmp_path / "mine.ipynb", *(task(solution=line) for line in lines)))
    one, other = (repr(step).splitlines() for step in book.tasks.values())
    assert one[:-1] == other[:-1] and one[-1] != other[-1]


def test_a_notebook_from_before_cell_ids_keeps_its_progress_when_written(run):
    path = write(Path("old.ipynb"), task())
    stored = json.loads(path.read_text()) | {"nbformat_minor": 4}
    for cell in stored["cells"]:
        del cell["id"]
    path.write_text(json.dumps(stored))
    before = list(Notebook(path).tasks)
    assert run("check --write old.ipynb")[0] == 0
    assert [nbformat.read(path, 4).cells[-1].id] == before


def test_a_notebook_without_steps_runs_in_a_kernel_and_its_tasks_are_proven(run):
    path = write(Path("a/plain.ipynb"), "%precision 2\nprint(open('n.txt').read())\n2 / 3")
    Path("a/n.txt").write_text("beside it")
    write(Path("a/kept.ipynb"), "step = " + task(focus='["vilage"]'))
    code, _, told = run("check --write a")
    assert (code, told.partition(". Did")[0]) == (
        1,
        'a/kept.ipynb, cell 4 (c1): There is no focus area "vilage"',
    )
    cell = nbformat.read(path, 4).cells[-1]
    assert [cell.outputs[0].text, cell.outputs[1].data["text/plain"]] == ["beside it\n", "0.67"]
    assert "jupyter" not in cell.metadata


def test_a_task_takes_a_pack_from_beside_its_notebook(tmp_path):
    pack = msgspec.to_builtins(find_ruleset("snowcrest").practice_pack()) | {"name": "Our box"}
    (tmp_path / "ours.json").write_text(json.dumps(pack))
    (tmp_path / "ours.xlsx").write_bytes(
        (ROOT / "tests/fixtures/pack-v1-snowcrest.xlsx").read_bytes()
    )
    path = write(tmp_path / "mine.ipynb", task(pack='"ours.json"'), task(pack='"ours.xlsx"'))
    book = own_notebooks.OwnNotebook(path, tmp_path)
    assert book.broken() is None
    first, second = (step.lenient.opening.state.pack for step in book.tasks.values())
    assert first.name == "Our box"
    assert second == snowtutor.new_game("snowcrest", pack=tmp_path / "ours.xlsx").state.pack
    assert second != find_ruleset("snowcrest").practice_pack()


def test_no_shipped_lesson_shows_its_code_or_its_answer_or_imports_an_internal():
    books = shipped()
    assert len(books) > 100
    for book in books:
        for cell in json.loads(book.path.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                assert cell["metadata"]["jupyter"]["source_hidden"], book.name
                assert not re.search("Solution:|Answer:|Mistake:|Refused:", str(cell["outputs"]))
                modules = re.findall(r"(?:from|import) (snowtutor\S*)", "".join(cell["source"]))
                assert set(modules) <= {"snowtutor", "snowtutor.lesson"}, book.name


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_the_stored_reference_is_fresh(ruleset):
    stored = (ROOT / f"docs/reference/{ruleset}.md").read_text("utf-8")
    assert stored == reference_of(ruleset), "run scripts/write-reference"


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_the_reference_has_every_event_and_fact_of_random_games(ruleset):
    known = events_of(find_ruleset(ruleset))
    for seed in range(4):
        game, random = snowtutor.new_game(ruleset, seed=seed), Random(seed)
        while not game.is_over and len(game.history) < 500:
            game.play(random.choice(game.legal_moves()))
        for event in [*game.opening, *(e for played in game.history for e in played.events)]:
            assert set(event.facts) <= known[event.kind].facts, event.kind


def test_a_games_own_function_named_tell_is_not_taken_for_the_states():
    assert "every Hotel" not in events_of(find_ruleset("new-challenge"))
    known = events_of(find_ruleset("expedition"))
    assert "companion" in known["level"].facts and "companion" not in known["move"].facts


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_each_area_of_a_title_is_named_by_its_board(title):
    code = "".join(path.read_text("utf-8") for path in title.board.glob("*.js"))
    assert title.areas and [name for name in title.areas if f'"{name}"' not in code] == []


def test_a_game_from_outside_has_a_reference(run, tmp_path):
    with plugins.installed(tmp_path):
        code, page, _ = run("reference snow-yard")
        rules = find_ruleset("snow-yard").rules
    assert code == 0 and all(f"`{rule.id}`" in page for rule in rules)
    assert re.search(r"\| `throw` \| `\w+`", page) and "| `lift " in page
