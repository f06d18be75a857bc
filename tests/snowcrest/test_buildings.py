import pytest

from tests.playing import play
from tests.snowcrest.table import (
    around,
    cited,
    legal,
    player,
    refused,
    table,
)

BUILD = "activate a3; side right; pay juniper; pay juniper"


@pytest.mark.rule("snowcrest.building.build")
def test_a_building_goes_face_up_in_the_first_free_slot():
    game = table(tokens="2 juniper", buildings="used-farm")
    play(game, f"{BUILD}; build altar")
    assert (player(game).buildings, game.state.supply["altar"]) == (["used-farm", "altar"], 9)


@pytest.mark.rule("snowcrest.building.free")
def test_some_villagers_build_for_nothing():
    game = table(village=around("founder"))
    assert "building.free" in cited(play(game, "activate b2; side left"))
    assert player(game).buildings == ["farm", "forge"]


@pytest.mark.rule("snowcrest.building.supply")
def test_a_building_that_has_run_out_cannot_be_built_or_paid_for():
    game = table(tokens="2 juniper", supply={"forge": 0})
    play(game, BUILD)
    assert refused(game, "build forge") == ("building.supply", "The supply has no Forges left.")
    game = table(tokens="2 juniper", supply={"farm": 0, "forge": 0, "altar": 0})
    play(game, "activate a3")
    assert refused(game, "side right")[0] == "building.supply"


@pytest.mark.rule(
    "snowcrest.building.full", "snowcrest.building.discard", "snowcrest.building.track"
)
def test_a_ninth_building_replaces_one_and_the_rest_slide_left():
    game = table(tokens="2 juniper", buildings="farm used-forge" + " farm" * 6)
    play(game, f"{BUILD}; build altar")
    assert legal(game) == ["discard farm", "discard used-forge"]
    play(game, "discard used-forge")
    assert player(game).buildings == ["farm"] * 7 + ["altar"]
    assert game.state.supply["forge"] == 10


@pytest.mark.rule("snowcrest.building.refresh")
def test_only_a_refresh_action_turns_buildings_face_up():
    game = table(
        village="*potter *healer *elder / . . . / herder . .",
        buildings="used-farm used-altar",
        display="cook",
    )
    play(game, "rest; activate a1; side left")
    assert player(game).buildings == ["used-farm", "used-altar"]
    play(game, "activate a3; side right")
    assert player(game).buildings == ["farm", "altar"]


@pytest.mark.rule("snowcrest.building.refresh")
def test_a_used_building_cannot_pay():
    game = table(buildings="farm used-farm", display="cook")
    play(game, "add cook; place b1")
    assert refused(game, "pay used-farm")[0] == "building.refresh"
