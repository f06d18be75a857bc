"""Free actions out of turn, as a table offers them."""

import snowtutor
from snowtutor.tutor.tables.exercises import exercise_for
from snowtutor.tutor.tables.frames import frame_of
from snowtutor.tutor.tables.table import Table
from snowtutor.tutor.tasks import Question, Step
from tests.playing import arranged
from tests.tutor.tables import send, tap

HELPFUL = {"sled": True, "bread": 1, "done": True}
HUNGRY = {"dice": [1], "guests": ["diner"]}
SENDING = "sled bread lodge"


def table_of(hotels, bots=(None, None), **position):
    table = Table(arranged("new-challenge", {"hotels": hotels, **position}), bots)
    table.settle()
    return table


def step_back(table, frame, moment):
    [place] = [window["place"] for window in frame["windows"] if window["text"] == moment]
    return send(table, "window", str(place))


def test_a_window_goes_by_unasked_and_stays_on_offer():
    table = table_of([HUNGRY, HELPFUL])
    frame = frame_of(table)
    assert frame["prompt"] == "Lodge: Place a die."
    assert frame["windows"] == [
        {"place": 0, "seat": 1, "text": "Before Lodge's turn", "past": False}
    ]
    assert step_back(table, frame, "Before Lodge's turn")["seat"] == 1
    frame = tap(table, SENDING)
    assert (frame["prompt"], frame["windows"]) == ("Lodge: Place a die.", [])
    assert table.game.state.hotels[0].stock["bread"] == 1


def test_going_back_to_before_payment_saves_a_guest():
    table = table_of([HUNGRY, HELPFUL])
    frame = tap(table, "place d1 snow-1")
    assert not any(table.game.state.hotels[0].rooms)
    assert frame["windows"][0]["past"]
    step_back(table, frame, "Before Payment")
    assert tap(table, SENDING)["proposal"] == "Serve Diner for 1 bread"


def test_a_choice_closes_the_windows_before_it():
    table = table_of([{"dice": [1, 4]}, HELPFUL])
    tap(table, "place d1 station-1")
    position = table.position
    send(table, "window", "0")
    assert table.position == position


def test_a_bots_turn_does_not_close_a_window():
    table = table_of([HELPFUL, {"dice": [1]}], bots=[None, snowtutor.bot("greedy", seed=1)])
    frame = step_back(table, send(table, "tick"), "Before Chalet's turn")
    assert "sled bread chalet" in [move["move"] for move in frame["moves"]]


def test_the_last_windows_outlast_the_game():
    table = table_of([HUNGRY, HELPFUL], round=6)
    frame = tap(table, "place d1 snow-1")
    assert frame["result"]
    assert step_back(table, frame, "Before Payment")["result"] is None


def sled_step(**position):
    return Step(
        "new-challenge",
        "Send the bread.",
        position=position,
        goal=lambda scene: scene.happened("sled", seat=1),
        solution=SENDING,
        success="It arrived.",
    )


def test_a_step_waits_at_its_window_if_the_game_would_run_on():
    exercise = exercise_for(sled_step(phase="resolution", hotels=[HUNGRY, HELPFUL]))
    assert frame_of(exercise)["prompt"].startswith("Chalet: Before Payment")
    frame = tap(exercise, SENDING)
    assert (frame["task"]["status"], frame["seat"]) == ("won", 1)


def test_a_step_leaves_a_window_before_a_turn_to_the_button():
    frame = frame_of(exercise_for(sled_step(hotels=[HUNGRY, HELPFUL])))
    assert (frame["prompt"], len(frame["windows"])) == ("Lodge: Place a die.", 1)


def test_a_question_does_not_turn_to_a_hotel_that_only_has_a_window():
    question = Question(
        "new-challenge",
        "Has Lodge any bread?",
        position={"hotels": [HUNGRY, HELPFUL]},
        choices=["Yes", "No"],
        answer=lambda scene: scene.state.hotels[0].stock["bread"] > 0,
        success="None.",
    )
    frame = frame_of(exercise_for(question))
    assert (frame["seat"], frame["windows"]) == (0, [])
