"""The villages, Meditation, the forest, Omens and the scroll pool."""

from collections import Counter
from typing import TypedDict

from snowtutor.companion.live.table import (
    Amount,
    Count,
    Said,
    Seat,
    heed,
    refuse,
    said,
)
from snowtutor.companion.live.trackers import Onward, Status
from snowtutor.engine import Error, Rule, capital, listing

from ..rules import meditation, rules, village
from ..rules.forest import BASIC_FOREST_SCROLLS, full_forest, take_from_forest
from ..rules.omens import after_cleansing, after_omens, signed
from ..rules.scrolls import ACHIEVEMENT_SCROLLS, cannot_spend, take_from_pool
from ..rules.state import cannot_rest
from ..rules.turn import cannot_replace, is_last_turn
from ..rules.veneration import BASIC_VENERATION_SCROLLS
from ..rules.words import count
from .state import BASIC, FAR, Holdings, Snowcrest, VillageCard


class VillageAnswers(TypedDict):
    line: list[int]  # the spaces that make one
    shows: list[bool]  # whether each card's corner is showing
    places: list[str]
    verdict: list[Said]


class Answers(TypedDict):
    basic: bool
    villages: list[VillageAnswers]
    bidding: list[Said]
    bidders: list[int]
    pool: Said


def end_turn(table: Snowcrest) -> str:
    seat, players = table.seat, len(table.names)
    _clear_bids(table)
    if is_last_turn(table.play.pool, seat, players):
        table.over = True
        table.say(rules.END, "Everyone has had as many turns. The game is over: time to score.")
    else:
        table.seat = (seat + 1) % players
        table.round += table.seat == 0
    return f"End {table.names[seat]}'s turn"


def flip(table: Snowcrest, seat: Seat, space: Count) -> str:
    card = table.play.players[seat].village[space]
    if card.kind == "empty":
        card.kind, card.down = "villager", False  # a card that is Added flips at once
    card.down = not card.down
    return f"Flip {table.names[seat]}'s {village.PLACES[space]} card"


def replace(table: Snowcrest, seat: Seat, space: Count) -> str:
    """The new card lies face up, and its corner is not known."""
    cards, place = table.play.players[seat].village, f"{village.PLACES[space]} card"
    old, name = cards[space], table.names[seat]
    if old.kind == "empty":
        refuse(rules.REPLACE, "That space is empty, so there is no card to replace.")
    heed(cannot_replace(place, old.down, old.kind == "starter" and table.ruleset == BASIC))
    cards[space] = VillageCard("villager")
    table.say(rules.REPLACE, f"A new card takes the place of {name}'s {place}.")
    return f"Replace {name}'s {place}"


def rest(table: Snowcrest, seat: Seat) -> str:
    player, name = table.play.players[seat], table.names[seat]
    heed(cannot_rest(_face_down(player)))
    juniper = _income(player)["juniper"]
    table.say(rules.REST_GAIN, f"{name} Rests. {_gains(player)}")
    if juniper and table.options["all_juniper_from_forest"]:
        table.say(rules.ALL_JUNIPER, "That juniper comes from the forest.")
        take_juniper(table, seat, juniper)
    for card in player.village:
        card.down = False
    table.say(rules.REST_TURN_UP, f"{name} turns every card face up.")
    return f"{name} Rests"


def settle_bids(table: Snowcrest) -> str:
    heed(meditation.cannot_open(table.play.players[table.seat].bid))
    table.news += _bidding(table)
    for seat in _bid_winners(table):
        _gain_scrolls(table, seat, meditation.prize(len(table.names)))
    _clear_bids(table)
    return f"{table.names[table.seat]}'s Meditation"


def take_juniper(table: Snowcrest, seat: Seat, amount: Amount) -> str:
    play, name, owed = table.play, table.names[seat], amount
    play.forest = play.forest or full_forest(len(table.names))  # if it was set to 0 by hand
    while owed:
        taken, owed = take_from_forest(play.forest, owed)
        play.forest -= taken
        if play.forest:
            table.say(rules.FOREST_TAKE, f"{name} takes {taken} juniper, leaving {play.forest}.")
            break
        if table.ruleset == BASIC:
            _basic_curse(
                table, seat, BASIC_FOREST_SCROLLS, rules.BASIC_FOREST, "empties the forest"
            )
        else:
            text = (
                f"{name} takes {taken} juniper and empties the forest! Reveal the top forest card."
            )
            table.say(rules.FOREST_CURSE, text, "bad")
            _curse_order(table, seat)
        play.forest = full_forest(len(table.names))
        table.say(rules.FOREST_REFILL, f"Refill the forest with {play.forest} juniper.")
    return f"{name} takes {amount} juniper"


def venerate(table: Snowcrest, seat: Seat) -> str:
    if table.ruleset == BASIC:
        _basic_curse(table, seat, BASIC_VENERATION_SCROLLS, rules.BASIC_VENERATION, "venerates")
    else:
        table.say(rules.VENERATE, f"{table.names[seat]} pays, and reveals the top Guardian.")
        _curse_order(table, seat)
    return f"{table.names[seat]} venerates"


def take_omen(table: Snowcrest, seat: Seat) -> str:
    player, name = table.play.players[seat], table.names[seat]
    if _omen(table, seat):
        table.say(rules.OMEN, f"{name}'s marker moves right, to {signed(player.omen)}.")
    return f"{name} takes an Omen"


def cleanse(table: Snowcrest, seat: Seat) -> str:
    player, name, best = table.play.players[seat], table.names[seat], table.play.omen_best
    end = FAR if best is None else max(best, player.omen)  # the marker may have run past it
    player.omen, wasted = after_cleansing(player.omen, 1, end)
    if wasted:
        table.say(rules.CLEANSE_WASTED, f"{name}'s marker is at the left end: nothing is gained.")
    else:
        table.say(rules.CLEANSE, f"{name}'s marker moves left, to {signed(player.omen)}.")
    if player.black_omens:
        table.say(rules.BLACK_STAYS, f"{name} keeps {count(player.black_omens, 'black Omen')}.")
    return f"{name} cleanses"


def gain_scroll(table: Snowcrest, seat: Seat) -> str:
    _gain_scrolls(table, seat, 1)
    return f"{table.names[seat]} gains a scroll"


def put_scroll_back(table: Snowcrest, seat: Seat) -> str:
    """The reverse of `gain_scroll`, for a slip."""
    play, name = table.play, table.names[seat]
    if not play.players[seat].scrolls:
        raise Error(f"{name} has no scroll to put back.")
    play.players[seat].scrolls -= 1
    if play.past_pool and not play.pool:
        play.past_pool -= 1
    else:
        play.pool += 1
    return f"{name} puts a scroll back"


def spend_scroll(table: Snowcrest, seat: Seat) -> str:
    player, name = table.play.players[seat], table.names[seat]
    heed(cannot_spend(player.scrolls, 1))
    player.scrolls -= 1
    table.say(rules.SPENT_SCROLLS, f"{name}'s scroll goes to the reserve, not to the pool.")
    return f"{name} spends a scroll"


def achieve(table: Snowcrest, seat: Seat) -> str:
    if table.ruleset == BASIC:
        refuse(rules.BASIC_SETUP, "The basic game has no achievements.")
    name, scrolls = table.names[seat], count(ACHIEVEMENT_SCROLLS, "scroll")
    table.say(rules.ACHIEVEMENT, f"{name} takes the achievement, and {scrolls}.", "good")
    _gain_scrolls(table, seat, ACHIEVEMENT_SCROLLS)
    return f"{name}'s achievement"


COMMANDS = (
    *(end_turn, flip, replace, rest, settle_bids, take_juniper, venerate),
    *(take_omen, cleanse, gain_scroll, put_scroll_back, spend_scroll, achieve),
)


def answers(table: Snowcrest) -> Answers:
    return {
        "basic": table.ruleset == BASIC,
        "villages": [_village(player) for player in table.play.players],
        "bidding": _bidding(table),
        "bidders": [table.seat, *table.rivals(table.seat)],
        "pool": _last_round(table),
    }


def status(table: Snowcrest) -> Status:
    reminder = None if table.play.pool or table.over else _last_round(table)
    return Status([Onward("End turn", end_turn.__name__)], reminder=reminder)


def tracked(table: Snowcrest, seat: int) -> dict[str, int]:
    player = table.play.players[seat]
    return {"scrolls": player.scrolls, "omen_track": player.omen, "black_omens": player.black_omens}


def lines(player: Holdings) -> tuple[str, ...]:
    return village.lines_in(_face_down(player))


def _face_down(player: Holdings) -> int:
    cards = enumerate(player.village)
    return village.mask_of(n for n, card in cards if card.down and card.kind != "empty")


def _shows(card: VillageCard) -> bool:
    return card.kind != "empty" and village.shows_corner(card.kind == "starter", card.down)


def _income(player: Holdings) -> Counter[str]:
    income = Counter[str]()
    for card in filter(_shows, player.village):
        if card.corner:
            income[card.corner] += card.amount
    return income


def _gains(player: Holdings) -> str:
    gains = [count(amount, what) for what, amount in _income(player).items()]
    if untold := [n for n, card in enumerate(player.village) if _shows(card) and not card.corner]:
        places = listing(village.PLACES[space] for space in untold)
        gains.append(f"the corner of the {places} card{'s' * (len(untold) > 1)}")
    return f"It gives {listing(gains)}."


def _village(player: Holdings) -> VillageAnswers:
    made = lines(player)
    if refusal := cannot_rest(_face_down(player)):
        verdict = [said(refusal.rule, refusal.reason)]
    else:
        verdict = [
            said(
                rules.REST, f"{capital(made[0])} is face down, so your next turn is a Rest.", "good"
            ),
            said(rules.REST_GAIN, _gains(player)),
        ]
    return {
        "line": [space for line in made for space in village.LINES[line]],
        "shows": [_shows(card) for card in player.village],
        "places": list(village.PLACES),
        "verdict": verdict,
    }


def _clear_bids(table: Snowcrest) -> None:
    for player in table.play.players:
        player.bid = 0


def _bid_winners(table: Snowcrest) -> list[int]:
    order = [table.seat, *table.rivals(table.seat)]
    return [order[n] for n in meditation.winners([table.play.players[s].bid for s in order])]


def _bidding(table: Snowcrest) -> list[Said]:
    players, name = table.play.players, table.names[table.seat]
    prize = count(meditation.prize(len(players)), "scroll")
    if not players[table.seat].bid:
        return [
            said(rules.UNBEATEN, f"The prize is {prize}."),
            said(rules.BID, f"{name} bids first, and shows how the bells will be paid."),
        ]
    winners = _bid_winners(table)
    if winners == [table.seat]:
        paid = count(players[table.seat].bid, "bell")
        return [said(rules.UNBEATEN, f"Unbeaten: {name} pays {paid} and gains {prize}.", "good")]
    who = listing(table.names[seat] for seat in winners)
    pay = listing(f"{table.names[s]} pays {count(players[s].bid, 'bell')}" for s in winners)
    if not table.options["outbidders_pay"]:
        pay = "By your house rule, outbidders only show their bells"
    gain = "each gain" if winners[1:] else "gains"
    return [
        said(rules.BEATEN, f"{who} {gain} {prize}.", "good"),
        said(rules.OUTBIDDERS_PAY, f"{pay}."),
        said(rules.BID_UNDONE, f"{name} takes the whole payment back."),
    ]


def _curse_order(table: Snowcrest, seat: int) -> None:
    name, rivals = table.names[seat], ", then ".join(table.names[s] for s in table.rivals(seat))
    table.say(rules.CURSE_OMEN, f"First {name} faces the curse: give it up, or take an Omen.")
    table.say(rules.CURSE_RIVALS, f"The lesser curse falls on {rivals}.")
    table.say(rules.CURSE_REWARD, f"{name} takes the reward, and the card goes under its deck.")


def _basic_curse(table: Snowcrest, seat: int, scrolls: int, rule: Rule, deed: str) -> None:
    rivals = listing(table.names[rival] for rival in table.rivals(seat))
    text = f"{table.names[seat]} {deed} and gains {count(scrolls, 'scroll')}."
    table.say(rule, f"{text} An Omen goes to {rivals}.")
    _gain_scrolls(table, seat, scrolls)
    for rival in table.rivals(seat):
        _omen(table, rival)


def _omen(table: Snowcrest, seat: int) -> bool:
    """Whether the marker moved."""
    player, worst = table.play.players[seat], table.play.omen_worst
    end = -FAR if worst is None else min(worst, player.omen)  # the marker may have run past it
    player.omen, black = after_omens(player.omen, 1, end)
    if black:
        player.black_omens += 1
        text = f"{table.names[seat]}'s marker is at the end, so that is a black Omen."
        table.say(rules.BLACK_OMEN, text, "bad")
    return not black


def _gain_scrolls(table: Snowcrest, seat: int, amount: int) -> None:
    play = table.play
    from_pool, from_reserve = take_from_pool(play.pool, amount)
    play.players[seat].scrolls += amount
    play.pool -= from_pool
    play.past_pool += from_reserve
    if from_pool and not play.pool:
        table.news.append(_last_round(table))
    if from_reserve:
        text = f"{table.names[seat]} takes {count(from_reserve, 'scroll')} from the reserve."
        table.say(rules.RESERVE, text)


def _last_round(table: Snowcrest) -> Said:
    if table.play.pool:
        return said(rules.END, f"{count(table.play.pool, 'scroll')} to go until the last round.")
    last = next(s for s in table.seats if is_last_turn(0, s, len(table.names)))
    text = f"The pool is empty, so this is the last round. It ends with {table.names[last]}'s turn."
    return said(rules.END, text, "bad")
