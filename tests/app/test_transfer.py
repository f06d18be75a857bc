"""Exporting a learner's progress, and importing it elsewhere."""

import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import snowtutor
from snowtutor.app.store.database import Database
from snowtutor.app.store.games import StoredGame
from snowtutor.app.store.progress import Progress
from snowtutor.app.store.transfer import export_progress, import_progress
from tests.spoiling import seeded, spoiled

FIXTURE = (Path(__file__).parents[1] / "fixtures" / "progress-v1.json").read_bytes()
PACKED = gzip.compress(FIXTURE)
ME = "a" * 32


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "snowtutor.db")


def exported(database, learner=ME):
    return json.loads(gzip.decompress(export_progress(database, learner)))


def test_a_version_1_file_is_imported_whole(database):
    import_progress(database, ME, FIXTURE)
    assert exported(database) == json.loads(FIXTURE)
    assert all(json.loads(FIXTURE).values())
    assert Progress(database, "someone else").finished() == {}


def test_every_table_of_a_learners_own_is_exported(database):
    query = (
        "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.name = 'learner'"
    )
    tables = {name for (name,) in database.read(query)}
    assert tables - set(exported(database)) == {"teachers", "members"}  # the room service's


def test_an_import_replaces_nothing_and_can_be_repeated(database):
    mine = StoredGame(database, ME, "snowcrest/free")
    mine.begin(snowtutor.new_game("snowcrest-basic"), ["person", "random"])
    assert import_progress(database, ME, PACKED).games_left_out == 1
    assert mine.open()[0].ruleset.id == "snowcrest-basic"
    assert import_progress(database, ME, PACKED).added == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PACKED[:200], "cut short"),
        (b"player,scrolls", "not a Snowtutor progress file"),
        (gzip.compress(b" " * 50_000_001), "at most 50 MB"),
        (json.dumps(json.loads(FIXTURE) | {"version": 2}).encode(), "newer Snowtutor"),
        (FIXTURE.replace(b'"missed"', b'"lost"'), r"damaged.*evidence\[0\].mark"),
        (FIXTURE.replace(b'"snowtutor-save"', b'"other"'), "not a Snowtutor save"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_and_adds_nothing(database, content, message):
    with pytest.raises(snowtutor.Error, match=message):
        import_progress(database, ME, content)
    assert Progress(database, ME).finished() == {}


@seeded(100)
@given(st.data())
def test_a_spoiled_file_is_imported_or_refused(database, data):
    learner = data.draw(st.uuids()).hex
    with suppress(snowtutor.Error):
        import_progress(
            database, learner, json.dumps(data.draw(spoiled(json.loads(FIXTURE)))).encode()
        )
    assert exported(database, learner)["version"] == 1
