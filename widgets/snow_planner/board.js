// The table of New Season and New Challenge. Areas for a lesson's `focus`: round, dice (with the
// stock, Dog Sled and Snowman), choice (drafts and offers), areas (where dice go), projects (the
// display and its die spaces), station, rooms, windows (the grid and Project backs), hand (with
// the Talent and Bonus tiles), shared, goals, tracks, promotion, works, pyramid, victory, rivals.

import { boardWidget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { panels } from "../shared/panels.js";
import { myDecision } from "./cards.js";
import { pyramid, victory } from "./coop.js";
import { dieTable } from "./die-table.js";
import { goals, hand, sharedEvents } from "./events.js";
import { ownHotel, rivals } from "./hotel.js";
import { key } from "./key.js";
import { inHand, offers } from "./offers.js";
import { actionAreas, projects, station } from "./slope.js";
import { promotion, publicWorks, scoreTracks } from "./town.js";
import { round, tray } from "./tray.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Panel} from "../shared/panels.js"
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
  // Until the screen turns to a teammate, the panel of the last move stays in front.
  const lingering = view.shared && ui.frame.waiting && !ui.frame.task;
  return {
    usual: (lingering && ui.local.selectedTab) || "slope",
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
  /** @type {(name: string, title: string, symbol: string) => (id: string, body: Child) => Panel} */
  const tab = (name, title, symbol) => (id, body) => ({ name, title, symbol, id, body });
  const cards = tab("cards", "Cards", "sp-event");
  const town = tab("town", "Tracks", "sp-track-step");
  const slope = tab("slope", "Slope", "sp-slope");
  const hotel = tab("hotel", "Hotel", "sp-hotel");
  const [rooms, windows] = ownHotel(view, ui);
  const shared = sharedEvents(view, ui);
  const works = town("works", publicWorks(view, ui));
  const race = town("promotion", promotion(view, ui));
  const aims = cards("goals", goals(view, ui));
  const log = tab("rivals", "More", "list")("log", ui.log());
  const full = view.hotels.length > 3;
  // The Co-op board fills half of a column, so the others share out what would lie there.
  const columns = [
    [
      slope("areas", actionAreas(view, ui)),
      slope("projects", [dieTable(view, ui), projects(view, ui)]),
      race,
      shared ? works : log,
    ],
    [
      tab("station", "Station", "sp-station")("station", station(view, ui)),
      town("tracks", scoreTracks(view, ui)),
      shared ? aims : works,
    ],
    [
      hotel("rooms", rooms),
      hotel("windows", windows),
      ...rivals(view, ui),
      ...(shared && !full ? [log] : []),
    ],
    [
      tab("coop", "Co-op", "sp-pyramid")("pyramid", [inHand(view, ui), pyramid(view, ui)]),
      cards("shared", shared),
      cards("hand", hand(view, ui)),
      ...(shared ? (full ? [log] : []) : [aims]),
    ],
  ];
  const table = panels(ui, columns, need(view, ui));
  const focus = ui.frame.task?.focus ?? [];
  const later = ["round", "dice"].filter(
    (area) => focus.length && !focus.includes(area) && (area !== "dice" || ui.frame.task?.choices),
  );
  return h(
    "div.sp",
    {
      class: [
        { "sp-desk": !ui.frame.part },
        ...later.map((area) => `${area}-later`),
        { "victory-first": focus.includes("victory"), "on-coop": ui.local.selectedTab === "coop" },
      ],
      "data-deciding": myDecision(view),
    },
    h("div.sp-head", round(view, ui), victory(view, ui), tray(view, ui)),
    offers(view, ui),
    table,
  );
}

export default boardWidget(draw, key);
