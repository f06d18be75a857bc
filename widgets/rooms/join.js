// Joining a class or a table.

import { h } from "../shared/dom.js";
import { button, form, textField } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {Doubt, JoinDrawn} from "./types.js"
 */

/**
 * @param {Doubt} doubt
 * @param {Page} page
 */
function whoAreYou({ about, name, known }, page) {
  const answer = (/** @type {string} */ who) => () =>
    page.send("join", { ...page.local.entry, who });
  const back = () => page.send("back");
  const asked =
    about === "taken"
      ? [
          h("h2", `${name} is already in this class`),
          h(
            "p",
            "If that is you, your teacher can give you your record back. If not, add an initial to your name.",
          ),
          button(answer("returning"), {}, "That is me. Ask my teacher"),
          button(back, {}, "I am someone else"),
        ]
      : [
          h("h2", `Are you ${known}?`),
          h("p", `${known} has used this device. Someone else gets their own progress.`),
          button(answer("same"), {}, `Yes, I am ${known}`),
          button(answer("new"), {}, "No, I am someone else"),
          button(back, {}, "Back"),
        ];
  return h("section.st-panel.st-card", { key: "doubt", role: "alert" }, asked);
}

/**
 * @param {JoinDrawn} data
 * @param {Page} page
 */
function draw({ code, rooms, doubt }, page) {
  if (doubt) return h("div.st-column", whoAreYou(doubt, page));
  const typed = page.local.entry ?? {};
  const fields = [
    code
      ? h("p.rm-code", code)
      : textField("Code", "code", {
          required: true,
          maxlength: 20,
          autocapitalize: "characters",
          class: "rm-code",
          value: typed.code,
        }),
    textField("Your name", "name", { required: true, maxlength: 30, value: typed.name }),
    h("button.st-button.primary", "Join"),
  ];
  const join = (/** @type {Record<string, string>} */ entry) =>
    page.send("join", (page.local.entry = entry));
  const known = rooms.map(({ name, code, href }) =>
    h("a.st-button", { href }, `${name} (${code})`),
  );
  return h(
    "div.st-column",
    h("section.st-panel.st-card", form(join, fields)),
    known.length > 0 && h("section.st-panel.st-card", h("h2", "Or go back to"), known),
  );
}

export default pageWidget(draw);
