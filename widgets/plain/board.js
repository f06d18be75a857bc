// The board of a game that brings none. It draws a view by the shape of its data, as
// docs/adding-a-game.md describes. Each key of the view is an area for a lesson's `focus`.

import { boardWidget } from "../shared/board.js";
import { h } from "../shared/dom.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Pieces} from "../shared/pieces.js"
 *
 * @typedef {object} Piece from `piece` in snowtutor/engine/plain.py
 * @property {string} piece its name
 * @property {string} face
 * @property {string[]} moves
 * @property {string} about
 * @property {RuleId | null} rule
 * @property {string} note
 * @property {number | null} seat
 * @property {number} level
 * @property {boolean} chosen
 */

const BY_SEAT = ["players", "scores"];
const SHORT_FACE = 2; // letters; a longer one is set small, on a tile as wide as a card

/** @param {unknown} value */
const isScalar = (value) => value === null || typeof value !== "object";
/** @param {unknown} value */
const isPiece = (value) => !isScalar(value) && "piece" in Object(value);
/** @param {unknown} value */
const isTile = (value) => isScalar(value) || isPiece(value);
/** @param {unknown} value */
const isGrid = (value) =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((row) => Array.isArray(row) && row.length > 0 && row.every(isTile));

/** @param {unknown} value */
function wording(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const words = String(value ?? "").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * @param {Piece} piece
 * @param {Pieces} ui
 */
function tile({ piece, face, moves, about, rule, note, seat, level, chosen }, ui) {
  const owner = seat === null ? null : ui.frame.names[seat];
  const props = {
    name: owner ? `${piece} (${owner})` : piece,
    move: moves,
    about: about || undefined,
    rule: rule ?? undefined,
    style: `--level: ${level}`,
    class: [owner && `seat-${seat} owned`, { chosen, worded: [...face].length > SHORT_FACE }],
  };
  return ui.piece(
    "button.pl-tile",
    props,
    note && h("small.pl-note", note),
    h("b.st-pop", { key: face }, face),
    owner && h("small.pl-owner", owner),
  );
}

/**
 * @param {any} value
 * @param {Pieces} ui
 */
function cell(value, ui) {
  if (isPiece(value)) return tile(value, ui);
  const face = wording(value);
  return h("span.pl-tile", { class: { worded: face.length > SHORT_FACE } }, h("b", face));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function fact(key, value) {
  const said = wording(value) || "None";
  return [h("span", wording(key)), h("b.st-pop", { key: said }, said)];
}

/**
 * @param {any} value
 * @param {Pieces} ui
 * @returns {Child}
 */
function shape(value, ui) {
  if (isTile(value)) return h("div.pl-row", cell(value, ui));
  if (isGrid(value)) {
    const columns = Math.max(...value.map((/** @type {unknown[]} */ row) => row.length));
    const rows = value.map((/** @type {unknown[]} */ row) =>
      h(
        "div.pl-line",
        row.map((one) => cell(one, ui)),
      ),
    );
    return h("div.pl-grid", { style: `--columns: ${columns}; --rows: ${rows.length}` }, rows);
  }
  if (Object.keys(value).length === 0) return h("p.st-quiet", "None.");
  if (Array.isArray(value))
    return h(
      "div.pl-row",
      value.map((one) => (isTile(one) ? cell(one, ui) : h("div.pl-card", shape(one, ui)))),
    );
  const entries = Object.entries(value);
  const facts = entries.filter(([, one]) => isScalar(one));
  return [
    facts.length > 0 &&
      h(
        "div.pl-facts",
        facts.map(([key, one]) => h("p.pl-fact", fact(key, one))),
      ),
    entries
      .filter(([, one]) => !isScalar(one))
      .map(([key, one]) => h("div.pl-part", h("h3", wording(key)), shape(one, ui))),
  ];
}

/**
 * @param {string} key
 * @param {unknown[]} seats
 * @param {Pieces} ui
 */
function bySeat(key, seats, ui) {
  const panels = seats.map((own, seat) =>
    h(
      "section.st-panel.pl-seat",
      { class: [`seat-${seat}`, { acting: seat === ui.frame.toAct }] },
      h("h3", ui.frame.names[seat], seat === ui.frame.toAct && h("small", " · to play")),
      shape(key === "scores" ? { score: own } : own, ui),
    ),
  );
  return ui.area(key, "div.pl-seats", {}, panels);
}

/**
 * @param {Record<string, any>} view
 * @param {Pieces} ui
 */
function draw(view, ui) {
  /** @type {Record<string, Child[]>} */
  const { facts, middle, seats } = { facts: [], middle: [], seats: [] };
  for (const [key, value] of Object.entries(view)) {
    if (key === "seat") continue;
    if (isScalar(value)) facts.push(ui.area(key, "p.pl-fact", {}, fact(key, value)));
    else if (BY_SEAT.includes(key) && value.length === ui.frame.names.length)
      seats.push(bySeat(key, value, ui));
    else middle.push(ui.area(key, "section.st-panel", {}, h("h3", wording(key)), shape(value, ui)));
  }
  return h(
    "div.pl",
    h("div.pl-column", facts.length > 0 && h("div.pl-facts", facts), middle),
    h("div.pl-column", seats, ui.log()),
  );
}

export default boardWidget(draw);
