// The teacher's front page.

import { h } from "../shared/dom.js";
import { button, form, textField } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";
import { syllabus } from "./syllabus.js";

/**
 * @param {string} heading
 * @param {string} about
 * @param {import("../shared/dom.js").Child[]} rows
 */
const card = (heading, about, rows) =>
  rows.length > 0 && h("section.st-panel.st-card", h("h2", heading), h("p", about), rows);

/**
 * @param {import("./types.js").TeachDrawn} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ classes, problem, games, explorables, faults }, page) {
  const signIn = [
    h(
      "p",
      "To open a class, follow the teacher's link that Snowtutor printed when it started, or paste it here.",
    ),
    form(
      ({ secret }) => page.send("sign-in", secret),
      textField("Teacher's link or secret", "secret", { type: "password", required: true }),
      h("button.st-button", "Sign in"),
    ),
  ];
  const own = classes && [
    classes.map(({ code, name }) => h("a.st-button", { href: `#/teach/${code}` }, name)),
    form(
      ({ name }) => page.send("open", name),
      textField("A new class's name", "name", { required: true, maxlength: 30 }),
      h("button.st-button.primary", "Open a class"),
    ),
    button(() => page.send("sign-out"), {}, "Sign out"),
  ];
  return h(
    "div.rm-two",
    h(
      "div.st-column",
      h(
        "section.st-panel.st-card",
        h("h2", "Your classes"),
        problem ? h("p", problem) : (own ?? signIn),
      ),
      card(
        "Notebooks to mend",
        "These cannot be opened. The others still work.",
        faults.map((fault) => h("p", { style: "overflow-wrap: anywhere" }, fault)),
      ),
      card(
        "Explore",
        "Change a thing, and see the answer. Each opens in a new tab.",
        explorables.map(({ title, href }) => h("a.st-button", { href, target: "_blank" }, title)),
      ),
    ),
    games.length > 0 && syllabus(games, page, null),
  );
}

export default pageWidget(draw);
