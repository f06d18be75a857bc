// The table of New Season and New Challenge. Areas for a lesson's `focus`: round, dice (with the
// stock, Dog Sled and Snowman), choice (drafts and offers), areas (where dice go), projects (the
// display and its die spaces), station, rooms, windows (the grid and Project backs), hand (with
// the Talent and Bonus tiles), shared, goals, tracks, promotion, works, pyramid, victory, rivals.

import { boardWidget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { panels } from "../shared/panels.js";
import { myDecision } from "./cards.js";
import { pyramid, victory } from "./coop.js";
import { goals, hand, sharedEvents } from "./events.js";
import { ownHotel, rivals } from "./hotel.js";
import { inHand, offers } from "./offers.js";
import { actionAreas, projects, station } from "./slope.js";
import { promotion, publicWorks, scoreTracks } from "./town.js";
import { round, tray } from "./tray.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {View} from "./types.js"
 */

/** @type {Record<string, string>} the panel on which each kind of decision is made */
const DECIDED_ON = {
  refresh: "slope",
  project: "slope",
  guest: "station",
  payment: "hotel",
  "window-colour": "hotel",
  window: "hotel",
  "window-move": "hotel",
  discard: "cards",
  "discard-shared": "cards",
  "draft-events": "cards",
  free: "cards",
  turn: "slope",
  vip: "town",
  track: "town",
  site: "coop",
};

/**
 * @param {View} view
 * @param {Pieces} ui
 */
function need(view, ui) {
  const kind = ui.frame.moves.length ? myDecision(view) : "";
  const { dice } = view.hotels[view.seat];
  const lifted = ui.held("die");
  // These can be answered on several panels, so a lesson's focus leads until a die is picked up.
  const open = ["turn", "free"].includes(kind) && !lifted && ui.frame.task?.focus.length;
  // A question decides nothing, and a free action may be no card at all.
  const elsewhere = ui.frame.task?.choices || (kind === "free" && !ui.asksFor("play", "tile"));
  return {
    usual: "slope",
    deciding: open || elsewhere ? null : DECIDED_ON[kind],
    moment: [kind, view.seat, view.round, lifted, dice.map(({ space }) => space)].join(),
  };
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
function draw(view, ui) {
  ui.anyTime = Boolean(view.shared);
  const slope = [actionAreas(view, ui), projects(view, ui)];
  const columns = [
    [
      { name: "slope", title: "Slope", symbol: "sp-slope", body: slope },
      { name: "station", title: "Station", symbol: "sp-station", body: station(view, ui) },
      { name: "town", body: h("div.sp-news", ui.log()) },
    ],
    [
      { name: "hotel", title: "Hotels", symbol: "sp-hotel", body: ownHotel(view, ui) },
      { name: "cards", title: "Cards", symbol: "sp-event", body: [sharedEvents(view, ui), hand(view, ui), goals(view, ui)] },
    ],
    [
      { name: "coop", title: "Co-op", symbol: "sp-pyramid", body: [inHand(view, ui), pyramid(view, ui)] },
      { name: "town", title: "Tracks", symbol: "sp-works", body: [scoreTracks(view, ui), publicWorks(view, ui), promotion(view, ui)] },
    ],
  ];
  const focus = ui.frame.task?.focus ?? [];
  const later = ["round", "victory", "dice"].filter((area) => focus.length && !focus.includes(area) && (area !== "dice" || ui.frame.task?.choices));
  return h(
    "div.sp",
    { class: [`seat-${view.seat}`, ...later.map((area) => `${area}-later`)], "data-deciding": myDecision(view) },
    h("div.sp-head", round(view, ui), victory(view, ui), tray(view, ui)),
    offers(view, ui),
    panels(ui, columns, need(view, ui), [{ name: "hotel", body: rivals(view, ui) }]),
  );
}

export default boardWidget(draw);
