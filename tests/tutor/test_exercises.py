"""Judging, hints and dead ends."""

from dataclasses import replace
from random import Random

import pytest

from snowtutor.app.check import shipped
from snowtutor.engine import Error
from snowtutor.lesson import Guided, Mistake, Puzzle, Question, Refused, Step
from snowtutor.tutor.proofs import prove
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.solver import Solver
from tests.tutor.tables import send, tap

BOWLS = Step(
    "snowcrest",
    "Gain a bowl.",
    position={"village": "herder . pilgrim / . potter . / peasant . monk"},
    goal=lambda scene: scene.state.players[0].tokens["bowl"],
    solution="activate b2",
    mistakes=[
        Mistake("activate c1; side right", "snowcrest.action.side", "That was the other side."),
        Refused("rest", "snowcrest.rest.forced", "No line yet."),
    ],
    teaches=["snowcrest.turn.activate"],
    success="Well done.",
)
POOL = Question(
    "snowcrest",
    "How much barley will you have?",
    position={},
    then="activate a1; side left",
    choices=[1, 2],
    answer=lambda scene: scene.state.players[0].tokens["barley"],
    wrong={1: "Count again."},
    success="Two.",
)


@pytest.mark.parametrize("line", ["activate b2", "activate c1; side left"])
def test_every_route_to_the_goal_passes(line):
    task = tap(exercise_for(BOWLS), line)["task"]
    assert (task["status"], task["say"]) == ("won", "Well done.")


def test_a_mistake_shows_its_lesson_and_a_retry_starts_again():
    exercise = exercise_for(BOWLS)
    task = tap(exercise, "activate c1; side right")["task"]
    assert (task["status"], task["say"]) == ("lost", "That was the other side.")
    assert task["rules"] == ["snowcrest.action.side"]
    assert send(exercise, "retry")["view"] == BOWLS.scene().view


def test_a_foreseen_refusal_adds_the_authors_words():
    frame = tap(exercise_for(BOWLS), "rest")
    assert (frame["task"]["status"], frame["task"]["say"]) == ("playing", "No line yet.")


def test_a_hint_gives_the_rule_then_the_piece_then_the_move():
    exercise = exercise_for(BOWLS)
    hints = [send(exercise, "hint")["task"]["hint"] for _ in range(3)]
    assert [(hint["move"], hint["label"]) for hint in hints] == [
        (None, None),
        ("activate b2", None),
        ("activate b2", "Activate the Potter"),
    ]
    assert hints[0]["rule"] == "snowcrest.turn.activate"


def test_the_first_hint_is_stored_and_outlasts_a_retry():
    exercise, stored = exercise_for(BOWLS), []
    exercise.keep = lambda: stored.append(exercise.helped)
    send(exercise, "hint")
    send(exercise, "hint")
    assert stored == [True]
    send(exercise, "retry")
    assert exercise.helped


def test_a_dead_end_names_the_move_that_lost_the_goal_and_goes_back_there():
    exercise = exercise_for(BOWLS)
    assert tap(exercise, "activate a1")["task"]["deadEnd"] == "Activate the Herder"
    assert exercise.dead_end
    frame = send(exercise, "back")
    assert not exercise.dead_end
    assert (frame["task"]["deadEnd"], exercise.game.history) == (None, [])


def test_a_search_that_runs_out_of_budget_claims_nothing():
    scene = BOWLS.scene()
    doomed = scene.after(BOWLS.line("activate a1")[0])
    assert Solver(BOWLS).solve(doomed, budget=0).reachable is None
    assert Solver(BOWLS).solve(doomed).reachable is False


def test_the_solver_finds_each_first_move_and_its_length():
    ways = Solver(BOWLS).first_moves(BOWLS.scene())
    assert {str(move): length for move, length in ways.items()} == {
        "activate b2": 1,
        "activate c1": 2,
    }


def test_a_question_is_marked_by_the_engine_and_then_played_out():
    exercise = exercise_for(POOL)
    frame = send(exercise, "answer", "1")
    assert (frame["task"]["status"], frame["task"]["say"]) == ("lost", "Count again.")
    assert frame["view"]["players"][0]["tokens"]["barley"] == 2
    send(exercise, "retry")
    assert send(exercise, "answer", "2")["task"]["status"] == "won"


def test_a_tip_comes_when_its_rule_first_matters_and_only_once():
    tips = {"snowcrest.action.side": "Pick one."}
    exercise = exercise_for(Guided("snowcrest", "Play.", position={}, tips=tips, success=""))
    assert frame_of(exercise)["task"]["tip"] is None
    assert tap(exercise, "activate a1")["task"]["tip"]["text"] == "Pick one."
    assert tap(exercise, "side left; activate c1")["task"]["tip"] is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"solution": "activate a1; side left"}, "does not reach the goal"),
        ({"teaches": ["snowcrest.pay.gold"]}, "never comes into play"),
        ({"teaches": ["snowcrest.pay.gould"]}, "Did you mean"),
        ({"goal": lambda scene: True}, "over before the learner moves"),
        ({"mistakes": [Refused("activate a1", "snowcrest.rest.forced", "")]}, "is allowed"),
        ({"mistakes": [Mistake("activate c1", "snowcrest.action.side", "")]}, "can still reach"),
    ],
)
def test_a_proof_catches_a_faulty_step(change, message):
    prove(BOWLS)
    with pytest.raises(Error, match=message):
        prove(replace(BOWLS, **change))


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        (lambda scene: "elder" in scene.state.players[0].hand, "cannot see"),
        (lambda scene: scene.turns, "100% of random lines"),
    ],
)
def test_a_puzzle_that_needs_luck_or_no_thought_is_refused(goal, message):
    line = "activate a1; side right"
    puzzle = Puzzle(
        "snowcrest", "", position={"deck": "elder"}, goal=goal, solution=line, success=""
    )
    with pytest.raises(Error, match=message):
        prove(puzzle)


def follow_hints(exercise):
    """Returns the last frame: the goal, a dead end, or no hint."""
    for _ in range(200):
        frame = [send(exercise, "hint") for _ in range(2)][-1]
        hint = frame["task"]["hint"]
        if hint is None:
            return frame
        if hint["window"] is not None:
            send(exercise, "window", str(hint["window"]))
        frame = send(exercise, "move", hint["move"])
        assert frame["refusal"] is None
        assert frame["task"]["status"] != "lost"
        assert frame["task"]["deadEnd"] is None
    raise AssertionError("The hints go round in circles.")


def can_win(step, scene, seen):
    """A plain depth-first search with no budget, to check the solver's word against."""
    if (outcome := step.outcome(scene)) is not None or scene.key() in seen:
        return outcome is True
    seen.add(scene.key())
    mine = scene.decision.seat in step.seats
    moves = scene.decision.moves(scene.state) if mine else [step.reply(scene.state)]
    return any(can_win(step, scene.after(move), seen) for move in moves)


def has_a_step(book):
    return any(cell.kind in ("step", "puzzle") for cell in book.task_cells)


@pytest.mark.parametrize("book", list(filter(has_a_step, shipped())), ids=lambda book: book.id)
def test_after_random_wrong_moves_hints_lead_to_the_goal_or_a_true_dead_end(book):
    random = Random(book.id)
    *_, step = (task for task in book.tasks.values() if isinstance(task, Step | Puzzle))
    exercise = exercise_for(step)
    frame = send(exercise, "tick")
    for _ in range(random.randint(1, 3)):
        if frame["moves"] and not frame["task"]["deadEnd"]:
            frame = send(exercise, "move", random.choice(frame["moves"])["move"])
    frame = follow_hints(exercise)
    if frame["task"]["deadEnd"]:
        assert not can_win(step, exercise.scene, set())
        send(exercise, "back")
    elif frame["task"]["status"] != "won":  # lost already, or too big to search
        send(exercise, "retry")
    assert follow_hints(exercise)["task"]["status"] == "won"


def test_passing_the_lead_round_is_no_new_position():
    step = Step(
        "expedition", "Stay.", players=1, goal=lambda s: s.turns, solution="stay", success=""
    )
    start = step.scene()
    first, second, _ = (member.career.id for member in start.state.squads[0].members)
    there, back = step.line(f"lead {second}; lead {first}")
    assert start.after(there).key() != start.key()
    assert start.after(there).after(back).key() == start.key()


def test_a_goal_that_asks_about_the_lead_only_at_the_end_is_still_solved():
    def everyone_led(scene):
        names = [member.career.id for member in scene.state.squads[0].members]
        return scene.turns and all(scene.happened("lead", companion=name) for name in names)

    position = {"ap": 0, "hand": [], "luck": 0, "tools": 0}
    step = Step(
        "expedition", "?", players=1, position=position, goal=everyone_led, solution="", success=""
    )
    verdict = Solver(step).solve(step.scene())
    assert [move.verb for move in verdict.line] == ["lead", "lead", "lead", "stay"]


def test_an_answer_that_cannot_be_stored_is_taken_back():
    def full():
        raise Error("The disk is full.")

    exercise = exercise_for(POOL)
    exercise.keep = full
    frame = send(exercise, "answer", "2")
    assert (frame["task"]["status"], frame["notice"]) == ("playing", "The disk is full.")
    exercise.keep = lambda: None
    assert send(exercise, "answer", "2")["task"]["status"] == "won"


def test_a_dead_end_claims_no_more_than_was_searched(monkeypatch):
    monkeypatch.setattr("snowtutor.tutor.sessions.exercises._WATCH_BUDGET", 2)
    three_bowls = replace(
        BOWLS,
        goal=lambda scene: scene.state.players[0].tokens["bowl"] >= 3,
        solution="activate c1; side left; activate b2",
        turns=3,
        mistakes=(),
    )
    exercise = exercise_for(three_bowls)
    task = tap(exercise, "activate b2; activate a1")["task"]
    assert send(exercise, "undo")["task"]["deadEnd"] is None
    assert (task["deadEnd"], task["blamed"]) == ("Activate the Potter", False)
    assert tap(exercise, "activate c1; side left")["task"]["status"] == "won"
