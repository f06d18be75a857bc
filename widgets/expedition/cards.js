// A card's face, and the hand.

import { h } from "../shared/dom.js";
import { basisTag } from "../shared/rules.js";
import { change, cost, symbol, warning, WORDS } from "./art.js";
import { isDrawn } from "./drawings.js";
import { button, isActing, opens, panel, risk } from "./picking.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Card, Trip} from "./types.js"
 */

/** @type {Record<string, string>} */
export const KINDS = {
  provision: "Provision",
  equipment: "Equipment",
  skill: "Skill",
  injury: "Injury",
  junk: "Junk",
};
/** @type {Record<string, RuleId>} */
const RULES = {
  skill: "expedition.companion.skills",
  injury: "expedition.companion.injury",
  junk: "expedition.dispose.junk",
};

/** @param {Card} card */
const kindOf = (card) => `${KINDS[card.kind]}${card.single_use ? ", single-use" : ""}`;

/** @param {Card} card */
export const picture = (card) => h("span.st-art", symbol(isDrawn(card.id) ? card.id : card.kind));

/**
 * What a card says of itself when it is asked.
 * @param {Card} card
 * @returns {PieceProps}
 */
export function cardFacts(card) {
  const tools = card.tools ? ` and ${card.tools} ${card.tools > 1 ? "Tools" : "Tool"}` : "";
  const price = card.ap === null ? "" : ` Costs ${card.ap} AP${tools}.`;
  const rule =
    RULES[card.kind] ??
    (card.single_use
      ? "expedition.cards.single-use"
      : card.passive
        ? "expedition.cards.passive"
        : "expedition.cards.activate");
  return {
    name: card.name,
    about: `${kindOf(card)}.${price} ${card.text}`,
    basis: card.basis,
    large: () => h("div.ex.st-inset", h("div.ex-card", cardFace(card))),
    rule,
  };
}

/** @param {Card} card */
function gist({ trap, effects, passive }) {
  if (trap) return "Trap";
  if (effects.some(({ who }) => who === "rivals")) return "Rivals";
  if (!effects.length) return passive && "In hand";
  return effects.map((effect) =>
    WORDS[effect.icon] ? change(effect.icon, effect.amount) : symbol(effect.icon),
  );
}

/** @param {Card} card */
export function cardFace(card) {
  return h(
    "span.ex-face",
    { class: card.kind },
    h(
      "span.ex-picture",
      picture(card),
      card.ap !== null &&
        h("span.ex-cost", cost("ap", card.ap), card.tools > 0 && cost("tools", card.tools)),
      card.single_use && h("span.ex-once", "1×"),
    ),
    h("span.ex-kind", KINDS[card.kind]),
    h("b.ex-title", card.name),
    h("span.ex-gist", gist(card)),
    h("span.ex-text", card.single_use && h("i", "Single-use"), card.text),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function hand({ me, camp }, ui) {
  const held = me.hand ?? [];
  const cards = held.map((card, place) => {
    const copy = held.slice(0, place).filter(({ id }) => id === card.id).length;
    const acting = isActing(ui)
      ? opens(ui, `card ${place}`, [`play ${card.id}`, `dispose ${card.id}`])
      : {};
    const props = { ...cardFacts(card), key: `${card.id} ${copy}`, "data-from": "ex-deck" };
    return ui.piece(
      "button.ex-card",
      { ...props, ...(camp?.open ? { move: `discard ${card.id}` } : acting) },
      cardFace(card),
    );
  });
  return ui.area(
    "hand",
    "section.ex-hand",
    { "aria-label": "Your hand" },
    h("div.ex-cards", cards, !cards.length && h("p.st-quiet", "Your hand is empty.")),
    h(
      "p.ex-piles",
      h(
        "span",
        { "data-fly": "ex-deck" },
        symbol("card"),
        ` Deck ${me.deck} · Discards ${me.discard}`,
      ),
      basisTag(ui.packBasis),
    ),
  );
}

/**
 * What can be done with each card in the hand.
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function cardPanels(trip, ui) {
  return (trip.me.hand ?? []).map((card, place) => {
    const grave = risk(trip, ui, `play ${card.id}`);
    const body = () => [
      h("p", h("b", card.name), " ", h("span.st-quiet", kindOf(card))),
      h("p", card.text),
      warning(grave),
    ];
    const price = card.ap !== null && [
      cost("ap", card.ap),
      card.tools > 0 && cost("tools", card.tools),
    ];
    return panel(ui, `card ${place}`, body, [
      button(
        ui,
        {
          move: `play ${card.id}`,
          name: "Activate",
          rule: "expedition.cards.activate",
          class: { grave },
        },
        grave ? "Activate anyway" : "Activate",
        price,
      ),
      button(
        ui,
        { move: `dispose ${card.id}`, name: "Dispose", rule: "expedition.dispose" },
        card.dispose ? `Dispose: +${card.dispose}` : "Dispose",
      ),
    ]);
  });
}
