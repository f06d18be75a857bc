// A part of the table alone. It is cut out of what the game's own board draws.

import { h } from "./dom.js";
import { scoreCard, scoreTable } from "./score.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Pieces} from "./pieces.js"
 */

/**
 * Only those areas, inside whatever holds them, since a game's styles depend on that.
 * @param {Child} child
 * @param {string[]} areas
 * @returns {Child[]}
 */
function cut(child, areas) {
  if (Array.isArray(child)) return child.flatMap((one) => cut(one, areas));
  if (!child || typeof child !== "object") return [];
  const { tag, classes, props } = child;
  if (areas.includes(props["data-area"])) return [child];
  const kept = cut(child.children, areas);
  return kept.length ? [h(tag, { ...props, class: [classes, "st-hull"] }, kept)] : [];
}

/**
 * @param {Child} child
 * @returns {boolean}
 */
export function hasLitPiece(child) {
  if (Array.isArray(child)) return child.some(hasLitPiece);
  if (!child || typeof child !== "object" || child.props.hidden) return false;
  return child.hasClass("lit") || hasLitPiece(child.children);
}

/** @param {Pieces} ui */
function score(ui) {
  const { result, standing } = ui.frame;
  if (result || !standing) return result && scoreCard(result, ui);
  return h(
    "section.st-panel.st-score",
    h("h3", "If the game ended now"),
    scoreTable({ ...standing, winners: [] }, ui),
    h("p.st-quiet", "Cards that are hidden from you are not counted."),
  );
}

/**
 * @param {Child} board
 * @param {string[]} areas
 * @param {Pieces} ui
 */
export function partOf(board, areas, ui) {
  if (areas.includes("log")) return ui.log();
  if (areas.includes("score")) return score(ui);
  const kept = cut(board, areas);
  return kept.length ? kept : h("p.st-panel.st-quiet", "This is not on the table just now.");
}
