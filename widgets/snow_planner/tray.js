// What is always in sight: the round, and the dice and stock of the Hotel on screen.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { capital, cube, die, gains, symbol } from "./art.js";
import { aboutCard } from "./cards.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Hotel, View} from "./types.js"
 */

const DICE = ["d1", "d2", "d3"];
/** @type {Record<string, [name: string, rule: RuleId]>} */
const STOCK = {
  point: ["Points", "snow-planner.score"],
  snow: ["Snow", "snow-planner.resources"],
  bread: ["Bread", "snow-planner.resources"],
  ticket: ["Tickets", "snow-planner.train"],
  promotion: ["Promotion", "snow-planner.promotion"],
};

/**
 * The die that has been picked up. The last one at home needs no picking up.
 * @param {View} view
 * @param {Pieces} ui
 */
export function heldDie(view, ui) {
  if (!ui.asksFor("place")) return null;
  const home = view.hotels[view.seat].dice.filter(({ space }) => !space);
  return home.length === 1 ? home[0].id : (ui.held("die")?.split(" ")[1] ?? null);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function round(view, ui) {
  const card = view.round_card ? view.cards[view.round_card] : null;
  const phase = view.phase === "over" ? "Game over" : capital(view.phase);
  const order = view.order
    .map((seat) => `${view.hotels[seat].name} (${view.hotels[seat].points})`)
    .join(", ");
  const standings = view.order.map((seat) =>
    h("span.sp-standing", { key: seat }, cube(view, seat), view.hotels[seat].points),
  );
  /** @type {PieceProps} */
  const when = {
    name: `Round ${view.round} of ${view.rounds}, ${phase}`,
    about: `Turn order, with points: ${order}.`,
    rule: "snow-planner.phases",
  };
  return h(
    "div.sp-round",
    { "data-area": "round" },
    ui.piece(
      "button",
      when,
      h("b", `Round ${view.round}/${view.rounds} · ${phase}`),
      h("span.sp-cubes", standings),
    ),
    card &&
      ui.piece(
        "button.sp-round-card",
        { key: view.round, ...aboutCard(card, "snow-planner.round-card") },
        h("b", card.name),
        h("span", gains(card.reward)),
      ),
    ui.piece(
      "button.sp-base",
      { name: "Practice base", rule: "snow-planner.base" },
      "Practice base",
    ),
  );
}

/**
 * @param {Hotel} hotel
 * @param {Pieces} ui
 * @param {boolean} [own] then a number pops as it changes
 */
export function stock(hotel, ui, own) {
  /** @type {Record<string, number>} */
  const held = { point: hotel.points, ...hotel.stock, promotion: hotel.promotion };
  const counters = Object.entries(STOCK).map(([kind, [name, rule]]) =>
    ui.piece(
      "button.sp-count",
      { name: `${name}: ${held[kind]}`, rule },
      symbol(kind),
      own ? h("b.st-pop", { key: held[kind] }, held[kind]) : h("b", held[kind]),
    ),
  );
  return h("div.sp-stock", counters);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} id
 */
function worker(view, ui, id) {
  const own = view.hotels[view.seat].dice.find((one) => one.id === id);
  if (!own && id !== DICE.at(-1)) return null; // a lesson may give a Hotel one die only
  if (!own) {
    const name = `A die that you gain at ${view.third_worker_at} points`;
    return ui.piece(
      "button.sp-nest.empty",
      { key: id, name, rule: "snow-planner.third-worker" },
      view.third_worker_at,
      symbol("point"),
    );
  }
  /** @type {PieceProps} */
  const about = { key: id, rule: "snow-planner.place", name: `Your ${own.face}` };
  if (own.space)
    return ui.piece(
      "button.sp-nest.empty",
      { ...about, name: `Your ${own.face} is at work`, move: `train ${id}` },
      icon("check"),
    );
  const pick = {
    slot: "die",
    starts: [`place ${id}`, `snowman ${id}`],
    pressed: heldDie(view, ui) === id,
  };
  /** @type {PieceProps} */
  const train = {
    key: `train ${id}`,
    move: `train ${id}`,
    name: `Train your ${own.face}`,
    rule: "snow-planner.train",
    "data-again": `train ${id}`,
  };
  return h(
    "span.sp-worker",
    { key: id },
    ui.pickable(
      "button.sp-nest",
      pick,
      about,
      die(view, { seat: view.seat, die: id, face: own.face }),
    ),
    ui.piece("button.sp-train", train, symbol("ticket"), "Train"),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
function sledAndSnowman(view, ui) {
  const { sleds, sleds_up } = view.hotels[view.seat];
  const state = sleds_up ? "face up" : sleds ? "face down" : "at another Hotel";
  const other = view.hotels[view.seat ? 0 : 1].word;
  /** @type {PieceProps} */
  const sled = {
    name: `Dog Sled, ${state}`,
    move: `sled snow ${other}`,
    rule: "new-challenge.dog-sled",
    class: { empty: !sleds_up },
  };
  /** @type {PieceProps} */
  const snowman = { name: "The Snowman", move: "snowman", rule: "new-season.snowman-main" };
  const label = sleds_up ? (sleds_up > 1 ? `Sled ×${sleds_up}` : "Sled") : sleds ? "Used" : "Away";
  return [
    sleds !== undefined &&
      ui.pickable(
        "button.sp-gadget",
        { slot: "sled", starts: ["sled"] },
        sled,
        symbol("sled"),
        label,
      ),
    view.snowman === view.seat &&
      ui.pickable(
        "button.sp-gadget",
        { slot: "snowman", starts: ["snowman"] },
        snowman,
        symbol("snowman"),
        "+1",
      ),
  ];
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function tray(view, ui) {
  const hotel = view.hotels[view.seat];
  return h(
    "section.sp-tray",
    {
      // A seat's class would restyle all that is inside whenever the turn passes.
      style: `border-color: var(--seat-${view.seat})`,
      "data-area": "dice",
      "aria-label": `${hotel.name}'s dice and stock`,
    },
    h(
      "div.sp-holdings",
      h("b.sp-owner", { class: `seat-${view.seat}` }, hotel.name),
      stock(hotel, ui, true),
    ),
    h(
      "div.sp-workers",
      { class: { idle: !ui.asksFor("train", "sled", "snowman") } },
      DICE.map((id) => worker(view, ui, id)),
      sledAndSnowman(view, ui),
    ),
  );
}
