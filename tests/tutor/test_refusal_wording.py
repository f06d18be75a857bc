"""A refusal ends with the prompt, unless it has just said the same."""

from tests.playing import arranged


def test_a_refusal_does_not_say_place_a_die_twice():
    game = arranged("new-season", {"hotels": [{"dice": [6, 6]}, {"done": True}]})
    assert game.why_not("host s1").reason == "To take a Guest, first place a die at the Station."
    assert game.why_not("vip blue").reason.endswith("Place a die.")
