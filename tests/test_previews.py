"""In random games of every ruleset, what a view previewed is what then happens.

A judge is given a position, checks each preview that nothing hidden or random can spoil, and
yields its name. Every name in `JUDGES` must come up, so that no check passes by never running.
"""

from random import Random

import pytest

import snowtutor
from snowtutor.engine import Move
from snowtutor.games.expedition.rules.hexes import UNKNOWN
from snowtutor.shelf import ruleset_ids


def after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def until(game, stop, choose):
    """Play on in place, and return the events on the way."""
    events = []
    while not game.is_over and not stop(game):
        events += game.play(choose(game))
    return events


def snowcrest(game, view, random):
    seat, moves = game.to_act, game.legal_moves()
    me, pending, turn = view["players"][seat], view["pending"], game.state.turn
    if pending["kind"] == "turn":
        assert me["must_rest"] == (moves == [Move("rest")])
    if Move("rest") in moves and "juniper" not in me["rest_gives"]:  # it may wake the forest
        now = after(game, "rest").state.players[seat].tokens
        gained = {what: now[what] - n for what, n in me["tokens"].items() if now[what] != n}
        assert gained == me["rest_gives"]
        yield "rest"
    if pending["kind"] == "bid":
        bids = [int(move.what) for move in moves if move.verb == "bid"]
        assert bids == list(range(pending["least"], pending["most"] + 1))
        yield "bid"
    if flips := [move for move in moves if move.verb in ("activate", "place")]:
        move = random.choice(flips)
        twin = after(game, move)
        until(twin, lambda g: g.state.turn > turn, lambda g: random.choice(g.legal_moves()))
        then = twin.view(seat)["players"][seat]
        spaces = list(zip(me["village"], then["village"], strict=True))
        if [old["piece"] for old, new in spaces if old["down"] != new["down"]] == [move.what]:
            warned = next(old["completes_line"] for old, _ in spaces if old["piece"] == move.what)
            assert then["must_rest"] == warned
            yield "line" if warned else "no line"


def deciding(game):
    """The Hotel's own decision, past any moment for free actions."""
    until(game, lambda g: not g.decision.passing, lambda g: g.decision.passing)
    return game.decision and game.decision.kind


def new_season(game, view, _):
    offers = [
        (Move(verb, die, space), shown)
        for die, spaces in view["reach"].items()
        for space, plain in spaces.items()
        for verb, shown in (("place", plain), ("snowman", plain.get("with_snowman")))
        if shown
    ]
    for move, shown in offers:
        assert (move in game.legal_moves()) == bool(shown["can_pay"] or shown["refresh"]), move
        if game.why_not(move):
            continue
        twin = game.copy()
        assert (
            next(e.facts["value"] for e in twin.play(move) if e.kind == "place") == shown["value"]
        )
        assert (deciding(twin) == "refresh") == shown["refresh"]
        if shown["refresh"]:
            twin.play("done")
            yield "refresh"
        takes = [m.what for m in twin.legal_moves() if m.verb == "take"]
        assert (takes if deciding(twin) == "project" else []) == shown["can_pay"]
        yield "reach" if move.verb == "place" else "snowman"


def new_challenge(game, view, random):
    yield from new_season(game, view, random)
    if view["pending"]["kind"] == "site":
        colour = view["cards"][view["building"][0]]["colour"]
        for space in (one for one in view["pyramid"] if not one["project"]):
            refusal, fails = game.why_not(f"site {space['id']}"), space["fails"][colour]
            assert bool(refusal) == bool(fails)
            yield "shut site" if fails else "open site"
    if sum(not die["space"] for hotel in view["hotels"] for die in hotel["dice"]) <= 1:
        twin, events = game.copy(), []
        while not twin.is_over and twin.state.round == view["round"]:
            station = twin.state.station[:]
            kind, move = twin.decision.kind, twin.decision.passing or any_move(twin, random)
            events += twin.play(move)
        welcomed = kind == "guest" or move.how.startswith("station")
        if station == view["station"] and not welcomed and not twin.is_over:
            lost = sum(event.facts["points"] for event in events if event.kind == "penalty")
            assert lost == view["inspector_loss"]
            yield "inspector" if lost else "no inspector"


def nothing_more(game, turn):
    """Let the turn run out. False if an event, or a choice that matters, comes first."""
    while not game.is_over and game.state.turn == turn:
        plain = [move for move in game.legal_moves() if move.verb in ("rest", "done", "end")]
        if not plain:
            return False
        game.play(plain[0])
    return True


def came_true(shown, game, twin):
    seat = game.to_act
    old, new = game.state.squads[seat], twin.state.squads[seat]
    living = {m.career.id: {"spirit": m.spirit, "frost": m.frost} for m in new.members}
    assert living == {name: one for name, one in shown["after"].items() if one["spirit"]}
    assert shown["left"] == {what: getattr(new, what) for what in shown["left"]}
    dead = [game.state.pack.companion[career.id].name for career in new.dead[len(old.dead) :]]
    assert shown["kills"] == dead
    assert shown["wins"] == (new.fate == "won")
    assert shown["ends"] == (new.fate != "won" and (bool(new.fate) or game.state.is_last_round))
    if shown["ends"] or dead:
        assert shown["warning"]
    yield from ["death"] * bool(dead) + ["failure"] * shown["ends"] + ["win"] * shown["wins"]


def expedition(game, view, random):
    state, seat, turn, mission = game.state, game.to_act, game.state.turn, view["mission"]
    squad = state.squads[seat]
    for cell in random.sample(sorted(mission["reach"]), min(4, len(mission["reach"]))):
        shown, twin = mission["reach"][cell], game.copy()
        cells = [state.grid.index[name] for name in shown["route"]]
        if any(t.cell in cells and seat not in t.seen_by for t in state.traps) or any(
            squad.known[c] == UNKNOWN and state.land.types[c] in "dox" for c in cells
        ):
            continue
        moved = next(event.facts for event in twin.play(f"move {cell}") if event.kind == "move")
        assert (moved["ap"], moved["route"]) == (shown["ap"], shown["route"])
        if nothing_more(twin, turn):
            yield from came_true(shown, game, twin)
            yield "move"
    camp = mission["camp"] if mission["camp"] and mission["camp"]["allowed"] else None
    for shown, move in (
        (mission["stay"], "stay"),
        (camp, "rest" if camp and camp["open"] else "camp"),
    ):
        if shown and nothing_more(twin := after(game, move), turn):
            assert shown["supplies"] == squad.supplies - twin.state.squads[seat].supplies
            yield from came_true(shown, game, twin)
            yield move
    for choice in mission["event"]["choices"] if mission["event"] else ():
        move = "accept" if mission["event"]["check"] else f"choose {choice['id']}"
        assert choice["open"] == (game.why_not(move) is None)
        if not choice["open"]:
            continue
        twin, check = after(game, move), mission["event"]["check"]
        if choice["least"] and not check:
            check = twin.view(seat)["mission"]["event"]["check"]
            assert check["least"] == choice["least"]
            twin.play("accept")
        if nothing_more(twin, turn):
            outcome = "failure" if check and not check["passed"] else "success"
            yield from came_true(choice[outcome], game, twin)
            yield f"event {outcome}"
    for move in game.legal_moves():
        if move.verb in ("play", "end", "trade", "done"):
            twin = after(game, move)
            ended = nothing_more(twin, turn)
            if ended or Move("stay") in twin.legal_moves():
                new = twin.state.squads[seat]
                late = ended and state.is_last_round
                grave = new.dead != squad.dead or (new.fate != "won" and (new.fate or late))
                assert (str(move) in mission["warnings"]) == bool(grave), move
                yield "warning" if grave else "no warning"


def any_move(game, random):
    return random.choice(game.legal_moves())


def some_sense(game, random):
    """Random play alone never builds on the Co-op board or meets a goal."""
    if random.random() < 0.3:
        return any_move(game, random)
    return snowtutor.bot("greedy", random.getrandbits(32)).choose(game)


VILLAGE = {"rest", "line", "no line"}
JUDGES = {
    "snowcrest": (snowcrest, [(2, {}, any_move)] * 2, VILLAGE | {"bid"}),
    "snowcrest-basic": (snowcrest, [(2, {}, any_move)], VILLAGE),
    "new-season": (
        new_season,
        [(4, {"snowman": True}, any_move)] * 2,
        {"reach", "refresh", "snowman"},
    ),
    "new-challenge": (
        new_challenge,
        [(2, {}, any_move)] * 4,
        {"reach", "refresh", "open site", "shut site", "inspector", "no inspector"},
    ),
    "expedition": (
        expedition,
        [
            (4, {}, any_move),
            (3, {"run_out": "short", "mission": "gather"}, any_move),
            *[(2, {"mission": "rescue"}, some_sense)] * 3,
        ],
        {"move", "stay", "camp", "rest", "event success", "event failure"}
        | {"death", "failure", "win", "warning", "no warning"},
    ),
}


@pytest.mark.parametrize("name", ruleset_ids())
def test_what_was_previewed_is_what_happens(name):
    judge, tables, wanted = JUDGES[name]
    checked = set()
    for seed, (players, options, choose) in enumerate(tables):
        game, random = snowtutor.new_game(name, players, seed, options=options), Random(seed)
        while not game.is_over:
            checked.update(judge(game, game.view(game.to_act), Random(len(game.history))))
            game.play(choose(game, random))
    assert checked >= wanted
