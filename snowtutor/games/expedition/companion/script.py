"""What Teach my table asks in Expedition."""

from snowtutor.companion.live.script import Aim, Cue, Response, Script

from ..rules import rules
from .state import Mission
from .trackers import end_turn, make_camp, move, reach_goal, sort_gear, spend_ap, stay

# fmt: off
_BACK = [Response("Back to the turn", "back")]
_CHANGES = [Response("Done", "check", "leftover")]
_END = Response("End the turn", "next", command=end_turn)
_GOAL = Response("We met the goal", "ex-flag", command=lambda table: reach_goal(table, table.seat))
_STANDARD = [
    Response("Change the Lead", "crown", "lead"),
    Response("Activate a card", "ex-card", "card"),
    Response("Scout", "ex-reveal", "scout"),
    Response("Sort gear", "retry", "sort"),
]

_CUES = {
    "packing": Cue("Add each of {who}'s companions below.", [],
        [Response("That is everyone", "check", "stores")], "recruit"),
    "stores": Cue("Enter {who}'s Supplies, Tools and Luck.", [rules.RESOURCES],
        [Response("Set out", "next")], "stores"),
    "camp": Cue("Enter the Tools that {who}'s cell asks for, then make Camp.",
        [rules.PRELIMINARY, rules.CAMP_COST, rules.CAMP_CARDS],
        [*_BACK, Response("Make Camp", "ex-camp", command=make_camp)], "pitch"),
    "dispose": Cue("Tap each card that {who} gives up.",
        [rules.PRELIMINARY, rules.DISPOSE, rules.DISPOSE_NEVER], _BACK, "dispose"),
    "reroll": Cue("Roll again below, {who}.", [rules.LUCK, rules.REROLL], _BACK, "die"),
    "lead": Cue("Tap {who}'s new Lead below.", [rules.LEAD, rules.LEAD_SPIRIT], _BACK, "leads"),
    "card": Cue("Spend the card's AP below, {who}, and do what it says.",
        [rules.ACTIVATE, rules.PASSIVE, rules.SINGLE_USE], _BACK, "die"),
    "scout": Cue("Reveal one cell, {who}.", [rules.SCOUT, rules.PRELIMINARY],
        [*_BACK, Response("Pay 1 AP", "ex-ap", command=spend_ap)]),
    "sort": Cue("Swap your hand, {who}.", [rules.SORT, rules.PRELIMINARY],
        [*_BACK, Response("Pay 1 AP", "ex-ap", command=sort_gear)]),
    "move": Cue("Add up the AP and the Frost of {who}'s path below, then tap Move.",
        [rules.REACH, rules.DANGER, rules.OBSTACLE],
        [*_BACK, Response("Stay put", "stop", command=stay),
         Response("Move", "ex-move", command=move)],
        "path"),
    "event": Cue("Meet the event, {who}, and mark what it changes below.",
        [rules.EVENT, rules.NEEDS, rules.CHECK], _CHANGES, "changes"),
    "place": Cue("Take what it offers, {who}, and mark it below.",
        [rules.SOURCE, rules.SETTLEMENT], _CHANGES, "changes"),
    "trap": Cue("Mark what the Trap does below, {who}.", [rules.TRAP], _CHANGES, "changes"),
    "leftover": Cue("Does {who} spend any AP that is left?", [rules.END_PHASE],
        [*_STANDARD, _GOAL, _END]),
}

_DAWN = Cue("It is {who}'s turn. Draw a card if you hold fewer than 5, then roll.",
    [rules.PHASES, rules.DRAW, rules.AP], [Response("Squad sheet", "ex-spirit", "packing")], "die",
    "dawn")
_PREPARATION = Cue("What does {who} do?", [], [
    Response("Move or stay put", "ex-move", "move"),
    Response("Set up Camp", "ex-camp", "camp"),
    Response("Dispose", "ex-junk", "dispose"),
    Response("Reroll", "ex-luck", "reroll"),
    *_STANDARD,
], moment="preparation")
_ARRIVAL = Cue("Reveal {who}'s cell. What is there?", [rules.HIDDEN, rules.VISITED], [
    Response("An event", "ex-normal", "event"),
    Response("Source or Settlement", "ex-source", "place"),
    Response("A Trap", "ex-trap", "trap"),
    Response("Use leftover AP", "ex-ap", "leftover"),
    _GOAL, _END,
], moment="arrival")
_DUSK = Cue("That was {who}'s turn.", [], [_END], moment="dusk")
# fmt: on


def _opening(table: Mission) -> Cue:
    day, squad = table.play.day, table.play.squads[table.seat]
    if day.went or squad.fate:
        return _ARRIVAL if day.went == "move" and not squad.fate else _DUSK
    if day.die:
        return _PREPARATION
    if not squad.companions or not (squad.supplies or table.round > 1):
        ask = "It is {who}'s turn. First we need your squad and its stores."
        return Cue(ask, [], [Response("Fill in the sheet", "ex-spirit", "packing")], moment="dawn")
    return _DAWN


SCRIPT = Script(
    Aim(
        "Get your squad to the mission's goal, alive and fed.",
        [rules.MISSION_END, rules.STARVED, rules.WIPED_OUT],
    ),
    _opening,
    _CUES,
    rounds=2,
    parting=[rules.STARVED, rules.DEATH, rules.FROST_DRAIN, rules.INJURY, rules.WEATHER],
)
