"""Finished games: kept, listed, replayed, reviewed, downloaded and moved to another device."""

import base64
import json
import re
import sqlite3
from contextlib import closing
from functools import cache

import pytest

import snowtutor
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner, NotFound
from snowtutor.app.store import kept_games
from snowtutor.app.store.database import Database
from snowtutor.app.store.importing import import_progress
from snowtutor.app.store.transfer import export_progress
from snowtutor.engine.saves import save_file, saved_move, snapshot, to_save
from snowtutor.shelf import title_of, titles
from snowtutor.tutor.sessions.frames import frame_of
from tests.app.test_store import FIXTURE, LEARNER
from tests.playing import arranged, play, random_walk
from tests.tutor.tables import send, tap
from tests.tutor.test_coach_at_the_table import LAST_CHANCE, lost_game

SNOWCREST = title_of("snowcrest")
NEW_GAME = {"ruleset": "snowcrest", "seats": ["person", "random"], "options": {}}


@pytest.fixture
def me(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), LEARNER)


@pytest.fixture
def phone(me):
    return Learner(me.database, "b" * 32)


@cache
def finished(seed, ruleset="snowcrest-basic"):
    short = {"position": {"pool": 1, "tokens": "4 bowls"}} if "snowcrest" in ruleset else {}
    game = snowtutor.new_game(ruleset, seed=seed, **short)
    for _ in random_walk(game, seed):
        pass
    return game


def keep(learner, game, seats=("person", "greedy"), at=None):
    title = title_of(game.ruleset.id)
    learner.kept_games(title).begin(f"{title.id}/free", game, seats[: game.players], at)


def listed(learner, title="snowcrest"):
    return page_at(learner, f"#/{title}/games").widget.data["page"]


def session_at(learner, address):
    return page_at(learner, address).widget.session


def win_a_game(learner, bot="greedy"):
    keep(learner, arranged("snowcrest-basic", LAST_CHANCE | {"scrolls": 20}), ("person", bot))
    table = session_at(learner, "#/snowcrest/table/free")
    tap(table, "activate c3; side left")
    assert send(table, "accept")["result"]["winners"] == [0]
    return table


def test_a_finished_game_outlasts_the_next_one_at_the_same_address(me):
    table = win_a_game(me)
    [row] = listed(me)["games"]
    assert row["headline"] == "You won" and row["endedAt"]
    assert row["scores"] == [f"You {table.game.scores[0]}", f"Steady bot {table.game.scores[1]}"]
    assert frame_of(table)["coach"]["review"]["playback"] == row["replay"]
    page_at(me, "#/snowcrest/play").actions["start"](NEW_GAME)
    assert "another tab" in send(table, "undo")["notice"]
    assert listed(me)["games"] == [row]


def test_a_game_is_not_finished_while_its_last_move_is_taken_back(me):
    send(win_a_game(me), "undo")
    assert listed(me)["games"] == []


def test_the_record_counts_each_bot_and_leaves_out_rival_people(me):
    win_a_game(me, "random")
    for seats in (("person", "greedy"), ("person", "greedy"), ("person", "person")):
        keep(me, lost_game(), seats)
    page = listed(me)
    assert page["record"] == [
        {"name": "Against the Careless bot", "won": 1, "shared": 0, "lost": 0},
        {"name": "Against the Steady bot", "won": 0, "shared": 0, "lost": 2},
    ]
    assert [row["headline"] for row in page["games"]] == [
        "You won", "Blue won", "You lost", "You lost",
    ]  # fmt: skip


def test_only_the_latest_games_of_a_title_are_kept(me, monkeypatch):
    monkeypatch.setattr(kept_games, "MOST_KEPT", 2)
    keep(me, finished(1, "expedition"), at=1)
    for seed in range(4):
        keep(me, finished(seed), at=10 + seed)
    assert [row["endedAt"] for row in listed(me)["games"]] == [13, 12]
    assert len(listed(me, "expedition")["games"]) == 1


def test_a_game_that_version_1_stored_as_finished_is_listed_and_kept(tmp_path):
    game = lost_game()
    head = json.loads(save_file(game))
    moves, position = head.pop("moves"), head.pop("position")
    with closing(sqlite3.connect(tmp_path / "snowtutor.db")) as db, db:
        db.executescript(FIXTURE.read_text("utf-8"))
        db.execute("UPDATE games SET head = ?", [json.dumps(head)])
        db.execute("UPDATE positions SET is_over = 1, position = ?", [json.dumps(position)])
        db.execute("DELETE FROM moves")
        db.executemany("INSERT INTO moves VALUES (1, ?, ?)", enumerate(map(json.dumps, moves)))
    me = Learner(Database(tmp_path / "snowtutor.db"), LEARNER)
    page_at(me, "#/snowcrest/play").actions["start"](NEW_GAME)
    [row] = listed(me)["games"]
    assert (row["headline"], row["endedAt"]) == ("You lost", None)
    assert snapshot(session_at(me, row["review"]).game.state) == snapshot(game.state)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_a_replay_runs_from_the_deal_to_the_end_and_tells_only_what_the_seat_saw(me, title):
    game = finished(2, title.rulesets[0])
    keep(me, game)
    replay = session_at(me, listed(me, title.id)["games"][0]["replay"])
    frames = [frame_of(replay)]
    assert not replay.game.history
    while frames[-1]["playback"]["at"] < frames[-1]["playback"]["last"]:
        frames.append(send(replay, "forward"))
        assert frames[-1]["view"] == game.ruleset.view(
            game.state_after(len(replay.game.history)), 0
        )
    assert list(map(saved_move, replay.game.history)) == list(map(saved_move, game.history))
    assert not any(frame["moves"] or frame["undo"] or frame["waiting"] for frame in frames)
    assert all(re.match(r"You: |\w+ played\.", frame["prompt"]) for frame in frames[1:])
    assert frames[-1]["prompt"].endswith("The game is over.")
    assert send(replay, "backward")["view"] == frames[-2]["view"]
    for action, what in (("seek", "1"), ("seek", "99999"), ("seek", "x"), ("move", "rest")):
        assert send(replay, action, what)["view"] == frames[1]["view"]


def test_a_kept_game_opens_its_review_and_cannot_be_changed(me):
    keep(me, lost_game())
    table = session_at(me, listed(me)["games"][0]["review"])
    frame = send(table, "undo")
    assert frame["result"] and frame["undo"] is None
    point = frame["coach"]["review"]["points"][0]
    send(table, "replay", str(point["place"]))
    tap(table, point["instead"]["move"])
    assert send(table, "return")["undo"] is None
    assert snapshot(me.game(SNOWCREST, "free").read()[0].state) == snapshot(lost_game().state)


def test_a_download_opens_with_load(me, tmp_path):
    keep(me, finished(1))
    page, sent = page_at(me, "#/snowcrest/games").widget, []
    page.send = sent.append
    page.handle({"do": "download", "data": page.data["page"]["games"][0]["id"]})
    (path := tmp_path / sent[0]["file"]).write_bytes(base64.b64decode(sent[0]["content"]))
    assert to_save(snowtutor.load(path)) == to_save(finished(1))


def test_a_game_is_its_learners_alone(me, phone):
    keep(me, finished(1))
    [row] = listed(me)["games"]
    phone.kept_games(SNOWCREST).remove(row["id"])
    for learner, address in ((phone, row["review"]), (me, "#/snowcrest/games/x")):
        with pytest.raises(NotFound, match="latest 30"):
            page_at(learner, address)
    assert listed(me)["games"] == [row]


def test_a_damaged_game_spoils_no_other_and_can_be_removed(me):
    keep(me, finished(1))
    keep(me, finished(2))
    with me.database.transaction() as db:
        db.execute("UPDATE positions SET position = '{}' WHERE game = 1")
    page = page_at(me, "#/snowcrest/games").widget
    good, bad = page.data["page"]["games"]
    assert (bad["headline"], bad["review"]) == ("This game is damaged", None)
    page.handle({"do": "remove", "data": bad["id"]})
    assert page.data["page"]["games"] == [good]


def times(learner):
    return [row["endedAt"] for row in listed(learner)["games"]]


def test_finished_games_travel_and_join_those_that_are_here_once_each(me, phone):
    for learner, seeds in ((me, (1, 2)), (phone, (2, 3, 1, 4))):
        for seed in seeds:
            keep(learner, finished(seed), at=seed)
    file = export_progress(me.database, phone.key)
    assert import_progress(me.database, me.key, file) == (["Added 2 finished games."], [])
    assert times(me) == [4, 3, 2, 1]
    assert import_progress(me.database, me.key, file) == ([], [])


def test_an_import_says_what_the_limit_leaves_out(me, phone, monkeypatch):
    monkeypatch.setattr(kept_games, "MOST_KEPT", 2)
    for learner, seed in ((me, 2), (phone, 1), (phone, 3)):
        keep(learner, finished(seed), at=seed)
    done, _ = import_progress(me.database, me.key, export_progress(me.database, phone.key))
    assert times(me) == [3, 2] and "leaves out 1 older one" in done[-1]


def test_a_finished_game_and_one_in_play_both_survive_an_import(me, phone):
    keep(me, finished(1), at=1)
    playing = snowtutor.new_game("snowcrest-basic", seed=9)
    for _ in zip(range(9), random_walk(playing, 9), strict=False):
        pass
    keep(phone, playing)
    files = [export_progress(me.database, one.key) for one in (phone, me)]
    for learner, file in zip((me, phone), files, strict=True):
        assert not import_progress(me.database, learner.key, file).questions
        assert times(learner) == [1]
        assert to_save(learner.game(SNOWCREST, "free").read()[0]) == to_save(playing)


def test_the_review_links_the_lesson_of_the_habit(me):
    game = arranged("snowcrest-basic", LAST_CHANCE | {"tokens": "4 bowls, 23 bells"})
    play(game, "activate c3; side left")
    while not game.is_over:
        game.play(snowtutor.bot("greedy", seed=1).choose(game))
    keep(me, game)
    table = session_at(me, "#/snowcrest/table/free")
    [habit] = frame_of(table)["coach"]["review"]["habits"]
    assert habit["text"] == "You ended with 23 unspent bells."
    assert page_at(me, habit["lesson"]["href"]).heading == habit["lesson"]["label"] == "Meditation"
