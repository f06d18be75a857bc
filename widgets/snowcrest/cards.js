// A villager's two faces.

import { h } from "../shared/dom.js";
import { amount, cost, gain, symbol } from "./art.js";
import { portrait, skyOf } from "./villagers.js";

/** @import {Action, Card, Effect} from "./types.js" */

const ROOM_FOR = 4; // prices and effects on a card

/** @param {Effect} effect */
function effectIcons({ verb, n, what, per }) {
  if (verb === "gain") return gain({ n, what, per });
  return verb === "build" ? symbol(what) : amount({ n, what: verb });
}

/** @param {Action} action */
export function actionIcons({ price, effects }) {
  return h("span.sc-action", price && cost(price), effects.map(effectIcons));
}

/**
 * An owner's card may say more than fits at full size.
 * @param {Action[]} actions
 */
function crowding(actions) {
  const effects = actions.flatMap((action) => action.effects);
  const parts =
    effects.length +
    effects.filter(({ per }) => per).length +
    actions.filter(({ price }) => price).length;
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
      { style: `--sky: ${skyOf(card.name)}` },
      h("span.sc-cost", starter ? symbol("star") : cost({ n: card.cost, what: "barley" })),
      portrait(card.name),
      !starter && corner(card),
      card.anti_curse && h("span.sc-ward", symbol("ward")),
    ),
    h("span.sc-name", card.name),
    h("span.sc-actions", { style: crowding(card.actions) }, card.actions.map(actionIcons)),
  );
  const back = h(
    "span.sc-back",
    starter && corner(card),
    h("span.st-art", symbol("peak")),
    h("span", card.name),
  );
  return h("span.sc-faces", { class: card.group }, front, back);
}

/**
 * What a tap on the card explains.
 * @param {Card} card
 * @param {number} [seat] whose colour it wears
 */
export function aboutCard(card, seat = 0) {
  const { name, text, note, basis, group, cost, corner } = card;
  const worth = corner ? `${corner.n} ${corner.what}` : "nothing";
  const facts =
    group === "starter"
      ? `A starter. The corner on its back shows ${worth}.`
      : `Cost: ${cost} barley. Corner: ${worth}.`;
  const large = () =>
    h("div.sc.st-inset", { class: `seat-${seat}` }, h("div.sc-card.large", faces(card)));
  return { name, basis, large, about: [text, facts, note].filter(Boolean).join(" ") };
}
