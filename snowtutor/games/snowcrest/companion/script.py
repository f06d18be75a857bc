"""What Teach my table asks in Snowcrest, and the rules that each answer brings up."""

from snowtutor.companion.live.script import Aim, Cue, Response, Script

from ..rules import rules
from .state import BASIC, Snowcrest
from .trackers import end_turn, lines, rest, settle_bids

# fmt: off
_DONE = [Response("Done", "check", "flip")]
_AFTER_A_CURSE = [
    Response("Mark Omens", "sc-omen", "omens"), Response("Count scrolls", "sc-scroll", "scrolls"),
    *_DONE,
]
_NEXT = Response("Next player", "next", command=end_turn)
_REST = Response("Rest now", "sc-rest", "rested", lambda table: rest(table, table.seat))
# A Rest's juniper can bring a curse, but no card is flipped afterwards.
_AFTER_A_REST = [
    Response("Mark Omens", "sc-omen", "rest-omens"),
    Response("Count scrolls", "sc-scroll", "rest-scrolls"),
    _NEXT,
]
_TURN = [
    Response("Activate a card", "sc-village-card", "activate"),
    Response("Add a card", "sc-hand-card", "add"),
    Response("Take a Rest", "sc-rest", "rest"),
]
_ACTIONS = [
    Response("Resources", "sc-resource", "gain"),
    Response("Juniper", "sc-juniper", "juniper"),
    Response("Draw cards", "sc-draw", "draw"),
    Response("Build or refresh", "sc-building", "build"),
    Response("Meditate", "sc-meditate", "meditate"),
    Response("Venerate", "sc-venerate", "venerate"),
    Response("Cleanse", "sc-cleanse", "cleanse"),
    Response("Something else", "sc-star", "other"),
]

_OMENS = Cue("Move the markers below, one tap for each Omen.", [rules.OMEN, rules.CURSE_OMEN],
    _AFTER_A_CURSE[1:], "omens")
_SCROLLS = Cue("Tap any scrolls below that are not counted yet.", [rules.END], _DONE, "scrolls")

_CUES = {
    "activate": Cue("Which action does {who} take with that card?",
        [rules.ACTIVATE, rules.SIDE], _ACTIONS),
    "add": Cue("How does {who} pay the new card's barley?",
        [rules.ADD, rules.PAY_GOLD, rules.PAY_IN_FULL], [
        Response("Tokens are enough", "sc-barley", "where"),
        Response("We need other ways", "sc-hand-card", "ways"),
    ]),
    "ways": Cue("Cards and buildings can pay too. Can {who} pay in full?",
        [rules.PAY_VILLAGE, rules.PAY_HAND, rules.PAY_BUILDING, rules.PAY_STARTER],
        [Response("Paid", "check", "where"), Response("No: choose again", "back")]),
    "where": Cue("Where does {who}'s new card go?", [rules.REFILL_DISPLAY], [
        Response("On an empty space", "sc-village-card", "added"),
        Response("Over another card", "sc-face-down-card", "replace"),
    ]),
    "replace": Cue("Take the old card out of your village, {who}, and tap it below.",
        [rules.REPLACE, rules.FACE_DOWN_STAYS, rules.REPLACE_STARTER, rules.BASIC_STARTERS],
        [Response("Done", "check", "added")], "replace"),
    "added": Cue("The new card acts at once. Which action does {who} take?",
        [rules.SIDE], _ACTIONS),
    "gain": Cue("Take those tokens from the supply, {who}.", [rules.GAIN], _DONE),
    "juniper": Cue("How much juniper does {who} take? Tap it below.", [rules.FOREST_TAKE],
        _AFTER_A_CURSE, "forest"),
    "draw": Cue("Draw from your own deck, {who}.", [rules.DRAW, rules.RESHUFFLE], _DONE),
    "build": Cue("Pay the action's cost, {who}, then build or refresh.",
        [rules.BUILD, rules.PAY_BUILDING, rules.REFRESH], _DONE),
    "meditate": Cue("{who} meditates. Enter each bid below, and settle them.",
        [rules.UNBEATEN, rules.BEATEN, rules.BID, rules.OUTBID],
        [Response("No bid", "back", "flip"),
         Response("Settle the bids", "sc-scroll", "flip", settle_bids)], "meditation"),
    "venerate": Cue("Pay the cost, {who}, then tap Venerate below.",
        [rules.VENERATE, rules.BASIC_VENERATION, rules.ANTI_CURSE],
        _AFTER_A_CURSE, "forest"),
    "omens": _OMENS,
    "cleanse": Cue("Tap Cleanse below for each one, {who}.", [rules.CLEANSE], _DONE, "omens"),
    "other": Cue("Do what the card says, {who}.", [rules.EXCHANGE, rules.TEXT_EFFECT],
        [_AFTER_A_CURSE[0], Response("Scrolls changed hands", "sc-scroll", "scrolls"), *_DONE]),
    "scrolls": _SCROLLS,
    "flip": Cue("Flip that card face down, {who}. Tap it below too, with any that paid.",
        [rules.ACHIEVEMENT], [_AFTER_A_CURSE[1], _NEXT], "village"),
    "rest": Cue("Check that the village below matches yours, {who}.",
        [rules.REST, rules.REST_GAIN], [Response("No line", "back"), _REST], "village"),
    "rested": Cue("Take what your Rest gives, {who}.", [], _AFTER_A_REST),
    "rest-omens": _OMENS._replace(responses=_AFTER_A_REST[1:]),
    "rest-scrolls": _SCROLLS._replace(responses=[_NEXT]),
}
# fmt: on

# The basic game has no card to read after these, so the trackers have done all that follows.
_TRACKED_IN_BASIC = ("juniper", "venerate", "rested", "flip")


def _in_basic(cue: Cue, name: str = "") -> Cue:
    by_hand = (*_AFTER_A_CURSE[:2], *_AFTER_A_REST[:2]) if name in _TRACKED_IN_BASIC else ()
    kept = [response for response in cue.responses if response not in by_hand]
    return cue._replace(responses=[c._replace(to=c.to and f"basic-{c.to}") for c in kept])


def _opening(table: Snowcrest) -> Cue:
    return _in_basic(_turn(table)) if table.ruleset == BASIC else _turn(table)


def _turn(table: Snowcrest) -> Cue:
    if lines(table.play.players[table.seat]):
        ask = "{who} has three face-down cards in a line, and so must Rest."
        return Cue(ask, [rules.REST], _TURN[-1:])
    # Nobody can have a line in the first round, so the Rest waits for the second.
    first = table.round == 1
    given = [rules.TURN] if first else [rules.TURN, rules.REST]
    return Cue("It is {who}'s turn. What do you do?", given, _TURN[:-1] if first else _TURN)


SCRIPT = Script(
    Aim("Collect scrolls. Each is a point, and the most points win.", [rules.SCORE, rules.END]),
    _opening,
    _CUES | {f"basic-{name}": _in_basic(cue, name) for name, cue in _CUES.items()},
    rounds=4,
    parting=[rules.END, rules.SCORE, rules.SCORE_BUILDINGS, rules.LEFTOVERS, rules.MAJORITY],
)
