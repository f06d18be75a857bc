"""What a squad is told before a move, and what it is told that it lost."""

import pytest

import snowtutor
from tests.expedition.table import at, seen, spirits, squad
from tests.playing import play, random_walk

RUN_OUT = "Your Supplies would run out, ending the mission"
NAMES = ["Red", "Blue", "Green", "Gold"]


def choice(game, name):
    return next(one for one in seen(game)["event"]["choices"] if one["id"] == name)


def test_staying_put_at_frost_ten_shows_the_drain():
    game = at(frost={"ada": 9, "bram": 9, "cora": 9})
    preview = seen(game)["stay"]
    game.play("stay")
    assert [one["spirit"] for one in preview["after"].values()] == spirits(game) == [4, 5, 3]
    assert preview["spirit"] == 2


def test_a_known_trap_on_the_goal_that_kills_the_last_companion_wins_nothing():
    trap = {"cell": "b1", "card": "pitfall", "seen": True}
    game = at(players=2, map=["P Px"], squad=["ada"], spirit={"ada": 3}, fog=False, traps=[trap])
    preview = seen(game)["reach"]["b1"]
    assert (preview["wins"], preview["ends"], preview["kills"]) == (False, True, ["Ada"])
    assert "Ada would die in the Trap." in preview["warning"]
    game.play("move b1")
    assert squad(game).fate == "lost"


def test_a_trap_kills_the_new_lead_only_if_no_choice_avoids_it():
    def kills(**spirit):
        trap = {"cell": "b1", "card": "pitfall", "seen": True}
        return seen(at(players=2, spirit=spirit, traps=[trap]))["reach"]["b1"]["kills"]

    assert kills(ada=2, bram=1) == ["Ada"]
    assert kills(ada=2, bram=1, cora=1) == ["Ada", "Bram"]


def test_an_events_choice_warns_that_it_would_fail_or_kill():
    game = at(map=["P Pd"], events={"b1": "wolves"}, supplies=6, spirit={"ada": 4})
    game.play("move b1")
    meat, stand = choice(game, "meat"), choice(game, "stand")
    assert (meat["success"]["text"], meat["success"]["warning"]) == (
        "Nothing else happens",
        f"{RUN_OUT}.",
    )
    assert (stand["success"]["warning"], stand["failure"]["warning"]) == ("", "Ada would die.")
    assert not choice(game, "shoot")["open"]


@pytest.mark.parametrize(
    ("position", "line", "move", "warning"),
    [
        ({"hand": ["coffee"], "spirit": {"ada": 1}}, "lead bram; lead ada", "play coffee", "Ada"),
        (
            {"spirit": {"bram": 2}, "frost": {"bram": 9}},
            "move b1",
            "end",
            "Bram would die of Frost",
        ),
        ({"supplies": 5}, "move a2; choose stove", "trade nails", f"{RUN_OUT} unless you trade"),
        ({"supplies": 3}, "move a2; choose stove", "done", f"{RUN_OUT}."),
    ],
)
def test_cards_trades_and_the_turns_end_warn_too(position, line, move, warning):
    game = at(map=["P P", "Pv P"], events={"a2": "roadhouse"}, **position)
    play(game, line)
    assert seen(game)["warnings"][move].startswith(warning)


def test_a_camp_that_is_paid_for_shows_no_other_price():
    game = at(hand=["tent"])
    assert seen(game)["camp"]["tools"] == 0
    play(game, "camp; discard tent")
    assert (seen(game)["camp"]["tools"], squad(game).tools) == (0, 4)


def losses(events):
    return [(event.seat, event.sentence(NAMES)) for event in events if event.loss]


def test_a_trap_on_the_way_to_an_event_is_a_loss():
    game = at(players=2, map=["P P Pn"], traps=[{"cell": "b1", "card": "thin-ice"}])
    assert losses(game.play("move c1")) == [
        (0, "Red sprang Blue's Sawn Ice on b1."),
        (0, "Blue's Sawn Ice gave each of Red's companions 2 Frost."),
    ]


def test_bear_bait_tells_each_victim_what_it_took():
    game = at(players=3, hand=["bait"], rivals=[{"supplies": 5}, {"supplies": 1}])
    assert losses(game.play("play bait")) == [
        (1, "Red's Bear Bait cost Blue 2 Supplies."),
        (2, "Red's Bear Bait cost Green 1 Supply."),
    ]


def test_starving_and_being_beaten_are_losses():
    game = at(players=3, map=["P Px"], supplies=1)
    assert losses(play(game, "stay; move b1; choose stake")) == [
        (0, "Red's Supplies ran out, so the mission failed."),
        (2, "Blue met the goal first, so Green's mission failed."),
    ]


def holdings(one):
    held = {what: getattr(one, what) for what in ("supplies", "tools", "luck", "gold")}
    for member in one.members:
        held |= {f"{member.career.id} spirit": member.spirit, member.career.id: -member.frost}
    return held


@pytest.mark.parametrize("seed", range(12))
def test_whatever_a_squad_loses_beyond_the_price_of_its_move_is_told_as_a_loss(seed):
    game, unchosen = snowtutor.new_game("expedition", 4, seed), 0
    assert next(event.kind for event in game.opening if event.text) == "mission"
    for move in random_walk(game, seed):
        actor, after = game.to_act, game.copy()
        events = after.play(move)
        for old, new in zip(game.state.squads, after.state.squads, strict=True):
            told = [e for e in events if e.loss and e.seat == old.seat]
            kinds = [event.kind for event in told]
            assert kinds.count("death") == len(new.dead) - len(old.dead)
            assert ("failed" in kinds) == (new.fate not in (old.fate, "won"))
            now = holdings(new)
            fell = any(now.get(what, -99) < had for what, had in holdings(old).items())
            led = sum(e.facts["n"] for e in events if e.kind == "spirit")
            tired = sum(m.spirit for m in old.members) - sum(m.spirit for m in new.members)
            chosen = old.seat == actor
            if move.verb in ("move", "stay", "end", "done", "scout", "sort"):
                chosen &= tired <= led
            elif move.verb == "accept":
                chosen &= game.decision.passed
            if fell and not chosen:
                assert told, (move, [event.sentence(NAMES) for event in events])
                unchosen += 1
    assert unchosen
