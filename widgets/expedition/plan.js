// The strip under the map: the turn's actions, or the price of whatever is picked.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { change, cost, symbol, warning, WORDS } from "./art.js";
import { cardPanels, picture } from "./cards.js";
import { cellFacts, forecast, isGrave } from "./map.js";
import { button, canAct, isActing, opens, panel, pick, picked, risk } from "./picking.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Cell, Forecast, Trip} from "./types.js"
 */

const NEWS = new Set([
  "stopped",
  "trap",
  "flag",
  "outcome",
  "effect",
  "injury",
  "found",
  "death",
  "drain",
  "weather",
  "scout",
]);

/**
 * Companions who fare alike share one figure.
 * @param {Trip} trip
 * @param {Forecast} price
 * @param {"spirit" | "frost"} what
 */
function tolls({ me }, { after }, what) {
  const changes = me.members.map((one) => after[one.id][what] - one[what]);
  const figures = changes.some(Boolean) ? [...new Set(changes)].filter(Boolean) : [0];
  return figures.map((by) => {
    const names = me.members.filter((_, n) => changes[n] === by).map(({ name }) => name);
    const whom = names.length > 1 && names.length === changes.length ? "all" : names.join(" and ");
    return change(what, by, `${WORDS[what]}, ${whom}`);
  });
}

/**
 * @param {Trip} trip
 * @param {Forecast} price
 */
function bill(trip, price) {
  return h(
    "p.ex-bill",
    change("ap", -price.ap, "AP"),
    tolls(trip, price, "spirit"),
    tolls(trip, price, "frost"),
    change("supplies", -price.supplies, "Supplies"),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Cell} cell
 */
function cellPanel(trip, ui, cell) {
  const { name } = cell;
  const here = name === trip.me.at;
  const open = picked(ui) === name;
  if (!open && !here && !ui.isLegal(`move ${name}`) && !ui.isLegal(`scout ${name}`)) return null;
  const price = forecast(trip, ui, name);
  const body = () => [
    h("p", h("b", here ? `Stay on ${name}` : name), " ", cellFacts(trip, cell)),
    price && bill(trip, price),
    price?.unknown
      ? h(
          "p.st-quiet",
          `By ${price.route?.slice(0, -1).join(", ")}. A hidden cell may stop you early.`,
        )
      : null,
    price?.wins && h("p.ex-cheer", icon("crown"), "Getting there wins the mission."),
    warning(price ? price.warning : risk(trip, ui, `scout ${name}`)),
  ];
  const go = `${here ? "Stay put" : `Go to ${name}`}${isGrave(price) ? " anyway" : ""}`;
  /** @type {[string, RuleId]} */
  const [move, rule] = here
    ? ["stay", "expedition.move.stay"]
    : [`move ${name}`, "expedition.move.reach"];
  const tone = open && { primary: price && !isGrave(price), grave: isGrave(price) };
  return panel(ui, name, body, [
    button(ui, { move, name: go, rule, class: tone }, open && go),
    (!here || ui.isLegal(`scout ${name}`)) &&
      button(
        ui,
        { move: `scout ${name}`, name: "Scout", rule: "expedition.scout" },
        open && [symbol("reveal"), "Scout", cost("ap", trip.costs.scout)],
      ),
  ]);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function actions(trip, ui) {
  const { me, phase, costs, camp } = trip;
  const grave = risk(trip, ui, "end");
  const acting = isActing(ui);
  /** @type {PieceProps} */
  const campProps = {
    name: "Camp",
    rule: "expedition.camp.cost",
    // With the hand hidden there is no preview to open, as cards change a Camp's price.
    ...(acting && (camp ? opens(ui, "camp", ["camp"]) : { move: "camp" })),
  };
  // A lesson has its own words for a Camp that comes too late.
  const refused = ui.frame.task &&
    acting &&
    !camp?.allowed && { move: "camp", onclick: () => pick(ui, "camp") };
  /** @type {PieceProps} */
  const stay = {
    name: "Stay put",
    rule: "expedition.move.stay",
    ...(acting && opens(ui, me.at, ["stay"])),
    "data-tab": null,
  };
  const buttons = h(
    "div.ex-buttons",
    button(ui, { ...campProps, ...refused }, symbol("camp"), "Camp"),
    button(
      ui,
      { move: "sort", name: "Sort gear", rule: "expedition.sort" },
      "Sort gear",
      cost("ap", costs.sort),
    ),
    phase === "end"
      ? button(
          ui,
          {
            move: "end",
            name: "End turn",
            rule: "expedition.turn.end",
            class: { primary: ui.isLegal("end") && !grave, grave },
          },
          "End turn",
        )
      : button(ui, stay, "Stay put"),
  );
  return [warning(grave), buttons];
}

/**
 * How the last choice turned out, which the next turn's roll would push off the top line.
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function recap({ seat }, { frame }) {
  const lines = frame.log.filter(
    (line) => line.fresh && NEWS.has(line.kind) && (line.seat ?? seat) === seat,
  );
  const told = lines
    .reverse()
    .map(({ kind, text }) => h(kind === "outcome" ? "i" : "span", `${text} `));
  return told.length > 0 && h("p.ex-recap", { key: lines[0].id }, told);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function plan(trip, ui) {
  const acting = canAct(ui) && isActing(ui);
  const open = acting && picked(ui) !== "" && picked(ui) !== "camp";
  const closer = { type: "button", "aria-label": "Put it down", onclick: () => pick(ui, "") };
  const { aiming } = trip;
  const told = !open && recap(trip, ui);
  const strip = h(
    "div.ex-plan",
    { class: { open, bare: !open && !told && !aiming }, "data-area": "plan" },
    told,
    aiming &&
      h(
        "p.ex-recap",
        { "data-subject": true },
        picture(aiming),
        h("b", ` ${aiming.name}. `),
        aiming.text,
      ),
    h(
      "div.ex-panels",
      { "aria-live": "polite" },
      acting && [trip.cells.map((cell) => cellPanel(trip, ui, cell)), cardPanels(trip, ui)],
    ),
    open && h("button.ex-close", closer, icon("close")),
  );
  return [
    strip,
    !aiming && trip.phase !== "over" && ui.area("actions", "div.ex-actions", {}, actions(trip, ui)),
  ];
}
