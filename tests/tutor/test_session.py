"""A game on one screen."""

import gc
import json
import weakref

import pytest
from ipywidgets import widget_serialization

import snowtutor
from snowtutor.engine import Error
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.session import Session
from snowtutor.widgets.board import SessionScreen
from tests.playing import arranged
from tests.tutor.tables import send, tap

POSITION = {
    "hand": "blacksmith",
    "tokens": "5 barley",
    "rivals": [{"hand": "merchant", "tokens": "1 barley"}],
}


@pytest.fixture
def session():
    return Session(arranged("snowcrest", POSITION), [None, snowtutor.bot("random", seed=1)])


@pytest.fixture
def passed_round():
    return Session(arranged("snowcrest", POSITION), [None, None], private=True)


def test_a_refused_tap_gives_the_rule_and_the_facts(session):
    refusal = tap(session, "rest")["refusal"]
    assert refusal == {
        "rule": "snowcrest.rest.forced",
        "reason": session.game.why_not("rest").reason,
    }


def test_a_double_tap_changes_nothing(session):
    command = {"do": "move", "what": "activate a1", "position": session.position}
    session.handle(command)
    session.handle(command)
    assert (len(session.game.history), session.refusal) == (1, None)
    assert session.notice == "The game had moved on, so that tap was not played."


@pytest.mark.parametrize("junk", [None, [], {"do": "move"}, {"do": "__init__", "position": 1}])
def test_a_malformed_command_changes_nothing(session, junk):
    before = frame_of(session)
    session.handle(junk)
    assert frame_of(session) == before


def test_nobody_moves_for_the_bot(session):
    for move in ("activate a1", "side left", "activate a1"):
        session.handle({"do": "move", "what": move, "position": session.position})
    assert (len(session.game.history), session.notice) == (2, "Wait a moment: Blue is to move.")


def test_undo_says_what_it_undoes_and_takes_the_bots_reply_with_it(session):
    assert tap(session, "activate a1; side left")["undo"] == "Gain 2 barley"
    assert session.game.state.turn == 2
    assert send(session, "undo")["undo"] == "Activate the Herder"
    assert send(session, "undo")["undo"] is None
    assert session.game.history == []


def test_a_proposed_payment_is_accepted_and_undone_in_one_tap_each(session):
    before = tap(session, "add blacksmith; place b1")
    assert "barley" in before["proposal"]
    send(session, "accept")
    assert session.game.state.players[0].tokens["bell"] == 2
    assert send(session, "undo")["view"] == before["view"]


def test_a_forced_step_is_taken_for_the_player():
    position = {"hand": "blacksmith", "tokens": "9 barley", "buildings": ""}
    session = Session(arranged("snowcrest", position), [None, None])
    assert tap(session, "add blacksmith; place b1")["toAct"] == 1
    assert frame_of(session)["undo"].startswith("P")  # placing it, not one of the payments
    send(session, "undo")
    assert [str(played.move) for played in session.game.history] == ["add blacksmith"]


def test_hands_are_hidden_while_the_device_is_passed_on(passed_round):
    assert frame_of(passed_round)["view"] is None
    send(passed_round, "reveal")
    played = tap(passed_round, "activate a1; side left")
    assert played["handover"] == 1
    assert "merchant" not in json.dumps(played).lower()
    covered = json.dumps(send(passed_round, "cover")).lower()
    assert "merchant" not in covered
    assert "blacksmith" not in covered
    revealed = send(passed_round, "reveal")
    assert revealed["view"]["players"][1]["hand"] == ["merchant"]
    assert revealed["undo"] is None  # it would be Red's move, and show Red's hand


def test_a_move_that_cannot_be_stored_is_not_shown_as_made(session):
    def full_disk():
        raise Error("The disk is full.")

    session.keep = full_disk
    assert tap(session, "activate a1")["notice"] == "The disk is full."
    assert session.game.history == []


def test_two_boards_on_one_game_stay_in_step():
    game = arranged("snowcrest", POSITION)
    one, other = Session(game, [None, None]), Session(game, [None, None])
    boards = SessionScreen(one), SessionScreen(other)
    tap(one, "activate a1; side left")
    game.play("activate c1")
    assert boards[0].frame["view"] == boards[1].frame["view"] == game.view(1)


def test_the_browser_cannot_write_to_a_board(session):
    board = SessionScreen(session)
    before = board.frame
    board.set_state({"frame": {"view": "forged"}})
    assert board.frame is before


def test_a_game_shows_as_its_board_with_a_text_form():
    game = snowtutor.new_game("snowcrest", seed=7)
    bundle = game._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert "Pool 20" in bundle["text/plain"]


def test_a_game_has_one_board_and_is_let_go_when_that_is_closed():
    def board_of(game):
        shown = game._repr_mimebundle_()["application/vnd.jupyter.widget-view+json"]
        return widget_serialization["from_json"](f"IPY_MODEL_{shown['model_id']}", None)

    game = snowtutor.new_game("snowcrest", seed=7)
    first = board_of(game)
    assert board_of(game) is first
    first.close()
    second = board_of(game)
    assert second is not first
    second.close()
    kept = weakref.ref(game)
    del game, first, second
    gc.collect()
    assert kept() is None
