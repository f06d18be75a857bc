"""What Teach my table asks in New Season and New Challenge."""

from snowtutor.companion.live.script import Aim, Cue, Response, Script

from ..rules.base import rules as base
from ..rules.challenge import rules as challenge
from ..rules.challenge.setup import SEASONS
from ..rules.season import rules
from ..rules.season.tracks import SCORE_TOKEN
from .rounds import GUIDE, next_phase, next_player, phase_rules
from .state import Resort, phase_of

# fmt: off
_BACK = [Response("Back to the turn", "back")]
_DONE = [Response("Done", "check", "placed")]
_EXTRAS = [
    Response("Play an Event", "sp-event", "event"),
    Response("Play a Goal", "sp-goal", "goal"),
    Response("Met a Milestone", "sp-works", "milestone"),
]
_ENDS = [
    Response("Next player", "next", command=next_player),
    Response("Every die is placed", "check", command=next_phase),
]
_MAIN = [
    Response("Build a Project", "sp-project", "project"),
    Response("Gain a Guest or VIP", "sp-guest", "guest"),
    Response("Gain Promotion", "sp-promotion", "promotion"),
    Response("Another area", "sp-snow", "placed"),
]

_CUES = {
    "project": Cue("Show {who}'s die below, to see which Projects it can take.",
        [rules.PROJECT_PAY, rules.PROJECT_REFILL],
        [Response("Built", "check", "built"), Response("Choose again", "back")], "die"),
    "built": Cue("Flip the Project, {who}, and add it below.",
        [rules.PROJECT_HOUSE, rules.PROJECT_WINDOW, rules.OWN_WINDOW], _DONE, "projects"),
    "guest": Cue("Which colour did {who} gain? Tap its track below.",
        [rules.TRACK_ADVANCE, challenge.VIP], _DONE, "lanes"),
    "promotion": Cue(f"Move up the Promotion track, {{who}}. Did you get to {SCORE_TOKEN}?",
        [rules.PROMOTION],
        [Response("Yes, just now", "sp-track-step", "token"), Response("No", "check", "placed")]),
    "token": Cue(f"Choose Promotion {SCORE_TOKEN} below, {{who}}, and tap any one track.",
        [rules.PROMOTION_ONCE], _DONE, "lanes"),
    "placed": Cue("Finish that action, {who}. Did it meet a Milestone?", [rules.MILESTONE],
        [_EXTRAS[-1], *_ENDS]),
    "event": Cue("Play it as your base rules say.", [], _BACK),
    "goal": Cue("Tap the Goal below.",
        [rules.GOAL_LIMIT, challenge.GOAL_LIMIT], _BACK, "goals"),
    "milestone": Cue("Who met it? Choose them below, and place the cubes.",
        [rules.MILESTONE], [*_BACK, *_ENDS[:1]], "works"),
}

_TOGETHER = _CUES | {
    "project": _CUES["project"]._replace(
        rules=[rules.PROJECT_PAY, rules.PROJECT_REFILL, challenge.COOP_PROJECT],
        responses=[Response("By my Hotel", "sp-hotel", "built"),
                 Response("On the Co-op board", "sp-pyramid", "pyramid"),
                 Response("Choose again", "back")]),
    "pyramid": Cue("Put {who}'s Project on the Co-op board below.",
        [challenge.SUPPORT, challenge.COLOUR, challenge.POINTS, challenge.COOP_WINDOW],
        _DONE, "pyramid"),
    "event": Cue("Tap the Event that is played.", [challenge.SHARED_EVENT, challenge.EVENT_ONCE],
        [*_BACK, Response("Draw or pay", "sp-token", "tokens")], "events"),
    "tokens": Cue("Draw an Event, or pay a cost in Events, below.",
        [challenge.CARD_TOKEN, challenge.COST_TOKENS], _BACK, "tokens"),
    "sled": Cue("Who sends a resource, and to whom?", [challenge.SLED], _BACK, "sleds"),
}
# fmt: on


def _opening(table: Resort) -> Cue:
    phase, given = phase_of(table), phase_rules(table)
    extras = [*_EXTRAS, *([Response("Send a Dog Sled", "sp-sled", "sled")] * bool(table.play.coop))]
    if phase == "main":
        ask = "It is {who}'s turn. Place one die. What does it do?"
        return Cue(ask, given, [*_MAIN, *extras, *_ENDS], moment=phase)
    if phase == "announcement":  # no Sled has been used before the first
        given = given if table.round > 1 else [base.PHASES, challenge.VICTORY]
    responses = [
        *(extras if table.play.coop else extras[-1:]),
        Response("Done", "check", command=next_phase),
    ]
    ask = f"Round {table.round}, {phase.capitalize()}. {GUIDE[phase][0]}"
    if first := (table.round, table.play.phase) == (1, 0):
        ask += " Then check the turn order below."
    return Cue(ask, given, responses, "round" if first or phase == "cleaning" else "", phase)


_SCORING = [rules.SCORE_TRACKS, rules.UNADVANCED, rules.SCORE_RANKS, rules.FULL_GRID]
_TESTS = [challenge.BLOCK, challenge.TEST_PROJECTS, challenge.TEST_WINDOWS, challenge.TEST_AVERAGE]
_SEASON_AIM = Aim(
    "Run the best Hotel. The most points win, and New Season adds two ways to score.",
    [rules.EIGHT_ROUNDS, rules.SCORE_TRACKS, rules.SCORE_RANKS],
)
_CHALLENGE_AIM = Aim(
    f"You win or lose together. After round {len(SEASONS)}, you must pass all three of these "
    "tests.",
    _TESTS[1:],
)
SEASON_SCRIPT = Script(_SEASON_AIM, _opening, _CUES, rounds=2, parting=_SCORING)
CHALLENGE_SCRIPT = Script(
    _CHALLENGE_AIM, _opening, _TOGETHER, rounds=2, parting=[*_TESTS, *_SCORING]
)
