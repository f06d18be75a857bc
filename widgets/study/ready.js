// The check before a real game: its invitation, and its result.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { ruleRow } from "./levels.js";

/** @import {InvitationDrawn, ResultDrawn, RuleEntry} from "./types.js" */

/** @param {InvitationDrawn} check */
function invitation({ start, total, last }) {
  const open = last && last.right < last.total;
  return h(
    "section.st-panel.st-card.pr-centred",
    icon("flag"),
    h("h2", "About to play for real?"),
    h(
      "p",
      `${total} quick questions: some on setup, and one on each rule that you will need. No clock runs, and you can stop and come back.`,
    ),
    last && h("p", `In your last check, you have ${last.right} of ${last.total} right.`),
    open && h("a.st-button.primary", { href: last.href }, "Carry on", icon("next")),
    h(
      "a.st-button",
      { href: start, class: { primary: !open } },
      last ? "Start a new check" : "Start",
    ),
  );
}

/**
 * @param {string} heading
 * @param {RuleEntry[]} entries
 * @param {boolean} open
 */
function reading(heading, entries, open) {
  return (
    entries.length > 0 &&
    h(
      "section.st-panel.pr-reading",
      h("h2", heading),
      entries.map((entry) => ruleRow(entry, open)),
    )
  );
}

/** @param {ResultDrawn} result */
function outcome({ total, answers, resume, missed, earlier, again, know }) {
  const right = answers.filter((mark) => mark === "right").length;
  const ticks = answers.map((mark) =>
    h("span", { class: mark }, icon(mark === "right" ? "check" : mark ? "close" : "ask")),
  );
  const [verdict, onward] = answers.includes(null)
    ? ["Some questions are still open.", "Carry on"]
    : ["Not ready yet. Reread the rules below, then try those questions again.", "Try them again"];
  return [
    h(
      "section.st-panel.st-card.pr-centred",
      h("h2", `${right} of ${total} right`),
      h("div.pr-ticks", ticks),
      h("p", resume ? verdict : "You are ready for the table."),
      resume && h("a.st-button.primary", { href: resume }, onward, icon("next")),
    ),
    reading("Rules to reread", missed, true),
    reading("Missed at other times", earlier, false),
    h(
      "div.st-row",
      h("a.st-button", { href: know }, icon("list"), "What I know"),
      h("a.st-button", { href: again }, icon("retry"), "Check again"),
    ),
  ];
}

export default pageWidget((/** @type {InvitationDrawn | ResultDrawn} */ data) =>
  h("div.st-column", "start" in data ? invitation(data) : outcome(data)),
);
