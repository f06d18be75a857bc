from random import Random

import pytest

import snowtutor
from snowtutor.engine.saves import snapshot
from snowtutor.games.expedition.rules import rules
from tests.expedition.table import at, cell, cited, refused, seen, squad
from tests.playing import play

MISSIONS = ("reach", "rescue", "gather")


@pytest.mark.rule("expedition.fail.supplies", "expedition.fail.run-out")
@pytest.mark.parametrize("turn", ["move b1", "stay", "camp; rest"])
def test_eating_the_last_supply_fails_the_mission(turn):
    game = at(supplies=3)
    view = seen(game)
    assert view["reach"]["b1"]["ends"] and view["stay"]["ends"] and view["camp"]["warning"]
    assert "fail.supplies" in cited(play(game, turn))
    assert (game.result.winners, game.result.verdict) == ([], "The Supplies ran out.")


@pytest.mark.rule("expedition.fail.run-out")
def test_a_source_or_the_goal_saves_an_empty_pack():
    game = at(map=["P Ps"], supplies=1, events={"b1": "cache"})
    assert "unless this cell saves you" in seen(game)["reach"]["b1"]["warning"]
    play(game, "move b1; choose take")
    assert not game.is_over
    game = at(map=["P Px"], supplies=1)
    play(game, "move b1; choose stake")
    assert game.result.winners == [0]


@pytest.mark.rule("expedition.fail.run-out")
def test_by_the_option_you_fail_only_on_a_meal_that_you_cannot_pay():
    game = at(supplies=3, options={"run_out": "short"})
    assert not seen(game)["stay"]["ends"]
    game.play("stay")
    assert not game.is_over
    game.play("move b1")
    assert squad(game).fate == "starved"


@pytest.mark.rule("expedition.fail.squad")
def test_the_last_companions_death_fails_the_mission_even_on_the_goal():
    game = at(map=["P Px"], squad=["ada"], spirit={"ada": 2}, scouted=["b1"])
    preview = seen(game)["reach"]["b1"]
    assert preview["ends"] and not preview["wins"]
    assert "fail.squad" in cited(game.play("move b1"))
    assert game.result.winners == []


@pytest.mark.rule("expedition.mission.end", "expedition.mission.score")
def test_a_failed_squad_leaves_and_the_first_to_the_goal_wins():
    game = at(players=3, map=["P Px"], supplies=1, rivals=[{"squad": ["cora"]}])
    play(game, "stay; move b1; choose stake")
    assert (game.result.winners, game.result.scores) == ([1], [6, 20 + 3 + 2 + 3, 6])


@pytest.mark.rule("expedition.mission.end")
def test_everyone_fails_at_the_turn_limit():
    game = at(players=2, round=9)
    assert "last turn" in seen(game)["stay"]["warning"]
    play(game, "stay; stay")
    assert [one.fate for one in game.state.squads] == ["late", "late"]


@pytest.mark.rule("expedition.cell.special", "expedition.mission.goal")
def test_a_rescue_needs_the_true_flag_and_then_the_way_home():
    game = at(map=["P P Px"], flags=["b1"], options={"mission": "rescue"})
    play(game, "move b1; end; move c1")
    assert (seen(game)["event"]["id"], squad(game).flags) == ("survey", 1)
    play(game, "choose stores; end; lead bram")
    assert seen(game)["reach"]["a1"]["wins"]
    game.play("move a1")
    assert game.result.winners == [0]


@pytest.mark.rule("expedition.mission.goal")
def test_a_flag_counts_once_for_each_squad():
    gather = {"map": ["P Px"], "options": {"mission": "gather"}}
    game = at(**gather, players=2, rivals=[{"visited": ["b1"]}], found=2)
    game.play("move b1")
    assert game.result.winners == [0]
    game = at(**gather, visited=["b1"], found=2)
    game.play("move b1")
    assert squad(game).flags == 2


def secrets_moved(**changes):
    board = {"map": ["P P F", "P P P"], "hand": ["spyglass"], "deck": ["tea", "rope"]}
    return at(players=2, **board | changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"map": ["P Po Fd", "Pd Pn Po"]},
        {"traps": [{"cell": "b1", "card": "pitfall"}, {"cell": "a2", "card": "thin-ice"}]},
        {"deck": ["rope", "tea"]},
    ],
)
def test_no_secret_shows_through_the_view_the_moves_or_a_refusal(changes):
    plain, other = secrets_moved(), secrets_moved(**changes)
    names = ["a1", "b1", "c1", "a2", "b2", "c2"]
    for step in ("lead bram", "play spyglass"):
        plain.play(step), other.play(step)
        assert plain.view(0) == other.view(0)
        assert plain.legal_moves() == other.legal_moves()
        for move in (f"{verb} {name}" for verb in ("move", "scout", "target") for name in names):
            assert plain.why_not(move) == other.why_not(move)


def test_a_trap_can_be_set_on_a_rivals_hidden_one_and_is_seen_by_scouting():
    game = at(players=2, hand=["pitfall"], traps=[{"cell": "b1", "card": "thin-ice"}])
    told = [e.sentence(["Red", "Blue"], 1) for e in play(game, "play pitfall; target b1")]
    assert "b1" not in " ".join(told)
    assert (cell(game, "b1")["trap"]["owner"], cell(game, "b1", 1)["trap"]["owner"]) == (0, 1)
    game.play("scout b1")
    assert cell(game, "b1")["trap"]["name"] == "Sawn Ice"
    assert seen(game)["reach"]["b1"]["warning"] == "You would spring a Trap."


def test_imagining_forgets_types_traps_and_deck_order():
    trap = {"card": "pitfall"}
    one = secrets_moved(traps=[trap | {"cell": "b1"}])
    other = secrets_moved(
        map=["P Po Fd", "Pd Pn Po"], traps=[trap | {"cell": "c2"}], deck=["rope", "tea"]
    )
    assert snapshot(one.imagine(0, Random(3))) == snapshot(other.imagine(0, Random(3)))
    guesses = [one.imagine(0, Random(seed)) for seed in range(20)]
    assert len({guess.land.types for guess in guesses}) > 10
    assert len({guess.traps for guess in guesses}) > 3
    assert len({tuple(guess.squads[0].deck) for guess in guesses}) == 2


@pytest.mark.parametrize("seed", range(8))
def test_undoing_and_doing_something_else_first_gives_the_same_chance(seed):
    def fortune(detour):
        board = {"map": ["Pn P Pn", "P P P"], "at": "b1", "weather_holds": False}
        game = at(**board, luck=1, deck=["tea"], discard=["rope", "axe"], ap=9, seed=seed)
        if detour:
            game.play("move c1")
            game.undo()
            play(game, detour)
        game.play("move c1")
        event = seen(game)["event"]
        checked = [c["id"] for c in event["choices"] if c["least"] and c["open"]]
        game.play(f"choose {checked[-1]}" if checked else game.legal_moves()[-1])
        die = checked and seen(game)["event"]["check"]["die"]
        play(game, "accept; end" if checked else "end")
        return event["id"], die, game.state.day.die, game.state.weather

    assert fortune("reroll; scout a1; sort; lead bram") == fortune("")


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_greedy_bot_wins_some_missions_and_random_play_does_not(mission):
    def wins(name, games):
        won = 0
        for seed in range(games):
            game = snowtutor.new_game("expedition", 1, seed, options={"mission": mission})
            bot = snowtutor.bot(name, seed)
            while not game.is_over:
                game.play(bot.choose(game))
            won += len(game.result.winners)
        return won

    assert 2 <= wins("greedy", 12) <= 10
    assert wins("random", 60) <= 1


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"map": ["P P", "P"]}, '"map"'),
        ({"map": ["P Q"]}, 'Cannot read the cell "Q"'),
        ({"at": "z9"}, '"at"'),
        ({"hand": ["roap"]}, 'Did you mean "rope"'),
        ({"hand": ["tea"] * 6}, "at most 5"),
        ({"hand": ["prospect"]}, "cannot belong to anyone"),
        ({"spirit": {"ada": 40}}, "Ada's spirit"),
        ({"frost": {"elsa": 2}}, '"frost"'),
        ({"squad": ["ada", "ada"]}, "appears twice"),
        ({"events": {"b1": "chasm"}}, "of the type obstacle"),
        ({"traps": [{"cell": "b1", "card": "pitfall"}]}, "no seat 1"),
        ({"round": 99}, "round"),
    ],
)
def test_an_impossible_position_names_its_fault(position, complaint):
    with pytest.raises(snowtutor.Error, match=complaint):
        at(**position)


def test_a_position_without_fog_shows_every_type_to_every_squad():
    game = at(players=2, map=["P Fd Ho"], fog=False)
    for seat in (0, 1):
        assert [one["type"] for one in seen(game, seat)["cells"]] == ["empty", "danger", "obstacle"]
    assert cell(at(map=["P Fd Ho"]), "b1")["type"] is None


def test_a_cell_off_the_map_is_refused_with_the_maps_size():
    assert refused(at(), "move z9")[1] == 'There is no cell "z9". The map runs from a1 to e3.'


@pytest.mark.rule("expedition.cell.visited", "expedition.campaign.recruits", "expedition.weather")
def test_source_rules_say_what_the_source_says():
    assert "except that a Source or a Settlement serves each player once" in rules.VISITED.text
    assert rules.EACH_ONCE.basis == "source"
    assert "city" not in rules.RECRUITS.text
    assert "Examples are Fair" in rules.WEATHER.text
