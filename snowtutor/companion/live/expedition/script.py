"""What Teach my table asks in Expedition."""

from ....games.expedition import rules
from ..table import Choice, Scene, Script
from .trackers import Mission, end_turn, make_camp, move, reach_goal, sort_gear, spend_ap, stay

# fmt: off
_BACK = [Choice("Back to the turn", "back")]
_CHANGES = [Choice("Done", "check", "leftover")]
_END = Choice("End the turn", "next", command=end_turn)
_GOAL = Choice("We met the goal", "ex-flag", command=lambda table: reach_goal(table, table.seat))
_STANDARD = [
    Choice("Change the Lead", "ex-lead", "lead"),
    Choice("Activate a card", "ex-card", "card"),
    Choice("Scout", "ex-reveal", "scout"),
    Choice("Sort gear", "ex-draw", "sort"),
]

_SCENES = {
    "packing": Scene("Fill in {who}'s sheet: each companion, then Supplies, Tools and Luck.",
        [rules.RESOURCES], [Choice("Set out", "next")], "squad"),
    "camp": Scene("Enter the Tools that {who}'s cell asks for, then make Camp.",
        [rules.PRELIMINARY, rules.CAMP_COST, rules.CAMP_CARDS],
        [*_BACK, Choice("Make Camp", "ex-camp", command=make_camp)], "pitch"),
    "dispose": Scene("Tap each card that {who} gives up.",
        [rules.PRELIMINARY, rules.DISPOSE, rules.DISPOSE_NEVER], _BACK, "dispose"),
    "reroll": Scene("Roll again below, {who}.", [rules.LUCK, rules.REROLL], _BACK, "die"),
    "lead": Scene("Tap {who}'s new Lead below.", [rules.LEAD, rules.LEAD_SPIRIT], _BACK, "squad"),
    "card": Scene("Spend the card's AP below, {who}, and do what it says.",
        [rules.ACTIVATE, rules.PASSIVE, rules.SINGLE_USE], _BACK, "die"),
    "scout": Scene("Reveal one cell, {who}.", [rules.SCOUT, rules.PRELIMINARY],
        [*_BACK, Choice("Pay 1 AP", "ex-ap", command=spend_ap)]),
    "sort": Scene("Swap your hand, {who}.", [rules.SORT, rules.PRELIMINARY],
        [*_BACK, Choice("Pay 1 AP", "ex-ap", command=sort_gear)]),
    "move": Scene("Add up the AP and the Frost of {who}'s path below, then tap Move.",
        [rules.REACH, rules.DANGER, rules.OBSTACLE],
        [*_BACK, Choice("Stay put", "stop", command=stay), Choice("Move", "ex-move", command=move)],
        "path"),
    "event": Scene("Meet the event, {who}, and mark what it changes below.",
        [rules.EVENT, rules.NEEDS, rules.CHECK], _CHANGES, "squad"),
    "place": Scene("Take what it offers, {who}, and mark it below.",
        [rules.SOURCE, rules.SETTLEMENT], _CHANGES, "squad"),
    "trap": Scene("Mark what the Trap does below, {who}.", [rules.TRAP], _CHANGES, "squad"),
    "leftover": Scene("Does {who} spend any AP that is left?", [rules.END_PHASE],
        [*_STANDARD, _GOAL, _END]),
}

_DAWN = Scene("It is {who}'s turn. Draw a card if you hold fewer than 5, then roll.",
    [rules.PHASES, rules.DRAW, rules.AP], [Choice("Squad sheet", "ex-spirit", "packing")], "die",
    "dawn")
_PREPARATION = Scene("What does {who} do?", [], [
    Choice("Move or stay put", "ex-move", "move"),
    Choice("Camp", "ex-camp", "camp"),
    Choice("Dispose", "ex-junk", "dispose"),
    Choice("Reroll", "ex-luck", "reroll"),
    *_STANDARD,
], moment="preparation")
_ARRIVAL = Scene("Reveal {who}'s cell. What is there?", [rules.HIDDEN, rules.VISITED], [
    Choice("An event", "ex-normal", "event"),
    Choice("Source or Settlement", "ex-source", "place"),
    Choice("A Trap", "ex-trap", "trap"),
    Choice("Use leftover AP", "ex-ap", "leftover"),
    _GOAL, _END,
], moment="arrival")
_DUSK = Scene("That was {who}'s turn.", [], [_END], moment="dusk")
# fmt: on


def _opening(table: Mission) -> Scene:
    day, squad = table.play.day, table.play.squads[table.seat]
    if day.went or squad.fate:
        return _ARRIVAL if day.went == "move" and not squad.fate else _DUSK
    if day.die:
        return _PREPARATION
    if not squad.companions or not (squad.supplies or table.round > 1):
        ask = "It is {who}'s turn. First we need your squad and its stores."
        return Scene(ask, [], [Choice("Fill in the sheet", "ex-spirit", "packing")], moment="dawn")
    return _DAWN


SCRIPT = Script(
    _opening,
    _SCENES,
    rounds=2,
    parting=[rules.STARVED, rules.DEATH, rules.FROST_DRAIN, rules.INJURY, rules.WEATHER],
)
