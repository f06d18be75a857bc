// How a rule is shown, with the label that says where it comes from.

import { h } from "./dom.js";

/** @import {Basis, Rule} from "./types.js" */

const LABELS = {
  source: "From the rules",
  ruling: "Our ruling",
  practice: "Practice: we made it up",
  own: "From your pack",
  mixed: "Yours or practice",
};

/** @param {Basis} basis */
export const basisLabel = (basis) => h("span.st-basis", { class: basis }, LABELS[basis]);

/**
 * The same on a part of the board, where it is said many times over. A tap explains it.
 * @param {Basis} basis
 */
export function basisTag(basis) {
  if (basis !== "practice") return basisLabel(basis);
  const about = "We made these up so that you can play. The published game will differ.";
  return h(
    "span.st-basis.practice.quiet",
    { title: about, "data-name": "Practice", "data-about": about },
    "Practice",
  );
}

/** @param {Rule} rule */
export function ruleText(rule) {
  return [h("p", rule.text), rule.reason && h("p.st-reason", `Why: ${rule.reason}`)];
}

/**
 * A rule's title and label, which open to its text.
 * @param {Rule} rule
 * @param {boolean} [open]
 */
export function ruleCard(rule, open = false) {
  const summary = h("summary", h("b", rule.title), basisLabel(rule.basis));
  return h("details.st-rule", { key: `${rule.id} ${open}`, open }, summary, ruleText(rule));
}
