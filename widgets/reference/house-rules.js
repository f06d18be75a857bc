// The Rulings on which a group may choose otherwise.

import { row } from "../companion/fields.js";
import { h } from "../shared/dom.js";
import { pageWidget } from "../shared/page.js";
import { ruleCard } from "../shared/rules.js";
import { undoButton } from "./parts.js";

/**
 * @param {import("./types.js").HouseRulesDrawn} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ questions, undo }, page) {
  const cards = questions.map(({ rule, name, title, about, values, chosen }) =>
    h(
      "section.st-panel.st-card",
      row(title, values, chosen, (value) => page.send("choose", { name, value }), about),
      ruleCard(rule),
    ),
  );
  const lead =
    "The rules leave these open, so your table may choose. Free play starts from your choices, and the lookup shows them.";
  return h("div.st-column", h("p", lead), cards, undoButton(undo, page));
}

export default pageWidget(draw);
