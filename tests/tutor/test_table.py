"""A game on one screen."""

import json

import pytest

import snowtutor
from snowtutor.engine import Error
from snowtutor.tutor.tables.frames import frame_of
from snowtutor.tutor.tables.table import Table
from snowtutor.ui.board import Board
from tests.playing import arranged
from tests.tutor.tables import send, tap

POSITION = {
    "hand": "blacksmith",
    "tokens": "5 barley",
    "rivals": [{"hand": "merchant", "tokens": "1 barley"}],
}


@pytest.fixture
def table():
    return Table(arranged("snowcrest", POSITION), [None, snowtutor.bot("random", seed=1)])


@pytest.fixture
def passed_round():
    return Table(arranged("snowcrest", POSITION), [None, None], private=True)


def test_a_refused_tap_gives_the_rule_and_the_facts(table):
    refusal = tap(table, "rest")["refusal"]
    assert refusal == {"rule": "snowcrest.rest.forced", "reason": table.game.why_not("rest").reason}


def test_a_double_tap_changes_nothing(table):
    command = {"do": "move", "what": "activate a1", "position": table.position}
    table.handle(command)
    table.handle(command)
    assert (len(table.game.history), table.refusal) == (1, None)


@pytest.mark.parametrize("junk", [None, [], {"do": "move"}, {"do": "__init__", "position": 1}])
def test_a_malformed_command_changes_nothing(table, junk):
    before = frame_of(table)
    table.handle(junk)
    assert frame_of(table) == before


def test_nobody_moves_for_the_bot(table):
    for move in ("activate a1", "side left", "activate a1"):
        table.handle({"do": "move", "what": move, "position": table.position})
    assert (len(table.game.history), table.notice) == (2, "Wait a moment: Blue is to move.")


def test_undo_says_what_it_undoes_and_takes_the_bots_reply_with_it(table):
    assert tap(table, "activate a1; side left")["undo"] == "Gain 2 barley"
    assert table.game.state.turn == 2
    assert send(table, "undo")["undo"] == "Activate the Herder"
    assert send(table, "undo")["undo"] is None
    assert table.game.history == []


def test_a_proposed_payment_is_accepted_and_undone_in_one_tap_each(table):
    before = tap(table, "add blacksmith; place b1")
    assert "barley" in before["proposal"]
    send(table, "accept")
    assert table.game.state.players[0].tokens["bell"] == 2
    assert send(table, "undo")["view"] == before["view"]


def test_a_forced_step_is_taken_for_the_player():
    position = {"hand": "blacksmith", "tokens": "9 barley", "buildings": ""}
    table = Table(arranged("snowcrest", position), [None, None])
    assert tap(table, "add blacksmith; place b1")["toAct"] == 1
    assert frame_of(table)["undo"].startswith("P")  # placing it, not one of the payments
    send(table, "undo")
    assert [str(played.move) for played in table.game.history] == ["add blacksmith"]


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


def test_a_move_that_cannot_be_stored_is_not_shown_as_made(table):
    def full_disk():
        raise Error("The disk is full.")

    table.keep = full_disk
    assert tap(table, "activate a1")["notice"] == "The disk is full."
    assert table.game.history == []


def test_two_boards_on_one_game_stay_in_step():
    game = arranged("snowcrest", POSITION)
    one, other = Table(game, [None, None]), Table(game, [None, None])
    boards = Board(one), Board(other)
    tap(one, "activate a1; side left")
    game.play("activate c1")
    assert boards[0].frame["view"] == boards[1].frame["view"] == game.view(1)


def test_the_browser_cannot_write_to_a_board(table):
    board = Board(table)
    before = board.frame
    board.set_state({"frame": {"view": "forged"}})
    assert board.frame is before


def test_a_game_shows_as_its_board_with_a_text_form():
    game = snowtutor.new_game("snowcrest", seed=7)
    bundle = game._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert "Pool 20" in bundle["text/plain"]
