// A returning learner waits for their teacher to say that it is them.

import { h } from "../shared/dom.js";
import { pageWidget } from "../shared/page.js";

/** @param {import("./types.js").ReturnDrawn} claim */
function draw({ name, number, ended }) {
  const words = ended
    ? [h("p", ended), h("a.st-button", { href: "#/join" }, "Join with a code")]
    : [
        h("h2", "Show your teacher this number"),
        h("p.rm-code", { "data-claim": number }, number),
        h(
          "p",
          `Once they say that you are ${name}, your results and your progress come back here.`,
        ),
      ];
  return h("div.st-column", h("section.st-panel.st-card.rm-invitation", { role: "status" }, words));
}

export default pageWidget(draw);
