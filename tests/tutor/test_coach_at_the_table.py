"""The coach's advice in free play, and its review afterwards."""

import json
from random import Random

import pytest

import snowtutor
from snowtutor.shelf import ruleset_ids
from snowtutor.tutor.advice import advice_for
from snowtutor.tutor.review import score_chart, was_a_choice
from snowtutor.tutor.sessions.coached import CoachedSession
from snowtutor.tutor.sessions.frames import frame_of
from tests.playing import arranged, play, random_walk
from tests.tutor.tables import command, send, tap

# Venerating brings on the last round, with the learner ahead.
LAST_CHANCE = {"pool": 1, "tokens": "4 bowls", "rivals": [{"scrolls": 1}]}


def reason(game, move):
    return advice_for(game.ruleset, game.state, game.parse(move), ["you", "Blue"], Random(0))


def against_a_bot(game):
    return CoachedSession(game, [None, snowtutor.bot("greedy", seed=1)])


def lost_game():
    """A short game in which the learner always takes the last move on offer."""
    game = arranged("snowcrest-basic", {"pool": 3, "tokens": "4 bowls"})
    rival = snowtutor.bot("greedy", seed=1)
    while not game.is_over:
        game.play(rival.choose(game) if game.to_act else game.legal_moves()[-1])
    return game


@pytest.fixture(scope="module")
def reviewed():
    session = against_a_bot(lost_game())
    send(session, "review")
    return session


def test_a_reason_tells_what_the_move_does_and_what_it_scores():
    advice = reason(arranged("snowcrest-basic", LAST_CHANCE | {"pool": 9}), "activate c3")
    assert advice.label == "Activate the Monk"
    assert "You gained 2 scrolls." in advice.does
    assert "Scrolls +2" in advice.scores
    assert not advice.unsure


def test_a_reason_gives_the_cost_with_the_gain():
    position = {"hand": "merchant", "tokens": "1 barley", "buildings": "", "scrolls": 1}
    advice = reason(arranged("snowcrest", position), "add merchant")
    assert advice.does == [
        "You added the Merchant.", "You paid 1 barley.", "You took the right-hand action.",
        "You made an exchange.", "You paid 1 scroll to the reserve.", "You gained 4 gold.",
    ]  # fmt: skip


def test_a_reason_does_not_tell_a_guess_at_a_hidden_card_as_a_fact():
    game = arranged("snowcrest", {"tokens": "4 bowls", "guardians": "moon-hare"})
    play(game, "activate c3")
    advice = reason(game, "side left")
    assert advice.unsure
    assert not advice.scores
    assert "revealed" not in " ".join(advice.does + advice.often)


def test_a_reason_promises_nothing_that_a_rival_could_prevent():
    game = arranged("snowcrest", {"tokens": "2 bells", "rivals": [{"tokens": "5 bells"}]})
    play(game, "activate c3; side right")
    advice = reason(game, "bid 1")
    assert advice.does == ["You meditated, and bid 1 bell.", "You paid 1 bell."]
    assert advice.unsure
    assert not advice.scores


def test_advice_plays_nothing_and_lasts_until_the_next_move():
    session = against_a_bot(arranged("snowcrest-basic", LAST_CHANCE))
    advice = send(session, "advise")["coach"]["advice"]
    assert session.game.why_not(advice["move"]) is None
    assert not session.game.history
    assert tap(session, advice["move"])["coach"]["advice"] is None


def test_no_advice_is_given_while_the_device_is_passed_on():
    session = CoachedSession(arranged("snowcrest"), [None, None], private=True)
    assert send(session, "advise")["coach"]["advice"] is None
    send(session, "reveal")
    assert send(session, "advise")["coach"]["advice"]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_the_chart_runs_from_the_first_position_to_the_final_score(ruleset):
    game = arranged(ruleset)
    opening = game.ruleset.result(game.state).scores
    for _ in random_walk(game, 1):
        pass
    chart = score_chart(game)
    turns = [turn for turn, _ in chart]
    assert turns == sorted(set(turns))
    assert (chart[0], chart[-1][1]) == ((0, opening), game.result.scores)


def test_a_review_comes_in_short_steps_and_is_always_the_same(reviewed):
    session = against_a_bot(lost_game())
    command(session, "review")
    progress = []
    while session.waiting:
        progress.append(frame_of(session)["coach"]["review"]["progress"])
        command(session, "tick")
    assert len(progress) > 2
    assert progress == sorted(progress)
    assert frame_of(session)["coach"] == frame_of(reviewed)["coach"]


def test_turning_points_are_the_learners_own_choices_in_different_turns(reviewed):
    points = json.loads(json.dumps(frame_of(reviewed)))["coach"]["review"]["points"]
    assert 1 <= len({point["turn"] for point in points}) == len(points) <= 3
    for point in points:
        played = reviewed.game.history[point["place"]]
        assert played.decision.seat == 0
        assert str(played.move) != point["instead"]["move"]


def test_a_game_without_a_mistake_has_no_turning_point():
    session = against_a_bot(arranged("snowcrest-basic", LAST_CHANCE))
    tap(session, "activate c3; side left")
    send(session, "accept")
    assert send(session, "review")["coach"]["review"]["points"] == []


def test_a_replay_leaves_the_finished_game_and_its_review_as_they_were(reviewed):
    finished, before = reviewed.game, frame_of(reviewed)
    moves, point = finished.history.copy(), before["coach"]["review"]["points"][-1]
    frame = send(reviewed, "replay", str(point["place"]))
    assert reviewed.game.history == moves[: point["place"]]
    assert (frame["coach"]["advice"], frame["undo"]) == (point["instead"], None)
    assert tap(reviewed, point["instead"]["move"])["undo"]
    assert reviewed.record is finished
    after = send(reviewed, "return")
    assert reviewed.game.history == moves
    assert after | {"position": 0} == before | {"position": 0}


@pytest.mark.parametrize("place", ["", "-1", "9999", "one"])
def test_only_a_turning_point_can_be_replayed(reviewed, place):
    assert send(reviewed, "replay", place)["result"]


def test_undoing_the_last_move_drops_the_review():
    session = against_a_bot(lost_game())
    command(session, "review")
    frame = send(session, "undo")
    assert (frame["coach"]["review"], frame["waiting"]) == (None, False)


def test_a_game_in_which_someone_stepped_in_can_be_reviewed():
    game = snowtutor.new_game("new-challenge", players=2, seed=1)
    walk = random_walk(game, 1)
    while not game.step_ins():
        next(walk)
    game.play(next(iter(game.step_ins().values())))
    assert not was_a_choice(game, len(game.history) - 1)
