// Every rule of a game, with where it comes from.

import { h } from "../shared/dom.js";
import { basisLabel, ruleText } from "../shared/rules.js";

/** @import {Basis} from "../shared/types.js" */

/** @type {[Basis, string][]} */
const GROUPS = [
  ["source", "Our source says so. The words are ours."],
  ["ruling", "Our source is silent or unclear, so we chose. Your table may choose otherwise."],
  ["practice", "We made these up so that the game can be played. Do not learn them by heart."],
];

/** @param {import("./types.js").RulesDrawn} data */
export function rulesPage({ rules }) {
  const groups = GROUPS.map(([basis, meaning]) => {
    const own = rules.filter((rule) => rule.basis === basis);
    const cards = own.map((rule) => h("li.st-panel", h("b", rule.title), ruleText(rule)));
    return h(
      "section.app-section",
      h("h2", basisLabel(basis)),
      h("p", meaning),
      h("ul.app-rule-list", cards),
    );
  });
  return groups;
}
