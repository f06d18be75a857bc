"""Whatever is typed, stored or sent gives a result or a clear error, and never a crash."""

import json
from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import snowtutor
from snowtutor.app.check import shipped
from snowtutor.app.store.database import Database
from snowtutor.app.visit import Visit
from snowtutor.engine.saves import snapshot
from snowtutor.shelf import find_ruleset, ruleset_ids, titles
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.session import Session
from tests.playing import arranged, random_walk
from tests.spoiling import JUNK, seeded, spoiled

FIXTURES = Path(__file__).parents[1] / "fixtures"
each_ruleset = pytest.mark.parametrize("name", ruleset_ids())


@cache
def stored(name):
    return snowtutor.load(FIXTURES / f"save-v1-{name}.json")


@cache
def positioned_tasks(name):
    tasks = (task for book in shipped() for task in book.tasks.values())
    return [task for task in tasks if task.ruleset_id == name and task.position]


def accepted(attempt):
    """Input that is accepted must give a game that can be shown and played."""
    try:
        game = attempt()
    except snowtutor.Error as fault:
        assert len(str(fault).encode()) < 1000
        return
    for _ in zip(range(30), random_walk(game, 1), strict=False):
        pass
    json.dumps(frame_of(Session(game, [None] * game.players)))


@each_ruleset
@seeded(150)
@given(st.data())
def test_move_text(name, data):
    game = stored(name).copy()
    verb = data.draw(st.sampled_from(list(game.ruleset.verbs)))
    text = data.draw(spoiled(f"{verb} a1") | spoiled(str(game.legal_moves()[0])))
    before = snapshot(game.state)
    try:
        game.play(text)
    except snowtutor.Error as fault:
        assert str(fault).encode()
        assert snapshot(game.state) == before


@each_ruleset
@seeded(100)
@given(st.data())
def test_positions(name, data):
    task = data.draw(st.sampled_from(positioned_tasks(name)))
    position = data.draw(spoiled(msgspec.to_builtins(task.position)))
    accepted(lambda: arranged(name, position, players=task.players, options=task.options))


@each_ruleset
@seeded(80)
@given(st.data())
def test_saves(tmp_path, name, data):
    save = json.loads((FIXTURES / f"save-v1-{name}.json").read_bytes())
    save["moves"] = save["moves"][:3]  # a long replay would only slow the test
    part = data.draw(st.sampled_from(["position"] * 8 + list(save)))
    save[part] = data.draw(spoiled(save[part]))
    (tmp_path / "save.json").write_text(json.dumps(save))
    accepted(lambda: snowtutor.load(tmp_path / "save.json"))


@each_ruleset
@seeded(50)
@given(st.data())
def test_packs(name, data):
    pack = data.draw(spoiled(msgspec.to_builtins(find_ruleset(name).practice_pack())))
    accepted(lambda: snowtutor.new_game(name, seed=1, pack=pack))


@each_ruleset
@seeded(60)
@given(st.data())
def test_board_commands(name, data):
    game = stored(name).copy()
    table = Session(game, [None] * game.players, private=True)
    for _ in range(4):
        action = data.draw(st.sampled_from(list(table.actions())))
        table.handle(data.draw(spoiled({"do": action, "what": "1", "position": table.position})))
    table.game.ruleset.audit(table.game.state)
    json.dumps(frame_of(table))


@seeded(150)
@given(st.data())
def test_page_requests(tmp_path, caplog, data):
    visit = Visit(Database(tmp_path / "snowtutor.db"))
    title = data.draw(st.sampled_from(titles()))
    page = data.draw(st.sampled_from(["", "lessons/first-moves/1", "play", "table/free", "rules"]))
    request = {"do": "open", "learner": "a" * 32, "address": f"#/{title.id}/{page}"}
    visit.handle(request)
    choice = {"ruleset": title.id, "seats": ["person", "random"], "options": {}}
    start = request | {"do": "start", "data": choice}
    visit.handle(data.draw(spoiled(request) | spoiled(start) | JUNK))
    assert not caplog.records  # where the app logs a fault of its own
