"""The teacher's table."""

from itertools import islice
from random import Random

import pytest

import snowtutor
from snowtutor.engine import Game
from snowtutor.engine.saves import snapshot
from snowtutor.shelf import ruleset_ids, titles
from snowtutor.tutor.notebooks import demos, notebooks
from snowtutor.tutor.sessions.answering import OneMove
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.presenter import Presenter
from snowtutor.tutor.sessions.projection import class_frame
from tests.playing import arranged, random_walk
from tests.tutor.tables import send, tap


def test_the_arrows_walk_through_a_lessons_own_line_and_back():
    task = notebooks("tutorials", "snowcrest")[1].tasks["three-in-a-line"]
    presenter = Presenter(task.opening.copy(), task)
    while presenter.forward():
        pass
    assert task.outcome(task.scene(presenter.game)) is True
    while presenter.back():
        pass
    assert snapshot(presenter.game.state) == snapshot(task.opening.state)


@pytest.mark.parametrize("name", ruleset_ids())
def test_any_card_can_be_put_on_top_of_its_deck(name):
    presenter = Presenter(snowtutor.new_game(name, seed=1))
    ruleset = presenter.game.ruleset
    decks = [deck for deck in ruleset.decks(presenter.game.state) if deck.cards]
    assert decks
    for index, deck in enumerate(decks):
        wanted = deck.names[len(deck.names) // 2]
        presenter.set_draw(deck.title, wanted)
        stacked = [deck for deck in ruleset.decks(presenter.game.state) if deck.cards][index]
        assert stacked.names[deck.top] == wanted
    for _ in range(10):
        presenter.forward()
    ruleset.audit(presenter.game.state)


@pytest.mark.parametrize("face", [1, 6])
def test_the_next_roll_can_be_set(face):
    presenter = Presenter(snowtutor.new_game("expedition", players=1, seed=1))
    presenter.set_roll(face)
    presenter.game.play("reroll")
    assert presenter.game.history[-1].outcomes == (face,)


def test_a_what_if_leaves_no_trace():
    presenter = Presenter(arranged("snowcrest", {}))
    before = tap(presenter, "activate a1")["view"]
    presenter.toggle_what_if()
    tap(presenter, "side left; activate c1")
    presenter.toggle_what_if()
    assert frame_of(presenter)["view"] == before
    assert presenter.back()
    assert not presenter.back()


@pytest.mark.parametrize(
    ("tool", "marks"), [("point", ["1 Monk"]), ("mark", ["1 Elder", "1 Monk"])]
)
def test_pointing_moves_on_and_marks_stay(tool, marks):
    presenter = Presenter(arranged("snowcrest", {}))
    presenter.tool = tool
    send(presenter, "mark", "1 Elder")
    assert send(presenter, "mark", "1 Monk")["marks"] == marks


@pytest.mark.parametrize("payment", ["pay barley; pay barley", "pay farm"])
def test_answers_that_differ_only_in_payment_are_grouped(payment):
    session = OneMove(arranged("snowcrest", {"hand": "potter", "tokens": "2 barley"}))
    tap(session, f"add potter; place b1; {payment}")
    assert session.answer.words == "Add the Potter → Put the Potter at the top middle"


def slides():
    books = [book for title in titles() for book in demos(title.id)]
    return [pytest.param(book, page.id, id=page.id) for book in books for page in book.task_cells]


@pytest.mark.parametrize(("book", "slide"), slides())
def test_the_arrows_reach_the_end_of_each_slide_and_show_who_played_it(book, slide):
    task = book.tasks[slide]
    presenter = Presenter(exercise_for(task).game.copy(), task)
    presses = sum(presenter.forward() for _ in range(10))
    assert 0 < presses < 10
    assert frame_of(presenter)["seat"] in task.seats


def test_after_a_finished_line_the_next_player_moves_only_in_a_what_if():
    task = demos("snowcrest")[0].tasks["activate-a-villager"]
    presenter = Presenter(task.opening.copy(), task)
    presenter.forward()
    send(presenter, "move", "activate a1")
    assert presenter.notice.startswith("Blue is to move")
    presenter.toggle_what_if()
    send(presenter, "move", "activate a1")
    assert (frame_of(presenter)["seat"], str(presenter.game.history[-1].move)) == (1, "activate a1")


def test_the_log_names_no_drawn_card_while_hands_are_hidden():
    task = demos("expedition")[0].tasks["roll-then-move"]
    presenter = Presenter(task.opening.copy(), task)
    presenter.forward()
    assert "Hardtack" in str(frame_of(presenter)["log"])
    presenter.hand = "none"
    assert "Hardtack" not in str(frame_of(presenter)["log"])


def with_another_hand(game, seat, random):
    if game.ruleset.id != "expedition":
        return game.imagine(1 - seat, random)
    state = game.state.copy()  # a rival would imagine another map too
    squad = state.squads[seat]
    squad.hand = random.choices(squad.hand + squad.deck, k=len(squad.hand))
    return state


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_an_onlooker_cannot_tell_one_hand_from_another(ruleset):
    game, random = snowtutor.new_game(ruleset, players=2, seed=1), Random(1)
    for _ in islice(random_walk(game, 1), 120):
        seat, look = game.to_act, game.ruleset.onlookers_view
        assert look(game.state, seat) == look(with_another_hand(game, seat, random), seat)


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_projector_cannot_tell_one_hidden_hand_from_another(ruleset):
    game, random, lit = snowtutor.new_game(ruleset, players=2, seed=1), Random(1), 0

    def shown(state):
        presenter = Presenter(Game(game.ruleset, 2, state))
        presenter.show_hand("none")
        return frame_of(presenter)

    for _ in islice(random_walk(game, 1), 0, 120, 2):
        frame = shown(game.state.copy())
        assert frame == shown(with_another_hand(game, game.to_act, random))
        lit += bool(frame["moves"])
    assert lit > 30


def test_the_class_is_sent_no_move_or_refusal_that_betrays_a_hidden_hand():
    presenter = Presenter(arranged("snowcrest", {"hand": "elder merchant", "tokens": "9 barley"}))
    assert send(presenter, "move", "rest")["refusal"]
    assert "add elder" in str(class_frame(presenter))
    presenter.show_hand("none")
    assert "elder" not in str(class_frame(presenter)).lower()
    assert class_frame(presenter)["refusal"] is None
    assert "elder" not in str(frame_of(presenter)).lower()
    assert "activate a1" in str(frame_of(presenter)["moves"])  # the teacher can still play
    refused = send(presenter, "move", "add woodcutter")
    assert refused["refusal"] is None and "Show the hand" in refused["notice"]


def test_stepping_in_and_carrying_on_does_not_leave_a_lessons_line():
    stepped_in = 0
    for task in (
        task for book in notebooks("scenarios", "new-challenge") for task in book.tasks.values()
    ):
        presenter = Presenter(exercise_for(task).game.copy(), task)
        for press in range(100):
            if presenter.at_end:
                break
            for move in list(presenter.step_ins().values())[: press % 2]:
                send(presenter, "move", str(move))
                stepped_in += 1
            presenter.forward()
        assert task.outcome(task.scene(presenter.game)) is True, task.text
    assert stepped_in


def test_an_open_question_lights_no_move_until_the_teacher_steps_on():
    task = demos("new-challenge")[0].tasks["climbing-the-pyramid"]
    presenter = Presenter(task.opening.copy(), task)
    frame = frame_of(presenter)
    assert (frame["moves"], frame["task"]["status"]) == ([], "playing")
    presenter.forward()
    assert frame_of(presenter)["task"] is None
