// The player aid, which prints on one page.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";
import { basisLabel } from "../shared/rules.js";
import { rulesetTabs } from "./parts.js";

/** @import {AidDrawn, PlayedRule} from "./types.js" */

/** @param {PlayedRule} rule */
function line({ title, text, basis, house }) {
  const label = house
    ? h("span.st-basis.ruling", "Your house rule")
    : basis !== "source" && basisLabel(basis);
  return h("li", h("b", `${title}. `), text, " ", label);
}

/** @param {AidDrawn} aid */
function draw({ title, rulesets, sections }) {
  const parts = sections.map(({ heading, rules }) =>
    h("section", h("h3", heading), h("ul", rules.map(line))),
  );
  return [
    h(
      "div.st-column.rf-screen",
      rulesetTabs(rulesets),
      button(() => print(), { class: "primary" }, "Print this page"),
    ),
    h(
      "article.st-panel.rf-aid",
      h("h2", title),
      h("div.rf-columns", parts),
      h(
        "p.st-quiet",
        "An unofficial aid from Snowtutor, in our own words. A line without a mark is from the rules.",
      ),
    ),
  ];
}

export default pageWidget(draw);
