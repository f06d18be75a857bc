// The table as it stands after a step of setup, with that step's pieces lit.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { basisLabel } from "../shared/rules.js";
import { listed, span } from "./parts.js";

/** @import {InstructionDrawn, PieceDrawn, ZoneDrawn} from "./types.js" */

const MOST_DRAWN = 5;

/** @param {PieceDrawn} piece */
function laid({ icon: symbol, amount, new: lit }) {
  const copies = amount > MOST_DRAWN ? 1 : amount || 1;
  const face = span(1, copies).map(() => icon(symbol));
  return h("span.cp-laid", { class: { new: lit } }, amount > MOST_DRAWN && amount, face);
}

/** @param {ZoneDrawn} zone */
const zone = ({ title, width, pieces }) =>
  h(
    "div.cp-zone",
    { class: { laid: pieces.length }, style: `grid-column: span ${width}` },
    h("small", title),
    pieces.map(laid),
  );

/** @param {PieceDrawn[]} pieces */
const named = (pieces) =>
  listed(pieces.map(({ name, amount }) => (amount > 1 ? `${amount} ${name}` : name)));

/** @param {InstructionDrawn} step */
export function tablePlan({ zones, looks, caveat }) {
  const sofar = zones
    .filter(({ pieces }) => pieces.length)
    .map(({ title, pieces }) => `${title}: ${named(pieces)}.`);
  const fresh = zones.flatMap(({ pieces }) => pieces.filter((piece) => piece.new));
  const label = `One way to lay the table. ${sofar.join(" ") || "It is still empty."}`;
  return h(
    "figure.cp-plan",
    h("div", { role: "img", "aria-label": label }, zones.map(zone)),
    h(
      "figcaption",
      fresh.length > 0 && h("p", h("b", "New: "), `${named(fresh)}.`),
      looks && h("p", h("b", "In your box: "), looks, " ", basisLabel("source")),
      h("small", "We drew our own pictures, so your pieces will look different. ", caveat),
    ),
  );
}
