"""The habits that cost a game of Snowcrest."""

from collections.abc import Iterator

from snowtutor.engine import Game
from snowtutor.tutor.habits import Habit

from ..rules import rules
from ..rules.scoring import tally_of
from ..rules.words import count

_HOARD, _OMENS, _SKIPS = 6, 2, 3  # fewer than these is no habit
_USES = {
    "barley": (0.15, rules.ADD, "Barley adds villagers, who act at once."),
    "bell": (0.3, rules.BID, "Bells are for bidding in a Meditation."),
    "bowl": (0.4, rules.VENERATE, "Bowls are for Veneration."),
    "gold": (0.4, rules.PAY_GOLD, "Gold stands in for any other resource."),
    "juniper": (0.3, rules.BUILD, "Juniper is for building."),
}


def hoarding(game: Game, seat: int) -> Iterator[Habit]:
    """Tokens that were needed to hold a majority are not counted against anyone."""
    state = game.state
    totals = [tally_of(player, state.pack).tokens for player in state.players]
    for resource, (worth, rule, use) in _USES.items():
        held = state.players[seat].tokens[resource]
        lead = totals[seat][resource] - max(totals[n][resource] for n in state.rivals(seat))
        spare = held if lead < 0 else min(held, lead)
        if spare >= _HOARD:
            unspent = count(held, resource).replace(" ", " unspent ")
            advice = f"{use} A majority scores only 1 point, however large it is."
            yield Habit(
                worth * spare, rule, "{who} ended with {unspent}.", advice, {"unspent": unspent}
            )


def keeping_omens(game: Game, seat: int) -> Iterator[Habit]:
    player = game.state.players[seat]
    if (lost := player.black_omens - player.omen) >= _OMENS:
        text = "{whose} Omens took {n:point} off the score."
        advice = "Each cleanse wins a point back, but a Black Omen stays. Cleanse early."
        yield Habit(lost, rules.CLEANSE, text, advice, {"n": lost})


def idle_cards(game: Game, seat: int) -> Iterator[Habit]:
    skips = sum(p.move.verb == "skip" and p.decision.seat == seat for p in game.history)
    if skips >= _SKIPS:
        text = "{who} used a card without taking its action {n:time}."
        advice = "Gather an action's price first, and then use its card."
        yield Habit(0.4 * skips, rules.EXCHANGE, text, advice, {"n": skips})


HABITS = (hoarding, keeping_omens, idle_cards)
