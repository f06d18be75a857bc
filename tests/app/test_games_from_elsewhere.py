"""Games from shared tables and from lessons, in Your games."""

import base64
from random import Random

import pytest

import snowtutor
from snowtutor.app.rooms import shared_games
from snowtutor.app.rooms.service import Service
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner
from snowtutor.app.store.database import Database
from snowtutor.app.store.importing import import_progress
from snowtutor.app.store.transfer import export_progress
from snowtutor.engine.saves import snapshot, to_save
from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.sessions.frames import frame_of
from tests.app.test_class_pages import Tab, school  # noqa: F401
from tests.app.test_kept_games import listed, me, phone, session_at  # noqa: F401
from tests.app.test_rooms import Person
from tests.playing import arranged
from tests.tutor.tables import send
from tests.tutor.test_coach_at_the_table import LAST_CHANCE

# ruff: noqa: F811

GUIDED = "#/snowcrest/lessons/your-first-game/1"
WINNING_LINE = (("move", "activate c3"), ("move", "side left"), ("accept", ""))


@pytest.fixture(autouse=True)
def bots_think_here(monkeypatch):
    monkeypatch.setattr(shared_games, "DistantBot", lambda name: snowtutor.bot(name, seed=1))


class Table:
    """The host wins with `finish`."""

    def __init__(self, school, *others):
        self.school, self.host = school, Person(school)
        game = arranged("snowcrest-basic", LAST_CHANCE | {"scrolls": 20}, players=1 + len(others))
        self.code = self.host.call("open_table", save=to_save(game), seats=["person", *others])
        self.guest = school.learner("Bo", self.code) if "guest" in others else None

    def frame(self, person):
        return person.call("table", code=self.code)["frame"]

    def act(self, action, what="", by=None):
        command = {"do": action, "what": what, "position": self.frame(by or self.host)["position"]}
        return (by or self.host).call("act", code=self.code, command=command)["frame"]

    def finish(self, line=WINNING_LINE):
        for command in line:
            self.act(*command)
        while not (frame := self.frame(self.host))["result"]:
            if frame["waiting"]:
                self.act("tick")
            else:
                mover = self.guest if frame["toAct"] else self.host
                self.act("move", self.frame(mover)["moves"][0]["move"], by=mover)
        assert frame["result"]["winners"] == [0]

    def home_of(self, person):
        return Learner(Database(self.school.path), person.key)


def test_each_seat_keeps_its_own_side_of_a_shared_game_after_the_table_closes(school, tmp_path):
    table = Table(school, "guest")
    table.finish()
    review = Tab(table.guest).open(f"#/table/{table.code}").child.frame["kept"]
    table.host.call("close_table", code=table.code)
    for seat, person in enumerate((table.host, table.guest)):
        learner = table.home_of(person)
        [row] = listed(learner)["games"]
        assert row["headline"] == ("You won", "You lost")[seat]
        assert [one.split()[0] for one in row["scores"]] == (["You", "Blue"], ["Red", "You"])[seat]
        assert "Shared table" in row["about"]
        replay = session_at(learner, row["replay"])
        for frame in (frame_of(replay), send(replay, "forward")):
            assert frame["view"]["players"][1 - seat]["hand"] is None and frame["seat"] == seat
        reviewed = session_at(learner, review)
        assert reviewed.people == [seat] and frame_of(reviewed)["coach"]["review"]
        page, sent = page_at(learner, "#/snowcrest/games").widget, []
        page.send = sent.append
        page.handle({"do": "download", "data": row["id"]})
        (path := tmp_path / sent[0]["file"]).write_bytes(base64.b64decode(sent[0]["content"]))
        assert snapshot(snowtutor.load(path).state) == snapshot(reviewed.game.state)


@pytest.mark.parametrize(("others", "wins"), [(["greedy"], [1]), (["guest", "greedy"], [])])
def test_a_shared_game_counts_against_a_bot_only_without_a_rival_person(school, others, wins):
    table = Table(school, *others)
    table.finish()
    page = listed(table.home_of(table.host))
    assert [row["won"] for row in page["record"]] == wins
    assert ("Not in your record" in page["games"][0]["about"]) == (not wins)


@pytest.mark.parametrize(("moves_first", "wins"), [(0, [1]), (1, [])])
def test_a_bot_that_took_over_a_begun_game_is_not_beaten(school, moves_first, wins):
    table = Table(school, "guest")
    for command in WINNING_LINE[:moves_first]:
        table.act(*command)
    table.guest.call("leave_table", code=table.code)
    table.host.call("fill_seats", code=table.code)
    school.restart()
    table.finish(WINNING_LINE[moves_first:])
    page = listed(table.home_of(table.host))
    assert (len(page["games"]), [row["won"] for row in page["record"]]) == (1, wins)
    assert listed(table.home_of(table.guest))["games"] == []


def test_a_shared_game_whose_end_is_taken_back_is_kept_once(school):
    table = Table(school, "greedy")
    table.finish()
    school.restart()
    assert table.act("undo")["result"] is None
    assert listed(table.home_of(table.host))["games"] == []
    table.finish([])
    assert len(listed(table.home_of(table.host))["games"]) == 1


def test_an_account_fetches_its_games_from_the_services_database(school, tmp_path):
    school.service = Service(Database(school.path), accounts=True)
    table = Table(school, "guest")
    table.finish()
    bo = Learner(Database(tmp_path / "bo.db"), table.guest.key)
    school.away = True
    assert listed(bo)["games"] == []
    school.away = False
    [row] = listed(bo)["games"]
    assert row["headline"] == "You lost" and session_at(bo, row["review"]).game.is_over
    assert table.guest.call("finished_games", title="snowcrest") == []
    assert len(table.host.call("finished_games", title="snowcrest")) == 1


def play_out(exercise):
    """All but the last command is played straight on the game, as only that one matters."""
    game, random = exercise.game, Random(1)
    while not game.is_over:
        game.play(random.choice(game.legal_moves()))
    place = max(n for n, one in enumerate(game.history) if one.decision.seat in exercise.people)
    last = game.history[place].move
    game.rewind(place)
    frame = send(exercise, "move", str(last))
    while not game.is_over:
        mine = exercise.my_move
        frame = (
            send(exercise, "move", str(game.legal_moves()[-1])) if mine else send(exercise, "tick")
        )
    return frame


def on_the_map(learner):
    lessons = page_at(learner, "#/snowcrest").data["lessons"]
    entry = next(one for one in lessons if one["href"] in GUIDED)
    return entry["done"], entry.get("playing", False)


def guided_games():
    for title in titles():
        for book in notebooks("tutorials", title.id):
            for number, page in enumerate(book.task_cells, 1):
                if page.kind == "guided":
                    yield f"#/{title.id}/lessons/{book.slug}/{number}"


@pytest.mark.parametrize("address", list(guided_games()))
def test_a_guided_game_is_kept_and_reviewed_but_is_no_part_of_the_record(me, address):
    exercise = session_at(me, address)
    review = play_out(exercise)["kept"]
    assert frame_of(session_at(me, address))["kept"] == review
    page = listed(me, address.split("/")[1])
    [row] = page["games"]
    assert page["record"] == [] and row["about"].startswith("Guided game") and row["endedAt"]
    assert snapshot(session_at(me, review).game.state) == snapshot(exercise.game.state)
    assert send(session_at(me, row["replay"]), "forward")["playback"]["at"] == 1


def test_a_guided_game_that_is_started_again_is_in_play_and_the_first_stays(me, phone):
    play_out(session_at(me, GUIDED))
    assert on_the_map(me) == (1, False)
    exercise = session_at(me, GUIDED)
    send(exercise, "undo")
    assert (on_the_map(me), listed(me)["games"]) == ((0, True), [])
    play_out(exercise)
    assert on_the_map(me) == (1, False)
    send(exercise, "retry")
    assert on_the_map(me) == (0, True)
    send(exercise, "move", str(exercise.game.legal_moves()[0]))
    import_progress(me.database, phone.key, export_progress(me.database, me.key))
    for learner in (me, phone):
        assert (on_the_map(learner), len(listed(learner)["games"])) == ((0, True), 1)


def test_a_guided_game_that_travels_is_not_kept_twice(me, phone):
    play_out(session_at(me, GUIDED))
    import_progress(me.database, phone.key, export_progress(me.database, me.key))
    assert frame_of(session_at(phone, GUIDED))["kept"]
    assert (on_the_map(phone), len(listed(phone)["games"])) == ((1, False), 1)
