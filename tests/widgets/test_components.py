import dataclasses
import gc
import inspect
import subprocess
import sys
import weakref
from random import Random

import ipywidgets
import msgspec
import pytest

import snowtutor
from snowtutor import Error, lesson, widgets
from snowtutor.shelf import ruleset_ids, title_of

VILLAGE = "*herder . monk / . *potter . / peasant . pilgrim"
NEWS = ("moves", "last_move", "events", "to_act", "scores", "is_over")


@pytest.fixture
def game():
    return snowtutor.new_game("snowcrest", seed=7, position={"village": VILLAGE})


def send(component, do, what=""):
    """As its view in a browser would."""
    component.session.handle({"do": do, "what": what, "position": component.frame["position"]})


def play_on(game, moves, seed=0):
    bot = snowtutor.bot("random", seed)
    for _ in range(moves):
        if not game.is_over:
            game.play(bot.choose(game))


def held(component):
    """All that a browser is sent about the game."""
    frame = getattr(component, "frame", {}) | {"revision": 0, "position": 0}
    return msgspec.to_builtins([frame, {name: getattr(component, name) for name in NEWS}])


def test_a_move_from_any_component_or_from_python_reaches_all(game):
    board = widgets.Board(game, seat=0, bots={1: "greedy"})
    village, timeline = widgets.Part(game, "village", seat=0), widgets.Timeline(game)
    box = ipywidgets.HBox([village, board, timeline])
    heard = []
    board.observe(lambda change: heard.append((change.new, board.moves)), "last_move")
    send(village, "move", "activate a3")
    game.play("side left")
    assert heard[:2] == [("activate a3", 1), ("side left", 2)]
    assert {part.last_move for part in box.children} == {"side left"}
    assert board.frame["view"] == village.frame["view"] == game.view(0)
    timeline.value = 0
    assert board.frame["view"] == village.frame["view"] == game.view(0)
    assert (board.last_move, board.to_act, game.history) == ("", 0, [])


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_timeline_scrubs_both_ways_without_losing_a_move(ruleset):
    game = snowtutor.new_game(ruleset, seed=2)
    board, timeline = widgets.Board(game, 0, {1: "random"}), widgets.Timeline(game)
    seen = [repr(game)]
    for seed in range(40):
        play_on(game, 1, seed)
        seen.append(repr(game))
    last = timeline.max
    for place in [*Random(0).sample(range(last), 12), last]:
        timeline.value = place
        if place < last:
            assert not board.frame["waiting"]
            send(board, "tick")
        assert (repr(game), timeline.value, timeline.max) == (seen[place], place, last)


def test_a_bot_plays_on_from_an_earlier_move_only_when_asked(game):
    board, timeline = widgets.Board(game, 1, {0: "greedy"}), widgets.Timeline(game)
    play_on(game, 30)
    timeline.value = 0
    assert board.frame["paused"] and board.frame["prompt"] == "Red is next"
    send(board, "play-on")
    assert 0 < timeline.value == timeline.max < 30


def test_a_timeline_links_to_a_slider_and_takes_only_its_value_from_a_browser(game):
    timeline, slider = widgets.Timeline(game), ipywidgets.IntSlider()
    ipywidgets.link((timeline, "value"), (slider, "value"))
    heard = []
    timeline.observe(lambda change: heard.append((change.new, len(game.history))), "value")
    play_on(game, 2)
    assert slider.value == 2
    slider.value = 1
    timeline.set_state({"value": 0, "max": 9, "last_move": "x"})
    timeline.set_state({"value": "1"})
    timeline.value = 99
    assert heard == [(1, 1), (2, 2), (1, 1), (0, 0), (2, 2)]
    assert (slider.value, timeline.max) == (2, 2)


def test_a_seats_scores_leave_out_a_rivals_hand_and_count_its_own():
    def scores(mine, theirs):
        game = snowtutor.new_game(
            "snowcrest", position={"hand": mine, "rivals": [{"hand": theirs}]}
        )
        return game.scores, widgets.Board(game, seat=0).scores, widgets.Timeline(game).scores

    assert scores("", "potter") == ([0, 1], [0, 0], [0, 0])
    assert scores("novice", "") == ([1, 0], [1, 0], [0, 0])


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_swapping_hidden_cards_changes_nothing_that_a_seat_holds(ruleset):
    game, swapped = snowtutor.new_game(ruleset, 3, seed=5), 0
    # Among people, Undo would stop at the swap itself, which no move made.
    bots = {1: "random", 2: "random"}
    shown = [widgets.Board(game, 0, bots), widgets.Part(game, "score", 0, bots)]
    shown += [widgets.Timeline(game, 0), widgets.Timeline(game)]
    for seed in range(25):
        played = game.copy()
        play_on(played, 9, seed)
        game, twin = played, played.copy()
        if game.is_over:
            break
        twin.state = game.imagine(0, Random(seed))
        twin.state.chance = game.state.chance
        swapped += twin.state != game.state.copy()
        for component in shown:
            component.game = game
            before = held(component)
            component.game = twin
            assert held(component) == before
    assert swapped


@pytest.mark.parametrize(
    ("ruleset", "options"),
    [("new-season", {}), ("expedition", {}), ("expedition", {"lobby": True}), ("snowcrest", {})],
)
def test_moves_that_look_alike_at_the_table_look_alike_in_a_rivals_component(ruleset, options):
    game = snowtutor.new_game(ruleset, seed=3, options=options)
    timeline = widgets.Timeline(game, seat=0)
    for seed in range(120):
        told = {}
        for move in game.legal_moves()[:8] if game.to_act == 1 else ():
            timeline.game = after = game.copy()
            after.play(move)
            seen = msgspec.json.encode([move.verb, after.view(0), timeline.events])
            text, truth = told.setdefault(seen, (timeline.last_move, after.view(1)))
            assert text == timeline.last_move or truth == after.view(1)  # as with two like cards
        play_on(game, 1, seed)


def test_a_trap_is_its_owners_secret():
    game = snowtutor.new_game("expedition", position={"hand": ["pitfall"]})
    own, rival, onlooker = (widgets.Timeline(game, seat) for seat in (0, 1, None))
    game.play("play pitfall")
    game.play("target b1")
    assert own.last_move == "target b1" and "b1" in own.events[0]["text"]
    for other in (rival, onlooker):
        assert other.last_move == "target" and other.events and "b1" not in str(held(other))


def test_a_seats_board_never_plays_or_shows_another_seat(game):
    board = widgets.Board(game, seat=1)
    send(board, "move", "activate c1")
    assert (game.history, board.frame["seat"], board.frame["moves"]) == ([], 1, [])


def test_a_game_that_declares_no_parts_has_its_log_and_score(game, monkeypatch):
    bare = dataclasses.replace(title_of("snowcrest"), parts={})
    monkeypatch.setattr("snowtutor.widgets.components.title_of", lambda _: bare)
    assert widgets.parts("snowcrest") == ["log", "score"]
    assert widgets.Part(game, "score").frame["standing"]["scores"] == game.scores


def test_a_closed_component_stops_watching_and_is_let_go(game):
    shown = [widgets.Board(game, 0), widgets.Part(game, "log"), widgets.Timeline(game)]
    kept = [weakref.ref(component) for component in shown]
    for component in shown:
        component.close()
        component.close()
    play_on(game, 3)
    assert [component.moves for component in shown] == [0, 0, 0]
    del shown, component
    gc.collect()
    assert [reference() for reference in kept] == [None] * 3


def test_a_component_turns_to_another_game_and_leaves_the_first(game):
    part, other = widgets.Part(game, "village", seat=1), snowtutor.new_game("snowcrest", 4)
    part.game = other
    play_on(game, 3)
    assert (part.moves, len(part.scores), part.frame["view"]) == (0, 4, other.view(1))
    with pytest.raises(Error, match='draws "snowcrest", not "expedition"'):
        part.game = snowtutor.new_game("expedition")
    assert part.game is other


class Last:
    def choose(self, game):
        return str(game.legal_moves()[-1])


def test_bots_of_ones_own_can_take_every_seat(game):
    board = widgets.Board(game, bots={0: Last(), 1: Last()})
    for _ in range(6):
        assert board.frame["waiting"] and not board.frame["moves"]
        send(board, "tick")
    assert {played.decision.seat for played in game.history} == {0, 1}


@pytest.mark.parametrize(("choice", "said"), [("1 / 0", "ZeroDivisionError"), ("'rest'", '"rest"')])
def test_a_bot_that_fails_is_reported_and_not_asked_again(game, choice, said):
    bot = Last()
    bot.choose = lambda _: eval(choice)
    board = widgets.Board(game, 1, {0: bot})
    send(board, "tick")
    assert said in board.frame["notice"]
    assert board.frame["paused"] and not board.frame["waiting"]


def test_a_task_says_when_it_is_solved():
    position = {"village": VILLAGE.replace("pilgrim", "*pilgrim")}
    about = {"position": position, "teaches": ["snowcrest.rest.forced"], "success": "Yes."}
    step = lesson.Step(
        "snowcrest", "Rest.", goal=lambda scene: scene.happened("rest"), solution="rest", **about
    )
    question = lesson.Question(
        "snowcrest", "Rest?", choices=["Yes", "No"], answer=lambda _: "Yes", **about
    )
    for shown, command in ((step, ("move", "rest")), (question, ("answer", "Yes"))):
        task, heard = widgets.Task(shown), []
        task.observe(heard.append, "solved")
        send(task, *command)
        send(task, "retry")
        assert [change.new for change in heard] == [True, False]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda game: widgets.Part(game, "vilage"), "Choose from: village, .*log, score"),
        (lambda game: widgets.Part(game, ["village"]), "Choose from: village"),
        (lambda game: widgets.Board(game, seat=2), "Choose from: 0, 1"),
        (lambda game: widgets.Timeline(game, seat=-1), "Choose from: 0, 1"),
        (lambda game: widgets.Board(game, bots={"1": "greedy"}), "Choose from: 0, 1"),
        (lambda game: widgets.Board(game, bots={1: "gredy"}), "Choose from: random, greedy, coach"),
        (lambda game: widgets.Board(game, bots={1: Last}), "choose from: random, greedy, coach"),
        (lambda game: widgets.Board(game, bots=["greedy"]), "by seat"),
        (lambda game: widgets.Board("snowcrest"), "not a game"),
        (lambda game: widgets.Task(game), "not a task"),
        (lambda game: widgets.parts("chess"), "Choose from: snowcrest"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_mistake_is_named_with_the_choices(game, make, said):
    with pytest.raises(Error, match=said):
        make(game)
    assert not game._watchers


def test_everything_public_has_a_docstring(game):
    public = [getattr(module, name) for module in (snowtutor, widgets) for name in module.__all__]
    members = inspect.getmembers(type(game))
    public += [member for name, member in members if not name.startswith("_")]
    assert [thing for thing in public if not thing.__doc__] == []


def test_neither_the_engine_nor_the_app_loads_the_components():
    code = """
import sys, snowtutor
assert "ipywidgets" not in sys.modules
import snowtutor.app.routes
assert not {"snowtutor.widgets.components", "snowtutor.widgets.progress"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
