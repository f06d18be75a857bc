"""Games from other packages: what they get, and what happens when they are broken."""

import ast
import sys
from pathlib import Path

import pytest

import snowtutor
from snowtutor import kit
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner
from snowtutor.app.store.database import Database
from snowtutor.engine.plain import as_text
from snowtutor.shelf import title_of, titles, working_titles
from snowtutor.widgets.library import library
from tests.plugins import EXAMPLE, installed
from tests.tutor.tables import command

OURS = [title.id for title in titles()]

# The least that a game can be: one module, a view of plain data, and no notebooks.
TALLY = """
from pathlib import Path
from snowtutor.kit import *

RULE = Rulebook("tally").source("take", "Taking", "Take one or two logs. Most logs win.")

class Pile(State, kw_only=True):
    left: int
    taken: list[int]

class Take(Decision, frozen=True):
    verbs, rule, main = ("take",), RULE, True
    def candidates(self, state): return [Move("take", "1"), Move("take", "2")]
    def guard(self, state, move):
        return None if 0 < (number(move.what) or 0) <= min(2, state.left) else Refusal(RULE, "No.")
    def prompt(self, state): return "Take logs."
    def label(self, state, move): return f"Take {move.what}"
    def apply(self, state, move):
        state.left -= int(move.what)
        state.taken[self.seat] += int(move.what)
        state.turn += 1
        if state.left:
            state.push(Take(1 - self.seat))

class Tally(OpenRuleset):
    id, title, players, rules, state_type = "tally", "Tally", range(2, 3), [RULE], Pile
    verbs = {"take": "N"}
    def deal(self, players, options, pack, chance):
        return Pile(pack=pack, options=options, chance=chance, stack=[Take(0)], left=9, taken=[0, 0])
    def view(self, state, seat): return {"logs_left": state.left, "scores": list(state.taken)}
    def result(self, state): return Result.highest([[ScoreLine("Logs", n, RULE)] for n in state.taken])

def title(id="tally", rulesets=("tally",), load=lambda: [Tally()], **more):
    return Title(id, "Tally", "Take logs.", rulesets=rulesets, load=load, **more)

TITLE = title()
"""  # noqa: E501


@pytest.fixture
def plug(tmp_path):
    def install(source):
        (tmp_path / "tally.py").write_text(source)
        return installed(tmp_path, {"a-tally": "tally:TITLE"})

    yield install
    sys.modules.pop("tally", None)


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "a" * 32)


def test_a_game_with_only_rules_has_a_board_bots_hints_and_saves(plug, learner, tmp_path):
    with plug(TALLY):
        game = snowtutor.new_game("tally")
        for name in ("greedy", "coach"):
            game.play(snowtutor.bot(name, seed=1).choose(game))
        game.save(tmp_path / "game.json")
        loaded = snowtutor.load(tmp_path / "game.json")
        assert repr(loaded) == "Logs left: 5\nScores:\n  Red: 2\n  Blue: 2\nRed: Take logs."
        loaded.undo()
        assert loaded.state.taken == [2, 0]

        box = page_at(learner, "#/tally").data
        assert (box["learn"], box["companion"], box["lookup"]) == (None, None, "#/tally/lookup")
        assert not any(box["practice"].values())
        form = {"ruleset": "tally", "seats": ["person", "greedy"], "options": {}}
        board = page_at(learner, page_at(learner, "#/tally/play").actions["start"](form)).widget
        assert board.entry == "plain/board.js"
        command(board.session, "advise")
        assert board.frame["coach"]["advice"]["label"] == "Take 2"
        assert page_at(learner, "#/tally/lookup").widget


def test_two_people_share_an_open_game_with_no_curtain(plug, learner):
    with plug(TALLY):
        form = {"ruleset": "tally", "seats": ["person", "person"], "options": {}}
        board = page_at(learner, page_at(learner, "#/tally/play").actions["start"](form)).widget
        command(board.session, "move", "take 1")
        assert (board.frame["handover"], board.frame["prompt"]) == (None, "Blue: Take logs.")


def test_a_game_s_own_board_and_cover_are_found_in_its_own_folder(plug, tmp_path):
    (tmp_path / "board.js").write_text(
        'import { h } from "../shared/dom.js";\nimport { badge } from "../study/levels.js";\n'
    )
    (tmp_path / "tally.svg").write_text("<svg/>")
    with plug(TALLY + "TITLE = title(widgets=Path(__file__).parent)"):
        title = title_of("tally")
        assert title.cover() == "<svg/>"
        assert set(library(title.board).files) == {"game-tally/board.js", "study/levels.js"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "ModuleNotFoundError: No module named 'no_such_module'"),
        ("def broken(:", "SyntaxError"),
        ("raise SystemExit('two\\nlines')", "SystemExit: two lines"),
        ("TITLE = 3", "does not name a Title"),
        ("TITLE = title(id='Tally Ho')", "lower-case words"),
        ("TITLE = title(rulesets='tally')", "a tuple"),
        ("TITLE = title(id='snowcrest')", 'the id "snowcrest" is taken'),
        ("TITLE = title(rulesets=('snowcrest-basic',))", 'the id "snowcrest-basic" is taken'),
        ("TITLE = title(id='join')", 'the id "join" is taken'),
        ("TITLE = title(load=lambda: 1 / 0)", "ZeroDivisionError"),
        ("TITLE = title(load=lambda: [Tally])", 'no instance of Ruleset with the id "tally"'),
    ],
)
def test_a_broken_plug_in_gets_one_line_and_spoils_nothing(source, cause, plug, learner, caplog):
    with plug(TALLY + source):
        assert [title.id for title in working_titles()] == OURS
        assert page_at(learner, "#/").data["games"]
        assert page_at(learner, "#/snowcrest/lookup").widget
        with pytest.raises(snowtutor.Error, match=r"did not load|no such page"):
            page_at(learner, "#/tally")
        with pytest.raises(snowtutor.Error, match=r"did not load|no ruleset"):
            snowtutor.new_game("tally")
    [line] = caplog.text.splitlines()
    assert "did not load" in line and cause in line


def test_a_view_reads_as_text_by_its_shape():
    grid = [[kit.piece("Hut", "H", seat=1), kit.piece("Field", "")], [3, None]]
    view = {
        "seat": 0,
        "is_dark": True,
        "map": grid,
        "players": [{"hand": ["a", "b"]}, {"hand": []}],
    }
    assert as_text(view, ["Red", "Blue"]).splitlines() == [
        *("Is dark: yes", "Map:", "  H(Blue) .", "  3 ."),
        *("Players:", "  Red: hand a b", "  Blue: hand none"),
    ]


def test_every_name_in_the_kit_has_a_docstring_and_is_in_the_guide():
    guide = (Path(__file__).parents[1] / "docs" / "adding-a-game.md").read_text("utf-8")
    assert {name for name in vars(kit) if name[0] != "_"} == set(kit.__all__)
    assert [name for name in kit.__all__ if not getattr(kit, name).__doc__] == []
    assert [name for name in kit.__all__ if f"`{name}`" not in guide] == []


def test_the_example_imports_only_the_kit():
    trees = [ast.parse(path.read_text("utf-8")) for path in EXAMPLE.glob("snow_yard/*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {one.name for node in nodes if isinstance(node, ast.Import) for one in node.names}
    assert {name for name in modules if name.startswith("snowtutor")} == {"snowtutor.kit"}
