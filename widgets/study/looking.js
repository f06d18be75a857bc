// While the miner is still at work. Each answer asks for a little more, until the page is left.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";

export default pageWidget((/** @type {import("./types.js").LookingDrawn} */ data, page) => {
  if (!data.found && page.local.answered !== data) page.ask("look");
  page.local.answered = data;
  const words = [
    h("h2", "Still looking…"),
    h("p", "The bots are playing on until a good puzzle turns up."),
  ];
  return h(
    "div.st-column",
    h("section.st-panel.st-card.pr-centred", { role: "status" }, icon("puzzle"), words),
  );
});
