"""A random game of Snowcrest, kept by the trackers as a group would keep it."""

import pytest

import snowtutor
from snowtutor.engine import listing
from snowtutor.games.snowcrest.rules import rules
from snowtutor.games.snowcrest.rules.rest import rest_income
from snowtutor.games.snowcrest.rules.village import SPACE_INDEX, SPACES
from snowtutor.games.snowcrest.rules.words import count
from tests.companion.live.sitting import Sitting
from tests.playing import random_walk

COUNTED_BY_THE_TRACKER = (
    *(rules.BASIC_FOREST, rules.BASIC_VENERATION, rules.UNBEATEN, rules.BEATEN, rules.ACHIEVEMENT),
)


def copy_village(table, state, seat):
    player = state.players[seat]
    for space, name in enumerate(player.village):
        card = state.pack.cards.get(name)
        seen = {"kind": "starter" if card.starter else "villager"} if card else {"kind": "empty"}
        seen |= {"down": bool(player.down >> space & 1), "corner": ""}
        if card and card.corner:
            seen |= {"corner": card.corner.what, "amount": card.corner.n}
        for field, value in seen.items():
            if getattr(table.play.players[seat].village[space], field) != value:
                table.set(f"play players {seat} village {space} {field}", value)


def keep(table, event):
    seat, facts = event.seat, event.facts
    by_hand = event.rule not in COUNTED_BY_THE_TRACKER
    match event.kind:
        case "gain" if event.rule is rules.FOREST_TAKE:
            table.do("take_juniper", seat=seat, amount=facts["n"])
        case "venerate":
            table.do("venerate", seat=seat)
        case "bid" | "outbid":
            table.set(f"play players {seat} bid", facts["n"])
        case "unbeaten" | "bid-undone":
            table.do("settle_bids")
        case "achievement":
            table.do("achieve", seat=seat)
        case "omen" | "scrolls" | "pay-scrolls" if by_hand:
            command = {"omen": "take_omen", "scrolls": "gain_scroll", "pay-scrolls": "spend_scroll"}
            for _ in range(facts["n"]):
                table.do(command[event.kind], seat=seat)
        case "marker" if event.rule is rules.CLEANSE:
            for _ in range(facts["marker"] - table.play.players[seat].omen):
                table.do("cleanse", seat=seat)


def same_answers(table, game):
    state, seat = game.state, game.to_act
    copy_village(table, state, seat)
    if refusal := game.why_not("rest"):
        assert table.refusal("rest", seat=seat) == refusal.rule.id
        assert table.answers["villages"][seat]["verdict"][0]["text"] == refusal.reason
    else:
        gains = [count(n, what) for what, n in rest_income(state.players[seat], state.pack).items()]
        assert not gains or listing(gains) in table.answers["villages"][seat]["verdict"][1]["text"]


@pytest.mark.parametrize(("name", "players"), [("snowcrest", 3), ("snowcrest-basic", 2)])
def test_the_trackers_give_the_engines_answers_and_refusals(name, players):
    game, table = snowtutor.new_game(name, players, seed=4), Sitting(name, players)
    table.set("play omen_best", game.state.pack.omen_best)
    table.set("play omen_worst", game.state.pack.omen_worst)
    kept = turns = refused = 0
    for move in [*random_walk(game.copy(), 4), None]:
        state = game.state
        for played in game.history[kept:]:
            for event in played.events:
                keep(table, event)
        kept = len(game.history)
        if state.turn > turns:
            table.do("end_turn")
            turns += 1
            assert (table.play.pool, table.play.forest) == (state.pool, state.juniper)
            assert [(one.scrolls, one.omen, one.black_omens) for one in table.play.players] == [
                (one.scrolls, one.omen, one.black_omens) for one in state.players
            ]
            assert table.table.over == game.is_over
            if move:
                same_answers(table, game)
        if move and move.verb == "place" and turns:
            for space in SPACES:
                refusal = game.why_not(f"place {space}")
                if refusal and refusal.rule is not rules.PAY_ITSELF:
                    refused += 1
                    where = {"seat": game.to_act, "space": SPACE_INDEX[space]}
                    assert table.refusal("replace", **where) == refusal.rule.id
        if move:
            game.play(move)
    assert game.state.pool == 0
    assert refused
