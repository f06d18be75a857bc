import inspect
from random import Random

import pytest

import snowtutor
from snowtutor import contract
from snowtutor.games.expedition.rules import rules
from snowtutor.shelf import find_ruleset
from tests.expedition.table import at, cited, refused, seen, squad
from tests.playing import play

CAMPAIGN = {"campaign": True}
WIN = "move b1; choose stake"


def near_the_claim(**position):
    return at(map=["P Px"], options=CAMPAIGN, **position)


def roster(game):
    return {one["id"]: one for one in game.view(0)["city"]["roster"]}


@pytest.mark.rule("expedition.campaign.experience", "expedition.campaign.level-spirit")
@pytest.mark.rule("expedition.campaign.levels")
def test_a_win_raises_a_newcomer_to_level_two_and_a_failure_gives_less():
    game = near_the_claim()
    assert {"campaign.experience", "campaign.level-spirit"} <= cited(play(game, WIN))
    assert (roster(game)["ada"]["level"], roster(game)["ada"]["most_spirit"]) == (2, 7)
    play(game, "lobby; default; start")
    assert (game.state.mission, squad(game).members[0].spirit) == ("rescue", 7)
    game = near_the_claim(supplies=1)
    game.play("stay")
    assert (roster(game)["ada"]["level"], roster(game)["ada"]["experience"]) == (1, 1)


@pytest.mark.rule("expedition.campaign.level-traits")
@pytest.mark.parametrize(("experience", "ap", "eaten"), [(2, 3, 2), (5, 2, 2), (8, 2, 1)])
def test_levels_improve_the_positive_trait_and_then_the_negative(experience, ap, eaten):
    game = at(map=["P H"], squad=["dmitri"], experience={"dmitri": experience})
    assert [seen(game)["reach"]["b1"][key] for key in ("ap", "supplies")] == [ap, eaten]
    told = cited(play(near_the_claim(experience={"ada": experience - 1}), WIN))
    assert ("campaign.level-traits" in told) == (experience > 2)


@pytest.mark.rule("expedition.campaign.level-skills")
def test_a_seasoned_companion_swaps_a_skill_and_still_has_two():
    game = at(phase="city", experience={"ada": 2})
    assert refused(game, "swap bram forage")[1] == "Bram is level 1. That needs level 2."
    play(game, "swap ada shortcut; learn break-trail; lobby; default; start")
    cards = squad(game).hand + squad(game).deck
    assert sorted(card for card in cards if ":ada" in card) == ["break-trail:ada", "read-land:ada"]


@pytest.mark.rule("expedition.campaign.school")
def test_the_school_adds_one_more_specialization():
    game = at(phase="city", experience={"ada": 2, "bram": 2}, gold=12)
    assert refused(game, "train cora guide")[0] == "campaign.school"
    game.play("train ada medic")
    assert [one["id"] for one in roster(game)["ada"]["specializations"]] == ["guide", "medic"]
    assert refused(game, "train ada miner")[1] == "Ada already has two specializations."
    assert refused(game, "train bram miner")[1] == "The School costs 10 gold. You have 2."
    play(game, "swap ada shortcut; learn pep-talk")


@pytest.mark.rule("expedition.campaign.shop")
def test_a_bought_card_can_go_in_the_next_deck():
    game = at(phase="city", gold=11, shop=["sled", "compass"])
    game.play("buy sled")
    assert refused(game, "buy compass") == ("campaign.shop", "Compass costs 8 gold. You have 1.")
    play(game, "lobby; default; mission gather; start")
    assert "sled" in squad(game).hand + squad(game).deck


@pytest.mark.rule("expedition.campaign.reputation", "expedition.campaign.recruits")
def test_a_lost_squad_costs_reputation_and_recruits_carry_on():
    game = near_the_claim(squad=["ada"], spirit={"ada": 1})
    assert "campaign.reputation" in cited(game.play("move b1"))
    campaign = game.state.campaign
    assert (campaign.reputation, campaign.gold, roster(game)) == (-3, 0, {})
    assert refused(game, "lobby")[0] == "campaign.recruits"
    assert "ada" not in campaign.recruits
    recruit = campaign.recruits[0]
    play(game, f"hire {recruit}; lobby; default; start")
    assert squad(game).lead == recruit


def test_no_run_of_lost_squads_is_a_dead_end():
    game = snowtutor.new_game("expedition", 1, 1, options=CAMPAIGN)
    for _ in range(12):
        play(game, "default; start")
        for member in squad(game).members:
            member.spirit, member.frost = 1, 10
        game.play("stay")
        game.state.campaign.gold = 0
        while hires := [move for move in game.legal_moves() if move.verb == "hire"]:
            game.play(hires[0])
        game.ruleset.audit(game.state)
        assert len(roster(game)) == 3
        game.play("lobby")
    assert game.state.campaign.reputation == -36


@pytest.mark.rule("expedition.campaign.prices")
def test_reputation_raises_pay_and_lowers_the_price_of_a_recruit():
    game = near_the_claim(reputation=3)
    play(game, WIN)
    assert (game.state.campaign.gold, game.state.campaign.reputation) == (1 + 8 + 3, 5)
    assert game.view(0)["city"]["recruits"][0]["price"] == 3


@pytest.mark.rule("expedition.dispose.junk-stays", "expedition.cards.found")
def test_junked_cards_return_spent_ones_do_not_and_finds_are_kept():
    scene = {"map": ["P Pn Px"], "events": {"b1": "greenhorn"}, "hand": ["rope", "whisky"]}
    game = at(**scene, options=CAMPAIGN)
    play(game, "dispose rope; dispose whisky; move b1; choose doctor; end; move c1; choose stake")
    owned = game.state.campaign.collection
    assert [owned.count(card) for card in ("rope", "whisky", "furs", "junk")] == [2, 0, 2, 0]


@pytest.mark.rule("expedition.campaign.retire")
def test_a_campaign_ends_only_when_you_retire():
    game = near_the_claim()
    play(game, WIN)
    assert not game.is_over
    game.play("retire")
    assert (game.result.scores, game.result.winners) == ([5 + 2 + 9], [0])


def test_the_campaign_is_a_preset_for_one_player():
    (preset,) = find_ruleset("expedition").presets
    game = snowtutor.new_game("expedition", preset.players, options=preset.options)
    assert (preset.id, game.view(0)["place"]) == ("campaign", "lobby")
    with pytest.raises(snowtutor.Error, match="for 1 player"):
        snowtutor.new_game("expedition", 2, options=preset.options)


@pytest.mark.parametrize("name", ["greedy", "coach"])
def test_a_bot_plays_on_through_the_city_and_in_the_end_retires(name):
    game = snowtutor.new_game("expedition", 1, 1, options=CAMPAIGN)
    greedy = snowtutor.bot("greedy", 1)
    while not game.is_over:  # the coach is slow, so it takes over only in the city
        assert len(game.history) < 2000
        bot = snowtutor.bot(name, 1) if game.state.place == "city" else greedy
        game.play(bot.choose(game))
    assert game.state.campaign.missions == 6 and game.state.campaign.wins >= 1


@pytest.mark.rule("expedition.campaign.prices")
@pytest.mark.parametrize(("reputation", "pay"), [(-3, 8), (0, 8), (4, 12)])
def test_a_mission_pays_what_it_offered(reputation, pay):
    lobby = at(phase="lobby", options=CAMPAIGN, reputation=reputation).view(0)
    assert lobby["goal"]["reward"] == lobby["lobby"]["missions"][0]["reward"] == pay
    game = near_the_claim(reputation=reputation)
    play(game, WIN)
    assert game.state.campaign.gold == 1 + pay
    assert "plus your reputation if that is above 0" in rules.PRICES.text


def long_walk(game, seed):
    """Random play that does not retire until it has been on three missions."""
    random = Random(seed)
    while not game.is_over:
        moves = game.legal_moves()
        if game.state.campaign.missions < 3:
            moves = [move for move in moves if move.verb != "retire"]
        if game.state.place == "lobby" and random.random() < 0.2:
            moves = moves[:1]  # `start` if it is legal, or else `default`
        move = random.choice(moves)
        yield move
        game.play(move)


PROMISES = [name for name in vars(contract.Contract) if name.startswith("test_")]


@pytest.mark.parametrize("promise", PROMISES)
def test_the_campaign_keeps_the_shared_contract(promise, tmp_path, monkeypatch):
    monkeypatch.setattr(contract, "random_walk", long_walk)
    promise = getattr(contract.Contract(), promise)
    given = {
        "deal": lambda seed: snowtutor.new_game("expedition", 1, seed, options=CAMPAIGN),
        "players": 1,
        "tmp_path": tmp_path,
    }
    promise(*(given[name] for name in inspect.signature(promise).parameters))
