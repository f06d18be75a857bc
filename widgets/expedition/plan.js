// The strip under the map: the turn's actions, or the price of whatever is picked.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { amount, signed, symbol, warning } from "./art.js";
import { cardPanels, picture } from "./cards.js";
import { cellFacts, forecast, isGrave } from "./map.js";
import { button, canAct, opens, panel, pick, picked } from "./picking.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Cell, Forecast, Trip} from "./types.js"
 */

const NEWS = new Set(["stopped", "trap", "flag", "outcome", "effect", "injury", "found", "death", "drain", "weather", "scout"]);

/**
 * @param {Trip} trip
 * @param {Forecast} price
 */
function bill({ me }, price) {
  const lead = me.members.find(({ id }) => id === me.lead);
  return h(
    "p.ex-bill",
    amount("ap", signed(-price.ap), "AP"),
    amount("spirit", signed(-price.spirit), `Spirit, ${lead?.name}`),
    amount("frost", signed(price.frost), "Frost, all"),
    amount("supplies", signed(-price.supplies), "Supplies"),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Cell} cell
 */
function cellPanel(trip, ui, cell) {
  const { name } = cell;
  const price = forecast(trip, ui, name);
  const here = name === trip.me.at;
  const body = () => [
    h("p", h("b", here ? `Stay on ${name}` : name), " ", cellFacts(trip, cell)),
    price && bill(trip, price),
    price?.unknown ? h("p.st-quiet", `By ${price.route?.slice(0, -1).join(", ")}. A hidden cell may stop you early.`) : null,
    price?.wins && h("p.ex-cheer", icon("crown"), "Getting there wins the mission."),
    price && warning(price.warning),
  ];
  const go = `${here ? "Stay put" : `Go to ${name}`}${isGrave(price) ? " anyway" : ""}`;
  const [move, rule] = here ? ["stay", "expedition.move.stay"] : [`move ${name}`, "expedition.move.reach"];
  const open = picked(ui) === name;
  const tone = open && { primary: price && !isGrave(price), grave: isGrave(price) };
  return panel(ui, name, body, [
    button(ui, { move, name: go, rule, class: tone }, open && go),
    (!here || ui.isLegal(`scout ${name}`)) &&
      button(ui, { move: `scout ${name}`, name: "Scout", rule: "expedition.scout" }, open && [symbol("reveal"), "Scout", amount("ap", trip.costs.scout)]),
  ]);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function actions({ me, phase, costs, camp }, ui) {
  const acting = ui.asksFor("stay", "end");
  const campProps = { name: "Camp", rule: "expedition.camp.cost", ...(acting && opens(ui, "camp", ["camp"])) };
  // A lesson has its own words for a Camp that comes too late.
  const refused = ui.frame.task && acting && !camp?.allowed && { move: "camp", onclick: () => pick(ui, "camp") };
  const stay = { name: "Stay put", rule: "expedition.move.stay", ...(acting && opens(ui, me.at, ["stay"])), "data-tab": null };
  return h(
    "div.ex-buttons",
    button(ui, { ...campProps, ...refused }, symbol("camp"), "Camp"),
    button(ui, { move: "sort", name: "Sort gear", rule: "expedition.sort" }, "Sort gear", amount("ap", costs.sort)),
    phase === "end"
      ? button(ui, { move: "end", name: "End turn", rule: "expedition.turn.end", class: { primary: ui.isLegal("end") } }, "End turn")
      : button(ui, stay, "Stay put"),
  );
}

/**
 * How the last choice turned out, which the next turn's roll would push off the top line.
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function recap({ seat }, { frame }) {
  const lines = frame.log.filter((line) => line.fresh && NEWS.has(line.kind) && (line.seat ?? seat) === seat);
  const told = lines.reverse().map(({ kind, text }) => h(kind === "outcome" ? "i" : "span", `${text} `));
  return told.length > 0 && h("p.ex-recap", { key: lines[0].id }, told);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function plan(trip, ui) {
  const acting = canAct(ui) && ui.asksFor("stay", "end");
  const open = acting && picked(ui) !== "" && picked(ui) !== "camp";
  const closer = { type: "button", "aria-label": "Put it down", onclick: () => pick(ui, "") };
  const { aiming } = trip;
  const strip = h(
    "div.ex-plan",
    { class: { open } },
    !open && recap(trip, ui),
    aiming && h("p.ex-recap", picture(aiming), h("b", ` ${aiming.name}. `), aiming.text),
    h(
      "div.ex-panels",
      { "aria-live": "polite" },
      acting && [trip.cells.map((cell) => cellPanel(trip, ui, cell)), cardPanels(trip, ui)],
    ),
    open && h("button.ex-close", closer, icon("close")),
  );
  return [strip, !aiming && trip.phase !== "over" && ui.area("actions", "div.ex-actions", {}, actions(trip, ui))];
}
