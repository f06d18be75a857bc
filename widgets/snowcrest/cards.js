// A villager's two faces.

import { h } from "../shared/dom.js";
import { amount, portrait, symbol } from "./art.js";

/** @import {Action, Card, Effect} from "./types.js" */

const ROOM_FOR = 4; // prices and effects on a card

/** @param {Effect} effect */
function effectIcons({ verb, n, what, per }) {
  if (verb === "gain") return h("span.sc-amount", n, symbol(what), per && ["/", symbol(per)]);
  if (verb === "opponents omen") return h("span.sc-amount", h("small", "foes"), n, symbol(verb));
  return verb === "build" ? symbol(what) : amount({ n, what: verb });
}

/** @param {Action} action */
export function actionIcons({ price, effects }) {
  const cost = price && h("span.sc-amount.sc-price", price.n, symbol(price.what), h("i", "▸"));
  return h("span.sc-action", cost, effects.map(effectIcons));
}

/**
 * An owner's card may say more than fits at full size.
 * @param {Action[]} actions
 */
function crowding(actions) {
  const effects = actions.flatMap((action) => action.effects);
  const parts = effects.length + effects.filter(({ per }) => per).length + actions.filter(({ price }) => price).length;
  return parts > ROOM_FOR ? `--shrink: ${(0.9 * Math.sqrt(ROOM_FOR / parts)).toFixed(2)}` : null;
}

/** @param {Card} card */
const corner = (card) => card.corner && h("span.sc-corner", amount(card.corner));

/**
 * A starter shows its corner on its back, and every other card on its front.
 * @param {Card} card
 */
export function faces(card) {
  const starter = card.group === "starter";
  const front = h(
    "span.sc-front",
    h(
      "span.sc-picture",
      h("span.sc-cost", starter ? symbol("star") : [card.cost, symbol("barley")]),
      portrait(card.name),
      !starter && corner(card),
      card.anti_curse && h("span.sc-ward", symbol("ward")),
    ),
    h("span.sc-name", card.name),
    h("span.sc-actions", { style: crowding(card.actions) }, card.actions.map(actionIcons)),
  );
  const back = h("span.sc-back", starter && corner(card), symbol("peak"), h("span", card.name));
  return h("span.sc-faces", { class: card.group }, front, back);
}

/**
 * What a tap on the card explains.
 * @param {Card} card
 */
export function aboutCard({ name, text, note, basis, group, cost, corner }) {
  const worth = corner ? `${corner.n} ${corner.what}` : "nothing";
  const facts =
    group === "starter"
      ? `A starter. The corner on its back shows ${worth}.`
      : `Cost: ${cost} barley. Corner: ${worth}.`;
  return { name, basis, about: [text, facts, note].filter(Boolean).join(" ") };
}
