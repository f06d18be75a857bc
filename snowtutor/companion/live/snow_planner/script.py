"""What Teach my table asks in New Season and New Challenge."""

from ....games.snow_planner.base import rules as base
from ....games.snow_planner.challenge import rules as challenge
from ....games.snow_planner.season import rules
from ..table import Choice, Scene, Script
from .rounds import GUIDE, next_phase, next_player, phase_rules
from .state import Resort, phase_of

# fmt: off
_BACK = [Choice("Back to the turn", "back")]
_DONE = [Choice("Done", "check", "placed")]
_EXTRAS = [
    Choice("Play an Event", "sp-event", "event"),
    Choice("Play a Goal", "sp-goal", "goal"),
    Choice("Met a Milestone", "sp-works", "milestone"),
]
_ENDS = [
    Choice("Next player", "next", command=next_player),
    Choice("Every die is placed", "check", command=next_phase),
]
_MAIN = [
    Choice("Build a Project", "sp-project", "project"),
    Choice("Gain a Guest or VIP", "sp-guest", "guest"),
    Choice("Gain Promotion", "sp-promotion", "promotion"),
    Choice("Another area", "sp-snow", "placed"),
]

_SCENES = {
    "project": Scene("Show {who}'s die below, to see which Projects it can take.",
        [rules.PROJECT_PAY, rules.PROJECT_REFILL],
        [Choice("Built", "check", "built"), Choice("Choose again", "back")], "die"),
    "built": Scene("Flip the Project, {who}, and add it below.",
        [rules.PROJECT_HOUSE, rules.PROJECT_WINDOW, rules.OWN_WINDOW], _DONE, "projects"),
    "guest": Scene("Which colour did {who} gain? Tap its track below.",
        [rules.TRACK_ADVANCE, challenge.VIP], _DONE, "lanes"),
    "promotion": Scene("Move up the Promotion track, {who}. Did you get to 22?", [rules.PROMOTION],
        [Choice("Yes, just now", "sp-track-step", "token"), Choice("No", "check", "placed")]),
    "token": Scene("Choose Promotion 22 below, {who}, and tap any one track.",
        [rules.PROMOTION_ONCE], _DONE, "lanes"),
    "placed": Scene("Finish that action, {who}. Did it meet a Milestone?", [rules.MILESTONE],
        [_EXTRAS[-1], *_ENDS]),
    "event": Scene("Play it as your base rules say.", [], _BACK),
    "goal": Scene("Tap the Goal below.",
        [rules.GOAL_LIMIT, challenge.GOAL_LIMIT], _BACK, "goals"),
    "milestone": Scene("Who met it? Choose them below, and place the cubes.",
        [rules.MILESTONE], [*_BACK, *_ENDS[:1]], "works"),
}

_TOGETHER = _SCENES | {
    "project": _SCENES["project"]._replace(
        rules=[rules.PROJECT_PAY, rules.PROJECT_REFILL, challenge.COOP_PROJECT],
        choices=[Choice("By my Hotel", "sp-hotel", "built"),
                 Choice("On the Co-op board", "sp-pyramid", "pyramid"),
                 Choice("Choose again", "back")]),
    "pyramid": Scene("Choose the Project's colour below, {who}, and tap a space.",
        [challenge.SUPPORT, challenge.COLOUR, challenge.POINTS, challenge.COOP_WINDOW],
        _DONE, "pyramid"),
    "event": Scene("Tap the Event below. Draws and costs are counted there too.",
        [challenge.SHARED_EVENT, challenge.EVENT_ONCE, challenge.CARD_TOKEN], _BACK, "events"),
    "sled": Scene("Who sends a resource, and to whom?", [challenge.SLED], _BACK, "sleds"),
}
# fmt: on


def _opening(table: Resort) -> Scene:
    phase, given = phase_of(table), phase_rules(table)
    extras = [*_EXTRAS, *([Choice("Send a Dog Sled", "sp-sled", "sled")] * bool(table.play.coop))]
    if phase == "main":
        ask = "It is {who}'s turn. Place one die. What does it do?"
        return Scene(ask, given, [*_MAIN, *extras, *_ENDS], moment=phase)
    if phase == "announcement":  # no Sled has been used before the first
        given = given if table.round > 1 else [base.PHASES, challenge.VICTORY]
    choices = [
        *(extras if table.play.coop else extras[-1:]),
        Choice("Done", "check", command=next_phase),
    ]
    ask = f"Round {table.round}, {phase.capitalize()}. {GUIDE[phase][0]}"
    if first := (table.round, table.play.phase) == (1, 0):
        ask += " Then check the turn order below."
    return Scene(ask, given, choices, "round" if first or phase == "cleaning" else "", phase)


_SCORING = [rules.SCORE_TRACKS, rules.UNADVANCED, rules.SCORE_RANKS, rules.FULL_GRID]
_TESTS = [challenge.BLOCK, challenge.TEST_PROJECTS, challenge.TEST_WINDOWS, challenge.TEST_AVERAGE]
SEASON_SCRIPT = Script(_opening, _SCENES, rounds=2, parting=_SCORING)
CHALLENGE_SCRIPT = Script(_opening, _TOGETHER, rounds=2, parting=[*_TESTS, *_SCORING])
