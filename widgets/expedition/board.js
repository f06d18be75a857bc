// The Expedition table. Areas for a lesson's `focus`:
// - a mission: map, weather, goal, die (with AP and Luck), resources, actions, camp, event (and
//   trades), squad, hand, legend, rivals;
// - the lobby: missions, limits, squad, deck, resources;
// - the city: report, purse, roster, shop, school, recruits.

import { boardWidget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { city } from "./city.js";
import { key } from "./key.js";
import { lobby } from "./lobby.js";
import { mission } from "./mission.js";
import { boardId } from "./picking.js";

/**
 * @param {import("./types.js").View} view
 * @param {import("../shared/pieces.js").Pieces} ui
 */
function draw(view, ui) {
  const { seat, goal, campaign } = view;
  ui.screen = view.lobby ? "lobby" : view.city ? "city" : "mission";
  return h(
    "div.ex",
    { id: boardId(ui), class: [`seat-${seat}`, { scripted: ui.frame.task?.script }] },
    view.lobby && lobby(view, view.lobby, ui),
    view.mission &&
      mission(
        {
          ...view.mission,
          seat,
          goal,
          me: /** @type {import("./types.js").OwnSquad} */ (view.mission.squads[seat]),
        },
        ui,
      ),
    view.city && campaign && city(campaign, view.city, ui),
  );
}

export default boardWidget(draw, key);
