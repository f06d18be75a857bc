"""Teammates at one screen: each sees what their move did, and then it turns to the next."""

import pytest

from snowtutor.engine import Error
from snowtutor.tutor.sessions.coached import CoachedSession
from snowtutor.tutor.sessions.frames import frame_of
from tests.playing import arranged
from tests.tutor.tables import command, send


@pytest.fixture
def session():
    hotels = [{"dice": [3, 4], "snow": 0}, {"dice": [2, 5], "sled": True, "bread": 1}]
    session = CoachedSession(arranged("new-challenge", {"hotels": hotels}), [None, None])
    session.settle()
    return session


def test_whoever_moved_sees_the_result_before_the_screen_turns(session):
    command(session, "move", "place d1 snow-1")
    frame = frame_of(session)
    assert (frame["seat"], frame["prompt"], frame["moves"]) == (0, "Chalet is next", [])
    assert frame["view"]["hotels"][0]["stock"]["snow"] == 3 and frame["waiting"]
    command(session, "tick")
    frame = frame_of(session)
    assert (frame["seat"], frame["prompt"], frame["waiting"]) == (1, "Chalet: Place a die.", False)


def test_meanwhile_no_move_is_made_for_the_next_hotel_and_undo_works(session):
    command(session, "move", "place d1 snow-1")
    played = len(session.game.history)
    command(session, "move", "place d1 restaurant-1")
    assert (len(session.game.history), session.notice) == (
        played,
        "Wait a moment: Chalet is to move.",
    )
    command(session, "undo")
    assert (frame_of(session)["prompt"], session.waiting) == ("Lodge: Place a die.", False)


def test_nobody_is_told_to_wait_for_themselves(session):
    command(session, "move", "place d1 snow-1")
    assert send(session, "move", "train d2")["notice"] == ""


def test_stepping_in_and_carrying_on_turn_the_screen_at_once(session):
    command(session, "move", "step-in chalet")
    assert (session.holder, session.waiting) == (1, False)
    command(session, "move", "pass")
    assert (session.holder, session.waiting) == (0, False)


def test_a_move_that_is_not_stored_turns_nothing(session):
    def refuse():
        raise Error("The disk is full.")

    session.keep = refuse
    frame = send(session, "move", "place d1 snow-1")
    assert (frame["prompt"], frame["notice"]) == ("Lodge: Place a die.", "The disk is full.")
