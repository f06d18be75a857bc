"""Backups, and what the database's files give away."""

import os
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from snowtutor import Error
from snowtutor.app.cli import main
from snowtutor.app.store.database import VERSION, Database, tables_in
from snowtutor.app.store.progress import Progress
from tests.app.test_rooms import School
from tests.app.test_store import FIXTURE, LEARNER

A_CLASS_AT_WORK = """
import itertools, sys
from pathlib import Path
from tests.app.test_rooms import School
school = School(Path(sys.argv[1]))
ana = school.learner("Ana")
for number in itertools.count():
    ana.work(number % 5 + 1, done=True)
    with school.service.teachers.database.transaction() as db:
        for half in "ab":
            row = (half, str(number))
            db.execute("INSERT INTO finished_steps VALUES (?, 0, ?, 0)", row)
    print(number, flush=True)
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("SNOWTUTOR_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "snowtutor.db"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "100% #1?.db"


@contextmanager
def class_until_killed(path):
    command = [sys.executable, "-c", A_CLASS_AT_WORK, path]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as server:
        try:
            yield lambda: int(server.stdout.readline()) + 1
        finally:
            server.kill()


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def steps(path):
    [(a,), (b,)] = rows(path, "SELECT count(*) FROM finished_steps GROUP BY learner")
    assert a == b and rows(path, "PRAGMA integrity_check") == [("ok",)]
    return a


def finish(path, step):
    with closing(Database(path)) as database:
        Progress(database, LEARNER).finish("lesson", step)


def version_1(path, more=""):
    path.parent.mkdir(exist_ok=True)
    script = f"{FIXTURE.read_text('utf-8')}; PRAGMA journal_mode = WAL; {more}"
    sqlite3.connect(path).executescript(script).close()


def on_disk(path):
    return b"".join(part.read_bytes() for part in path.parent.iterdir())


def test_a_backup_made_during_a_class_is_restored_after_a_kill(path, file, capsys):
    with class_until_killed(path) as stored:
        before = max(stored() for _ in range(5))
        assert main(["backup", str(file)]) == 0
        assert main(["restore", str(file)]) == 2
        assert "is running" in capsys.readouterr().err
        backed_up = steps(file)
        while (last := stored()) < backed_up + 5:
            pass
    assert Path(f"{path}-wal").stat().st_size and backed_up >= before
    assert main(["restore", str(file)]) == 0
    assert (steps(path), rows(path, "SELECT name FROM members")) == (backed_up, [("Ana",)])
    [kept] = path.parent.glob("*replaced*")
    assert str(kept) in capsys.readouterr().out and steps(kept) >= last
    assert sorted(file.parent.iterdir()) == [file, path.parent]


@pytest.mark.parametrize("spoil", [lambda data: b"junk" * 999, lambda data: data[:9000]])
def test_a_damaged_database_advises_a_restore_which_keeps_it(path, file, capsys, spoil):
    finish(path, "one")
    assert main(["backup", str(file)]) == 0
    path.write_bytes(damage := spoil(path.read_bytes()))
    assert main(["backup", f"{file}2"]) == 2
    assert "snowtutor restore FILE" in capsys.readouterr().err
    assert main(["restore", str(file)]) == 0
    assert rows(path, "SELECT step FROM finished_steps") == [("one",)]
    assert [kept.read_bytes() for kept in path.parent.glob("*replaced*.db")] == [damage]


def test_a_restore_can_itself_be_taken_back(path, file):
    version_1(file)
    assert main(["restore", str(file)]) == 0  # onto a new machine
    assert rows(path, "PRAGMA user_version") == [(VERSION,)]
    finish(path, "later")
    assert main(["restore", str(file)]) == 0
    assert ("later",) not in rows(path, "SELECT step FROM finished_steps")
    assert main(["restore", str(*path.parent.glob("*replaced*"))]) == 0
    assert ("later",) in rows(path, "SELECT step FROM finished_steps")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda file: None, "no backup at"),
        (Path.touch, "not a Snowtutor backup"),
        (lambda file: file.write_text("player,scrolls" * 99), "not a Snowtutor backup"),
        (lambda file: rows(file, "CREATE TABLE other (x)"), "not a Snowtutor backup"),
        (lambda file: version_1(file) or os.truncate(file, 20_000), "damaged"),
        (lambda file: version_1(file, "PRAGMA user_version = 99"), "newer Snowtutor"),
    ],
)
def test_a_bad_backup_changes_nothing(path, file, capsys, make, message):
    finish(path, "one")
    before = on_disk(path)
    make(file)
    assert main(["restore", str(file)]) == 2
    assert message in capsys.readouterr().err and on_disk(path) == before


def test_a_backup_overwrites_nothing_and_invents_nothing(path, file, capsys):
    assert main(["backup", str(file)]) == 2
    assert "nothing to back up" in capsys.readouterr().err and not path.exists()
    finish(path, "one")
    assert main(["backup", str(path)]) == main(["backup", str(file / "no" / "folder")]) == 2
    exists, unwritable = capsys.readouterr().err.splitlines()
    assert "already exists" in exists and "Cannot write the backup" in unwritable


def test_a_commit_waits_for_the_disk(path):
    assert Database(path).read("PRAGMA synchronous") == [(2,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("exists", [False, True])
def test_only_their_owner_can_read_the_files(path, file, exists):
    if exists:
        version_1(path)
        other = sqlite3.connect(path)
        other.execute("SELECT * FROM rooms").fetchall()
        for place in (path.parent, *path.parent.iterdir()):
            place.chmod(0o755)
    database = Database(path)
    Progress(database, LEARNER).finish("lesson", "step")
    assert main(["backup", str(file)]) == 0
    places = [file, path.parent, *path.parent.iterdir()]
    assert [stat.S_IMODE(place.stat().st_mode) & 0o077 for place in places] == [0] * 5


def test_a_removed_learner_and_a_deleted_class_leave_no_trace(path):
    school = School(path)
    for name in ("Zebedee", "Quentin"):
        school.learner(name).work(1, done=True)
    [(member,)] = school.service.teachers.database.read(
        "SELECT id FROM members WHERE name = 'Zebedee'"
    )
    school.teacher.call("remove", code=school.code, member=member)
    assert b"Zebedee" not in on_disk(path) and b"Quentin" in on_disk(path)
    school.teacher.call("delete_class", code=school.code)
    assert b"Quentin" not in on_disk(path) and b"Year 9" not in on_disk(path)


def test_what_version_1_deleted_goes_with_the_upgrade(path):
    erased = "INSERT INTO secrets VALUES ('x', 'Zebedee'); DELETE FROM secrets WHERE name = 'x'"
    version_1(path, f"PRAGMA secure_delete = OFF; {erased}")
    assert b"Zebedee" in on_disk(path)
    database = Database(path)
    database.read("SELECT 1")
    assert b"Zebedee" not in on_disk(path)


def test_many_visits_at_once_upgrade_a_database_once_and_lose_no_row(path):
    version_1(path)
    with closing(sqlite3.connect(path)) as old:
        counts = {f"SELECT count(*) FROM {table}" for table in tables_in(old)}
    before = {query: rows(path, query) for query in counts}
    with ThreadPoolExecutor(6) as visits:
        found = list(visits.map(lambda _: Database(path).read("PRAGMA user_version"), range(6)))
    assert found == [[(VERSION,)]] * 6
    assert {query: rows(path, query) for query in counts} == before


def test_an_old_sqlite_is_named(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Error, match=r"needs SQLite 3\.35"):
        finish(path, "one")
