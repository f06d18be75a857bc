// Taking one's progress to another device.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";
import { uploadButton } from "../shared/upload.js";

/**
 * @param {{report: string}} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ report }, page) {
  return h(
    "div.st-column",
    h(
      "section.st-panel.st-card",
      h("h2", "Take it with you"),
      h("p", "One file holds your lessons, what you know, your games, your cards and your table's history."),
      button(() => page.send("export"), {}, "Export my progress"),
    ),
    h(
      "section.st-panel.st-card",
      h("h2", "Bring it here"),
      h("p", "It is added to what this device already has. Nothing here is replaced."),
      uploadButton(page, "Import a progress file", { accept: ".gz,.json" }),
      h("p.st-say", { role: "status" }, report),
    ),
  );
}

export default pageWidget(draw);
