// Your 3 × 3 village, and the Rest that it is heading for.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { gain, symbol } from "./art.js";
import { aboutCard, faces } from "./cards.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Player, Space, View} from "./types.js"
 */

/** @type {Record<string, string>} what a tap on a village card asks for, by the open decision */
const VERBS = { place: "place", pay: "pay", curse: "ward", discard: "discard" };

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {Space} space
 */
function spacePiece(view, ui, { piece, card, down, completes_line, in_line }) {
  const { seat } = view;
  const verb = VERBS[view.pending?.kind ?? ""] ?? "activate";
  const move = (card || verb === "place") && `${verb} ${piece}`;
  const warns = completes_line && !ui.frame.quiz && !view.players[seat].must_rest;
  const warning = warns && h("span.sc-warning", "Makes a line");
  if (!card) {
    const name = `Empty space ${piece}${warns ? ", which would complete a line" : ""}`;
    const about = "A card that you Add from your hand or the display can go here.";
    /** @type {PieceProps} */
    const props = {
      key: piece,
      move,
      name,
      about,
      rule: "snowcrest.turn.add",
      "data-edit": `space ${piece}`,
    };
    return ui.piece("button.sc-card.sc-empty", props, verb === "place" && warning);
  }
  const about = aboutCard(view.cards[card], seat);
  const state = down ? ", face down" : warns ? ", which would complete a line" : "";
  const props = {
    ...about,
    key: `${piece} ${card}`,
    "data-edit": `space ${piece}`,
    move,
    name: `${about.name} (${piece}${state})`,
    class: {
      down,
      "in-line": in_line && !ui.frame.quiz,
      acting: seat === view.active && view.acting === piece,
    },
    "data-fly": view.cards[card].group === "common" ? card : `${seat} ${card}`,
  };
  return ui.piece("button.sc-card", props, faces(view.cards[card]), warning);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function village(view, ui) {
  const spaces = view.players[view.seat].village.map((space) => spacePiece(view, ui, space));
  return h("div.sc-grid", spaces);
}

/**
 * The card being Added has left the hand or the display, and has no space yet.
 * @param {View} view
 * @param {Pieces} ui
 */
export function heldCard({ held, active, seat, cards }, ui) {
  if (!held || active !== seat) return null;
  const card = cards[held];
  const fly = card.group === "common" ? held : `${seat} ${held}`;
  return h(
    "div.sc-adding",
    { "data-subject": true },
    ui.piece("button.sc-card.held", { ...aboutCard(card, seat), "data-fly": fly }, faces(card)),
    h("p", h("b", "Adding. "), card.text),
  );
}

/**
 * Always there to be tapped, so that a learner who wants to Rest early is told why not.
 * @param {Player} player
 * @param {Pieces} ui
 */
export function restBar({ must_rest, village, rest_gives }, ui) {
  if (ui.frame.quiz) return null;
  const close = village.some((space) => space.card && space.completes_line);
  const state = must_rest ? "A line is face down" : close ? "One flip from a line" : "No line yet";
  const gives = Object.entries(rest_gives);
  const about = `Visible corners: ${gives.map(([what, n]) => `${n} ${what}`).join(", ") || "none"}.`;
  return ui.piece(
    "button.sc-rest",
    { move: "rest", name: `Rest. ${state}`, about, rule: "snowcrest.rest.forced" },
    symbol("rest"),
    h("span.sc-rest-words", h("b", "Rest"), h("small", close && !must_rest && icon("warn"), state)),
    // A question may be asking for this very sum.
    !ui.frame.task?.choices &&
      gives.length > 0 &&
      h(
        "span.sc-action",
        h("small", must_rest ? "gives" : "would give"),
        gives.map(([what, n]) => gain({ n, what })),
      ),
  );
}
