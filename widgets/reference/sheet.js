// Scoring a real game from a file.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { ruleCard } from "../shared/rules.js";
import { faultList, noteList, undoButton, uploadTables } from "./parts.js";

/**
 * @import {Page} from "../shared/page.js"
 * @typedef {{name: string, total: number, lines: {label: string, points: number}[]}} Player
 * @typedef {{players: Player[], winners: string[], won?: boolean, verdict: string, rules: import("../shared/types.js").Rule[]}} Scores
 * @typedef {{columns: string[], faults: string[], sheet: string, notes: string[], gaps: number[] | null,
 *   scores: Scores | null, undo: import("./parts.js").Change}} Sheet
 */

/** @param {number} points */
const signed = (points) => String(points).replace("-", "−");

/** @param {Scores} scores */
function headline({ winners, won }) {
  if (won !== undefined) return won ? "You win together!" : "You lose together";
  return `${winners.join(" and ")} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {Scores} scores */
function breakdown({ players, winners }) {
  const longest = Math.max(1, ...players.flatMap(({ lines }) => lines.map(({ points }) => Math.abs(points))));
  return players.map(({ name, total, lines }, seat) => {
    const rows = lines.map(({ label, points }) => {
      const bar = h("span.rf-bar", { class: { loss: points < 0 }, style: `width: ${(100 * Math.abs(points)) / longest}%` });
      return points !== 0 && h("li", h("span", label), h("span", bar), h("b", signed(points)));
    });
    const heading = h("h3", winners.includes(name) && icon("crown"), h("span", name), h("b", signed(total)));
    return h("section.rf-player", { class: `seat-${seat}` }, heading, h("ul", rows));
  });
}

/**
 * @param {number[]} gaps
 * @param {Page} page
 */
function coopBoard(gaps, page) {
  return ["Empty Co-op spaces", "Projects without a Window"].map((label, which) => {
    const step = (/** @type {number} */ by) => () => page.send("gaps", gaps.map((n, index) => (index === which ? n + by : n)));
    return h(
      "div.rf-stepper",
      h("span", label),
      button(step(-1), { "aria-label": `${label}: one less`, disabled: !gaps[which] }, "−"),
      h("b", gaps[which]),
      button(step(1), { "aria-label": `${label}: one more` }, "+"),
    );
  });
}

/**
 * @param {Sheet} data
 * @param {Page} page
 */
function draw({ columns, faults, sheet, notes, gaps, scores, undo }, page) {
  const result =
    scores &&
    !faults.length &&
    h(
      "section.st-panel.st-card.rf-result",
      h("h2", headline(scores)),
      scores.verdict && h("p", scores.verdict),
      gaps && coopBoard(gaps, page),
      breakdown(scores),
      h("p.st-quiet", `From ${sheet}`),
      noteList(notes),
      h("div", scores.rules.map((rule) => ruleCard(rule))),
    );
  return h(
    "div.st-column",
    h(
      "section.st-panel.st-card",
      h("p", "Open a CSV or xlsx file with one row for each player. A blank counts as 0."),
      !scores && h("p.st-quiet", `Its columns: ${columns.join(", ").replaceAll("_", " ")}. Only the first two are needed.`),
      h("div.st-row", uploadTables(page, "Open a sheet", false), button(() => page.send("blank"), {}, "Get a blank sheet")),
    ),
    faultList(faults),
    result,
    undoButton(undo, page),
  );
}

export default pageWidget(draw);
