// One card's form. The slot holds the game's gallery, which draws the card as it is typed.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pageWidget, slot } from "../shared/page.js";

/** @import {CardDrawn, FieldDrawn} from "./types.js" */

const TYPING_PAUSE_MS = 250;

/** @param {FieldDrawn} field @param {string | undefined} fault */
function fieldOf({ column, label, hint, kind, menu, longest, value }, fault) {
  const props = {
    name: column,
    "aria-label": label,
    "aria-invalid": Boolean(fault),
    "aria-describedby": `rf-about-${column}`,
  };
  const options =
    kind === "yes-no"
      ? [
          ["", "No"],
          ["yes", "Yes"],
        ]
      : menu;
  const typed = {
    value,
    maxlength: longest,
    autocomplete: "off",
    inputmode: kind === "number" ? "numeric" : null,
  };
  const control = options.length
    ? h(
        "select",
        props,
        options.map(([one, name]) => h("option", { value: one, selected: one === value }, name)),
      )
    : h("input", { ...props, ...typed });
  const about = h(
    "small",
    { id: `rf-about-${column}`, class: { "rf-wrong": fault }, "aria-live": "polite" },
    fault ?? hint,
  );
  return h("label.st-field", { key: column }, h("span", label), control, about);
}

/** @param {CardDrawn} data @param {import("../shared/page.js").Page} page */
function draw({ fields, faults, back, stored }, page) {
  const cells = () =>
    Object.fromEntries(new FormData(page.root.querySelector("form") ?? undefined));
  const oninput = () => {
    clearTimeout(page.local.timer);
    page.local.timer = setTimeout(
      () => page.signal.aborted || page.ask("draft", cells()),
      TYPING_PAUSE_MS,
    );
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    clearTimeout(page.local.timer);
    page.send("save", cells());
  };
  const remove = () => {
    clearTimeout(page.local.timer);
    page.send("delete");
  };
  const behind =
    Object.keys(faults).length > 0 &&
    (faults[""] ?? "The picture waits until the marked field is mended.");
  return h(
    "div.st-column",
    h("div.rf-drawing", slot(), h("p.rf-wrong", { role: "status" }, behind)),
    h(
      "form.st-form.st-panel.st-card.rf-card",
      { oninput, onsubmit },
      fields.map((field) => fieldOf(field, faults[field.column])),
      h(
        "div.st-row",
        h("a.st-button", { href: back }, "Cancel"),
        h("button.st-button.primary", { type: "submit" }, "Save this card"),
      ),
    ),
    stored && button(remove, { "data-do": "delete" }, "Delete this card"),
  );
}

export default pageWidget(draw);
