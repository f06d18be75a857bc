import pytest

import snowtutor
from tests.expedition.table import at, cited, refused, squad
from tests.playing import play


def limits(game):
    return {
        name: (one["now"], one["most"]) for name, one in game.view(0)["lobby"]["limits"].items()
    }


@pytest.mark.rule("expedition.lobby.squad")
def test_each_player_chooses_a_squad_or_takes_the_default():
    game = snowtutor.new_game("expedition", 2, 1, options={"lobby": True})
    assert refused(game, "start")[0] == "lobby.squad"
    play(game, "default; leave ada; take elsa; start; default; start")
    squads = [[member.career.id for member in one.members] for one in game.state.squads]
    assert squads == [["bram", "cora", "elsa"], ["ada", "bram", "cora"]]


@pytest.mark.rule("expedition.lobby.deck")
def test_a_deck_has_fifteen_to_twenty_cards_that_you_own():
    game = at(phase="lobby")
    play(game, "default; add pan; add stove")
    assert refused(game, "add canoe")[1] == "Your deck would have 21 cards. It needs 15 to 20."
    play(game, "remove pan; remove stove; remove tea; remove tea; remove axe")
    assert (limits(game)["deck"], game.why_not("start")) == ((15, 20), None)
    game.play("remove rope")
    assert refused(game, "start") == ("lobby.deck", "Your deck has 14 cards. It needs 15 to 20.")
    assert refused(game, "add sled")[1] == "Your collection has no Dog Sled."


@pytest.mark.rule("expedition.lobby.single-use")
def test_a_fourth_single_use_card_is_refused():
    game = at(phase="lobby", deck=["pemmican", "pemmican"])
    game.play("add whisky")
    assert limits(game)["single_use"] == (3, 3)
    assert refused(game, "add dynamite")[0] == "lobby.single-use"


@pytest.mark.rule("expedition.lobby.resources", "expedition.lobby.load")
def test_a_larger_squad_carries_more():
    game = at(phase="lobby", squad=["ada"], luck=1)
    facts = "That load weighs 13. A squad of 1 can carry 12."
    assert refused(game, "bring supplies 10") == ("lobby.resources", facts)
    play(game, "take bram; bring supplies 17; take cora; take elsa")
    assert limits(game)["load"] == (20, 36)
    assert refused(game, "take finn")[0] == "lobby.load"
    play(game, "default; leave ada")
    assert refused(game, "start")[0] == "lobby.resources"
    assert game.view(0)["lobby"]["why_not"] == refused(game, "start")[1]


@pytest.mark.rule("expedition.companion.skills", "expedition.lobby.skills-extra")
def test_each_companion_adds_two_skills_on_top_of_the_deck():
    game = at(phase="lobby")
    assert refused(game, "add forage")[0] == "companion.skills"
    assert "companion.skills" in cited(play(game, "default; add pan; add stove; start"))
    cards = squad(game).hand + squad(game).deck
    assert len(cards) == 20 + 3 * 2
    assert sorted(card for card in cards if card.endswith(":bram")) == ["forage:bram", "track:bram"]


def test_a_loadout_may_be_given_in_part():
    game = snowtutor.new_game(
        "expedition", 1, 1, options={"loadout": {"squad": ["Kit"], "luck": 2}}
    )
    own = squad(game)
    assert (own.lead, own.supplies, own.tools, own.luck) == ("kit", 4, 2, 2)


@pytest.mark.parametrize(
    ("loadout", "rule"),
    [
        ({"squad": []}, "lobby.squad"),
        ({"squad": ["nobody"]}, "lobby.squad"),
        ({"deck": ["tea"]}, "lobby.deck"),
        ({"deck": ["tea"] * 100_000}, "lobby.deck"),
        ({"deck": ["pemmican", "pemmican", "whisky", "dynamite"]}, "lobby.single-use"),
        ({"supplies": 29}, "lobby.resources"),
        ({"supplies": 0}, "fail.supplies"),
    ],
)
def test_a_given_loadout_meets_the_lobbys_guards(loadout, rule):
    with pytest.raises(snowtutor.IllegalMove) as refusal:
        snowtutor.new_game("expedition", 1, options={"loadout": loadout})
    assert refusal.value.rule.id == f"expedition.{rule}"


def test_a_negative_count_is_refused():
    with pytest.raises(snowtutor.Error, match="tools must be a count"):
        snowtutor.new_game("expedition", 1, options={"loadout": {"tools": -1}})
