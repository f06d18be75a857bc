"""Which rules go on each ruleset's one-page player aid. The words are the rules' own."""

from ..engine import Rule
from ..games import find_ruleset

_SNOWCREST = {
    "Your turn": "turn.one turn.activate turn.add add.replace add.face-down action.side "
    "basic.starters",
    "Resting": "rest.forced rest.gain rest.turn-up",
    "Paying": "pay.gold pay.village pay.hand pay.building pay.starter pay.no-stockpile "
    "building.refresh",
    "Forest and Guardians": "forest.curse basic.forest curse.omen curse.rivals curse.reward "
    "forest.refill veneration.guardian basic.veneration veneration.anti-curse",
    "Meditation": "meditation.bid meditation.outbid meditation.unbeaten meditation.beaten "
    "meditation.undo meditation.outbidders-pay",
    "Omens": "omen.gain omen.black omen.cleanse omen.permanent",
    "Scoring": "achievement.claim end.trigger score.total score.buildings score.leftovers "
    "score.majority score.tie",
}
_PROJECT_DIE = "project-die-low project-die-three project-die-four project-die-high"
_NEW_SEASON = {
    "Projects": f"{_PROJECT_DIE} project-pay project-house project-refill",
    "Windows": "project-window window-colour own-window windows-count window-move",
    "Score Tracks": "track-advance track-end partner-benefit partner-repeat partner-stay "
    "promotion-22",
    "Public Works": "milestone milestone-tie no-rank bonus-tile bonus-tile-use",
    "Goals": "goal-token trigger goal-limit",
    "Snowman": "snowman snowman-main snowman-cleaning snowman-pass snowman-wait",
    "Scoring": "eight-rounds score-tracks unadvanced-track score-ranks full-grid ties",
}
_NEW_CHALLENGE = {
    "Your turn": "any-space free-actions dog-sled sled-reset",
    "Shared Events": "shared-event event-once card-token tokens-convert cost-tokens cost-discard "
    "cost-marked no-lasting-events goal-owner goal-limit",
    "Projects": _PROJECT_DIE,
    "The Co-op board": "coop-project pyramid-support pyramid-colour pyramid-cost pyramid-reward "
    "pyramid-points pyramid-whose-points",
    "Guests and ranks": "inspector inspector-penalty vip block",
    "Winning": "victory victory-projects victory-windows victory-average score-tracks",
}
_EXPEDITION = {
    "Your turn": "turn.phases turn.draw turn.ap turn.luck turn.end",
    "Before any AP": "preliminary camp.cost camp.rest camp.cards camp.heal camp.ends-turn dispose "
    "dispose.never dispose.junk",
    "Actions": "lead scout sort cards.activate cards.passive",
    "Moving": "move.reach move.spirit move.frost move.supplies move.stay",
    "Cells": "cell.hidden cell.visited cell.danger cell.obstacle cell.trap cell.settlement "
    "cell.source",
    "Your squad": "companion.death companion.frost-drain companion.injury fail.supplies "
    "fail.run-out fail.squad mission.end",
}
AIDS = {
    "snowcrest": _SNOWCREST,
    "snowcrest-basic": _SNOWCREST,
    "new-season": _NEW_SEASON,
    "new-challenge": _NEW_CHALLENGE,
    "expedition": _EXPEDITION,
}


def player_aid(ruleset_id: str) -> dict[str, list[Rule]]:
    """By heading. A rule that the ruleset leaves out is left off."""
    ruleset = find_ruleset(ruleset_id)
    # An expansion's rules come last, so they take the place of the base's of the same name.
    rules = {rule.id.partition(".")[2]: rule for rule in ruleset.rules}
    return {
        heading: [rules[name] for name in names.split() if name in rules]
        for heading, names in AIDS[ruleset.id].items()
    }
