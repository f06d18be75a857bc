"""`snowtutor check`, and that the notebook tests can fail."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat

from snowtutor.app.check import examine
from snowtutor.tutor.notebooks import Notebook

ROOT = Path(__file__).parents[2]
LESSON = ROOT / "notebooks/tutorials/snowcrest/01-first-moves.ipynb"


def nbval(folder):
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", LESSON.name]
    env = {**os.environ, "PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def test_breaking_the_rest_rule_fails_the_notebook_tests(tmp_path):
    for folder in ("snowtutor", "widgets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(LESSON, tmp_path)
    assert nbval(tmp_path).returncode == 0
    turn = tmp_path / "snowtutor/games/snowcrest/rules/turn.py"
    # Resting by choice, which is what learners most often get wrong.
    turn.write_text(
        turn.read_text("utf-8").replace("return cannot_rest(player.down)", "return None")
    )
    broken = nbval(tmp_path)
    assert broken.returncode == 1
    assert "should be refused by snowcrest.rest.forced" in broken.stdout


def test_check_lists_the_rules_that_no_step_teaches():
    found = examine([Notebook(LESSON)]).summary("snowcrest")
    assert (found["lessons"], found["puzzles"]) == (1, 0)
    assert "snowcrest.meditation.bid" in found["untaught"]
    assert "snowcrest.rest.forced" not in found["untaught"]


def test_check_names_the_step_that_is_faulty(tmp_path):
    book = nbformat.read(LESSON, as_version=4)
    cell = next(cell for cell in book.cells if cell.id == "meet-your-village")
    cell.source = cell.source.replace('"activate b2"', '"activate b1"')
    nbformat.write(book, tmp_path / "faulty.ipynb")
    [fault] = examine([Notebook(tmp_path / "faulty.ipynb")]).faults
    assert "faulty.ipynb, cell 4 (meet-your-village): That space is empty" in fault


def test_a_step_runs_its_notebook_only_that_far_and_each_cell_once(tmp_path, capsys):
    book = nbformat.read(LESSON, 4)
    for number, cell in enumerate(one for one in book.cells if one.cell_type == "code"):
        cell.source = f"print({number})\n{cell.source}"
    nbformat.write(book, tmp_path / LESSON.name)
    lesson = Notebook(tmp_path / LESSON.name)
    first = lesson.task_cells[0].id
    task = lesson.task(first)
    assert capsys.readouterr().out.split() == ["0", "1"]
    assert lesson.tasks[first] is task
    assert capsys.readouterr().out.split() == [str(n) for n in range(2, number + 1)]
