// An owner's own cards. The slot holds the game's gallery, which draws them.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { faultList, noteList, undoButton, uploadTables } from "./parts.js";

/**
 * @param {{name: string | null, rows: number, own: number, faults: string[], notes: string[], play: string,
 *   undo: import("./parts.js").Change}} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ name, rows, own, faults, notes, play, undo }, page) {
  const steps = h(
    "section.st-panel.st-card",
    h("h2", "Play with your own box"),
    h("p", h("b", "1. "), "Download the pack, and type your cards over ours. Its first sheet says how."),
    h("div.st-row", button(() => page.send("download", "xlsx"), {}, "Download workbook"), button(() => page.send("download", "csv"), {}, "Download CSV files")),
    h("p", h("b", "2. "), "Upload it. We check every cell, and draw each card below."),
    uploadTables(page, "Upload your pack", true),
  );
  const pack =
    name &&
    h(
      "section.st-panel.st-card.rf-pack",
      h("h2", name),
      h("p", `You entered ${own} of its ${rows} rows.`, own < rows && " The others are still our practice ones."),
      noteList(notes),
      h("div.st-row", h("a.st-button.primary", { href: play }, icon("play"), "Play with it"), button(() => page.send("remove"), {}, "Remove it")),
    );
  return [h("div.st-column", steps, faultList(faults), h("div.rf-status", { role: "status" }, pack), undoButton(undo, page)), slot()];
}

export default pageWidget(draw);
