// The learners who share this device.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, form, textField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";

/**
 * @param {import("./types.js").LearnersDrawn} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ learners, current, name: own }, page) {
  const rows = learners.map(({ number, name }) => {
    const loss = "Their progress can only be opened here again if a teacher reconnects them.";
    const remove = () =>
      askFirst({ question: `Take ${name} off this device?`, loss, yes: "Take off" }, () =>
        page.send("remove", number),
      );
    return h(
      "li",
      { key: number },
      button(
        () => page.send("choose", number),
        { "aria-pressed": number === current },
        icon("person"),
        name,
      ),
      number !== current &&
        button(remove, { "aria-label": `Take ${name} off this device` }, icon("close")),
    );
  });
  const name = { required: true, maxlength: 30 };
  return h(
    "div.st-column",
    h(
      "section.st-panel.st-card",
      h("p", "Tap your name. Each learner has their own progress."),
      h("ul.app-learners", rows),
    ),
    h(
      "section.st-panel.st-card",
      form(
        (fields) => page.send("add", fields),
        textField("Someone new", "name", name),
        h("button.st-button.primary", "Add learner"),
      ),
    ),
    h(
      "section.st-panel.st-card",
      form(
        (fields) => page.send("rename", fields),
        textField("Your name on this device", "name", { ...name, value: own }),
        h("button.st-button", "Save name"),
      ),
    ),
  );
}

export default pageWidget(draw);
