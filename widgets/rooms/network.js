// Which of this computer's addresses the QR codes give.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";
import { spoken } from "./invitation.js";

/**
 * @param {import("./types.js").NetworkDrawn} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ networks, site: chosen }, page) {
  const choices = networks.map(({ adapter, site }) =>
    button(
      () => page.send("choose", adapter),
      { "aria-pressed": site === chosen },
      `${adapter}: ${spoken(site)}`,
    ),
  );
  const help = networks.length
    ? "Choose the network that the phones are on. It is usually the Wi-Fi."
    : "This server has no networks to choose from.";
  return h("div.st-column", h("section.st-panel.st-card", h("p", help), choices));
}

export default pageWidget(draw);
