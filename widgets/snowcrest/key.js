// What Snowcrest's icons and marks mean.

import { h } from "../shared/dom.js";
import { keyOf } from "../shared/key.js";
import { amount, cost, gain, symbol } from "./art.js";
import { titled, TOKENS } from "./holdings.js";

/** @import {Entry} from "../shared/key.js" */

/** @type {(what: string, name: string, meaning?: string) => Entry} */
const entry = (what, name, meaning) => [symbol(what), name, meaning];

/** @param {import("./types.js").View} view */
export const key = ({ building_pays }) =>
  keyOf("sc", {
    "On a villager": [
      [
        cost({ n: 2, what: "barley" }),
        "You pay this.",
        "At the top left, it is the cost to Add the card.",
      ],
      [gain({ n: 2, what: "bell" }), "You gain this."],
      [["/", symbol("building")], "For each", "one of these that you have."],
      [
        h("span.sc-corner", amount({ n: 1, what: "bowl" })),
        "The corner.",
        "You can pay with it, and a Rest collects those that show.",
      ],
      entry("star", "A starter.", "Its corner is on its back."),
      entry("ward", "Anti-curse.", "It can ward off a curse."),
    ],
    Resources: [
      ...Object.entries(TOKENS).map(([what, [name, use]]) => entry(what, `${name}.`, use)),
      entry("resource", "Any resource."),
      entry("scroll", "Scrolls.", "They are your points."),
    ],
    Actions: [
      entry("draw", "Draw a card."),
      entry("refresh", "Refresh a used building."),
      entry("building", "Any building."),
      ...Object.entries(building_pays).map(([kind, pays]) =>
        entry(kind, `${titled(kind)}.`, `Flip it to pay 1 ${pays}.`),
      ),
      entry("venerate", "Veneration.", "Face a Guardian."),
      entry("meditate", "Meditation.", "Bid bells for Scrolls."),
      entry("omen", "An Omen."),
      entry("opponents omen", "An Omen for each rival."),
      entry("cleanse", "Cleanse an Omen."),
      entry("black", "A black Omen."),
      entry("rest", "Rest."),
    ],
    "On the table": [
      entry("hand card", "A card in the hand."),
      entry("village card", "A card in the village."),
      entry("face-down card", "A face-down card."),
      entry("common villager", "A common villager,", "from the display."),
      entry("forest", "A forest card."),
      entry("guardian", "A Guardian."),
      entry("medal", "An achievement."),
      [h("span.sc-points", 2), "Points", "at the end, for a building in that slot."],
    ],
  });
