"""The score of a mission, or of a campaign."""

from snowtutor.engine import Result, ScoreLine

from . import rules
from .state import Expedition, Squad
from .words import count

_VERDICTS = {
    "starved": "The Supplies ran out.",
    "lost": "Nobody came back.",
    "late": "Time ran out.",
}


def _lines(squad: Squad) -> list[ScoreLine]:
    return [
        ScoreLine("Goal met", 20 * (squad.fate == "won"), rules.MISSION_END),
        ScoreLine("True flags", 3 * squad.flags, rules.SCORE),
        ScoreLine("Companions alive", 2 * len(squad.members), rules.SCORE),
        ScoreLine("Gold", squad.gold, rules.SCORE),
    ]


def result(state: Expedition) -> Result:
    lines: list[list[ScoreLine]]
    if campaign := state.campaign:
        lines = [
            [
                ScoreLine("Missions won", 5 * campaign.wins, rules.RETIRE),
                ScoreLine("Reputation", campaign.reputation, rules.RETIRE),
                ScoreLine("Gold", campaign.gold, rules.RETIRE),
            ]
        ]
        winners = [0] if campaign.wins else []
        verdict = f"You won {campaign.wins} of {count(campaign.missions, 'mission')}."
    else:
        lines = [_lines(squad) for squad in state.squads] or [[] for _ in state.loadouts]
        winners = [squad.seat for squad in state.squads if squad.fate == "won"]
        if len(state.squads) == 1:
            verdict = _VERDICTS.get(state.squads[0].fate, "")
        else:
            verdict = "The first squad to meet the goal wins." if winners else "Every squad failed."
    return Result([sum(line.points for line in own) for own in lines], winners, lines, verdict)
