"""Shared tables: their seats, their places on the server, and their bots."""

import asyncio
import re
import time

import pytest

from snowtutor import Error, new_game
from snowtutor.app.rooms import register, shared_games, thinkers
from snowtutor.app.rooms.protocol import MOST_TABLES_EACH
from snowtutor.engine.saves import to_save
from snowtutor.shelf import find_ruleset, ruleset_ids
from snowtutor.tutor.bots import Bot
from tests.app.test_class_pages import Network, Tab
from tests.app.test_rooms import Person, SharedGame
from tests.browser.servers import eventually, is_running
from tests.browser.visitor import Visitor
from tests.playing import arranged
from tests.snow_planner.test_limits import EXPLODING, snowfall


@pytest.fixture
def school(tmp_path, monkeypatch):
    return Network(tmp_path / "snowtutor.db", monkeypatch)


@pytest.fixture
def shared(school):
    return SharedGame(school)


def open_table(person, seats=("person", "guest")):
    return person.call("open_table", save=to_save(arranged("snowcrest", {})), seats=seats)


def give(shared, seat, *, bot, by=None):
    sitter = shared.host.call("table", code=shared.code)["sitters"][seat]
    (by or shared.host).call("give_seat", code=shared.code, seat=seat, sitter=sitter, bot=bot)


def tick(school, shared):
    command = {"do": "tick", "position": shared.frame(shared.host)["position"]}
    request = shared.host.request("act", code=shared.code, command=command)
    return asyncio.run(school.service.answer_when_changed(request))


def test_with_a_hundred_tables_open_no_tap_is_dropped(school, monkeypatch):
    monkeypatch.setattr(shared_games, "GAMES_IN_MEMORY", 40)
    with school.service.register.database.transaction():  # one write to the disk
        tables = [SharedGame(school) for _ in range(100)]
    seen = [one.frame(one.host)["position"] for one in tables]
    for one, position in zip(tables, seen, strict=True):
        assert one.act(one.host, "move", "activate a1", position)["undo"] == "Activate the Herder"


def test_a_command_from_before_an_undo_does_not_fit_after_a_restart(school, shared):
    first = shared.frame(shared.host)
    shared.act(shared.host, "move", "activate a1")
    undone = shared.act(shared.host, "undo")
    school.restart()
    assert shared.act(shared.host, "move", "activate a1", first["position"])["undo"] is None
    assert shared.act(shared.host, "move", "activate a1", undone["position"])["undo"]


def test_a_host_gives_an_abandoned_seat_to_someone_else(school, shared):
    shared.act(shared.host, "move", "activate a1")
    hand = shared.frame(shared.guest)["view"]
    with pytest.raises(Error, match="Every seat"):
        school.learner("Dee", shared.code)  # a name is no claim to a seat
    with pytest.raises(Error, match="Only the table's host"):
        give(shared, 0, bot=False, by=shared.guest)
    give(shared, 1, bot=False)
    with pytest.raises(Error, match="not in this room"):
        shared.frame(shared.guest)
    assert shared.frame(shared.host) is None
    assert shared.frame(school.learner("Eve", shared.code))["view"] == hand


def test_a_host_gives_a_seat_to_a_bot_which_plays_on(school, shared):
    for move in ("activate a1", "side left"):
        shared.act(shared.host, "move", move)
    before = shared.frame(shared.host)
    give(shared, 1, bot=True)
    after = tick(school, shared).data
    assert after["seats"] == ["Red", "Steady bot"]
    assert after["frame"]["position"] > before["position"]


def test_a_seat_that_has_changed_hands_is_not_given_away(school, shared):
    for sitter, seat in ((None, 1), (None, 2), (None, -1)):
        with pytest.raises(Error, match="changed hands"):
            shared.host.call("give_seat", code=shared.code, seat=seat, sitter=sitter, bot=True)
    with pytest.raises(Error, match="your own seat"):
        give(shared, 0, bot=True)


def test_when_the_host_leaves_a_guest_hosts_and_the_last_one_closes_the_table(school, shared):
    shared.host.call("leave_table", code=shared.code)
    table = shared.guest.call("table", code=shared.code)
    assert (table["host"], table["seats"]) == (True, [None, "Dee"])
    shared.guest.call("leave_table", code=shared.code)
    assert school.service.register.of_kind("table") == []


def test_a_guest_takes_over_from_a_host_who_has_vanished(school, shared):
    with pytest.raises(Error, match="nobody has moved for 5 minutes"):
        shared.guest.call("take_over", code=shared.code)
    school.service.register.write("UPDATE rooms SET used_at = used_at - 301")
    with pytest.raises(Error, match="waiting for you"):
        shared.host.call("take_over", code=shared.code)
    page = Tab(shared.guest).open(f"#/table/{shared.code}")
    page.handle({"do": "take-over"})
    school.deliver()
    assert page.data["page"]["host"] and not shared.host.call("table", code=shared.code)["host"]
    give(shared, 0, bot=True, by=shared.guest)
    assert shared.guest.call("table", code=shared.code)["seats"] == ["Steady bot", "Dee"]


def test_a_stored_pack_past_the_bounds_plays_at_a_shared_table(school):
    host = Person(school)
    code = host.call("open_table", save=to_save(snowfall(EXPLODING)), seats=["person", "greedy"])
    position = host.call("table", code=code)["frame"]["position"]
    command = {"do": "move", "what": "play snowfall", "position": position}
    frame = host.call("act", code=code, command=command)["frame"]
    assert frame["view"]["hotels"][0]["points"] == 999


def test_a_host_closes_a_table_and_the_guest_is_told(school, shared):
    page = Tab(shared.guest).open(f"#/table/{shared.code}")
    with pytest.raises(Error, match="Only the table's host"):
        shared.guest.call("close_table", code=shared.code)
    shared.host.call("close_table", code=shared.code)
    school.deliver()
    assert page.child is None
    assert "has closed" in page.data["page"]["gone"]
    assert school.service.register.database.read("SELECT * FROM games") == []


def test_one_learner_cannot_open_all_the_tables(school):
    greedy = Person(school)
    codes = [open_table(greedy) for _ in range(MOST_TABLES_EACH)]
    with pytest.raises(Error, match="10 tables open"):
        open_table(greedy)
    open_table(Person(school))
    greedy.call("close_table", code=codes[0])
    open_table(greedy)


def test_tables_cannot_crowd_out_classes_and_only_finished_or_idle_ones_give_way(
    school, monkeypatch
):
    monkeypatch.setattr(register, "MOST_TABLES", 3)
    monkeypatch.setattr(register, "MOST_CLASSES", 2)
    idle, playing, finished = (open_table(Person(school)) for _ in range(3))
    with pytest.raises(Error, match="at most 3 tables"):
        open_table(Person(school))
    school.teacher.call("open_class", name="Club")
    with pytest.raises(Error, match="at most 2 classes"):
        school.teacher.call("open_class", name="Choir")

    rooms = school.service.register
    rooms.write("UPDATE rooms SET used_at = ? WHERE code = ?", time.time() - 31 * 86400, idle)
    own = "game = (SELECT id FROM games WHERE learner = ?)"
    rooms.write(f"UPDATE positions SET is_over = 1 WHERE {own}", finished)
    for left in ({idle, playing}, {playing}):
        open_table(Person(school))
        assert {room.code for room in rooms.of_kind("table")} & {idle, playing, finished} == left


def test_a_save_with_moves_is_refused_before_any_is_replayed(school, monkeypatch):
    game = new_game("snowcrest", seed=1)
    game.play(game.legal_moves()[0])
    save = to_save(game)
    monkeypatch.delattr("snowtutor.app.rooms.tables.open_save")
    for moves in (save.moves * 20_000, []):
        save.moves = moves
        with pytest.raises(Error, match="starts with a new game"):
            Person(school).call("open_table", save=save, seats=["person", "guest"])


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_bot_thinks_in_another_process(ruleset, monkeypatch):
    game = new_game(ruleset, players=max(find_ruleset(ruleset).players), seed=1)
    monkeypatch.setattr(thinkers, "bot", lambda _: Bot())  # here, no bot can think
    distant = thinkers.DistantBot("greedy")
    for _ in range(12):
        move = distant.choose(game)
        assert move in game.legal_moves()
        game.play(move)


def test_a_thinker_that_has_died_is_replaced():
    game, distant = new_game("snowcrest", seed=1), thinkers.DistantBot("random")
    process = thinkers._thinker()
    process.kill()
    process.wait()
    assert distant.choose(game) in game.legal_moves()


def test_no_thinker_outlives_a_killed_server(own_server):
    with Visitor(own_server.url) as visitor:
        request = {"learner": "a" * 32, "address": "#/snowcrest/play"}
        choice = {"ruleset": "snowcrest", "seats": ["guest", "person"], "options": {}}
        visitor.send(request | {"do": "open"})
        visitor.send(request | {"do": "start", "data": choice})
        while not (found := re.search(r"#/table/\w+", str(visitor.socket.recv(60)))):
            pass
        visitor.send(request | {"do": "open", "address": found[0]})
        visitor.read_until(lambda: visitor.state.get("widget"))
        page_id = visitor.state["widget"].removeprefix("anywidget:")
        visitor.send({"do": "fill"}, to=page_id)
        child = visitor.read_until(lambda: visitor.widgets[page_id]["child"])
        board = visitor.widgets[board_id := child.removeprefix("anywidget:")]
        position = board["frame"]["position"]
        visitor.send({"do": "tick", "position": position}, to=board_id)
        visitor.read_until(lambda: board["frame"]["position"] != position)
        family = own_server.descendants()
        assert any(thinkers.__name__ in process.cmdline() for process in family)
        own_server.kill()
    eventually(lambda: not any(map(is_running, family)))
