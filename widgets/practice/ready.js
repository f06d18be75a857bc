// The check before a real game: its invitation, and its result.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { ruleRow } from "./levels.js";

/**
 * @import {Entry} from "./levels.js"
 * @typedef {{start: string, total: number}} Invitation
 * @typedef {{total: number, answers: (string | null)[], resume: string | null, missed: Entry[], earlier: Entry[], again: string, know: string}} Result
 */

/** @param {Invitation} check */
function invitation({ start, total }) {
  return h(
    "section.st-panel.st-card.pr-centred",
    icon("flag"),
    h("h2", "About to play for real?"),
    h("p", `${total} quick questions on the rules of play take about five minutes. No clock runs. At the end, you get the rules to reread.`),
    h("a.st-button.primary", { href: start }, "Start", icon("next")),
  );
}

/**
 * @param {string} heading
 * @param {Entry[]} entries
 * @param {boolean} open
 */
function reading(heading, entries, open) {
  return entries.length > 0 && h("section.st-panel.pr-reading", h("h2", heading), entries.map((entry) => ruleRow(entry, open)));
}

/** @param {Result} result */
function outcome({ total, answers, resume, missed, earlier, again, know }) {
  const right = answers.filter((mark) => mark === "right").length;
  const ticks = answers.map((mark) => h("span", { class: mark }, icon(mark === "right" ? "check" : mark ? "close" : "ask")));
  const verdict = missed.length ? "Reread the rules below before you sit down." : "You are ready for the table.";
  return [
    h(
      "section.st-panel.st-card.pr-centred",
      h("h2", `${right} of ${total} right`),
      h("div.pr-ticks", ticks),
      h("p", resume ? "Some questions are still open." : verdict),
      resume && h("a.st-button.primary", { href: resume }, "Carry on", icon("next")),
    ),
    reading("Rules to reread", missed, true),
    reading("Missed at other times", earlier, false),
    h("div.st-row", h("a.st-button", { href: know }, icon("list"), "What I know"), h("a.st-button", { href: again }, icon("retry"), "Check again")),
  ];
}

export default pageWidget((/** @type {Invitation | Result} */ data) => h("div.st-column", "start" in data ? invitation(data) : outcome(data)));
