"""Which rules go on the player aid, by heading."""

AID = {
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
