import pytest

from tests.playing import play
from tests.snowcrest.table import (
    around,
    cited,
    player,
    table,
)


def omens(game):
    return player(game).omen, player(game).black_omens


@pytest.mark.rule("snowcrest.omen.gain", "snowcrest.omen.black", "snowcrest.omen.track")
@pytest.mark.parametrize(("before", "after"), [(0, (-1, 0)), (-4, (-5, 0)), (-5, (-5, 1))])
def test_an_omen_moves_the_marker_until_the_track_ends(before, after):
    game = table(village=around("trickster"), omen=before)
    play(game, "activate b2; side right")
    assert omens(game) == after


@pytest.mark.rule("snowcrest.omen.cleanse", "snowcrest.omen.positive")
def test_cleansing_can_move_the_marker_above_zero():
    game = table(village=around("healer"))
    play(game, "activate b2")
    assert game.view(0)["players"][0]["points"] == 1


@pytest.mark.rule("snowcrest.omen.wasted")
def test_cleansing_past_the_left_end_is_wasted():
    game = table(village=around("herbalist"), omen=2, tokens="1 juniper")
    assert "omen.wasted" in cited(play(game, "activate b2; side left; pay juniper"))
    assert (omens(game), player(game).scrolls) == ((3, 0), 0)


@pytest.mark.rule("snowcrest.omen.permanent")
def test_cleansing_never_removes_a_black_omen():
    game = table(village=around("healer"), omen=-5, black_omens=2)
    assert "omen.permanent" in cited(play(game, "activate b2"))
    assert omens(game) == (-4, 2)
