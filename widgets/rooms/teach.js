// The teacher's front page.

import { h } from "../shared/dom.js";
import { form, textField } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";
import { syllabus } from "./syllabus.js";

/**
 * @param {{classes: {code: string, name: string}[] | null, problem: string | null, games: import("./syllabus.js").Game[]}} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ classes, problem, games }, page) {
  const signIn = [
    h("p", "To open a class, follow the teacher's link that Snowtutor printed when it started, or paste it here."),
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
  ];
  return h(
    "div.rm-two",
    h("section.st-panel.st-card", h("h2", "Your classes"), problem ? h("p", problem) : (own ?? signIn)),
    syllabus(games, page, null),
  );
}

export default pageWidget(draw);
