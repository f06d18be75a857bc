// The Snowcrest table. Areas for a lesson's `focus`: village, tokens, hand, display, buildings,
// omens, middle (pool, forest and Guardians), achievements, rivals. Bids are made in `village`.

import { boardWidget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { achievements, display, middle } from "./commons.js";
import { buildings, hand, omens, tokens } from "./holdings.js";
import { choice, meditation, spirit } from "./moments.js";
import { rivals } from "./rivals.js";
import { restBar, village } from "./village.js";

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
    restBar(view.players[view.seat], ui),
    choice(view, ui),
  );
  return h(
    "div.sc",
    { class: `seat-${view.seat}` },
    h("div.sc-column", spirit(view, ui), meditation(view, ui), home, tokens(view, ui)),
    h("div.sc-column", hand(view, ui), display(view, ui), buildings(view, ui), omens(view, ui)),
    h("div.sc-column", middle(view, ui), rivals(view, ui), achievements(view, ui), ui.log()),
  );
}

export default boardWidget(draw);
