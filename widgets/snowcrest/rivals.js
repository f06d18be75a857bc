// The other players, small.

import { h } from "../shared/dom.js";
import { portrait, symbol } from "./art.js";
import { aboutCard } from "./cards.js";
import { signed, titled } from "./holdings.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Player, View} from "./types.js"
 */

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {number} seat
 */
function smallVillage(view, ui, seat) {
  const spaces = view.players[seat].village.map(({ piece, card, down, in_line }) => {
    if (!card) return h("span.sc-mini.sc-empty", { key: piece });
    const face = view.cards[card];
    const name = `${ui.frame.names[seat]}: ${face.name}${down ? " (face down)" : ""}`;
    const props = {
      ...aboutCard(face, seat),
      key: card,
      name,
      class: [face.group, { down, "in-line": in_line }],
    };
    const fly = face.group === "common" ? card : null;
    return ui.piece("button.sc-mini", { ...props, "data-fly": fly }, portrait(face.name));
  });
  return h("div.sc-minis", spaces);
}

/**
 * @param {Player} player
 * @param {Pieces} ui
 * @param {string} name
 */
function belongings(player, ui, name) {
  /** @type {[string, string | number, string][]} */
  const facts = Object.entries(player.tokens).map(([what, n]) => [what, n, what]);
  facts.push(
    ["hand card", player.hand_size, "cards in hand"],
    ["omen", signed(player.omen), "Omen track"],
  );
  if (player.black_omens) facts.push(["black", player.black_omens, "black Omens"]);
  const built = player.buildings.map(({ kind, used }) => `${titled(kind)}${used ? " (used)" : ""}`);
  const about = [
    ...facts.map(([, n, words]) => `${titled(words)}: ${n}.`),
    `Buildings: ${built.join(", ") || "none"}.`,
    `Achievements: ${player.achievements.join(", ") || "none"}.`,
  ].join(" ");
  return ui.piece(
    "button.sc-belongings",
    { name: `What ${name} has`, about },
    h(
      "span.sc-facts",
      facts.map(([what, n]) => h("span.sc-amount", symbol(what), n)),
    ),
    h(
      "span.sc-built",
      player.buildings.map(({ kind, used }) => h("span", { class: { used } }, symbol(kind))),
    ),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function rivals(view, ui) {
  const panels = view.players.slice(1).map((_, offset) => {
    const seat = (view.seat + 1 + offset) % view.players.length;
    const [player, name] = [view.players[seat], ui.frame.names[seat]];
    const scrolls = h(
      "span.sc-amount",
      h("b.st-pop", { key: player.scrolls }, player.scrolls),
      symbol("scroll"),
    );
    return h(
      "section.st-panel.sc-rival",
      {
        key: seat,
        "data-edit": `seat ${seat}`,
        class: [`seat-${seat}`, { playing: ui.frame.toAct === seat }],
      },
      h("h3", name, scrolls),
      smallVillage(view, ui, seat),
      belongings(player, ui, name),
    );
  });
  return ui.area("rivals", "div.sc-rivals", {}, panels);
}
