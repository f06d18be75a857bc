"""What Teach my table asks in Snowcrest, and the rules that each answer brings up."""

from ....games.snowcrest import rules
from ..table import Choice, Scene, Script
from .trackers import Snowcrest, end_turn, lines, rest, settle_bids

# fmt: off
_DONE = [Choice("Done", "check", "flip")]
_AFTER_A_CURSE = [
    Choice("Omens", "sc-omen", "omens"), Choice("Scrolls", "sc-scroll", "scrolls"), *_DONE,
]
_NEXT = Choice("Next player", "next", command=end_turn)
_REST = Choice("Rest now", "sc-rest", "rested", lambda table: rest(table, table.seat))
# A Rest's juniper can bring a curse, but no card is flipped afterwards.
_AFTER_A_REST = [
    Choice("Omens", "sc-omen", "rest-omens"), Choice("Scrolls", "sc-scroll", "rest-scrolls"), _NEXT,
]
_TURN = [
    Choice("Activate a card", "sc-village-card", "activate"),
    Choice("Add a card", "sc-hand-card", "add"),
    Choice("Rest", "sc-rest", "rest"),
]
_ACTIONS = [
    Choice("Resources", "sc-resource", "gain"),
    Choice("Juniper", "sc-juniper", "juniper"),
    Choice("Draw cards", "sc-draw", "draw"),
    Choice("Build or refresh", "sc-building", "build"),
    Choice("Meditate", "sc-meditate", "meditate"),
    Choice("Venerate", "sc-venerate", "venerate"),
    Choice("Cleanse", "sc-cleanse", "cleanse"),
    Choice("Something else", "sc-star", "other"),
]

_OMENS = Scene("Move the markers below, one tap for each Omen.", [rules.OMEN, rules.CURSE_OMEN],
    _AFTER_A_CURSE[1:], "omens")
_SCROLLS = Scene("Count the scrolls below.", [rules.END], _DONE, "scrolls")

_SCENES = {
    "activate": Scene("Which action does {who} take with that card?",
        [rules.ACTIVATE, rules.SIDE], _ACTIONS),
    "add": Scene("How does {who} pay the new card's barley?",
        [rules.ADD, rules.PAY_GOLD, rules.PAY_IN_FULL], [
        Choice("Tokens are enough", "sc-barley", "where"),
        Choice("We need other ways", "sc-hand-card", "ways"),
    ]),
    "ways": Scene("Cards and buildings can pay too. Can {who} pay in full?",
        [rules.PAY_VILLAGE, rules.PAY_HAND, rules.PAY_BUILDING, rules.PAY_STARTER],
        [Choice("Paid", "check", "where"), Choice("No: choose again", "back")]),
    "where": Scene("Where does {who}'s new card go?", [rules.REFILL_DISPLAY], [
        Choice("On an empty space", "sc-village-card", "added"),
        Choice("Over another card", "sc-face-down-card", "replace"),
    ]),
    "replace": Scene("Take the old card out of your village, {who}, and tap it below.",
        [rules.REPLACE, rules.FACE_DOWN_STAYS, rules.REPLACE_STARTER, rules.BASIC_STARTERS],
        [Choice("Done", "check", "added")], "replace"),
    "added": Scene("The new card acts at once. Which action does {who} take?",
        [rules.SIDE], _ACTIONS),
    "gain": Scene("Take those tokens from the supply, {who}.", [rules.GAIN], _DONE),
    "juniper": Scene("How much juniper does {who} take? Tap it below.", [rules.FOREST_TAKE],
        _AFTER_A_CURSE, "forest"),
    "draw": Scene("Draw from your own deck, {who}.", [rules.DRAW, rules.RESHUFFLE], _DONE),
    "build": Scene("Pay the action's cost, {who}, then build or refresh.",
        [rules.BUILD, rules.PAY_BUILDING, rules.REFRESH], _DONE),
    "meditate": Scene("{who} meditates. Enter each bid below, and settle them.",
        [rules.BID, rules.OUTBID],
        [Choice("No bid", "back", "flip"),
         Choice("Settle the bids", "sc-scroll", "flip", settle_bids)], "meditation"),
    "venerate": Scene("Pay the cost, {who}, then tap Venerate below.",
        [rules.VENERATE, rules.BASIC_VENERATION, rules.ANTI_CURSE],
        _AFTER_A_CURSE, "forest"),
    "omens": _OMENS,
    "cleanse": Scene("Tap Cleanse below for each one, {who}.", [rules.CLEANSE], _DONE, "omens"),
    "other": Scene("Do what the card says, {who}.", [rules.EXCHANGE, rules.TEXT_EFFECT],
        [Choice("Scrolls changed hands", "sc-scroll", "scrolls"), *_DONE]),
    "scrolls": _SCROLLS,
    "flip": Scene("Flip that card face down, {who}. Tap it below too, with any that paid.",
        [rules.ACHIEVEMENT], [_AFTER_A_CURSE[1], _NEXT], "village"),
    "rest": Scene("Check that the village below matches yours, {who}.",
        [rules.REST, rules.REST_GAIN], [Choice("No line", "back"), _REST], "village"),
    "rested": Scene("Take what your Rest gives, {who}.", [], _AFTER_A_REST),
    "rest-omens": _OMENS._replace(choices=_AFTER_A_REST[1:]),
    "rest-scrolls": _SCROLLS._replace(choices=[_NEXT]),
}
# fmt: on


def _opening(table: Snowcrest) -> Scene:
    if lines(table.play.players[table.seat]):
        ask = "{who} has three face-down cards in a line, and so must Rest."
        return Scene(ask, [rules.REST], _TURN[-1:])
    # Nobody can have a line in the first round, so the Rest waits for the second.
    first = table.round == 1
    given = [rules.TURN] if first else [rules.TURN, rules.REST]
    return Scene("It is {who}'s turn. What do you do?", given, _TURN[:-1] if first else _TURN)


SCRIPT = Script(
    _opening,
    _SCENES,
    rounds=4,
    parting=[rules.END, rules.SCORE, rules.SCORE_BUILDINGS, rules.LEFTOVERS, rules.MAJORITY],
)
