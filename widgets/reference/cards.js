// An owner's own cards. The slot holds the game's gallery, which draws them.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { encodingChoice, faultList, noteList, undoButton, uploadTables } from "./parts.js";

/**
 * @param {import("./types.js").CardsDrawn} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ lists, name, rows, own, faults, notes, play, encoding, undo }, page) {
  const onchange = (/** @type {Event} */ { target }) => {
    location.hash = /** @type {HTMLSelectElement} */ (target).value;
  };
  const groups = lists.map(({ title, cards }) =>
    h(
      "optgroup",
      { label: title },
      cards.map(([value, card]) => h("option", { value }, card)),
    ),
  );
  const one =
    lists.length > 0 &&
    h(
      "section.st-panel.st-card",
      h("h2", "One card at a time"),
      h(
        "label.st-field",
        h("span", "Enter, change or delete a card"),
        h(
          "select",
          { onchange },
          h("option", { selected: true, disabled: true }, "Choose one"),
          groups,
        ),
      ),
    );
  const steps = h(
    "section.st-panel.st-card",
    h("h2", "A whole box at once"),
    h(
      "p",
      h("b", "1. "),
      "Download the pack, and type your cards over ours. Its first sheet says how.",
    ),
    h(
      "div.st-row",
      button(() => page.send("download", "xlsx"), {}, "Download workbook"),
      button(() => page.send("download", "csv"), {}, "Download CSV files"),
    ),
    h("p", h("b", "2. "), "Upload it. We check every cell, and draw each card below."),
    uploadTables(page, "Upload your pack", true),
    encodingChoice(encoding, page),
  );
  const pack =
    name &&
    h(
      "section.st-panel.st-card.rf-pack",
      h("h2", name),
      h(
        "p",
        `You entered ${own} of its ${rows} rows.`,
        own < rows && " The others are still our practice ones.",
      ),
      noteList(notes),
      h(
        "div.st-row",
        h("a.st-button.primary", { href: play }, icon("play"), "Play with it"),
        button(() => page.send("remove"), {}, "Remove it"),
      ),
    );
  return [
    h(
      "div.st-column",
      one,
      undoButton(undo, page),
      steps,
      faultList(faults),
      h("div.rf-status", { role: "status" }, pack),
    ),
    slot(),
  ];
}

export default pageWidget(draw);
