// How a rule is shown, with the label that says where it comes from.

import { h } from "./dom.js";

/** @import {Basis, Rule} from "./types.js" */

const LABELS = {
  source: "From the rules",
  ruling: "Our ruling",
  practice: "Practice: your box will differ",
};

/** @param {Basis} basis */
export const basisLabel = (basis) => h("span.st-basis", { class: basis }, LABELS[basis]);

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
