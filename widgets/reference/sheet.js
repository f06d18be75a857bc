// Scoring a real game from a file.

import { today } from "../companion/fields.js";
import { h } from "../shared/dom.js";
import { button, form, textField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { ruleCard } from "../shared/rules.js";
import { encodingChoice, faultList, noteList, undoButton, uploadTables } from "./parts.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {GroupLine, ScoresDrawn as Scores, SheetDrawn as Sheet} from "./types.js"
 */

/** @param {number} points */
const signed = (points) => String(points).replace("-", "−");

/** @param {Scores} scores */
function headline({ winners, together }) {
  if (together) return winners.length ? "You win together!" : "You lose together";
  return `${winners.join(" and ")} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {Scores} scores */
function breakdown({ players, winners }) {
  const longest = Math.max(
    1,
    ...players.flatMap(({ lines }) => lines.map(({ points }) => Math.abs(points))),
  );
  return players.map(({ name, total, lines }, seat) => {
    const rows = lines.map(({ label, points }) => {
      const bar = h("span.rf-bar", {
        class: { loss: points < 0 },
        style: `width: ${(100 * Math.abs(points)) / longest}%`,
      });
      return points !== 0 && h("li", h("span", label), h("span", bar), h("b", signed(points)));
    });
    const heading = h(
      "h3",
      winners.includes(name) && icon("crown"),
      h("span", name),
      h("b", signed(total)),
    );
    return h("section.rf-player", { class: `seat-${seat}` }, heading, h("ul", rows));
  });
}

/**
 * @param {GroupLine[]} lines
 * @param {Page} page
 */
function groupLines(lines, page) {
  return lines.map(({ column, label, value }) => {
    const step = (/** @type {number} */ by) => () => page.send("gaps", { column, by });
    return h(
      "div.rf-stepper",
      h("span", label),
      button(
        step(-1),
        {
          "aria-label": `${label}: one less`,
          "data-again": `${column} less`,
          disabled: !value,
        },
        "−",
      ),
      h("b", value),
      button(step(1), { "aria-label": `${label}: one more`, "data-again": `${column} more` }, "+"),
    );
  });
}

/**
 * @param {Sheet} data
 * @param {Page} page
 */
function draw(
  { columns, faults, sheet, notes, groupTitle, group, scores, encoding, undo, kept, history },
  page,
) {
  const result =
    scores &&
    !faults.length &&
    h(
      "section.st-panel.st-card.rf-result",
      h("h2", headline(scores)),
      scores.verdict && h("p", scores.verdict),
      group.length > 0 && [h("h3", groupTitle), groupLines(group, page)],
      breakdown(scores),
      kept
        ? [
            h("p", { role: "status" }, "This game is in Our games."),
            h("a.st-button.primary", { href: history }, icon("flag"), "Our games"),
          ]
        : form(
            ({ day }) => page.send("keep", day),
            textField("Played on", "day", { type: "date", value: today(), required: true }),
            h("button.st-button.primary", { type: "submit" }, icon("flag"), "Add to Our games"),
          ),
      h("p.st-quiet", `From ${sheet}`),
      noteList(notes),
      h(
        "div",
        [scores.rule, ...scores.rules.filter(({ id }) => id !== scores.rule.id)].map((rule) =>
          ruleCard(rule),
        ),
      ),
    );
  return h(
    "div.st-column",
    h(
      "section.st-panel.st-card",
      h("p", "Open a CSV or xlsx file with one row for each player. A blank counts as 0."),
      !scores &&
        h(
          "p.st-quiet",
          `Its columns: ${columns.join(", ").replaceAll("_", " ")}. Only the first two are needed.`,
        ),
      h(
        "div.st-row",
        uploadTables(page, "Open a sheet", false),
        button(() => page.send("blank"), {}, "Get a blank sheet"),
      ),
      encodingChoice(encoding, page),
    ),
    faultList(faults),
    result,
    undoButton(undo, page),
  );
}

export default pageWidget(draw);
