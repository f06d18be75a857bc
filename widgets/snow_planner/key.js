// What Snow Planner's icons and marks mean.

import { h } from "../shared/dom.js";
import { keyOf } from "../shared/key.js";
import { areaSymbol, capital, costs, cube, gains, symbol } from "./art.js";

/** @import {Entry} from "../shared/key.js" */

const COLOURS = ["blue", "orange", "green"];

/** @type {(what: string, name: string, meaning?: string) => Entry} */
const entry = (what, name, meaning) => [symbol(what), name, meaning];

/** @type {(what: string, name: string) => Entry[]} */
const inColours = (what, name) =>
  COLOURS.map((colour) => entry(`${colour}-${what}`, `${capital(colour)} ${name}.`));

/** @param {import("./types.js").View} view */
export const key = (view) =>
  keyOf("sp", {
    "On a card": [
      [costs([["bread", 2]]), "You pay this."],
      [gains([["point", 2]]), "You gain this."],
      [["/", symbol("guest")], "For each", "one of these that you have."],
      ["∞", "Permanent.", "It stays in play."],
      ["→∥", "End-game.", "It counts at the end."],
    ],
    "What you collect": [
      entry("point", "Points."),
      entry("snow", "Snow."),
      entry("bread", "Bread."),
      entry("ticket", "A Ticket.", "It trains a die."),
      entry("promotion", "Promotion."),
      entry("event", "An Event."),
      entry("project", "A Project,", "and the area where you take one."),
      entry("track-step", "A step on a Score Track."),
      entry("tile", "A Bonus tile."),
      entry("pip", "The pips on a die."),
    ],
    "Windows and Houses": [
      entry("window", "A Window of any colour."),
      ...inColours("window", "Window"),
      entry("hotel-window", "A Window in your Hotel,", "not on a Project."),
      entry("window-move", "Move a Window."),
      entry("house-icon", "A House icon of any colour."),
      ...inColours("house", "House icon"),
    ],
    People: [
      entry("guest", "A Guest of any colour."),
      ...inColours("guest", "Guest"),
      entry("partner", "A Partner,", "who is a purple Guest."),
      entry("vip", "A VIP."),
      entry("inspector", "An Inspector."),
    ],
    "Where dice go": [
      ...view.areas
        .filter(({ id }) => id !== "project")
        .map(({ id, name, text }) => /** @type {Entry} */ ([areaSymbol(id), `${name}.`, text])),
      [h("b", "−1"), "A space's number", "is added to your die."],
    ],
    "On the table": [
      entry("slope", "The slope,", "with every place for a die."),
      entry("hotel", "Your Hotel."),
      [cube(view, view.seat), "A cube,", "with its Hotel's initial."],
      [h("span.sp-place.leaving", 1), "This Guest leaves", "the Station in Cleaning."],
      entry("works", "Public Works."),
      entry("goal", "A Goal."),
      entry("snowman", "The Snowman."),
      ...(view.pyramid
        ? [
            entry("pyramid", "The Co-op board."),
            entry("token", "A Card token."),
            entry("sled", "A Dog Sled."),
          ]
        : []),
    ],
  });
