"""How far Undo goes among rival people."""

from random import Random

import pytest

import snowtutor
from snowtutor.shelf import find_ruleset, ruleset_ids
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.seat import SeatSession
from snowtutor.tutor.sessions.session import Session
from tests.playing import arranged, random_walk
from tests.tutor.tables import send, tap

RIVALROUS = [name for name in ruleset_ids() if not find_ruleset(name).cooperative]


def passed_round(game):
    session = Session(game, [None] * game.players, private=True)
    send(session, "reveal")
    return session


def stands(session, why):
    moves, frame = len(session.game.history), send(session, "undo")
    assert (frame["undo"], frame["noUndo"], len(session.game.history)) == (None, why, moves)


def test_a_move_that_showed_nothing_is_undone():
    session = passed_round(arranged("snowcrest", {}))
    tap(session, "activate a1; side left")
    assert send(session, "undo")["undo"] == "Activate the Herder"


def test_a_scout_stands():
    session = passed_round(snowtutor.new_game("expedition", 2, seed=3))
    squad = session.game.state.squads[0]
    scouting = [m for m in session.game.legal_moves() if m.verb == "scout"]
    known = squad.known
    tap(session, str(scouting[-1]))
    assert session.game.state.squads[0].known != known
    stands(session, "something was revealed")


def test_alone_against_bots_undo_stays_free():
    game = snowtutor.new_game("expedition", 2, seed=3)
    session = Session(game, [None, snowtutor.bot("random", seed=1)], private=True)
    before = len(game.history)
    tap(session, str([m for m in game.legal_moves() if m.verb == "scout"][-1]))
    send(session, "undo")
    assert len(game.history) == before


def test_a_bots_move_stands_at_a_shared_table():
    bots = [None, snowtutor.bot("random", seed=1), None]
    session = SeatSession(arranged("snowcrest", {}, players=3), bots, 0, ["Ana", "Bot", "Cy"])
    tap(session, "activate a1; side left")
    stands(session, "a rival has moved")


def test_the_last_move_of_the_game_stands():
    game = snowtutor.new_game("snowcrest-basic", seed=2)
    list(random_walk(game, 2))
    seat = game.history[-1].decision.seat
    stands(SeatSession(game, [None, None], seat, ["Ana", "Bo"]), "the game is over")


@pytest.mark.parametrize("name", RIVALROUS)
def test_a_move_that_can_be_undone_has_shown_nothing(name):
    """It would have looked the same to its seat, however the hidden things lay."""
    game, free = snowtutor.new_game(name, 2, seed=5), 0
    for move in random_walk(game, 5):
        if len(game.history) > 400:
            break
        seat, played = game.to_act, game.copy()
        played.play(move)
        session = SeatSession(played, [None, None], seat, ["Ana", "Bo"])
        if session.no_way_back(len(game.history)):
            continue
        free += 1
        for deal in range(3):
            imagined = game.imagine(seat, Random(deal))
            imagined.play(move)
            assert game.ruleset.view(imagined, seat) == frame_of(session)["view"], move
    assert free > 10
