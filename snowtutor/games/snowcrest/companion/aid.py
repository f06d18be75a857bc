"""Which rules go on the player aid, by heading."""

AID = {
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
