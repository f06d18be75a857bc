// What comes forward in the middle of a turn: a card's two sides, a building, a curse, a bid.

import { h } from "../shared/dom.js";
import { amount, portrait, symbol } from "./art.js";
import { actionIcons } from "./cards.js";
import { titled } from "./holdings.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Need, View} from "./types.js"
 */

/**
 * @param {View} view
 * @param {Pieces} ui
 */
function sides(view, ui) {
  const space = view.players[view.seat].village.find(({ piece }) => piece === view.acting);
  const card = view.cards[space?.card ?? ""];
  const options = card.actions.map((action) =>
    ui.piece(
      "button.sc-option",
      { move: `side ${action.side}`, name: action.text, rule: "snowcrest.action.side" },
      actionIcons(action),
      action.text,
    ),
  );
  return [
    h("h3", { "data-subject": true }, portrait(card.name), card.name),
    h("div.sc-options", options),
  ];
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
function buildingChoice(view, ui) {
  const options = Object.entries(view.supply).map(([kind, left]) =>
    ui.piece(
      "button.sc-option",
      {
        move: `build ${kind}`,
        name: `${titled(kind)}, which pays 1 ${view.building_pays[kind]}`,
        rule: "snowcrest.pay.building",
      },
      h("span.sc-action", symbol(kind)),
      h("b", titled(kind)),
      h("span.sc-amount", "Pays 1", symbol(view.building_pays[kind])),
      `${left} left`,
    ),
  );
  return [h("h3", "Build"), h("div.sc-options", options)];
}

/**
 * Bids just out of range are there too, so that a tap can say why they will not do.
 * @param {View} view
 * @param {Pieces} ui
 */
function bids({ pending }, ui) {
  const top = Math.max(pending?.most ?? 0, pending?.least ?? 1) + 1;
  const chips = Array.from({ length: top }, (_, index) => {
    const props = {
      move: `bid ${index + 1}`,
      name: `Bid ${index + 1}`,
      rule: ui.frame.rule ?? undefined,
    };
    return ui.piece("button.sc-bid", props, index + 1, symbol("bell"));
  });
  return [h("h3", symbol("meditate"), "Your bid"), h("div.sc-bids", chips)];
}

/** @type {Record<string, (view: View, ui: Pieces) => import("../shared/dom.js").Child>} */
const CHOICES = { side: sides, build: buildingChoice, bid: bids, outbid: bids };

/**
 * A choice that lies over the village.
 * @param {View} view
 * @param {Pieces} ui
 */
export function choice(view, ui) {
  const kind = view.pending?.kind ?? "";
  const draw = ui.frame.moves.length > 0 && CHOICES[kind];
  return draw && h("div.sc-veil", h("div.sc-choice", { key: kind }, draw(view, ui)));
}

/**
 * @param {import("./types.js").Spirit} spirit
 * @param {string} name who turned it up
 * @param {boolean} [facing] whether the curse being faced now is the lesser one
 */
export function spiritFace(spirit, name, facing) {
  /** @type {(title: string, needs: Need[], lesser: boolean) => import("../shared/dom.js").Child} */
  const curse = (title, needs, lesser) =>
    h(
      "span.sc-part",
      { class: { now: facing === lesser } },
      h("small", title),
      needs.map((need) => h("span", amount({ n: 1, what: need.what }), ` ${need.text}`)),
    );
  return [
    h("b", symbol(spirit.deck), spirit.name),
    curse(`Curse: ${name}`, spirit.curse, false),
    curse("Curse: the others", spirit.lesser_curse, true),
    h("span.sc-part.sc-reward", h("small", `Reward: ${name}`), h("span", spirit.reward.text)),
  ];
}

/**
 * The forest card or Guardian that is face up.
 * @param {View} view
 * @param {Pieces} ui
 */
export function spirit({ spirit, pending, active }, ui) {
  if (!spirit) return null;
  /** @type {RuleId} */
  const rule =
    spirit.deck === "guardian" ? "snowcrest.veneration.guardian" : "snowcrest.forest.curse";
  return ui.piece(
    "button.sc-spirit.st-pinned",
    {
      "data-subject": true,
      name: spirit.name,
      about: `${spirit.text} ${spirit.note}`,
      large: () =>
        h(
          "div.sc.st-inset",
          h("div.sc-spirit", { class: spirit.deck }, spiritFace(spirit, ui.frame.names[active])),
        ),
      basis: spirit.basis,
      rule,
      class: spirit.deck,
    },
    spiritFace(spirit, ui.frame.names[active], pending?.lesser),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function meditation({ meditation }, ui) {
  if (!meditation) return null;
  const said = meditation.bids.map(({ seat, bid }, turn) => {
    const words = bid ? [bid, symbol("bell"), turn === 0 && " to beat"] : "passed";
    return h(
      "span.sc-part",
      { class: { now: turn === 0 } },
      h("small", ui.frame.names[seat]),
      h("span", words),
    );
  });
  return ui.piece(
    "button.sc-spirit.sc-meditation.st-pinned",
    { "data-subject": true, name: "Meditation", rule: "snowcrest.meditation.outbid" },
    h("b", symbol("meditate"), `Meditation for ${meditation.prize}`, symbol("scroll")),
    said,
  );
}
