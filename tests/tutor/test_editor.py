"""Building a position, giving it a goal, and taking it away as a link or a notebook."""

import json
import re
import subprocess
import sys
from random import Random

import nbformat
import pytest
from msgspec import to_builtins

from snowtutor import Error
from snowtutor.shelf import find_ruleset, ruleset_ids, titles
from snowtutor.tutor.editor import verdict
from snowtutor.tutor.editor.draft import fresh_draft
from snowtutor.tutor.editor.editor import Editor
from snowtutor.tutor.editor.export import notebook_of
from snowtutor.tutor.editor.links import pack, unpack
from snowtutor.tutor.goals import Reach, goals_of
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.tasks import Step

# A goal for each ruleset: the edits that set it up, and the fewest choices that solve it.
PUZZLES = {
    "snowcrest": ([("space b2", "Card", "potter"), ("aim", "Goal", "bowl")], 1),
    "snowcrest-basic": ([("middle", "Juniper", -9), ("aim", "Goal", "forest")], 2),
    "new-season": (
        [("projects", "Slot A", "rope-tow"), ("dice", "Snow", 3), ("aim", "Goal", "projects")],
        1,
    ),
    "new-challenge": ([("aim", "Goal", "bread"), ("aim", "How many", 3)], 1),
    "expedition": ([("cell b2", "Type", "x"), ("aim", "Goal", "camp")], 1),
}


def editor_for(ruleset, *edits):
    editor = Editor([pack(fresh_draft(ruleset))], keep=lambda _: None)
    for edit in edits:
        editor.answer(*edit)
    return editor


def state_of(editor):
    return editor.draft.task().opening.state


def field_of(editor, part, label):
    fields = (field for one in editor.parts() if one.key == part for field in one.fields)
    return next((to_builtins(field.shown()) for field in fields if field.label == label), None)


def random_edit(editor, random):
    part = random.choice([part for part in editor.parts() if part.fields])
    field = random.choice(part.fields)
    shown = to_builtins(field.shown())
    answers = [value for value, _ in shown.get("options", [])] or [-5, -1, 1, 5]
    removing = shown.get("names") and (random.random() < 0.3 or not shown["options"])
    return part.key, field.label, 0 if removing else random.choice(answers)


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_any_edit_is_shown_or_refused_in_a_players_words(ruleset):
    editor, random = editor_for(ruleset), Random(1)
    for _ in range(100):
        editor.seat = random.randrange(editor.draft.players)
        before, (part, label, answer) = editor.history[-1], random_edit(editor, random)
        try:
            editor.answer(part, label, answer)
        except Error as fault:
            assert not re.search(r'[_\[\]"]|field|seat \d|^In ', str(fault)), fault
            assert (editor.history[-1], pack(editor.draft)) == (before, before)
            continue
        shown = field_of(editor, part, label)
        if shown and shown["kind"] == "pick":
            assert shown["value"] == answer, (part, label)
    assert unpack(editor.history[-1]) == editor.draft
    assert editor.frame()["view"]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_player_count_can_be_chosen(ruleset):
    editor, rules = editor_for(ruleset), find_ruleset(ruleset)
    for players in (*rules.players, *reversed(rules.players)):
        editor.answer("turn", "Hotels" if rules.seat_word == "Hotel" else "Players", str(players))
        assert editor.draft.task().opening.players == players
        if players > 1:
            editor.answer("turn", "Whose turn", str(players - 1))


def test_a_card_leaves_the_place_where_it_was():
    editor = editor_for("snowcrest", ("hand", "Hand", "potter"), ("space b2", "Card", "potter"))
    editor.answer("space a1", "Card", "potter")
    player = state_of(editor).players[0]
    assert (player.hand, player.village[0], player.village[4]) == ([], "potter", "herder")


def test_the_engine_refuses_a_pyramid_space_with_nothing_below_it():
    editor = editor_for("new-challenge")
    with pytest.raises(Error, match="lacks the two Projects below it"):
        editor.answer("brick 2a", "Project", "rope-tow")
    assert editor.draft == fresh_draft("new-challenge")


def test_a_smaller_map_keeps_what_is_left_of_it():
    edits = ("cell e1", "False flag", "True"), ("cell e3", "Squad", "True"), ("map", "Columns", -1)
    state = state_of(editor_for("expedition", *edits))
    assert (state.land.terrain, state.land.flags, state.squads[0].at) == ("PFPHPPFPRPPF", (), 0)


def test_the_author_sees_through_the_fog_and_the_learner_does_not():
    editor = editor_for("expedition", ("cell c2", "Type", "d"))
    views = editor.frame()["view"], editor.draft.task().opening.view(0)
    assert [view["mission"]["cells"][7]["type"] for view in views] == ["danger", None]


def test_undo_takes_back_one_edit_or_one_run_of_typing():
    editor = editor_for("snowcrest", ("tokens", "Gold", 1))
    for title in ("G", "Go", "Gold"):
        editor.write("title", title)
    editor.undo()
    assert (editor.draft.title, state_of(editor).players[0].tokens["gold"]) == ("", 1)
    editor.undo()
    assert state_of(editor).players[0].tokens["gold"] == 0


def test_an_edit_that_cannot_be_stored_is_not_shown():
    def keep(_):
        raise Error("The disk is full.")

    editor = Editor([pack(fresh_draft("snowcrest"))], keep)
    with pytest.raises(Error, match="disk"):
        editor.answer("tokens", "Gold", 1)
    assert editor.draft == fresh_draft("snowcrest")


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_no_goal_is_met_before_anyone_moves(ruleset):
    scene = fresh_draft(ruleset).task().scene()
    assert not any(Reach(name)(scene) for name in goals_of(ruleset))


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_every_goal_is_met_by_some_lesson_or_puzzle(title):
    unmet = set(goals_of(title.id))
    # New Challenge's own lessons leave what it inherits to those of New Season.
    unmet -= set(goals_of("new-season")) if title.id == "new-challenge" else set()
    books = [*notebooks("tutorials", title.id), *notebooks("scenarios", title.id)]
    steps = (task for book in books for task in book.tasks.values() if isinstance(task, Step))
    for step in steps:
        end = step.lenient.play_out(step.solution)[-1]
        unmet -= {name for name in unmet if Reach(name)(end)}
    assert not unmet


def test_the_solver_names_each_first_move_with_its_choices():
    editor = editor_for("snowcrest", *PUZZLES["snowcrest"][0])
    editor.solve()
    firsts = dict(editor.finding.first_moves)
    assert (firsts["Activate the Potter"], firsts["Activate the Pilgrim"]) == (1, 2)
    editor.answer("tokens", "Gold", 1)
    assert (editor.finding, editor.draft.solution) == (None, "")


def test_the_solver_tells_no_solution_from_no_time(monkeypatch):
    editor = editor_for("snowcrest", ("aim", "Goal", "rest"))
    editor.solve()
    assert editor.finding.solvable is False
    monkeypatch.setattr(verdict, "BUDGET", 5)
    editor.solve()
    assert editor.finding.solvable is None
    with pytest.raises(Error, match="needs a goal that the solver has solved"):
        notebook_of(editor.draft)


def test_exported_notebooks_pass_strict_nbval_and_keep_the_authors_words_as_text(tmp_path):
    words = '"""); raise SystemExit # <img src=x> [a](b) `c`\nPuzzle('
    cells = []
    for ruleset, (edits, choices) in PUZZLES.items():
        editor = editor_for(ruleset, *edits)
        editor.write("title", words)
        editor.write("text", words)
        editor.solve()
        assert editor.finding.say.startswith(f"It can be solved in {choices} choice"), ruleset
        book = json.loads(notebook_of(editor.draft))
        nbformat.validate(book)
        prose, *code = book["cells"]
        assert "SystemExit" in prose["source"] and not re.search("[<`[]", prose["source"])
        assert "SystemExit" not in str(code)
        cells += [cell | {"id": f"{ruleset}-{cell['id']}"} for cell in book["cells"]]
    # One file, as each would cost a kernel.
    (tmp_path / "all.ipynb").write_text(json.dumps(book | {"cells": cells}))
    command = [sys.executable, "-m", "pytest", "--nbval", "-q", "all.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert f"{2 * len(PUZZLES)} passed" in run.stdout and run.returncode == 0, run.stdout
