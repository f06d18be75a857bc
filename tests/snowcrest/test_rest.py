import pytest

from snowtutor.games.snowcrest.rules.village import lines_in
from tests.playing import arranged, play, random_walk
from tests.snowcrest.table import (
    face_down,
    legal,
    player,
    refused,
    table,
    tokens,
)

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
EVERY_LINE = [*ROWS, *zip(*ROWS, strict=True), (0, 4, 8), (2, 4, 6)]
CARDS = ["herder", "potter", "pilgrim", "healer", "farmer", "elder", "peasant", "novice", "monk"]


@pytest.mark.rule("snowcrest.rest.forced")
@pytest.mark.parametrize("line", EVERY_LINE)
def test_a_face_down_line_forces_a_rest(line):
    game = table(village=" ".join("*" * (s in line) + card for s, card in enumerate(CARDS)))
    assert legal(game) == ["rest"]
    assert refused(game, "activate a1")[0] == refused(game, "add miller")[0] == "rest.forced"


@pytest.mark.rule("snowcrest.rest.forced")
def test_exactly_the_villages_with_a_line_must_rest():
    for down in range(512):
        has_line = any(all(down >> space & 1 for space in line) for line in EVERY_LINE)
        assert bool(lines_in(down)) == has_line


@pytest.mark.rule("snowcrest.rest.forced", "snowcrest.rest.timing")
def test_without_a_line_you_cannot_rest_and_empty_spaces_do_not_count():
    game = table(village="*herder . *pilgrim / . potter . / *peasant . *monk")
    assert refused(game, "rest") == (
        "rest.forced",
        "You can Rest only with three face-down cards in a line. Your 4 do not make one.",
    )


@pytest.mark.rule("snowcrest.rest.forced")
def test_resting_without_a_line_is_refused_by_the_rest_rule_at_any_moment():
    game = arranged("snowcrest", players=3)
    for _ in random_walk(game, 1):
        if not lines_in(player(game, game.to_act).down):
            assert refused(game, "rest")[0] == "rest.forced"


@pytest.mark.rule("snowcrest.rest.gain", "snowcrest.rest.turn-up")
def test_a_rest_gives_the_backs_of_starters_and_the_fronts_of_other_cards():
    game = table(village="*herder *potter *pilgrim / novice . farmer / peasant . monk")
    assert game.view(0)["players"][0]["rest_gives"] == {"barley": 4, "bell": 2}
    play(game, "rest")
    assert (tokens(game), face_down(game), game.to_act) == ({"barley": 4, "bell": 2}, [], 1)


@pytest.mark.rule("snowcrest.rest.timing")
def test_flipping_a_card_to_pay_can_force_a_rest():
    game = table(village="*herder farmer *pilgrim / . . . / peasant . monk", display="abbot miner")
    play(game, "add miner; place b2; pay b1")
    assert refused(game, "rest")[0] == "rest.timing"
    play(game, "pay farm; activate a1; side left")
    assert legal(game) == ["rest"]


def test_the_view_shows_a_line_and_the_spaces_that_would_make_one():
    def marked(village, mark):
        spaces = table(village=village).view(1)["players"][0]["village"]
        return [space["piece"] for space in spaces if space[mark]]

    near = "*herder potter *pilgrim / . . . / peasant . *monk"
    assert marked(near, "completes_line") == ["b1", "b2", "c2"]
    assert marked(near, "in_line") == []
    made = near.replace("potter", "*potter")
    assert marked(made, "in_line") == ["a1", "b1", "c1"]
    assert marked(made, "completes_line") == []
