"""The coach's moves side by side."""

from random import Random

import pytest

from snowtutor.tutor.comparison import compare
from snowtutor.tutor.sessions.coached import CoachedSession
from tests.playing import arranged
from tests.tutor.tables import command, send, tap
from tests.tutor.test_coach import real_choices, with_hidden_cards_swapped
from tests.tutor.test_coach_at_the_table import against_a_bot

# The last turn of the game: the Monk's 2 scrolls win it.
LAST_TURN = {"pool": 1, "tokens": "4 bowls", "rivals": [{"scrolls": 1}]}


def compared(game, own=None):
    work = compare(game.ruleset, game.state, ["you", "Blue"], Random(0), own and game.parse(own))
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def test_a_clearly_worse_move_is_shown_with_its_gap_and_what_it_does():
    game = arranged("snowcrest-basic", {"pool": 9, "tokens": "4 bowls"})
    game.play("activate c3")
    options = compared(game, "skip").options
    [own] = [option for option in options if option.own]
    assert options[0].standing == "best" and 2 <= len(options) <= 4
    assert (own.advice.move, own.standing) == ("skip", "behind") and own.gap >= 0.3
    assert "Scrolls +2" in options[0].advice.scores and not own.advice.scores


def test_moves_that_come_to_the_same_are_too_close_to_call():
    game = arranged("expedition", players=1)
    standings = {
        option.advice.move: option.standing for option in compared(game, "lead bram").options
    }
    assert standings["lead bram"] in ("best", "close")
    assert "close" in standings.values()


def test_where_the_game_ends_the_gap_is_that_of_the_final_scores():
    game = arranged("snowcrest-basic", LAST_TURN)
    game.play("activate a1")
    while game.to_act == 0:
        game.play(game.legal_moves()[0])
    game.state.pool, game.state.players[1].tokens["bowl"] = 0, 4

    def lead(option):
        """The best that the move can lead to, by trying every way to finish the turn."""
        twin = game.copy()
        twin.play(option.advice.move)
        return max(endings(twin))

    def endings(twin):
        if twin.is_over:
            yield twin.scores[1] - twin.scores[0]
        proposed = twin.decision and twin.decision.propose(twin.state)
        for move in [proposed] if proposed else twin.legal_moves():
            onward = twin.copy()
            onward.play(move)
            yield from endings(onward)

    best, *rest = compared(game, "activate a1").options
    [own] = [option for option in rest if option.own]
    assert own.gap == lead(best) - lead(own) > 0
    assert best.ends == "won"


@pytest.mark.parametrize("ruleset", ["snowcrest", "new-season", "expedition"])
def test_swapping_hidden_cards_changes_nothing_in_a_comparison(ruleset):
    game = next(real_choices(ruleset))
    own = game.legal_moves()[-1]
    assert compared(game, own) == compared(with_hidden_cards_swapped(game), own)


def own_moves(frame):
    return [one["advice"]["move"] for one in frame["coach"]["advice"]["options"] if one["own"]]


def test_the_learners_last_move_or_one_taken_back_is_among_those_compared():
    session = against_a_bot(arranged("snowcrest-basic", {"pool": 9}))
    tap(session, "activate a1")
    assert send(session, "advise")["coach"]["advice"]["can_judge"]
    judged = send(session, "judge")
    assert own_moves(judged) == ["activate a1"] and not judged["coach"]["advice"]["move"]
    send(session, "undo")
    assert own_moves(send(session, "advise")) == ["activate a1"]


def test_a_rivals_last_move_is_not_judged_for_whoever_holds_the_device():
    session = CoachedSession(arranged("snowcrest-basic", {"pool": 9}), [None, None], private=True)
    send(session, "reveal")
    tap(session, "activate c3; skip")
    send(session, "cover")
    assert send(session, "reveal")["seat"] == 1
    assert send(session, "judge")["coach"]["advice"] is None


def test_the_coach_thinks_in_steps_and_a_move_stops_it():
    session = against_a_bot(arranged("snowcrest", {"pool": 9}))
    command(session, "advise")
    assert session.waiting and session.extras()["coach"]["thinking"]
    assert tap(session, "activate c3")["coach"]["advice"] is None
