"""A person is shown what they lost, and why, before their next choice."""

from random import Random

import pytest

import snowtutor
from snowtutor.shelf import ruleset_ids
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.session import Session
from tests.playing import arranged
from tests.tutor.tables import send, tap


def told(frame):
    return [loss["text"] for loss in frame["losses"]]


def test_a_loss_in_a_rivals_turn_waits_for_its_owner_and_goes_with_their_next_choice():
    session = Session(arranged("snowcrest-basic", {"juniper": 1}), [None, None], private=True)
    send(session, "reveal")
    tap(session, "activate a3; side left")
    assert told(send(session, "cover")) == []
    frame = send(session, "reveal")
    assert told(frame) == ["Blue took 1 Omen as the forest was emptied."]
    assert frame["losses"][0]["rule"] == "snowcrest.basic.forest"
    assert told(tap(session, "activate a1")) == []


@pytest.mark.parametrize("name", ruleset_ids())
def test_every_loss_is_on_the_screen_before_the_next_choice(name):
    game, random, seen = snowtutor.new_game(name, 3, seed=2), Random(2), 0
    session = Session(game, [None, *(snowtutor.bot("random", seed=n) for n in (1, 2))])
    session.settle()
    frame = send(session, "tick")
    while not game.is_over and seen < 6:
        before = len(game.history)
        frame = tap(session, random.choice(frame["moves"])["move"])
        events = [event for played in game.history[before:] for event in played.events]
        lost = [e.sentence(session.names, 0) for e in events if e.loss and e.seat in (0, None)]
        assert set(lost) <= set(told(frame))
        seen += len(lost)
    assert seen


def test_a_board_shows_a_ruling_as_its_options_play_it():
    game = snowtutor.new_game("snowcrest", options={"outbidders_pay": False})
    [rule] = frame_of(Session(game, [None, None]))["houseRules"].values()
    assert rule["text"] == "Those who outbid only show their bells, and pay nothing."
