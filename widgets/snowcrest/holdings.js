// What a player has besides their village: tokens, hand, buildings and Omens.

import { h } from "../shared/dom.js";
import { symbol } from "./art.js";
import { aboutCard, faces } from "./cards.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Player, View} from "./types.js"
 */

/** @type {Record<string, [string, string]>} */
export const TOKENS = {
  barley: ["Barley", "It pays for new villagers."],
  bell: ["Bells", "You bid them in a Meditation."],
  bowl: ["Bowls", "They pay for a Veneration."],
  gold: ["Gold", "It can stand in for any other resource."],
  juniper: ["Juniper", "It comes from the forest, and pays for buildings."],
};

/** @param {string} word */
export const titled = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function tokens(view, ui) {
  const player = view.players[view.seat];
  const before = ui.local.tokens ?? {};
  const counts = { ...player.tokens, scroll: player.scrolls };
  ui.local.tokens = counts;
  /** @type {(what: string, n: number, from: string) => import("../shared/dom.js").Child} */
  const pile = (what, n, from) => [
    h("span.sc-chip", { key: n, "data-from": n > before[what] ? from : null }, symbol(what)),
    h("b.st-pop", { key: `count ${n}` }, n),
  ];
  const piles = Object.entries(player.tokens).map(([what, n]) => {
    const [title, about] = TOKENS[what];
    const move = view.pending?.kind === "pay" && `pay ${what}`;
    const props = { move, name: `${title}: ${n}`, about, class: { none: !n } };
    const source = what === "juniper" ? "forest" : "village";
    return ui.piece(
      "button.sc-token",
      { ...props, "data-again": what },
      pile(what, n, source),
      h("small", title),
    );
  });
  const scrolls = ui.piece(
    "button.sc-token.sc-scrolls",
    { name: `Scrolls: ${player.scrolls}`, rule: "snowcrest.score.total" },
    pile("scroll", player.scrolls, "pool"),
    h("small", "Scrolls"),
  );
  return ui.area("tokens", "div.sc-tokens", {}, piles, scrolls);
}

/**
 * A card in the hand or the display.
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} id
 * @param {string} verb
 */
export function looseCard(view, ui, id, verb) {
  const card = view.cards[id];
  const fly = card.group === "common" ? id : `${view.seat} ${id}`;
  const props = { key: id, move: `${verb} ${id}`, "data-fly": fly };
  return ui.piece("button.sc-card", { ...aboutCard(card, view.seat), ...props }, faces(card));
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function hand(view, ui) {
  const { hand, deck, discards } = view.players[view.seat];
  const kind = view.pending?.kind;
  const verb = kind === "pay" || kind === "discard" ? kind : "add";
  const names = discards.map((id) => view.cards[id].name).join(", ");
  const piles = ui.piece(
    "button.sc-aside",
    {
      name: "Your deck and discards",
      about: `Discards: ${names || "none"}.`,
      rule: "snowcrest.action.reshuffle",
    },
    `Deck ${deck} · Discards ${discards.length}`,
  );
  const cards = (hand ?? []).map((id) => looseCard(view, ui, id, verb));
  const row = cards.length ? h("div.sc-cards", cards) : h("p.st-quiet", "No cards in hand.");
  return ui.area("hand", "section.st-panel", {}, h("h3", "Your hand", piles), row);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function buildings(view, ui) {
  const verb = view.pending?.kind === "discard" ? "discard" : "pay";
  const slots = view.building_points.map((points, slot) => {
    const built = view.players[view.seat].buildings[slot];
    const mark = points > 0 && h("span.sc-points", points);
    if (!built) {
      const name = points ? `Empty slot, worth ${points} at the end` : "Empty slot";
      return ui.piece(
        "button.sc-slot",
        { key: slot, name, rule: "snowcrest.score.buildings" },
        mark,
      );
    }
    /** @type {PieceProps} */
    const props = {
      key: `${slot} ${built.kind}`,
      move: `${verb} ${built.piece}`,
      name: `${titled(built.kind)}${built.used ? " (used)" : ""}`,
      about: `Flip it to pay 1 ${built.pays}.`,
      rule: built.used ? "snowcrest.building.refresh" : "snowcrest.pay.building",
      class: { used: built.used },
      "data-from": "village",
    };
    const pays = built.used ? h("small", "used") : h("span.sc-pays", symbol(built.pays));
    return ui.piece("button.sc-slot.built", props, symbol(built.kind), pays, mark);
  });
  return ui.area(
    "buildings",
    "section.st-panel",
    {},
    h("h3", "Buildings"),
    h("div.sc-slots", slots),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function omens(view, ui) {
  const { omen, black_omens } = view.players[view.seat];
  const { best, worst } = view.omen_track;
  const length = best - worst + 1;
  const spaces = Array.from({ length }, (_, n) => h("span", signed(best - n)));
  const marker = h("span.sc-marker", { style: `--at: ${best - omen}` }, symbol("omen"));
  const track = ui.piece(
    "button.sc-track",
    {
      move: view.pending?.kind === "pay" && "omen", // as it would have paid in setup
      name: `Omen track: ${signed(omen)}`,
      rule: "snowcrest.omen.gain",
      "data-again": "omen",
      style: `--length: ${length}`,
    },
    spaces,
    marker,
  );
  const black = ui.piece(
    "button.sc-black",
    { name: `Black Omens: ${black_omens}`, rule: "snowcrest.omen.black" },
    symbol("black"),
    h("b.st-pop", { key: black_omens }, black_omens),
  );
  return ui.area(
    "omens",
    "section.st-panel",
    {},
    h("h3", "Omens"),
    h("div.sc-omens", track, black),
  );
}
