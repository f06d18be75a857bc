// A mission's table: the die and the stores, the weather and the goal, and where the rest lies.

import { h } from "../shared/dom.js";
import { basisTag } from "../shared/rules.js";
import { amount, die, symbol, WORDS } from "./art.js";
import { hand } from "./cards.js";
import { rivals, squad } from "./companions.js";
import { map } from "./map.js";
import { pick, picked } from "./picking.js";
import { plan } from "./plan.js";
import { hasScene, scene } from "./scenes.js";
import { zoomButtons } from "./viewport.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Trip} from "./types.js"
 */

const PHASES = { preparation: "Preparation", camp: "Camp", activation: "Cell activation", end: "End phase", over: "Over" };
const STORES = /** @type {const} */ ([
  ["supplies", "expedition.move.supplies", "Your squad eats them every turn."],
  ["tools", "expedition.camp.cost", "They pay for Camps, and for some cards and choices."],
  ["gold", "expedition.campaign.prices", "Trade it in a Settlement, or bring it home."],
]);

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function stores(trip, ui) {
  const { me, ap, active, round } = trip;
  const mine = active === trip.seat;
  const roll = { name: `${ui.frame.names[active]} rolled ${trip.die}. ${ap} AP left`, rule: "expedition.turn.ap", class: `seat-${active}` };
  const luck = { name: `${me.luck} Luck`, rule: "expedition.turn.luck", move: ui.asksFor("stay", "end") && "reroll", class: "optional" };
  const points = h("span.ex-amount", h("b.st-pop", { key: `n ${ap}` }, ap), h("small", mine ? "AP" : ui.frame.names[active]));
  const rolls = `${round} ${active} ${trip.die} ${trip.phase === "preparation" ? trip.squads[active].luck : ""}`;
  // Luck spent on a check must not set this die tumbling.
  if (trip.phase === "preparation" || !ui.local.roll) ui.local.roll = rolls;
  return h(
    "div.ex-stores",
    ui.area(
      "die",
      "div.ex-chips",
      {},
      ui.piece("button.ex-chip", roll, die(trip.die, ui.local.roll), points),
      ui.piece("button.ex-chip", luck, amount("luck", me.luck, luck.move && ui.isLegal("reroll") ? "Luck: reroll" : "Luck")),
    ),
    ui.area(
      "resources",
      "div.ex-chips",
      {},
      STORES.map(([what, rule, about]) => ui.piece("button.ex-chip", { name: `${WORDS[what]}: ${me[what]}`, about, rule }, amount(what, me[what], WORDS[what]))),
    ),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function almanac({ weather, goal, round, phase, me, influences }, ui) {
  const sky = { name: `${weather.name}, stage ${weather.stage}`, about: `${weather.text}.`, basis: weather.basis, rule: "expedition.weather" };
  const found = `Found ${me.found} of ${goal.needed}`;
  const aim = { name: `${goal.name}. Turn ${round} of ${goal.turns}. ${found}`, about: goal.text, basis: goal.basis, rule: "expedition.mission.goal" };
  const clock = h("span", h("b", `Turn ${round}/${goal.turns}`), h("small", PHASES[phase]));
  return h(
    "div.ex-almanac",
    ui.area("weather", "div.ex-weather", {}, ui.piece("button", sky, symbol(weather.kind), h("span", h("b", weather.name), h("small", `Stage ${weather.stage}`)))),
    ui.area("goal", "div.ex-clock", {}, ui.piece("button", aim, clock)),
    zoomButtons(ui),
    influences.some(({ name }) => name === weather.name) && h("p.ex-outlook", weather.text),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function briefing({ goal, me, home }, ui) {
  const back = goal.home && me.found >= goal.needed ? ` Now get back to ${home}.` : "";
  const progress = h("p", symbol("flag"), h("b", ` True flags: ${me.found} of ${goal.needed}.${back}`));
  return ui.area("goal", "section.st-panel.ex-briefing", {}, h("h3", goal.name, " ", basisTag(goal.basis)), h("p", goal.text), progress);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function legend({ terrains, types, influences }, ui) {
  const grounds = Object.entries(terrains).map(([id, { name, ap, frost }]) =>
    ui.piece(
      "button.ex-key",
      { name: `${name}: ${ap} AP and ${frost} Frost to enter now`, rule: "expedition.move.reach", basis: ui.packBasis },
      h("span.ex-swatch", { class: id }, symbol(id)),
      h("span", name),
      h("span", amount("ap", ap), amount("frost", frost)),
    ),
  );
  const kinds = Object.entries(types).map(([id, { name }]) => ui.piece("button.ex-key", { name, rule: `expedition.cell.${id}` }, symbol(id), h("span", name)));
  const hidden = ui.piece("button.ex-key", { name: "Hidden", rule: "expedition.cell.hidden" }, h("span.ex-swatch.hills", symbol("fog")), h("span", "Hidden"));
  const lines = influences.map(({ name, text }) => h("li", h("b", name), ` ${text}`));
  return ui.area(
    "legend",
    "section.st-panel.ex-legend",
    {},
    h("h3", "The map ", basisTag("practice")),
    h("div.ex-keys", grounds, kinds, hidden),
    h("details", h("summary", `What affects your squad (${lines.length})`), h("ul", lines)),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function mission(trip, ui) {
  const covered = hasScene(trip, ui);
  const { task } = ui.frame;
  const layout = { covered, taught: task, "hand-first": task?.focus[0] === "hand", holding: picked(ui).startsWith("card") };
  return h(
    "div.ex-mission",
    { class: layout, onkeydown: (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && pick(ui, "")) },
    h("div.ex-middle", almanac(trip, ui), h("div.ex-stage", h("div.ex-under", { inert: covered }, map(trip, ui)), scene(trip, ui))),
    h("div.ex-right", stores(trip, ui), plan(trip, ui), hand(trip, ui), rivals(trip, ui), legend(trip, ui)),
    h("div.ex-left", squad(trip, ui), briefing(trip, ui), ui.log()),
  );
}
