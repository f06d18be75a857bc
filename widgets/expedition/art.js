// The small things that every part of the table shows: symbols, amounts, faces and the die.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { LOOK_COUNT } from "./drawings.js";

/** @type {Record<string, string>} */
export const WORDS = {
  ap: "AP",
  spirit: "Spirit",
  frost: "Frost",
  supplies: "Supplies",
  tools: "Tools",
  luck: "Luck",
  gold: "Gold",
  reputation: "Reputation",
};

/** @type {Record<string, string>} */
export const FATES = {
  won: "Mission won",
  starved: "Out of Supplies",
  lost: "Nobody came back",
  late: "Out of time",
  beaten: "Beaten to the goal",
};

const COATS = ["#b5443a", "#3d7350", "#35679f", "#8a5a9e", "#b8762a"];
const SKINS = ["#efc39c", "#dba578", "#f3d2b3", "#a9744c"];
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} name */
export const symbol = (name) => icon(`ex-${name === "draw" ? "card" : name}`);

/** @param {number} n */
export const signed = (n) => (n < 0 ? `−${-n}` : n ? `+${n}` : "0");

/**
 * A number with its symbol, and a caption if there is room for one.
 * @param {string} what
 * @param {number | string} n
 * @param {string} [caption]
 * @param {string} [tone]
 */
export function amount(what, n, caption, tone) {
  const word = caption ? h("small", caption) : h("span.st-unseen", WORDS[what]);
  return h(
    "span.ex-amount",
    { class: tone },
    symbol(what),
    h("b.st-pop", { key: `n ${n}` }, n),
    word,
  );
}

/** @type {(what: string, n: number) => import("../shared/dom.js").Child} */
export const cost = (what, n) => amount(what, signed(-n), "", "st-cost");

/**
 * A change for better or worse. More Frost is worse.
 * @param {string} what
 * @param {number} n
 * @param {string} [caption]
 */
export function change(what, n, caption) {
  const better = what === "frost" ? n < 0 : n > 0;
  return amount(what, signed(n), caption, n ? (better ? "st-gain" : "st-cost") : "");
}

/** @param {{name: string}} companion */
export function portrait({ name }) {
  const n = Math.abs((name.codePointAt(0) ?? 0) - "A".charCodeAt(0));
  const style = `color: ${COATS[n % COATS.length]}; --skin: ${SKINS[(n + (n >> 2)) % SKINS.length]}`;
  return h("span.ex-portrait.st-art", { style }, symbol(`face-${n % LOOK_COUNT}`));
}

/**
 * @param {number} face
 * @param {string} roll it tumbles whenever this changes
 */
export function die(face, roll) {
  const pips = PIPS[face - 1].map((at) =>
    h("circle", { cx: 6 + 6 * (at % 3), cy: 6 + 6 * Math.floor(at / 3), r: 2.2 }),
  );
  return h("svg.ex-die", { key: roll, viewBox: "0 0 24 24", "aria-hidden": true }, pips);
}

/**
 * A track of notches. Those between `now` and `then` show what is about to change.
 * @param {string} what
 * @param {number} now
 * @param {number} most
 * @param {number} [then]
 */
export function track(what, now, most, then = now) {
  const style = `--most: ${most}; --low: ${Math.min(now, then)}; --high: ${Math.max(now, then)}`;
  return h("span.ex-track", { class: what, style });
}

/** @param {string} text */
export const warning = (text) => text && h("span.ex-warning", icon("warn"), text);
