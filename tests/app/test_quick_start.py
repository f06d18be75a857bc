"""Quick starts: one scripted game each, its measure, and the way into it and out."""

from dataclasses import replace

import nbformat
import pytest

from snowtutor.app.check import examine, measure
from snowtutor.engine import Error
from snowtutor.lesson import Script
from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import Notebook, quick_start_of
from snowtutor.tutor.quick_start import Fired, common_rules, fired_in_game, length_of
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from tests.app.test_practice import App
from tests.tutor.tables import send

every_game = pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)

POTTER = """
script = Script("snowcrest", position={"village": "herder . pilgrim / . potter . / peasant . monk"})
"""
FIRST = """
script.Step(1, {"Tap the Potter.": "activate b2"}, success="Two bowls.",
            states={"snowcrest.turn.activate": "Do its action, then flip it"})
"""
SECOND = """
script.Step(2, {"Tap the Herder.": "activate a1", "Go left.": "side left"}, success="Barley.")
"""


@pytest.fixture
def app(tmp_path):
    return App(tmp_path / "snowtutor.db")


def written(tmp_path, first=FIRST, second=SECOND, prose="Do its action, then flip it."):
    text, code = nbformat.v4.new_markdown_cell, nbformat.v4.new_code_cell
    cells = [text("# Quick start"), code(f"from snowtutor.lesson import *{POTTER}")]
    cells += [text(f"## One\n\n{prose}"), code(first), text("## Two\n\nPick a side."), code(second)]
    book = nbformat.v4.new_notebook(cells=cells, metadata={"snowtutor": {"quick_start": {}}})
    nbformat.write(book, tmp_path / "quick.ipynb")
    return Notebook(tmp_path / "quick.ipynb")


def play_through(exercise):
    while not exercise.stopped:
        [offer] = frame_of(exercise)["moves"] or [None]
        send(exercise, *(("move", offer["move"]) if offer else ("tick",)))
    assert exercise.outcome is True


def learn(app, title):
    return app.open(f"#/{title}")["learn"]


def finish(app, address):
    while "/lessons/quick-start" in address:
        play_through(exercise := app.open(address))
        address = exercise.onward["href"]
    return address


def test_the_measure_counts_every_word_shown_and_every_tap(tmp_path):
    found = measure(length_of(written(tmp_path)), ["snowcrest.turn.activate", "snowcrest.turn.add"])
    # Heading, prose, cues, "Blue is playing…" and success; each move, and Next.
    words, taps = (1 + 6 + 3 + 3 + 2) + (1 + 3 + 5 + 3 + 1), (1 + 1) + (2 + 1)
    assert found == {
        "words": words,
        "taps": taps,
        "minutes": 0.47,
        "common": 2,
        "missing": ["snowcrest.turn.add"],
    }


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"prose": "Just tap."}, "It never shows “Do its action, then flip it”"),
        ({"first": FIRST.replace("Do its action, then flip it", "Two bowls")}, "does not state"),
        ({"first": FIRST.replace("turn.activate", "turn.add")}, "the learner does not see"),
        ({"first": FIRST.replace("Two bowls.", "word " * 2000)}, "the limit is 10"),
        ({"second": POTTER + FIRST}, "must carry on the same Script"),
        ({"second": SECOND.replace("(2,", "(3,")}, "Step 2 comes next"),
        ({"second": SECOND.replace("a1", "b2")}, "face down"),
    ],
)
def test_check_refuses_a_quick_start_that_breaks_its_promise(tmp_path, change, told):
    [fault] = examine([written(tmp_path, **change)]).faults
    assert told in fault


def test_a_silent_event_or_an_earlier_move_shows_no_rule():
    script = Script("expedition", players=1, position={}, before="lead bram")
    for rule in ("expedition.lead", "expedition.cell.visited"):
        with pytest.raises(Error, match="does not see"):
            script.Step(1, {"Move.": "move b1"}, success="", states={rule: "Move."})
    end = (step := script.Step(1, {"Move.": "move b1"}, success="")).play_out(step.solution)[-1]
    assert end.happened("expedition.cell.visited")


def test_a_choice_that_is_only_put_to_the_learner_shows_no_rule():
    script = Script("snowcrest", position={"village": "herder . pilgrim / . . . / peasant . monk"})
    states = {"snowcrest.turn.one": "One thing a turn."}
    with pytest.raises(Error, match="does not see"):  # the turn has not ended
        script.Step(1, {"Tap the Herder.": "activate a1"}, success="", states=states)
    script.Step(1, {"Go left.": "activate a1; side left"}, success="", states=states)


def test_common_means_a_source_rule_of_play_in_nine_games_of_ten():
    sled, vip, solo = (f"new-challenge.{name}" for name in ("dog-sled", "vip", "solo"))
    always = {"new-season.milestone", "new-challenge.coop-houses"}  # inherited, and a Ruling
    played = [always | {sled, vip}] * 35 + [always | {sled}] + [always] * 4
    games = [Fired(rules | {solo}, rules) for rules in played]
    assert common_rules("new-challenge", games) == [sled]


def test_a_game_tells_its_setup_from_its_play():
    fired = fired_in_game("snowcrest", 0)
    assert {"snowcrest.setup.pool", "snowcrest.setup.centre"} <= fired.ever - fired.in_play
    assert {"snowcrest.turn.activate", "snowcrest.score.total"} <= fired.in_play


@every_game
def test_a_quick_start_is_one_game_that_is_won_and_teaches_explain_first(title):
    book = quick_start_of(title.id)
    steps, length = list(book.tasks.values()), length_of(book)
    assert book.task_cells[0].title == "How to win" and steps[0].explain
    assert "Explain" in steps[0].cues[0]
    up_to_explain = length.parts[: 1 - len(steps)]
    assert sum(part.words for part in up_to_explain) <= 200
    end = steps[-1].play_out(steps[-1].solution)[-1]
    assert end.is_over and steps[-1].me in end.result.winners


@every_game
def test_a_tap_off_the_script_changes_nothing_and_is_told_the_truth(title):
    for step in quick_start_of(title.id).tasks.values():
        exercise = exercise_for(step)
        frame = frame_of(exercise)
        assert frame["prompt"] == "" and not frame["windows"]
        [offer] = frame["moves"]
        for move in {*map(str, exercise.game.legal_moves())} - {offer["move"]}:
            told = send(exercise, "move", move)
            assert told["notice"].startswith("The rules allow that") and not exercise.line
            assert told["notice"].endswith(frame["task"]["text"])


def test_a_move_that_the_rules_refuse_is_refused_by_its_rule():
    exercise = exercise_for(quick_start_of("snowcrest").tasks["win"])
    assert send(exercise, "move", "rest")["refusal"]["rule"] == "snowcrest.rest.forced"


def test_a_refusal_offers_nothing_that_the_script_forbids():
    exercise = exercise_for(quick_start_of("new-season").tasks["projects"])
    send(exercise, "move", "place d3 project-a")
    reason = send(exercise, "move", "place d1 snow-2")["refusal"]["reason"]
    assert reason.endswith("your turn in Main. Discard the Sky Diner.")


def test_a_step_is_undone_and_resumed_and_outlasts_a_rewrite():
    exercise = exercise_for(quick_start_of("snowcrest").tasks["sides"])
    assert send(exercise, "move", "activate a1")["task"]["text"].startswith("Take the left")
    assert send(exercise, "undo")["task"]["text"] == "Tap the Herder."
    exercise.resume("activate a1")
    assert send(exercise, "hint")["task"]["hint"]["move"] == "side left"
    exercise.resume("activate c1")
    assert (exercise.line, exercise.outcome) == ("", None)


@pytest.mark.parametrize(
    ("title", "looks"),
    [
        ("snowcrest", "green helm,blue icon,white,brown,gold card,first-player token,prototype"),
        ("new-season", "∞,→∥"),
        ("new-challenge", "∞,→∥"),
        ("expedition", "our own"),
    ],
)
def test_a_quick_start_tells_what_the_real_box_looks_like(title, looks):
    shown = " ".join(part.text for part in length_of(quick_start_of(title)).parts)
    assert [one for one in [*looks.split(","), " art", "differ"] if one not in shown] == []


def test_start_learning_leads_through_the_quick_start_to_the_checklist_and_then_deeper(app):
    assert finish(app, learn(app, "snowcrest")) == "#/snowcrest/setup"
    game = app.open("#/snowcrest")
    assert (game["quick"], game["learn"]) == ("done", "#/snowcrest/lessons/first-moves")
    assert app.marks() == []  # following a script proves nothing


def test_someone_who_has_begun_the_other_lessons_carries_on_with_them(app):
    send(app.open("#/snowcrest/lessons/first-moves"), "move", "activate b2")
    assert learn(app, "snowcrest") == "#/snowcrest/lessons/first-moves"


def test_an_owner_of_the_base_game_skips_the_practice_base_for_good(app):
    skip = app.open(learn(app, "new-season"))["answers"]["Yes, skip to New Season"]
    play_through(first := app.open(skip))
    assert "most points" in app.visit.page["data"]["prose"]
    app.open(learn(app, "new-season"))
    assert app.visit.page["address"] == first.onward["href"]
    finish(app, first.onward["href"])
    assert learn(app, "new-season") == "#/new-season/lessons/building-projects"


def test_new_challenge_asks_about_new_season_until_that_is_learnt(app):
    asked = app.open(learn(app, "new-challenge"))
    assert [*asked["answers"].values()] == [
        "#/new-challenge/lessons/quick-start/1",
        "#/new-season/start/then/new-challenge",
    ]
    finish(app, "#/new-season/lessons/quick-start/4")
    assert learn(app, "new-challenge") == "#/new-challenge/lessons/quick-start"


@pytest.mark.parametrize("knows_the_base", [False, True])
def test_new_season_leads_back_to_new_challenge_if_that_sent_the_learner(app, knows_the_base):
    def teach_me():
        return [*app.open(learn(app, "new-challenge"))["answers"].values()][1]

    play_through(app.open([*app.open(teach_me())["answers"].values()][knows_the_base]))
    address = teach_me()  # after a break
    while address.startswith("#/new-season/lessons/quick-start"):
        play_through(exercise := app.open(address))
        address = exercise.onward["href"]
    assert address == "#/new-challenge/lessons/quick-start"
    assert exercise.onward["label"] == "On to Snow Planner: New Challenge"


@every_game
def test_a_step_that_carries_on_opens_as_its_replay_would(title):
    for step in quick_start_of(title.id).tasks.values():
        carried, replayed = step.opening, replace(step).opening
        assert carried is not replayed
        assert carried.state == replayed.state and carried.history == replayed.history
