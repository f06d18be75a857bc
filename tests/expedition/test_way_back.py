"""From a campaign's lobby back to the city, and what the School asks for."""

import snowtutor
from snowtutor.engine.saves import snapshot
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.session import Session
from tests.playing import arranged, play


def in_the_city(**position):
    return arranged("expedition", {"phase": "city", **position}, players=1)


def test_the_lobby_leads_back_to_the_same_city_and_keeps_what_was_packed(tmp_path):
    game = in_the_city()
    city = game.view(0)["city"]
    play(game, "lobby; default")
    lobby = snapshot(game.state)
    assert {"move": "city", "label": "Back to the city"} in frame_of(Session(game, [None]))["moves"]
    assert "city" not in map(str, game.legal_moves())  # bots choose among those
    game.play("city")
    assert game.view(0)["city"] == city
    game.play("lobby")
    assert snapshot(game.state) == lobby
    game.save(tmp_path / "save.json")
    assert len(snowtutor.load(tmp_path / "save.json").history) == 4


def test_there_is_no_city_before_the_first_mission_or_outside_a_campaign():
    for option, why in (("campaign", "after your first mission"), ("lobby", "Only a campaign")):
        game = snowtutor.new_game("expedition", players=1, options={option: True})
        assert why in game.why_not("city").reason
        assert "city" not in [one["move"] for one in frame_of(Session(game, [None]))["moves"]]


def test_the_school_says_what_each_companion_lacks():
    def lacks(gold):
        game = in_the_city(squad=["ada", "bram"], experience={"ada": 2}, gold=gold)
        return [one["no_course"] for one in game.view(0)["city"]["roster"]]

    assert lacks(10) == ["", "Bram is level 1. That needs level 2."]
    assert lacks(9)[0] == "The School costs 10 gold. You have 9."
