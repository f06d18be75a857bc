// The Snowcrest table. Areas for a lesson's `focus`: village, tokens, hand, display, buildings,
// omens, middle (pool, forest and Guardians), achievements, rivals. Bids are made in `village`.

import { boardWidget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { panels } from "../shared/panels.js";
import { achievements, display, middle } from "./commons.js";
import { buildings, hand, omens, tokens } from "./holdings.js";
import { key } from "./key.js";
import { choice, meditation, spirit } from "./moments.js";
import { rivals } from "./rivals.js";
import { heldCard, restBar, village } from "./village.js";

/**
 * @param {import("./types.js").View} view
 * @param {import("../shared/pieces.js").Pieces} ui
 */
function draw(view, ui) {
  const home = ui.area(
    "village",
    "section.sc-village",
    { "aria-label": "Your village", "data-fly": "village" },
    village(view, ui),
    heldCard(view, ui) ?? restBar(view.players[view.seat], ui),
    choice(view, ui),
  );
  const yard = [buildings(view, ui), omens(view, ui)];
  const columns = [
    [
      { name: "hand", title: "Hand", symbol: "sc-hand-card", body: hand(view, ui) },
      { name: "display", title: "Display", symbol: "sc-common-villager", body: display(view, ui) },
      { name: "yard", title: "Yard", symbol: "sc-building", body: yard },
      { name: "awards", title: "Awards", symbol: "sc-medal", body: achievements(view, ui) },
    ],
    [
      { name: "rivals", title: "Rivals", symbol: "person", body: rivals(view, ui) },
      { name: "log", title: "Log", symbol: "list", body: ui.log() },
    ],
  ];
  const kind = view.pending?.kind;
  const need = {
    usual: "hand",
    seek: kind === "discard" || kind === "pay" || kind === "setup",
    moment: [kind, view.seat, view.round].join(),
  };
  return h(
    "div.sc",
    { class: `seat-${view.seat}` },
    h(
      "div.sc-home",
      spirit(view, ui),
      meditation(view, ui),
      tokens(view, ui),
      h("div.sc-square", home, middle(view, ui)),
    ),
    h("div.sc-around", panels(ui, columns, need)),
  );
}

export default boardWidget(draw, key);
