"""Exporting a learner's progress, and importing it elsewhere."""

import gzip
import json
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import snowtutor
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner
from snowtutor.app.store.database import Database
from snowtutor.app.store.games import StoredGame
from snowtutor.app.store.importing import import_progress
from snowtutor.app.store.progress import Progress
from snowtutor.app.store.real_tables import RealTable
from snowtutor.app.store.transfer import export_progress
from snowtutor.companion.spreadsheets.grids import File
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.sessions.exercises import exercise_for
from tests.app.test_kept_games import finished, keep, listed
from tests.app.test_real_tables import Tab
from tests.app.test_reference import after, upload
from tests.playing import random_walk
from tests.plugins import only
from tests.spoiling import seeded, spoiled

FIXTURE = (Path(__file__).parents[1] / "fixtures" / "progress-v1.json").read_bytes()
PACKED = gzip.compress(FIXTURE)
ME, PHONE = "a" * 32, "b" * 32


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "snowtutor.db")


def exported(database, learner=ME):
    return json.loads(gzip.decompress(export_progress(database, learner)))


def test_a_version_1_file_is_imported_whole(database):
    import_progress(database, ME, FIXTURE)
    expected = json.loads(FIXTURE)
    expected["choices"][0]["label"] = "the import"
    assert exported(database) == expected
    assert all(json.loads(FIXTURE).values())
    assert Progress(database, "someone else").finished() == {}


def test_someone_who_has_presented_can_move_their_progress(database):
    game = snowtutor.new_game("snowcrest", seed=1)
    list(islice(random_walk(game, 1), 9))
    StoredGame(database, ME, "present").begin(game, ["#/snowcrest/present"])  # notes, not seats
    assert bring(database, ME, "c" * 32).done == ["Brought in the game that you last presented."]
    page_at(Learner(database, ME), "#/snowcrest/present/lessons/first-moves/1")
    import_progress(database, PHONE, export_progress(database, ME))
    assert exported(database, PHONE)["games"] == exported(database)["games"] != []


def test_every_table_of_a_learners_own_is_exported(database):
    query = (
        "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.name = 'learner'"
    )
    tables = {name for (name,) in database.read(query)}
    assert tables - set(exported(database)) == {"teachers", "members"}  # the room service's


def test_an_import_says_what_it_did_and_can_be_repeated(database):
    assert import_progress(database, ME, PACKED).done == [
        "Added 1 finished step, 1 answer and 1 past game.",
        "Brought in your game of Snowcrest.",
        "Brought in your try at “Your first moves”, step 2.",
        "Brought in your Snowcrest house rules.",
    ]
    assert import_progress(database, ME, PACKED) == ([], [])


def store_game(database, learner, seed, walk, moves):
    game = snowtutor.new_game("snowcrest-basic", seed=seed)
    list(islice(random_walk(game, walk), moves))
    StoredGame(database, learner, "snowcrest/free").begin(game, ["person", "random"])
    return moves_here(database, learner)


def moves_here(database, learner=ME):
    game, _ = StoredGame(database, learner, "snowcrest/free").open()
    return game.state.chance.seed, [str(played.move) for played in game.history]


def bring(database, source=PHONE, target=ME):
    return import_progress(database, target, export_progress(database, source))


# A game is its seed, the seed of its moves, and how many of them; None plays it out.
@pytest.mark.parametrize(
    ("here", "there", "kept", "said"),
    [
        ((1, 1, 10), (1, 1, 20), "there", "up to date"),
        ((1, 1, 20), (1, 1, 10), "here", "further on"),
        ((1, 1, None), (1, 1, 10), "here", "further on"),
        ((1, 1, 0), (2, 1, 10), "there", "here that was not begun"),
        ((1, 1, 10), (2, 1, 0), "here", "not begun"),
    ],
)
def test_the_copy_of_a_game_that_loses_nothing_is_kept(database, here, there, kept, said):
    games = {"here": store_game(database, ME, *here), "there": store_game(database, PHONE, *there)}
    [done], questions = bring(database)
    assert (moves_here(database), questions) == (games[kept], []) and said in done


@pytest.mark.parametrize("there", [(1, 2, 20), (2, 1, 20)])
@pytest.mark.parametrize("take", [False, True])
def test_where_two_games_differ_the_learner_chooses(database, there, take):
    mine, theirs = store_game(database, ME, 1, 1, 20), store_game(database, PHONE, *there)
    page = page_at(Learner(database, ME), "progress").widget
    _, file = upload(File("progress.gz", export_progress(database, PHONE)))
    page.handle({"do": "upload", "data": file})
    [question] = page.data["page"]["questions"]
    assert question["erases"] and moves_here(database) == mine
    for answer in (take, not take):  # the second comes too late
        page.handle({"do": "answer", "data": {"id": question["id"], "take": answer}})
    assert moves_here(database) == (theirs if take else mine)
    [said] = page.data["page"]["report"]
    assert said.startswith("Brought in" if take else "Kept")


def test_a_guided_game_follows_the_same_rules(database):
    books = notebooks("tutorials", "snowcrest")
    book, step = next((b, p.id) for b in books for p in b.task_cells if p.kind == "guided")

    def line(walk, moves):
        exercise = exercise_for(book.tasks[step])
        list(islice(random_walk(exercise.game, walk), moves))
        return exercise.line

    theirs = line(1, 20)
    Progress(database, PHONE).keep_attempt(book.id, step, theirs)
    for mine, asks in (("", 0), (line(1, 5), 0), (line(2, None), 1), (line(2, 20), 1)):
        Progress(database, ME).keep_attempt(book.id, step, mine)
        assert len(bring(database).questions) == asks
        assert Progress(database, ME).attempt(book.id, step) == (mine if asks else theirs)


def test_a_choice_that_differs_is_asked_about_and_can_be_undone(database):
    me = Learner(database, ME)
    after(me, "snowcrest/setup", ("players", 3))
    after(Learner(database, PHONE), "snowcrest/setup", ("players", 4))
    [question] = bring(database).questions
    assert after(me, "snowcrest/setup")["players"] == 3
    question.take()
    page = after(me, "snowcrest/setup")
    assert (page["players"], page["undo"]["label"]) == (4, "the import")
    assert after(me, "snowcrest/setup", ("undo", page["undo"]["id"]))["players"] == 3


def test_a_real_table_is_brought_up_to_date_or_asked_about(database):
    mine, theirs = (RealTable(database, learner, "snowcrest") for learner in (ME, PHONE))
    phone = Tab(Learner(database, PHONE)).start(1, "Ana", "Bo")
    for scrolls in (3, 4):
        phone.do("enter", seat=scrolls % 2, column="scrolls", value=scrolls)
        assert bring(database) == (["Brought in your real table of Snowcrest."], [])
        assert mine.journal().table == theirs.journal().table
    Tab(Learner(database, ME)).do("enter", seat=0, column="gold", value=1)
    phone.do("enter", seat=1, column="gold", value=2)
    [question] = bring(database).questions
    assert question.there == "Ana and Bo, in round 1"
    before = mine.journal().table
    question.take()
    assert (mine.journal().table, mine.journal().past[-1].table) == (
        theirs.journal().table,
        before,
    )


def test_two_devices_that_import_each_other_hold_every_game_of_both(database):
    here, phone = (Tab(Learner(database, key)) for key in (ME, PHONE))
    here.score(1, Ana=3, Bo=4)
    phone.score(2, Cy=7, Di=2)
    phone.do("clear")
    phone.start(3, "Eve", "Flo").do("enter", seat=0, column="scrolls", value=5)
    played = store_game(database, PHONE, 1, 1, 20)
    assert bring(database).questions == []
    assert import_progress(database, PHONE, export_progress(database, ME)).questions == []
    mine, theirs = (RealTable(database, key, "snowcrest") for key in (ME, PHONE))
    assert len(mine.history()) == 2
    assert sorted(map(repr, mine.history())) == sorted(map(repr, theirs.history()))
    assert mine.journal().table == theirs.journal().table and "Eve" in str(mine.journal().table)
    assert moves_here(database) == moves_here(database, PHONE) == played


def test_a_device_without_a_game_carries_all_its_progress_there_and_back(database, tmp_path):
    import_progress(database, PHONE, FIXTURE)
    phone = Learner(database, PHONE)
    for seed in range(2):
        keep(phone, finished(seed), at=10 + seed)
    keep(phone, snowtutor.new_game("snowcrest", seed=3))
    table = Tab(phone)
    table.score(1, Ana=3, Bo=4)
    page_at(phone, "#/snowcrest/present/lessons/first-moves/1")
    whole, file = exported(database, PHONE), export_progress(database, PHONE)
    site = Database(tmp_path / "site.db")
    with only("expedition"):
        done, questions = import_progress(site, ME, file)
        assert "2 finished games" in done[0] and not questions
        assert done[-1].startswith("Snowcrest cannot be played here")
        assert import_progress(site, ME, file) == ([], [])
        for address in "", "progress", "expedition", "expedition/know", "expedition/games":
            page_at(Learner(site, ME), address)
        back = export_progress(site, ME)
    assert import_progress(database, PHONE, back) == ([], [])
    import_progress(database, ME, back)
    for copy in exported(database), exported(site):  # as when the site gains that game
        assert in_any_order(copy) == in_any_order(whole)
    assert len(listed(Learner(site, ME))["games"]) == 2


def in_any_order(export):
    """And without the keys of the games that are set aside, which each device draws."""
    games = [game | {"slot": game["slot"].split("/")[:2]} for game in export["games"]]
    choices = [row | {"label": ""} for row in export["choices"]]
    export = export | {"games": games, "choices": choices}
    return {name: sorted(map(repr, rows)) for name, rows in export.items() if type(rows) is list}


def test_copies_of_a_game_that_is_not_here_are_still_compared(database, tmp_path):
    site, table = Database(tmp_path / "site.db"), Tab(Learner(database, PHONE)).start(1, "A", "B")
    files, games = [], []
    for number, (walk, moves) in enumerate([(1, 10), (1, 20), (2, 20)], 1):
        games.append(store_game(database, PHONE, 1, walk, moves))
        table.do("enter", seat=number % 2, column="scrolls", value=number)
        Progress(database, PHONE).keep_attempt("snowcrest/a", "b", "; ".join(["rest"] * number))
        files.append(export_progress(database, PHONE))
    with only("expedition"):
        asked = [import_progress(site, ME, files[number]).questions for number in (0, 1, 2, 0)]
    assert [[one.what for one in some] for some in asked] == [
        [], [], ["your game of Snowcrest"], [],
    ]  # fmt: skip
    assert moves_here(site) == games[1]
    assert Progress(site, ME).attempt("snowcrest/a", "b") == "rest; rest; rest"
    tables = [RealTable(*whose, "snowcrest") for whose in ((site, ME), (database, PHONE))]
    assert tables[0].journal().table == tables[1].journal().table


def test_a_removed_past_game_stays_removed(database):
    Tab(Learner(database, PHONE)).score(1, Ana=3, Bo=4)
    assert "Added 1 past game." in bring(database).done
    [entry] = RealTable(database, ME, "snowcrest").history()
    Tab(Learner(database, ME), "#/snowcrest/history").send(
        "shelve", {"id": entry.id, "removed": True}
    )
    assert bring(database) == ([], [])
    assert RealTable(database, ME, "snowcrest").history() == []


def test_an_import_that_cannot_be_stored_stores_nothing(database, monkeypatch):
    def refuse(*_):
        raise snowtutor.Error("The disk is full.")

    monkeypatch.setattr("snowtutor.app.store.importing.put_choice", refuse)
    before = exported(database)
    with pytest.raises(snowtutor.Error, match="full"):
        import_progress(database, ME, PACKED)
    assert exported(database) == before


def test_an_export_that_could_not_be_imported_is_not_made(database):
    random = Random(1)
    with database.transaction() as db:
        rows = [(ME, at, random.randbytes(600).hex()) for at in range(9000)]
        db.executemany("INSERT INTO evidence VALUES (?, 'rule', 'right', ?, ?)", rows)
    with pytest.raises(snowtutor.Error, match=r"No file was made.*5 MB.*snowtutor backup"):
        export_progress(database, ME)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PACKED[:200], "cut short"),
        (b"player,scrolls", "not a Snowtutor progress file"),
        (gzip.compress(b" " * 50_000_001), "at most 50 MB"),
        (json.dumps(json.loads(FIXTURE) | {"version": 2}).encode(), "newer Snowtutor"),
        (FIXTURE.replace(b'"missed"', b'"lost"'), r"damaged.*evidence\[0\].mark"),
        (FIXTURE.replace(b'"snowtutor-save"', b'"other"'), "not a Snowtutor save"),
        (re.sub(rb'"ruleset": ?"snow', b'"ruleset": "slow', FIXTURE), "damaged.*slowcrest"),
    ],
    ids=range(7),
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
