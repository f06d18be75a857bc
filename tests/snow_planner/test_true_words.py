"""What the two rulesets say is so: their rule lists, their refusals, their previews and losses."""

import json
import re
from pathlib import Path

import pytest

import snowtutor
from snowtutor.companion.aids import player_aid
from snowtutor.companion.lookup import look_up
from snowtutor.games.snow_planner.rules.challenge import rules
from snowtutor.games.snow_planner.teaching import challenge_drills as new_challenge
from snowtutor.games.snow_planner.teaching import season_drills as new_season
from snowtutor.shelf import find_ruleset
from tests.playing import arranged, random_walk
from tests.snow_planner.table import challenge, play, season

NAMES = ["Lodge", "Chalet", "Summit", "Pines"]
BOTH = pytest.mark.parametrize("ruleset", ["new-season", "new-challenge"])


@pytest.mark.rule("new-challenge.vip")
def test_a_vip_is_looked_up_as_two_steps_in_new_challenge_only():
    question = "got a vip how far does the track go"
    found = [one.rule.id for one in look_up(question, ["new-challenge"])]
    assert found[0] == "new-challenge.vip"
    assert "new-season.track-advance" not in found
    assert "new-season.track-advance" in [a.rule.id for a in look_up(question, ["new-season"])]


def test_new_challenge_inherits_no_rule_about_what_it_changes():
    changed = r"\bhand\b|Trigger|Goal token|leftmost|eight|VIP.*step|permanent|\btie\b|at 2 and 3"
    listed = find_ruleset("new-challenge").rules
    inherited = [rule for rule in listed if not rule.id.startswith("new-challenge")]
    assert [rule.id for rule in inherited if re.search(changed, rule.text)] == []
    assert set(rules.REPLACED.values()) <= set(listed) - set(rules.REPLACED)


def test_new_challenges_aid_has_no_replaced_rule():
    shown = {rule for part in player_aid("new-challenge").values() for rule in part}
    assert rules.VIP in shown
    assert not shown & rules.REPLACED.keys()


@pytest.mark.rule("new-challenge.no-lasting-events")
def test_the_lasting_events_are_named_by_their_signs():
    assert "permanent (∞) or end-game (→∥)" in rules.NO_LASTING.text


def drills(module, name):
    kind = next(kind for kind in module.KINDS if kind.id == name)
    return [kind.drill(seed) for seed in range(12)]


@pytest.mark.parametrize("name", ["refresh", "projects"])
def test_a_drill_on_the_project_die_states_the_modifier(name):
    for drill in drills(new_season, name):
        state = drill.opening.state
        space = state.pack.spaces[2][state.hotels[0].placed[0]]
        modifier = {0: "0", -1: "−1"}[space.modifier]
        assert re.search(f"Practice.*space {space.id[-1].upper()} is {modifier}", drill.text)
        for piece in drill.pieces:
            if piece.rule and piece.rule.id == "new-season.project-pay":
                assert re.search(f"Practice.*{piece.label} costs", drill.text)


def test_a_drill_on_a_track_states_its_value_or_its_end():
    for drill in drills(new_season, "tracks"):
        colour = re.search(r"your (\w+) Score Track", drill.text)[1]
        hotel = drill.scene().view["hotels"][0]
        stated = re.search(r"Practice.* worth (\d)", drill.text)
        assert bool(stated) == bool(hotel["tracks"][colour])
        assert int(drill.right) == int(stated[1] if stated else 1) * hotel["houses"][colour]
    for drill in drills(new_season, "welcome"):
        step, last = re.search(r"on space (\d).*Practice.* space (\d)", drill.text).groups()
        assert ("moves" in drill.right) == (step < last)


@pytest.mark.parametrize("name", ["cost", "tokens"])
def test_a_drill_on_card_tokens_states_the_cost_or_the_draw(name):
    assert all(re.search(r"Practice.* \d Event", d.text) for d in drills(new_challenge, name))


@pytest.mark.rule("new-season.project-die-low")
def test_a_card_out_of_reach_says_that_the_die_is_too_low():
    game = season({"dice": [2, 4], "snow": 9, "bread": 9}, display=["rope-tow", "bakery"])
    beyond = game.view(0)["beyond"]
    assert beyond["place d1"]["take b"]["rule"] == "new-season.project-die-low"
    assert beyond["place d1"]["take b"]["reason"].startswith("Your 2 is too low")
    assert beyond["place d1"]["host s3"]["reason"].startswith("Your 2 is too low")
    assert not {"take b", "host s3"} & beyond["place d2"].keys()
    assert "first place a die" in game.why_not("take b").reason
    assert game.why_not("host s5").reason.startswith("Your 4 is too low")


def test_a_card_in_reach_says_what_else_is_wrong():
    game = season({"dice": [4], "guests": ["skier"] * 3}, display=["rope-tow"])
    assert game.why_not("take a").reason == "Rope Tow costs 3 snow. You have 0 snow."
    assert game.why_not("host s1").reason == "All of your rooms are full."


def cards_got(game, move):
    """What a placement lets its Hotel take next, if it discards nothing."""
    twin = game.copy()
    twin.play(move)
    for step in ("pass", "done", "pass"):
        while twin.decision.kind in ("free", "refresh") and not twin.why_not(step):
            twin.play(step)
    return {str(one) for one in twin.legal_moves() if one.verb in ("take", "host")}


@BOTH
def test_a_die_gets_exactly_the_cards_that_are_not_shown_as_beyond_it(ruleset):
    game = arranged(ruleset, players=4, seed=3, options={"snowman": True})
    for _ in random_walk(game, 3):
        if game.decision.kind != "turn" or game.state.turn % 2:
            continue
        view = game.view(game.to_act)
        shown = {f"take {place}" for place, card in view["projects"].items() if card}
        shown |= {f"host s{n + 1}" for n in range(len(view["station"]))}
        for start, beyond in view["beyond"].items():
            ways = [m for m in game.legal_moves() if re.match(f"{start} (project|station)", str(m))]
            assert set().union(*(cards_got(game, way) for way in ways)) == shown - beyond.keys()


def losses(events):
    return [event.sentence(NAMES) for event in events if event.loss]


@pytest.mark.rule("new-challenge.inspector-penalty")
def test_each_hotel_is_shown_and_told_what_an_inspector_really_costs_it():
    hotels, station = [{"points": 7}, {"points": 1}, {}], ["skier", "slope-inspector"]
    shown = challenge(*hotels, station=station).view(0)["hotels"]
    assert [hotel["inspector_loss"] for hotel in shown] == [3, 1, 0]
    assert losses(challenge(*hotels, station=station, phase="cleaning").opening) == [
        "Slope Inspector left the Station without a welcome, so Lodge lost 3 points.",
        "Slope Inspector left the Station without a welcome, so Chalet lost 1 point.",
    ]


def test_no_inspector_threatens_after_the_last_cleaning():
    station = ["skier", "skier", "slope-inspector"]
    game = challenge({"points": 7}, station=station, round=6, phase="cleaning")
    assert game.view(0)["hotels"][0]["inspector_loss"] == 0


FULL = {"windows": ["blue"] * 6}


@pytest.mark.parametrize(
    ("hotel", "table", "line", "told"),
    [
        (
            FULL | {"tiles": ["workshop"]},
            {},
            "tile workshop front",
            "1 Window from the Bonus tile Workshop: no space",
        ),
        ({"tiles": ["workshop"]}, {}, "tile workshop back", "1 Window move: there was no Window"),
        (
            {"tracks": {"blue": 5}},
            {"station": ["skier"]},
            "place d1 station-1; host s1",
            "1 step, as the blue",
        ),
        (
            {"tracks": {"blue": 5, "orange": 5, "green": 5, "purple": 4}, "promotion": 21},
            {},
            "place d1 promotion-1",
            "every Score Track is at its end",
        ),
        ({"dice": [5, 1]}, {}, "place d1 project-a; done", "die built nothing"),
        (
            {"promotion": 14} | FULL,
            {"milestones": ["tourist-office"], "tile_pool": []},
            "place d1 promotion-1",
            "no Bonus tile",
        ),
    ],
)
def test_what_a_hotel_goes_without_is_told_as_a_loss(hotel, table, line, told):
    assert told in " ".join(losses(play(season(hotel, **table), line)))


@pytest.mark.rule("new-challenge.block")
def test_a_blocked_rank_is_told_as_a_loss():
    game = challenge(round=3, phase="cleaning", milestones=["academy"])
    assert losses(game.opening) == [
        "Round 3 ended with rank 1 of Academy empty, so it was blocked."
    ]


@BOTH
def test_the_log_starts_with_setup(ruleset):
    assert next(e for e in arranged(ruleset).opening if e.sentence(NAMES)).kind == "setup"


def lesson_text(name):
    path = Path(__file__).parents[2] / f"notebooks/tutorials/new-challenge/{name}.ipynb"
    return " ".join("".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"])


@pytest.mark.parametrize("lesson", ["02-the-co-op-board", "11-three-tests"])
def test_a_lesson_asks_only_for_the_required_spaces(lesson):
    text = lesson_text(lesson).replace("*", "").lower()
    assert "every required" in text and "every space" not in text


def test_the_first_lesson_tells_a_ruling_as_ours():
    assert "By our ruling, that cannot stand on a −1 space" in lesson_text("01-one-team")


def test_during_setup_nobody_is_told_to_step_in():
    game = snowtutor.new_game("new-challenge", players=2, seed=1)
    for move in ("sled snow chalet", "train d1", "step-in lodge"):
        assert game.why_not(move).reason.startswith("Free actions begin once setup is finished.")
