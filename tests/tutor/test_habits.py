"""What the review says about a habit is true of the game, and has a lesson."""

import pytest

import snowtutor
from snowtutor.shelf import title_of
from snowtutor.tutor.habits import costliest
from snowtutor.tutor.parts import teaching_of
from snowtutor.tutor.topics import steps_about
from tests.playing import arranged, random_walk

NAMES = ["you", "Blue"]


def played_out(ruleset, seed):
    game = snowtutor.new_game(ruleset, players=1 if ruleset == "expedition" else 2, seed=seed)
    for _ in random_walk(game, seed):
        pass
    return game


def habits(game):
    spotters = teaching_of(title_of(game.ruleset.id)).habits
    return [(spot, habit) for spot in spotters for habit in spot(game, 0)]


def told(game, words):
    """How many lines of the learner's log have these words."""
    events = (event for played in game.history for event in played.events)
    return sum(words in event.sentence(NAMES, 0) for event in events)


@pytest.mark.parametrize("ruleset", ["snowcrest", "new-season", "new-challenge", "expedition"])
def test_every_habit_is_found_in_careless_play_and_agrees_with_the_log(ruleset):
    title, seen = title_of(ruleset), set()
    in_the_log = {
        "idle_cards": "You skipped its action",
        "unserved_guests": "was not served, and left your rooms",
        "wasted_dice": "Your die built nothing",
        "starving": "Your Supplies ran out",
        "freezing": "Frost 10 drained",
        "standing_still": "You stayed put",
        "walking_blind": "stopped your squad",
    }
    for seed in range({"snowcrest": 6, "new-challenge": 12}.get(ruleset, 45)):
        game = played_out(ruleset, seed)
        for spot, habit in habits(game):
            seen.add(spot)
            assert steps_about(title, habit.rule.id), f"No lesson teaches {habit.rule.id}"
            assert habit.sentence(0, NAMES).endswith(".") and habit.advice
            if words := in_the_log.get(spot.__name__):
                assert habit.facts["n"] == told(game, words)
    assert seen == set(teaching_of(title).habits)


@pytest.mark.parametrize(("rival", "said"), [(2, ["You ended with 23 unspent bells."]), (22, [])])
def test_tokens_that_hold_a_majority_are_no_hoard(rival, said):
    game = arranged("snowcrest", {"tokens": "23 bells", "rivals": [{"tokens": f"{rival} bells"}]})
    assert [habit.sentence(0, NAMES) for _, habit in habits(game)] == said


def test_without_a_habit_the_loser_is_told_where_the_score_sheet_differs_most():
    game = arranged("snowcrest", {"scrolls": 1, "rivals": [{"scrolls": 6}]})
    seat, habit = costliest(game, [0], ())
    assert habit.sentence(seat, NAMES) == (
        "You fell furthest behind on “Scrolls”, where Blue had 5 points more."
    )
    assert costliest(game, [1], ()) is None
