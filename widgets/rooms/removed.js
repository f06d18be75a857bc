// What a learner sees once their teacher has removed them.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";

/**
 * @param {import("./types.js").RemovedDrawn} room
 * @param {import("../shared/page.js").Page} page
 */
const draw = ({ name }, page) =>
  h(
    "div.st-column",
    h(
      "section.st-panel.st-card",
      h("h2", `Your teacher has removed you from ${name}`),
      h("p", "Your own progress is safe. If this is a mistake, ask them, and join again."),
      button(() => page.send("accept"), { class: "primary" }, "Carry on by myself"),
    ),
  );

export default pageWidget(draw);
