// How well a rule is known: a dotted outline, a half-filled one, one with a tick, or a full one.

import { h } from "../shared/dom.js";
import { defineIcons, icon } from "../shared/icons.js";
import { basisLabel, ruleText } from "../shared/rules.js";

/**
 * @import {RuleEntry} from "./types.js"
 * @typedef {RuleEntry["level"]} Level
 */

const HEX = "M12 2l8.7 5v10L12 22l-8.7-5V7z";

defineIcons({
  "pr-unseen": `<path d="${HEX}" stroke-dasharray="1.5 3.5"/>`,
  "pr-shaky": `<path d="${HEX}"/><path d="M3.3 13l4.3-2 4.4 2.5 4.4-2.5 4.3 2v4L12 22l-8.7-5z" fill="currentColor"/>`,
  "pr-begun": `<path d="${HEX}"/><path d="m7.5 12 3.2 3.3 5.8-6.3" stroke-width="2.4"/>`,
  "pr-solid": `<path d="${HEX}" fill="currentColor"/><path d="m7.5 12 3.2 3.3 5.8-6.3" stroke="var(--surface)" stroke-width="2.4"/>`,
});

/** @type {Record<Level, string>} */
export const LEVELS = { solid: "Solid", begun: "Good start", shaky: "Shaky", unseen: "Unseen" };

const LAST = {
  missed: "You missed it last time.",
  helped: "You needed help with it last time.",
  right: "You got it right last time. Once more will make it solid.",
};

/** @param {Level} level */
export const badge = (level) => icon(`pr-${level}`, { class: `pr-badge pr-${level}` });

/**
 * A rule that opens to its text and its practice.
 * @param {RuleEntry} entry
 * @param {boolean} [open]
 */
export function ruleRow({ rule, level, last, practise }, open = false) {
  return h(
    "details.pr-rule",
    { key: rule.id, open, "data-rule": rule.id, "data-level": level },
    h("summary", badge(level), h("span", rule.title), h("small", LEVELS[level])),
    h(
      "div.pr-text",
      basisLabel(rule.basis),
      ruleText(rule),
      level !== "solid" && last && h("p.st-quiet", LAST[last]),
      practise && h("a.st-button", { href: practise }, icon("play"), "Practise this rule"),
    ),
  );
}
