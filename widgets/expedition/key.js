// What Expedition's icons and map marks mean.

import { h } from "../shared/dom.js";
import { keyOf } from "../shared/key.js";
import { change, cost, symbol } from "./art.js";
import { KINDS } from "./cards.js";
import { pin, tag } from "./map.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Entry} from "../shared/key.js"
 */

/** @type {(what: string, name: string, meaning?: string) => Entry} */
const entry = (what, name, meaning) => [symbol(what), name, meaning];

/** @type {(mark: Child) => Child} a mark as the map draws it */
const onMap = (mark) => h("svg.ex-mark", { viewBox: "-20 -27 52 40" }, mark);

/** @type {(kind: string) => Child} */
const trail = (kind) =>
  onMap(h("g.ex-travellers", h(`polyline.${kind}`, { points: "-14,4 6,-14 28,-4" })));

/**
 * @param {import("./types.js").Mission} mission
 * @returns {Record<string, Entry[]>}
 */
const ofMap = ({ terrains, types }) => ({
  "The map": [
    [onMap(h("g.ex-travellers", pin(null, {}))), "Your squad."],
    [onMap(h("g.ex-travellers", pin("Bl", { class: "seat-1" }))), "A rival's squad."],
    [onMap(tag(3, false)), "The AP", "that it costs to get there."],
    [onMap(tag(3, true)), "Deadly.", "Someone would die, or the mission would end."],
    [trail("ex-path"), "The way that a squad came."],
    [trail("ex-route"), "The route that you picked."],
    entry("flag", "A flag.", "The goal may be here."),
    entry("home", "The start."),
    entry("trap", "A Trap,", "ringed in its owner's colour."),
    ...Object.entries(terrains).map(
      ([id, { name, ap, frost }]) =>
        /** @type {Entry} */ ([
          h("span.ex-swatch", { class: id }, symbol(id)),
          `${name}:`,
          `${ap} AP and ${frost} Frost to enter now.`,
        ]),
    ),
  ],
  "What a cell holds": [
    [h("span.ex-swatch.hills", symbol("fog")), "Hidden.", "Scout it or enter it to see."],
    ...Object.entries(types).map(([id, { name }]) => entry(id, `${name}.`)),
    [h("span.ex-type.used", symbol("normal")), "Faded:", "it has been visited."],
  ],
});

/** @param {import("./types.js").View} view */
export const key = ({ mission, seat }) =>
  keyOf(`ex seat-${seat}`, {
    ...(mission && ofMap(mission)),
    Amounts: [
      [cost("ap", 2), "You pay this,", "or suffer it."],
      [change("spirit", 2), "You gain this."],
      entry("ap", "AP,", "action points. You roll for them each turn."),
      entry("spirit", "Spirit.", "A companion dies without it."),
      entry("frost", "Frost.", "Less is better."),
      entry("supplies", "Supplies.", "Your squad eats them."),
      entry("tools", "Tools."),
      entry("luck", "Luck.", "It rerolls a die."),
      entry("gold", "Gold."),
      entry("reputation", "Reputation."),
    ],
    "Cards and actions": [
      ...Object.entries(KINDS).map(([kind, name]) => entry(kind, `${name}.`)),
      [h("span.ex-once", "1×"), "Single-use."],
      entry("card", "Cards,", "or draw some."),
      entry("reveal", "Scout,", "or reveal cells."),
      entry("move", "Move."),
      entry("heal", "Heal an Injury."),
      entry("camp", "Make Camp."),
      entry("fire", "You are in Camp."),
    ],
    Weather: [
      entry("fair", "Fair."),
      entry("snowstorm", "Snowstorm."),
      entry("freezing-rain", "Freezing rain."),
      entry("thaw", "Thaw."),
      entry("mosquitoes", "Mosquitoes."),
    ],
    "The crew and the city": [
      entry("companion", "A companion."),
      entry("guide", "Guide."),
      entry("hunter", "Hunter."),
      entry("medic", "Medic."),
      entry("miner", "Miner."),
      ["▲ ▼", "A good trait,", "and a bad one."],
      entry("win", "Missions won."),
      entry("shop", "The card shop."),
      entry("school", "The School."),
      entry("recruit", "Recruits."),
    ],
  });
