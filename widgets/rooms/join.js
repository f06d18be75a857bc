// Joining a class or a table.

import { h } from "../shared/dom.js";
import { form, textField } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";

/**
 * @param {{code: string, rooms: {name: string, href: string}[]}} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ code, rooms }, page) {
  const fields = [
    code
      ? h("p.rm-code", code)
      : textField("Code", "code", { required: true, maxlength: 20, autocapitalize: "characters", class: "rm-code" }),
    textField("Your name", "name", { required: true, maxlength: 30 }),
    h("button.st-button.primary", "Join"),
  ];
  const known = rooms.map(({ name, href }) => h("a.st-button", { href }, name));
  return h(
    "div.st-column",
    h("section.st-panel.st-card", form((entry) => page.send("join", entry), fields)),
    known.length > 0 && h("section.st-panel.st-card", h("h2", "Or go back to"), known),
  );
}

export default pageWidget(draw);
