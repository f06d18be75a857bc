// The final score.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { reviewLead } from "./review.js";

/** @import {Frame, ResultFrame} from "./types.js" */

/**
 * @param {ResultFrame} result
 * @param {Frame} frame
 */
function headline({ winners, together }, { names, you }) {
  if (together) return winners.length ? "You win together!" : "You lose together";
  const who = winners.map((seat) => names[seat]);
  if (who.length > 1) return `${who.join(" and ")} share the win`;
  if (who.length) return winners[0] === you ? "You win!" : `${who[0]} wins`;
  return "No win this time";
}

/**
 * @param {ResultFrame} result
 * @param {import("./pieces.js").Pieces} ui
 */
export function scoreTable(result, ui) {
  const { names } = ui.frame;
  const rules = new Map(result.lines.flat().map(({ label, rule }) => [label, rule]));
  const rows = [...rules].map(([name, rule]) => {
    const cells = result.lines.map((lines) => {
      const line = lines.find(({ label }) => label === name);
      if (!line?.points) return h("td", "·");
      const { points, working } = line;
      return h("td", String(points).replace("-", "−"), working && h("div.st-quiet", working));
    });
    return h("tr", h("th", { scope: "row" }, ui.piece("button", { name, rule }, name)), cells);
  });
  const heads = names.map((name, seat) =>
    h("th", { scope: "col" }, result.winners.includes(seat) && icon("crown"), name),
  );
  const totals = result.scores.map((score) => h("td", String(score).replace("-", "−")));
  return h(
    "table",
    h("thead", h("tr", h("td"), heads)),
    h("tbody", rows),
    h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), totals)),
  );
}

/**
 * @param {ResultFrame} result
 * @param {import("./pieces.js").Pieces} ui
 */
export function scoreCard(result, ui) {
  const { names } = ui.frame;
  // On a phone the table's foot is out of sight.
  const standings = names.map((name, seat) =>
    h(
      "span",
      { class: `seat-${seat}` },
      `${name} `,
      h("b", String(result.scores[seat]).replace("-", "−")),
    ),
  );
  return h(
    "section.st-panel.st-score",
    h("h2", headline(result, ui.frame)),
    result.verdict && h("p", result.verdict),
    !result.together && names.length > 1 && h("p.st-standings", standings),
    ui.frame.windows.length > 0 &&
      !ui.frame.task &&
      h("p.st-quiet", "Missed a last free action? Its button still leads back."),
    reviewLead(ui.frame),
    ui.frame.kept &&
      h(
        "div.st-review-lead",
        h("a.st-button", { href: ui.frame.kept }, icon("hint"), "Review this game"),
      ),
    scoreTable(result, ui),
  );
}
