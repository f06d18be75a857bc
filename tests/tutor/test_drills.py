"""Drills: fresh, fair, marked by the engine, and answered on the board."""

from collections import Counter
from functools import cache

import pytest

from snowtutor.games.snow_planner.rules.challenge import pyramid
from snowtutor.games.snowcrest.teaching import drills as snowcrest_drills
from snowtutor.shelf import titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.drills.exercise import DrillExercise
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.presenter import Presenter
from tests.tutor.tables import command

KINDS = {f"{title.id}/{kind.id}": kind for title in titles() for kind in kinds_of(title)}
# Snowcrest's that turn on cards of ours as they lie, and that serve both its rulesets.
ON_CARDS = [f"snowcrest/{kind.id}" for kind in snowcrest_drills.KINDS]
every_kind = pytest.mark.parametrize("name", KINDS)


@cache
def drills(name):
    """Two of each case."""
    kind = KINDS[name]
    return [drill for case in (*kind.plain, *kind.edges) for drill in of_case(name, case, 2)]


def of_case(name, case, many=5):
    kind = KINDS[name]
    seeds = [seed for seed in range(400) if kind.case(seed) == case]
    return [kind.drill(seed) for seed in seeds[:many]]


def answer(exercise, right=True):
    drill = exercise.task
    if not drill.pieces:
        choice = next(one for one in map(str, drill.choices) if (one == drill.right) == right)
        return command(exercise, "answer", choice)
    picks = [piece for piece in drill.pieces if piece.right == right]
    for piece in picks[:1] if drill.single else picks:
        command(exercise, "pick", piece.id)
    return command(exercise, "check")


def test_each_game_has_at_least_four_kinds():
    assert all(len(kinds_of(title)) >= 4 for title in titles())


def test_snowcrest_drills_serve_the_basic_rules_too():
    for name in ON_CARDS:
        rulesets = {KINDS[name].drill(seed).ruleset_id for seed in range(14)}
        assert rulesets == {"snowcrest", "snowcrest-basic"}, name


@every_kind
def test_edge_cases_are_as_common_as_plain_ones(name):
    kind = KINDS[name]
    cases = Counter(map(kind.case, range(1000)))
    assert cases.keys() == {*kind.plain, *kind.edges}
    assert 450 <= sum(cases[case] for case in kind.edges) <= 550
    assert sum(drill.edge for drill in drills(name)) == 2 * len(kind.edges)


@every_kind
def test_a_seed_gives_one_drill_and_other_seeds_give_others(name):
    def face(drill):
        return drill.text, drill.right, repr(drill.scene().view)

    assert face(KINDS[name].drill(7)) == face(KINDS[name].drill(7))
    assert len(set(map(face, drills(name)))) > len(drills(name)) / 2
    assert len({drill.right for drill in drills(name)}) > 1


@every_kind
def test_only_source_rules_and_marked_rulings_are_asked(name):
    for drill in drills(name):
        bases = {drill.rule(rule).basis for rule in drill.teaches}
        assert bases and "practice" not in bases
        assert ("ruling" in bases) == ("our ruling" in drill.text)


@every_kind
def test_a_right_answer_passes_and_a_wrong_one_shows_the_rule_at_work(name):
    for drill in drills(name):
        assert drill.right in map(str, drill.choices)  # a worksheet prints these
        for right in (True, False):
            exercise = DrillExercise(drill)
            asked = frame_of(exercise)
            assert asked["quiz"] and not asked["moves"] and not asked["task"]["say"]
            assert all(piece["right"] is None for piece in asked["drill"]["pieces"])
            answer(exercise, right)
            assert exercise.outcome is right
        told = frame_of(exercise)["task"]
        assert drill.right in told["say"] and told["workings"] and told["rules"]


@every_kind
def test_the_presenter_can_play_a_drill_out(name):
    drill = drills(name)[0]
    presenter = Presenter(drill.opening.copy(), drill)
    assert frame_of(presenter)["quiz"]
    while presenter.forward():
        pass
    assert presenter.game.history[len(drill.opening.history) :] or not drill.then


@every_kind
def test_the_position_that_was_asked_about_stays_and_is_marked(name):
    for drill in drills(name):
        for right in (True, False):
            exercise = DrillExercise(drill)
            asked = frame_of(exercise)
            answer(exercise, right)
            told = frame_of(exercise)
            assert (told["view"], told["log"]) == (asked["view"], asked["log"])
            assert not told["quiz"]
            assert [one["right"] for one in told["drill"]["pieces"]] == [
                one.right for one in drill.pieces
            ]


def test_a_line_that_forces_a_rest_still_shows_after_the_answer():
    exercise = DrillExercise(KINDS["snowcrest/rest"].drill(14870998))
    command(exercise, "answer", "No")
    frame = frame_of(exercise)
    assert frame["task"]["say"].endswith("The answer: Yes.")
    assert sum(space["in_line"] for space in frame["view"]["players"][0]["village"]) >= 3


@pytest.mark.parametrize("name", ON_CARDS)
def test_snowcrests_drills_state_each_cost_and_corner_that_they_turn_on(name):
    for drill in drills(name):
        state = drill.opening.state
        player, cards = state.players[0], state.pack.cards
        stated = drill.text.partition("(Practice values: ")[2]
        up = [card for n, card in enumerate(player.village) if card and not player.down >> n & 1]
        counted = {
            "snowcrest/afford": [*up, *player.hand],
            "snowcrest/income": [] if drill.pieces else up,
            "snowcrest/winner": [*up, *player.hand],
        }.get(name, [])
        wanted = [
            f"{card.name}'s corner is {card.corner}"
            for card in map(cards.get, counted)
            if not card.starter
        ]
        if name == "snowcrest/afford":
            wanted += [f"{cards[card].name} {cards[card].cost}" for card in state.display]
        assert all(fact in stated for fact in wanted) and bool(stated) == bool(wanted)


def test_an_answer_cannot_be_changed_or_made_up():
    exercise = DrillExercise(of_case("snowcrest/flips", "one", 1)[0])
    command(exercise, "pick", "no such piece")
    command(exercise, "answer", exercise.task.right)
    assert exercise.outcome is None
    command(exercise, "check")
    command(exercise, "retry")
    answer(exercise)
    assert exercise.outcome is False


def test_a_wrong_pick_names_the_rule_that_it_breaks():
    exercise = DrillExercise(of_case("new-challenge/pyramid", "colour", 1)[0])
    for piece in exercise.task.pieces:
        if piece.right or piece.id == "site 4a":
            command(exercise, "pick", piece.id)
    command(exercise, "check")
    assert frame_of(exercise)["task"]["rules"] == ["new-challenge.pyramid-support"]


@pytest.mark.parametrize(
    ("name", "case", "right"),
    [
        ("snowcrest/rest", "diagonal", "Yes"),
        ("snowcrest/rest", "scattered", "No"),
        ("snowcrest/rest", "gap", "No"),
        ("snowcrest/flips", "none", "None of them"),
        ("snowcrest/bid", "unbeaten", "You"),
        ("snowcrest/bid", "bells back", "5"),
        ("snowcrest/turn", "one_thing", "It flips, and your turn ends"),
        ("snowcrest/turn", "display", "5"),
        ("snowcrest/turn", "after_a_rest", "0"),
        ("snowcrest/turn", "drawing", "Your own deck"),
        ("snowcrest/curses", "reward", "You"),
        ("snowcrest/curses", "venerating", "You face a Guardian's curse"),
        ("snowcrest/setup", "first_hand", "3"),
        ("snowcrest/setup", "first_building", "Farm"),
        ("new-season/hotel", "refill", "At once"),
        ("new-season/hotel", "full_grid", "5"),
        ("new-season/hotel", "window_move", "Yes"),
        ("new-season/works", "goal_again", "No"),
        ("new-season/works", "bonus_tile", "It is gone, and your turn goes on"),
        ("new-season/setup", "rounds", "8"),
        ("new-season/setup", "talents", "3"),
        ("new-challenge/together", "any_space", "Yes"),
        ("new-challenge/together", "bottom_row", "You pay, and all gain"),
        ("new-challenge/together", "coop_window", "Yes"),
        ("new-challenge/together", "vip", "2"),
        ("new-challenge/inspectors", "blocking", "3"),
        ("new-challenge/inspectors", "out_of_turn", "Yes"),
        ("new-challenge/setup", "workers", "1 and 4"),
        ("new-challenge/setup", "shared_events", "5"),
        ("expedition/turn", "after_moving", "Scout and Sort your gear"),
        ("expedition/turn", "weather", "Yes"),
        ("expedition/cards", "target", "1"),
        ("expedition/squad", "camping", "A better rest, and your turn ends"),
        ("expedition/squad", "not_leading", "Yes"),
        ("new-season/tracks", "no houses", "0"),
        ("new-season/welcome", "guest at the end", "Nothing"),
        ("new-season/welcome", "partner at the end", "Only a benefit"),
        ("new-challenge/cost", "all marked", "No"),
        ("new-challenge/tokens", "full set", "0"),
        ("new-challenge/victory", "exactly 50", "No"),
        ("new-challenge/victory", "just over", "Yes"),
        ("new-challenge/victory", "no window", "No"),
        ("expedition/camp", "free", "Yes"),
        ("expedition/camp", "free, then spent", "No"),
        ("expedition/route", "spirit", "2"),
        ("expedition/draw", "few", "1"),
        ("expedition/draw", "full", "0"),
        ("expedition/draw", "sort", "5"),
    ],
)
def test_a_case_has_the_answer_that_the_rulebook_gives(name, case, right):
    assert {drill.right for drill in of_case(name, case, 4)} == {right}


@pytest.mark.parametrize("name", ["new-challenge/pyramid", "new-challenge/victory"])
def test_a_pyramid_on_show_keeps_to_its_own_rules(name):
    for drill in drills(name):
        state = drill.opening.state
        for place, space in pyramid.spaces(state).items():
            if space.below and (back := pyramid.back_at(state, place)):
                assert any(back.colour in pyramid.back_at(state, one) for one in space.below)
                owner = state.hotels[pyramid.owner(state, place)]
                assert owner.points > pyramid.threshold(state, space.row)


def test_that_exactly_50_loses_is_not_put_down_to_our_ruling():
    assert "ruling" not in of_case("new-challenge/victory", "exactly 50", 1)[0].text


def test_a_bid_is_explained_by_the_rule_that_decided_it():
    for case in ("prize", "outbidder's prize"):
        for drill in of_case("snowcrest/bid", case):
            beaten = "was beaten" in drill.workings[0]
            assert drill.teaches == [f"snowcrest.meditation.{'beaten' if beaten else 'unbeaten'}"]


@pytest.mark.parametrize("name", ["new-season/tracks", "new-season/welcome"])
def test_a_question_about_a_track_says_whose_cube_is_meant(name):
    assert all("You are Lodge" in drill.text for drill in drills(name))


@pytest.mark.parametrize(
    ("name", "case", "said", "unsaid"),
    [
        ("expedition/reach", "obstacle", "Obstacle", "You moved"),
        ("expedition/stop", "settlement", "does not stop", "stopped"),
        ("expedition/dispose", "junk", "single-use", "You disposed"),
    ],
)
def test_a_wrong_answer_is_told_the_cause_and_nothing_that_did_not_happen(name, case, said, unsaid):
    exercise = DrillExercise(of_case(name, case, 1)[0])
    answer(exercise, right=False)
    told = " ".join(frame_of(exercise)["task"]["workings"])
    assert said in told and unsaid not in told


def test_the_cards_that_force_a_rest_do_so_when_played():
    for drill in drills("snowcrest/flips"):
        for piece in drill.pieces:
            game = drill.opening.copy()
            game.play(piece.id)
            while game.state.turn < 2:
                moves = game.legal_moves()  # a priced action is skipped, as paying may flip more
                game.play(moves[-1] if moves[-1].verb == "skip" else moves[0])
            assert (game.why_not("rest") is None) == piece.right
