// A mission's table: the die and the stores, the weather and the goal, and where the rest lies.

import { h } from "../shared/dom.js";
import { panels } from "../shared/panels.js";
import { basisTag } from "../shared/rules.js";
import { amount, die, symbol, WORDS } from "./art.js";
import { hand } from "./cards.js";
import { rivals, squad } from "./companions.js";
import { cellRule, map } from "./map.js";
import { isActing, pick, picked } from "./picking.js";
import { plan } from "./plan.js";
import { hasScene, scene } from "./scenes.js";
import { zoomButtons } from "./viewport.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Trip} from "./types.js"
 */

const PHASES = {
  preparation: "Preparation",
  camp: "Camp",
  activation: "Cell activation",
  end: "End phase",
  over: "Over",
};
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
  /** @type {PieceProps} */
  const roll = {
    name: `${ui.frame.names[active]} rolled ${trip.die}. ${ap} AP left`,
    rule: "expedition.turn.ap",
    class: `seat-${active}`,
  };
  /** @type {PieceProps} */
  const luck = {
    name: `${me.luck} Luck`,
    rule: "expedition.turn.luck",
    move: (isActing(ui) || (!trip.event && ui.isLegal("reroll"))) && "reroll",
    class: "optional",
  };
  const points = amount("ap", ap, mine ? "AP" : ui.frame.names[active]);
  const rolls = `${round} ${active} ${trip.die} ${trip.phase === "preparation" ? trip.squads[active].luck : ""}`;
  // Luck spent on a check must not set this die tumbling.
  if (trip.phase === "preparation" || !ui.local.roll) ui.local.roll = rolls;
  return h(
    "div.ex-stores",
    { class: { "st-pinned": !hasScene(trip, ui) } },
    ui.area(
      "die",
      "div.ex-chips",
      {},
      ui.piece("button.ex-chip", roll, die(trip.die, ui.local.roll), points),
      ui.piece(
        "button.ex-chip",
        luck,
        amount("luck", me.luck, luck.move && ui.isLegal("reroll") ? "Luck: reroll" : "Luck"),
      ),
    ),
    ui.area(
      "resources",
      "div.ex-chips",
      {},
      STORES.map(([what, rule, about]) =>
        ui.piece(
          "button.ex-chip",
          { name: `${WORDS[what]}: ${me[what]}`, about, rule },
          amount(what, me[what], WORDS[what]),
        ),
      ),
    ),
  );
}

/** @param {Trip} trip */
const weatherTells = ({ influences }) =>
  influences.some(({ rule }) => rule === "expedition.weather");

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function almanac(trip, ui) {
  const { weather, goal, round, phase, me } = trip;
  /** @type {PieceProps} */
  const sky = {
    name: `${weather.name}, stage ${weather.stage}`,
    about: `${weather.text}.`,
    basis: weather.basis,
    rule: "expedition.weather",
  };
  const found = `Found ${me.found} of ${goal.needed}`;
  /** @type {PieceProps} */
  const aim = {
    name: `${goal.name}. Turn ${round} of ${goal.turns}. ${found}`,
    about: goal.text,
    basis: goal.basis,
    rule: "expedition.mission.goal",
  };
  const clock = h("span", h("b", `Turn ${round}/${goal.turns}`), h("small", PHASES[phase]));
  return h(
    "div.ex-almanac",
    ui.area(
      "weather",
      "div.ex-weather",
      {},
      ui.piece(
        "button",
        sky,
        symbol(weather.kind),
        h("span", h("b", weather.name), h("small", `Stage ${weather.stage}`)),
      ),
    ),
    ui.area("goal", "div.ex-clock", {}, ui.piece("button", aim, clock)),
    zoomButtons(ui),
    weatherTells(trip) && h("p.ex-outlook", weather.text),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function briefing({ goal, me, home }, ui) {
  const back = goal.home && me.found >= goal.needed ? ` Now get back to ${home}.` : "";
  const progress = h(
    "p",
    symbol("flag"),
    h("b", ` True flags: ${me.found} of ${goal.needed}.${back}`),
  );
  return ui.area(
    "goal",
    "section.st-panel.ex-briefing",
    {},
    h("h3", goal.name, " ", basisTag(goal.basis)),
    h("p", goal.text),
    progress,
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function legend({ terrains, types, influences }, ui) {
  const grounds = Object.entries(terrains).map(([id, { name, ap, frost }]) =>
    ui.piece(
      "button.ex-key",
      {
        name: `${name}: ${ap} AP and ${frost} Frost to enter now`,
        rule: "expedition.move.reach",
        basis: ui.packBasis,
      },
      h("span.ex-swatch", { class: id }, symbol(id)),
      h("span", name),
      h("span", amount("ap", ap), amount("frost", frost)),
    ),
  );
  const kinds = Object.entries({ ...types, fog: { name: "Hidden" } }).map(([id, { name }]) => {
    const type = /** @type {import("./types.js").Cell["type"]} */ (id === "fog" ? null : id);
    const mark = h("span.ex-swatch.hills", symbol(id));
    return ui.piece("button.ex-key", { name, rule: cellRule({ type }) }, mark, h("span", name));
  });
  const lines = influences.map(({ name, text }) => h("li", h("b", name), ` ${text}`));
  return ui.area(
    "legend",
    "section.st-panel.ex-legend",
    {},
    h("h3", "The map ", basisTag("practice")),
    h("div.ex-keys", grounds, kinds),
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
  const layout = {
    covered,
    "hand-first": task?.focus[0] === "hand",
    "panel-first": ["hand", "legend", "rivals"].includes(task?.focus[0] ?? ""),
    holding: picked(ui).startsWith("card"),
  };
  const goal = { name: "mission", title: "Mission", symbol: "ex-flag", body: briefing(trip, ui) };
  // The first column lies under the actions, and the second under the squad.
  const crowded = trip.squads.length > 2;
  const columns = [
    [
      { name: "hand", title: "Hand", symbol: "ex-card", body: hand(trip, ui) },
      ...(crowded ? [goal] : []),
      { name: "legend", title: "Terrain", symbol: "ex-hills", body: legend(trip, ui) },
    ],
    [
      ...(crowded ? [] : [goal]),
      { name: "rivals", title: "Rivals", symbol: "person", body: rivals(trip, ui) },
      { name: "log", title: "Log", symbol: "list", body: ui.log() },
    ],
  ];
  const need = {
    usual: "hand",
    deciding: trip.camp?.open ? "hand" : null,
    moment: [trip.seat, trip.round, trip.phase].join(),
  };
  return h(
    "div.ex-mission",
    {
      class: layout,
      onkeydown: (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && pick(ui, "")),
    },
    h(
      "div.ex-middle",
      { class: { outlook: weatherTells(trip) } },
      almanac(trip, ui),
      h("div.ex-stage", h("div.ex-under", { inert: covered }, map(trip, ui)), scene(trip, ui)),
    ),
    h("div.ex-right", stores(trip, ui), plan(trip, ui)),
    h("div.ex-around", panels(ui, columns, need)),
    h("div.ex-left", squad(trip, ui)),
  );
}
