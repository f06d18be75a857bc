"""Each game's part of the table, by the game's id."""

from . import expedition, snow_planner, snowcrest

KITS = {
    "snowcrest": snowcrest.KIT,
    "new-season": snow_planner.SEASON_KIT,
    "new-challenge": snow_planner.CHALLENGE_KIT,
    "expedition": expedition.KIT,
}
