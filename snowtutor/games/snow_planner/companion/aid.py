"""Which rules go on the player aid, by heading."""

_PROJECT_DIE = "project-die-low project-die-three project-die-four project-die-high"
SEASON_AID = {
    "Projects": f"{_PROJECT_DIE} project-pay project-house project-refill",
    "Windows": "project-window window-colour own-window windows-count window-move",
    "Score Tracks": "track-advance track-end partner-benefit partner-repeat partner-stay "
    "promotion-22",
    "Public Works": "milestone milestone-tie no-rank bonus-tile bonus-tile-use",
    "Goals": "goal-token trigger goal-limit",
    "Snowman": "snowman snowman-main snowman-cleaning snowman-pass snowman-wait",
    "Scoring": "eight-rounds score-tracks unadvanced-track score-ranks full-grid ties",
}
CHALLENGE_AID = {
    "Your turn": "any-space free-actions dog-sled sled-reset",
    "Shared Events": "shared-event event-once card-token tokens-convert cost-tokens cost-discard "
    "cost-marked no-lasting-events goal-owner goal-limit",
    "Projects": _PROJECT_DIE,
    "The Co-op board": "coop-project pyramid-support pyramid-colour pyramid-cost pyramid-reward "
    "pyramid-points pyramid-whose-points",
    "Guests and ranks": "inspector inspector-penalty vip block",
    "Winning": "victory victory-projects victory-windows victory-average score-tracks",
}
