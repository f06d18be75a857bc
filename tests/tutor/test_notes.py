"""A lost step says only what is so, and a won one has done all that its task says."""

import re
from dataclasses import replace

import pytest

from snowtutor.app.check import shipped
from snowtutor.engine import Error
from snowtutor.lesson import AllOf, Mistake, Need, Puzzle, Reach, Refused, Step
from snowtutor.tutor.goals import goals_of
from snowtutor.tutor.needs import Requirement
from snowtutor.tutor.proofs import prove
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.solver import Solver
from tests.tutor.tables import send, tap

BOOKS = {book.id: book for book in shipped()}
STEPS = [task for book in BOOKS.values() for task in book.tasks.values() if hasattr(task, "goal")]
VILLAGE = {"village": "herder . pilgrim / . potter . / peasant . monk"}


def opened(book, cell="puzzle"):
    return exercise_for(BOOKS[book].tasks[cell])


def carry_on(exercise):
    while exercise.my_move and exercise.game.decision.passing:
        send(exercise, "move", "pass")
    return frame_of(exercise)["task"]


def bowls(scene):
    return scene.state.players[0].tokens["bowl"]


def gain_bowls(goal, **more):
    return Step(
        "snowcrest",
        "Gain bowls.",
        position=VILLAGE,
        goal=goal,
        solution="activate b2",
        success="",
        **more,
    )


def test_twice_blessed_does_not_deny_a_line_that_is_on_the_board():
    exercise = opened("scenarios/snowcrest/twice-blessed")
    line = "activate b2; activate b3; activate c3; side left"
    said = tap(exercise, line)["task"]["say"]
    assert said == "No turn is left. You made 1 Veneration, but the goal needs 2."


def test_early_to_bed_does_not_miscount_the_face_down_cards():
    exercise = opened("scenarios/snowcrest/early-to-bed")
    task = tap(exercise, "activate c1; side left; activate b2; side left")["task"]
    assert (task["status"], task["say"]) == ("lost", "No turn is left. You have not Rested.")


def test_points_from_a_die_are_not_points_without_placing_one():
    exercise = opened("tutorials/new-challenge/goals", "three-for-the-team")
    tap(exercise, "place d2 promotion-1; vip blue; track blue")
    task = carry_on(exercise)
    assert (task["status"], task["say"]) == ("lost", "The turn is over. The Lodge placed a die.")


def test_undo_is_advised_only_once_there_is_something_to_undo():
    exercise = opened("tutorials/new-season/the-practice-base", "guests-wait-at-the-station")
    frame = tap(exercise, "host s3")
    assert frame["refusal"] and frame["task"]["say"] == ""
    frame = tap(exercise, "place d1 station-1; host s3")
    assert frame["undo"] and frame["task"]["say"] == "Undo, and send your 3."


def test_no_lesson_advises_going_back_from_its_first_position():
    advice = [
        (step, one)
        for step in STEPS
        for one in step.mistakes
        if isinstance(one, Refused) and re.search("undo|go back", one.say, re.IGNORECASE)
    ]
    assert len(advice) > 10
    for step, one in advice:
        assert tap(exercise_for(step), one.line.split(";")[-1])["task"]["say"] != one.say


@pytest.mark.parametrize("colour", ["blue", "green", "orange"])
def test_a_moment_stays_open_and_a_loss_cites_the_test_that_failed(colour):
    """The puzzle says that a new Window is too dear, so none may win."""
    exercise = opened("scenarios/new-challenge/moving-day")
    tap(exercise, "place d1 restaurant-1; play lend-a-hand")
    assert exercise.game.decision.opened
    tap(exercise, f"play window-fund; colour {colour}; window 2a")
    task = carry_on(exercise)
    assert task["say"] == "Everyone loses: the average of 50 is not over 50."
    assert task["rules"] == ["new-challenge.victory-average"]


def test_the_first_game_stops_before_a_guest_leaves_whom_a_sled_could_keep():
    exercise = opened("tutorials/new-challenge/your-first-game", "two-rounds-to-go")
    dice = "; ".join(f"place d{die} school" for die in (1, 1, 2, 2, 3, 3))
    tap(exercise, f"play night-skiing; sled snow chalet; {dice}")
    lodge = exercise.game.state.hotels[0]
    assert lodge.stock["snow"] == 0 and any(lodge.rooms) and exercise.game.decision.passing
    assert tap(exercise, "pass; sled snow lodge")["refusal"] is None
    carry_on(exercise)
    tap(exercise, "serve r1")  # the Chalet pays first
    carry_on(exercise)
    tap(exercise, "serve r1")
    assert exercise.scene.happened("serve", card="skier")


def test_a_card_that_a_teammate_discards_is_not_kept():
    exercise = opened("tutorials/new-challenge/paying-with-events", "no-tokens-left")
    tap(exercise, "play swap-meet; step-in chalet; play swap-meet; discard glazier")
    carry_on(exercise)
    assert exercise.outcome is not True
    assert "The Glazier is gone." in exercise.task.goal.lacks(exercise.scene)


def test_every_shipped_goal_can_say_what_it_lacks():
    told = 0
    for step in STEPS:
        assert isinstance(step.goal, Requirement), step.text
        for end in Solver(step).endings(25):
            lacks = step.goal.lacks(end)
            assert bool(lacks) != step.goal(end), step.text
            assert all(re.fullmatch(r"[A-Z][^{}_]*\.", lack) for lack in lacks), lacks
            told += bool(lacks)
    assert told > 1000


@pytest.mark.parametrize(
    ("goal", "said"),
    [
        (lambda s: bowls(s) >= 2, "Your bowl count is 1, where 2 would do."),
        (
            lambda s: s.total("gain", "n", resource="bowl") >= 2,
            "This came to 1 in all, where 2 would do: “You gained 1 bowl.”",
        ),
        (
            lambda s: bowls(s) and s.happened("activate", card="potter"),
            "Nothing like this has happened: “You activated the Potter.”",
        ),
        (
            lambda s: s.turns and not s.happened("activate", card="pilgrim"),
            "The goal rules this out: “You activated the Pilgrim.”",
        ),
        (lambda s: s.state.players[0].down == 1 << 4, "This is not done yet: “Gain bowls.”"),
        (lambda s: "b2" in str(s.moves), "This is not done yet: “Gain bowls.”"),
        (Reach("bowl", 2), "You have 1 bowl, but the goal needs 2."),
        (
            AllOf(Need(bowls, "No bowl."), Need(bowls, "You made {bowl}.", at_least=2)),
            "You made 1 bowl, but the goal needs 2.",
        ),
    ],
)
def test_any_kind_of_goal_says_what_it_lacks(goal, said):
    task = tap(exercise_for(gain_bowls(goal)), "activate c1; side left")["task"]
    assert (task["status"], task["say"]) == ("lost", f"The turn is over. {said}")


@pytest.mark.parametrize("ruleset", ["snowcrest", "new-season", "new-challenge", "expedition"])
def test_each_goal_of_the_editors_menu_says_what_it_lacks(ruleset):
    for name, goal in goals_of(ruleset).items():
        reach = Reach(name, goal.most)
        scene = Puzzle(ruleset, "", goal=reach, solution="", success="").scene()
        assert not reach(scene) and all(lack.endswith(".") for lack in reach.lacks(scene))
        assert reach.lacks(scene)


def test_a_note_is_not_shown_where_its_rule_did_nothing():
    note = Mistake(
        "activate a1; side left", "snowcrest.action.side", "Wrong side.", lambda s: s.turns
    )
    step = gain_bowls(Need(bowls, "You have no bowl."), mistakes=[note])
    assert tap(exercise_for(step), "activate c1; side right")["task"]["say"] == "Wrong side."
    step = replace(
        step, position={"village": "herder healer pilgrim / . potter . / peasant . monk"}
    )
    assert "You have no bowl." in tap(exercise_for(step), "activate b1")["task"]["say"]


def test_a_proof_finds_another_line_that_a_note_stops_too_soon():
    def working(scene):
        return scene.happened("activate") and not scene.happened("activate", card="potter")

    note = Mistake("activate a1", "snowcrest.turn.activate", "No bowls there.", working)
    with pytest.raises(Error, match='after "activate c1", which can still reach the goal'):
        prove(gain_bowls(bowls, mistakes=[note]))


def test_a_proof_finds_a_note_on_a_line_that_failed_for_another_reason():
    goal = AllOf(
        Need(bowls, "You have no bowl."),
        Need(lambda s: not s.happened("activate", card="pilgrim"), "The Pilgrim worked."),
    )
    note = Mistake("activate a1; side left", "snowcrest.action.side", "No bowl.", lambda s: s.turns)
    with pytest.raises(Error, match='"activate c1; side left", which misses another part'):
        prove(gain_bowls(goal, mistakes=[note]))


def test_stepping_in_in_the_middle_of_a_turn_is_no_dead_end():
    exercise = opened("scenarios/new-challenge/one-point-more")
    assert tap(exercise, "place d1 project-a; take a")["task"]["deadEnd"] is None
    assert [send(exercise, "hint") for _ in range(2)][-1]["task"]["hint"]["move"] == "step-in lodge"
    line = "place d1 project-a; take a; step-in lodge; play renovation; site 3a"
    assert exercise.task.outcome(exercise.task.play_out(line)[-1]) is True


def test_a_note_shows_whichever_way_the_moment_was_opened():
    exercise = opened("scenarios/new-challenge/a-glowing-report")
    tap(exercise, "step-in chalet; sled snow lodge; pass; place d1 snow-1")
    carry_on(exercise)
    tap(exercise, "serve r1")
    assert "Room Inspector wanted" in carry_on(exercise)["say"]
