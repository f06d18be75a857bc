"""Progress and games in SQLite."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import snowtutor
from snowtutor.app.rooms import results
from snowtutor.app.rooms.register import Register
from snowtutor.app.routes import Learner, page_at
from snowtutor.app.routes.reference.house_rules import HouseRules
from snowtutor.app.store.choices import Setting
from snowtutor.app.store.database import VERSION, Database
from snowtutor.app.store.evidence import EvidenceLog
from snowtutor.app.store.games import Overtaken, StoredGame
from snowtutor.app.store.progress import Progress
from snowtutor.app.store.real_tables import RealTable
from snowtutor.engine.saves import snapshot
from tests.app.test_rooms import LESSON
from tests.playing import random_walk

FIXTURE = Path(__file__).parents[1] / "fixtures" / "database-v1.sql"
LEARNER = "0123456789abcdef0123456789abcdef"


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "snowtutor.db")


def slot(database):
    return StoredGame(Database(database.path), LEARNER, "snowcrest/free")


@pytest.fixture
def game(database):
    game = snowtutor.new_game("snowcrest", seed=2)
    slot(database).begin(game, ["person", "greedy"])
    return game


def test_each_move_and_each_undo_is_stored(database, game):
    stored = slot(database)
    game, seats = stored.open()
    for number, _ in zip(range(60), random_walk(game, 1), strict=False):
        stored.keep(game)
        if number % 7 == 3:
            game.undo()
            stored.keep(game)
            game.redo()
    game.undo()
    stored.keep(game)
    again, _ = slot(database).open()
    assert (snapshot(again.state), len(again.history)) == (snapshot(game.state), len(game.history))
    assert seats == ["person", "greedy"]


def test_a_second_tab_cannot_overwrite_the_first(database, game):
    first, second = slot(database), slot(database)
    (one, _), (other, _) = first.open(), second.open()
    one.play(one.legal_moves()[0])
    first.keep(one)
    other.play(other.legal_moves()[-1])
    with pytest.raises(Overtaken):
        second.keep(other)
    assert snapshot(slot(database).open()[0].state) == snapshot(one.state)


def test_learners_do_not_share_progress(database):
    Progress(database, LEARNER).finish("lesson", "step")
    assert Progress(database, LEARNER).finished() == {"lesson": {"step"}}
    assert Progress(database, "another").finished() == {}


def test_a_damaged_database_is_reported_and_kept(database):
    database.path.write_bytes(junk := b"not a database, but someone's only copy" * 200)
    with pytest.raises(snowtutor.Error, match="is damaged"):
        Progress(database, LEARNER).finish("lesson", "step")
    assert database.path.read_bytes() == junk


def test_a_newer_database_is_reported_and_kept(database):
    sqlite3.connect(database.path).executescript("PRAGMA user_version = 99").close()
    before = database.path.read_bytes()
    with pytest.raises(snowtutor.Error, match="newer Snowtutor"):
        Progress(database, LEARNER).finished()
    assert database.path.read_bytes() == before


def test_a_full_disk_is_reported_and_loses_nothing(database):
    progress = Progress(database, LEARNER)
    progress.finish("lesson", "step")
    database.read("PRAGMA max_page_count = 1")  # SQLite then refuses to grow, as on a full disk
    with pytest.raises(snowtutor.Error, match="disk is full"):
        progress.keep_attempt("lesson", "next", "rest; " * 10_000)
    assert progress.finished() == {"lesson": {"step"}}


def load(database, version):
    script = FIXTURE.with_name(f"database-v{version}.sql").read_text("utf-8")
    sqlite3.connect(database.path).executescript(script).close()


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_database_of_any_version_opens_whole(database, version):
    load(database, version)
    progress = Progress(database, LEARNER)
    assert progress.finished() == {"tutorials/snowcrest/first-moves": {"meet-your-village"}}
    assert progress.attempt("tutorials/snowcrest/first-moves", "left-or-right") == "activate a1"
    game, seats = slot(database).open()
    assert (len(game.history), seats) == (20, ["person", "greedy"])
    [one] = EvidenceLog(database, LEARNER).everything()
    assert (one.rule, one.mark) == ("snowcrest.rest.forced", "missed")
    house_rules = Setting(database, LEARNER, "snowcrest/house-rules", HouseRules).get()
    assert house_rules.options == {"outbidders_pay": False}
    table = RealTable(database, LEARNER, "snowcrest")
    assert table.journal()
    assert [player.name for player in table.history()[0].outcome.players] == ["Red", "Blue"]
    [room] = Register(database, print).of_learner(LEARNER)
    assert results.sheet(database, room)[1] == ["Learner", 1, 1, "When you Rest"]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_stored_database_gets_every_column_of_a_new_one(database, version):
    old = Database(database.path.with_name("old.db"))
    load(old, version)
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    assert set(database.read(query)) == set(old.read(query))


def test_a_class_that_version_1_left_following_its_teacher_is_free(database):
    load(database, 1)
    free, led = '"mode":"free","stage":null', '"mode":"follow","stage":{"frame":{"view":{}}}'
    with closing(sqlite3.connect(database.path)) as old, old:
        old.execute("UPDATE rooms SET state = replace(state, ?, ?)", (free, led))
        assert led in old.execute("SELECT state FROM rooms").fetchone()[0]
    [room] = Register(database, print).of_learner(LEARNER)
    assert room.state == {
        "mode": "free",
        "stage": None,
        "asked": 0,
        "revealed": False,
        "assignments": [LESSON | {"title": "Your first moves"}],
    }


@pytest.mark.parametrize("seats", [["person"], ["person"] * 3])
def test_a_stored_game_whose_seats_do_not_fit_is_reported(database, game, seats):
    slot(database).begin(game, seats)
    with pytest.raises(snowtutor.Error, match="stored game is damaged"):
        page_at(Learner(database, LEARNER), "#/snowcrest/table/free")
