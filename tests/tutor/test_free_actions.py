"""Free actions out of turn, as a table offers them."""

import json
from pathlib import Path
from random import Random

import pytest

import snowtutor
from snowtutor.engine.saves import snapshot
from snowtutor.games.snow_planner.rules.base.turn import free_moves
from snowtutor.tutor.editor.draft import Draft
from snowtutor.tutor.editor.editor import Editor
from snowtutor.tutor.editor.exercise import exercise_of
from snowtutor.tutor.editor.links import pack
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.seat import SeatSession
from snowtutor.tutor.sessions.session import Session
from snowtutor.tutor.tasks import Question, Step
from tests.playing import arranged, play
from tests.tutor.tables import send, tap

HELPFUL = {"sled": True, "bread": 1, "done": True}
HUNGRY = {"dice": [1], "guests": ["diner"]}
SENDING = "sled bread lodge"


def table_of(hotels, bots=(None, None), **position):
    session = Session(arranged("new-challenge", {"hotels": hotels, **position}), bots)
    session.settle()
    return session


def step_back(session, frame, moment):
    [place] = [window["place"] for window in frame["windows"] if window["text"] == moment]
    return send(session, "window", str(place))


def offered(frame):
    return [window["move"] for window in frame["windows"] if window["move"]]


def test_a_moment_goes_by_unasked_and_stays_open_until_carry_on_once_asked_for():
    session = table_of([HUNGRY, HELPFUL])
    frame = frame_of(session)
    assert (frame["prompt"], offered(frame)) == ("Lodge: Place a die.", ["step-in chalet"])
    frame = tap(session, f"step-in chalet; {SENDING}")
    assert (frame["seat"], frame["moves"]) == (1, [{"move": "pass", "label": "Carry on"}])
    session.settle()  # as after a reload
    assert tap(session, "pass")["prompt"] == "Lodge: Place a die."
    assert session.game.state.hotels[0].stock["bread"] == 1


@pytest.mark.rule("new-challenge.free-actions")
def test_a_sled_can_pay_for_a_coop_space_after_the_project_is_taken():
    hotels = [{"dice": [3, 1], "bread": 4}, {"sled": True, "snow": 1}]
    session = table_of(hotels, display=["bakery"] * 3)
    frame = tap(session, "place d1 project-a; take a; site 1a")
    assert frame["refusal"]["reason"] == "That space costs 1 snow. You have 0 snow."
    tap(session, "step-in chalet; sled snow lodge; pass; site 1a")
    assert session.game.state.projects[0] == {"1a": "bakery"}


def test_a_teammate_steps_in_after_the_active_hotel_has_acted():
    session = table_of([{"dice": [1, 4], "tickets": 1}, HELPFUL])
    assert offered(tap(session, "train d1")) == ["step-in chalet"]


def test_a_hotel_steps_into_its_own_payment():
    lodge = {"done": True, "snow": 1, "guests": ["skier"], "tiles": ["grant"]}
    session = table_of([lodge, {"done": True}], phase="payment")
    frame = tap(session, "tile grant front")
    assert frame["refusal"]["reason"].startswith("For a free action in the middle of this step")
    assert tap(session, "step-in lodge; tile grant front")["refusal"] is None


@pytest.mark.parametrize("hotels", [2, 4])
def test_every_decision_can_be_interrupted_and_then_goes_on(hotels):
    game, random, kinds = snowtutor.new_game("new-challenge", hotels, seed=hotels), Random(1), set()
    while not game.is_over:
        decision, asked = game.decision, game.step_ins()
        for seat in range(hotels):
            own = seat == decision.seat and (decision.main or decision.opened)
            if game.state.phase != "setup" and not own and free_moves(game.state, seat):
                assert seat in asked or decision.kind == "discard-shared"
        if asked and random.random() < 0.3:
            kinds.add(decision.kind)
            game.play(random.choice(list(asked.values())))
        game.play(random.choice(game.legal_moves()))
        game.ruleset.audit(game.state)
    assert kinds > {"turn", "free"}


def test_stepping_in_and_out_leaves_the_position_as_it_was():
    game = table_of([{"dice": [1, 4], "tickets": 1}, HELPFUL]).game
    before = snapshot(game.state)
    play(game, "step-in chalet; step-in lodge; step-in chalet; pass; pass")
    assert snapshot(game.state) == before


def test_an_event_that_a_pending_cost_needs_cannot_be_marked():
    shared = {"lend-a-hand": [], "night-skiing": [0]}
    game = table_of([{"dice": [1, 4]}, {**HELPFUL, "snow": 5}], shared=shared).game
    game.state.pay_events(0, 1)
    game.play("step-in chalet")
    assert game.why_not("play lend-a-hand").rule.id == "new-challenge.cost-marked"
    assert "play lend-a-hand" not in map(str, game.legal_moves())


def test_a_seat_at_a_shared_table_steps_in_for_itself_only():
    game = table_of([HUNGRY, HELPFUL]).game
    lodge, chalet = (SeatSession(game, [None, None], seat, ["Ana", "Bo"]) for seat in (0, 1))
    assert (offered(frame_of(lodge)), offered(frame_of(chalet))) == ([], ["step-in chalet"])
    assert tap(lodge, "step-in chalet")["toAct"] == 0
    assert tap(chalet, f"step-in chalet; {SENDING}; pass")["toAct"] == 0
    assert game.state.hotels[0].stock["bread"] == 1


@pytest.mark.rule("new-challenge.free-action-moments")
def test_the_game_stops_before_a_guest_leaves_whom_a_sled_could_keep():
    session = table_of([HUNGRY, HELPFUL])
    assert tap(session, "place d1 snow-1")["prompt"] == (
        "Chalet: Lodge cannot serve Diner. Take free actions before Payment, or carry on."
    )
    assert tap(session, SENDING)["prompt"] == "Chalet: You may take free actions before Payment."
    assert tap(session, "pass")["proposal"] == "Serve Diner for 1 bread"


def test_the_game_runs_on_when_no_free_action_could_help():
    session = table_of([HUNGRY, {**HELPFUL, "bread": 0, "tickets": 1}], shared={})
    frame = tap(session, "place d1 snow-1")
    assert frame["view"]["round"] == 2
    assert [loss["text"] for loss in frame["losses"]] == [
        "Diner was not served, and left Lodge's rooms."
    ]


def test_the_game_stops_before_a_five_is_wasted():
    hotels = [{"dice": [5, 1], "snow": 2}, {"snow": 1, "sled": True}]
    session = table_of(hotels, display=["bakery"] * 3, project_top=["rope-tow", "sky-diner"])
    frame = tap(session, "place d1 project-a; discard a; done")
    assert "Lodge cannot pay for any Project" in frame["prompt"]


def test_the_game_stops_before_a_defeat_that_a_free_action_could_turn():
    blue = dict.fromkeys(["1a", "1b", "2a"], "ski-jump+blue")
    orange = dict.fromkeys(["1c", "2b", "3a"], "sky-diner+orange")
    lodge = {"done": True, "pyramid": blue, "tiles": ["grant"]}
    session = table_of([lodge, {"done": True, "pyramid": orange}], round=6, phase="cleaning")
    assert "The game is about to end, and the average of" in frame_of(session)["prompt"]
    assert tap(session, "pass")["result"]["winners"] == []


def test_going_back_to_before_payment_saves_a_guest():
    session = table_of([HUNGRY, HELPFUL])
    frame = tap(session, "place d1 snow-1; pass")
    assert not any(session.game.state.hotels[0].rooms)
    step_back(session, frame, "Before Payment")
    assert tap(session, f"{SENDING}; pass")["proposal"] == "Serve Diner for 1 bread"


def test_a_released_save_keeps_its_passes_and_its_undo():
    path = Path(__file__).parents[1] / "fixtures" / "save-v1-new-challenge.json"
    save, game = json.loads(path.read_bytes()), snowtutor.load(path)
    moves = [str(played.move) for played in game.history]
    assert moves == [saved["move"] for saved in save["moves"]]
    assert "pass" in moves
    for _ in moves:
        game.undo()
    assert snapshot(game.state) == save["start"]


def test_a_choice_closes_the_windows_before_it():
    session = table_of([{"dice": [1, 4]}, HELPFUL])
    tap(session, "place d1 station-1")
    position = session.position
    send(session, "window", "0")
    assert session.position == position


def test_a_bots_turn_does_not_close_a_window():
    session = table_of([HELPFUL, {"dice": [1]}], bots=[None, snowtutor.bot("greedy", seed=1)])
    frame = step_back(session, send(session, "tick"), "Before Chalet's turn")
    assert "sled bread chalet" in [move["move"] for move in frame["moves"]]


def test_the_last_windows_outlast_the_game():
    session = table_of([HUNGRY, HELPFUL], round=6)
    frame = tap(session, "place d1 snow-1; pass")
    assert frame["result"]
    assert step_back(session, frame, "Before Payment")["result"] is None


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
    assert frame_of(exercise)["prompt"].endswith("before Payment, or carry on.")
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


def test_an_editors_puzzle_that_needs_a_teammates_sled_is_solved_by_stepping_in():
    hotels = [{"dice": [1, 1]}, {"sled": True, "bread": 1}]
    draft = Draft("new-challenge", 2, {"hotels": hotels}, goal="bread", n=2)
    editor = Editor([pack(draft)], keep=lambda _: None)
    editor.solve()
    assert editor.draft.solution == f"{SENDING}; place d1 restaurant-1"
    exercise = exercise_of(editor.draft)
    assert tap(exercise, f"step-in chalet; {SENDING}")["task"]["status"] == "playing"
    assert tap(exercise, "pass; place d1 restaurant-1")["task"]["status"] == "won"
