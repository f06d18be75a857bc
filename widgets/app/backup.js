// Taking one's progress to another device.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { pageWidget } from "../shared/page.js";
import { uploadButton } from "../shared/upload.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {BackupDrawn, ImportQuestion} from "./types.js"
 */

/**
 * @param {ImportQuestion} question
 * @param {Page} page
 */
function questionCard({ id, what, here, there, erases }, page) {
  const answer = (/** @type {boolean} */ take) => () => page.send("answer", { id, take });
  const words = {
    question: "Use the file’s?",
    loss: `${what} on this device is erased.`,
    yes: "Replace it",
  };
  return h(
    "section.st-panel.st-card",
    { key: id },
    h("h2", what),
    h("p", "This device and the file differ. Which do you want here?"),
    h("p", h("b", "This device: "), here),
    h("p", h("b", "The file: "), there),
    h(
      "div.st-row",
      button(answer(false), {}, "Keep this device’s"),
      button(erases ? () => askFirst(words, answer(true)) : answer(true), {}, "Use the file’s"),
    ),
  );
}

/**
 * @param {BackupDrawn} data
 * @param {Page} page
 */
function draw({ report, questions }, page) {
  const waiting =
    questions.length > 0 && "Some of it needs your choice, below. Until then, this device’s stays.";
  return h(
    "div.st-column",
    h(
      "section.st-panel.st-card",
      h("h2", "Take it with you"),
      h(
        "p",
        "One file holds your lessons, what you know, your games, your cards and your table's history.",
      ),
      button(() => page.send("export"), {}, "Export my progress"),
    ),
    h(
      "section.st-panel.st-card",
      h("h2", "Bring it here"),
      h("p", "It is added to what this device already has. Where both cannot stay, you are asked."),
      uploadButton(page, "Import a progress file", { accept: ".gz,.json" }),
      h(
        "div",
        { role: "status" },
        [...report, waiting].map((line) => line && h("p", line)),
      ),
    ),
    questions.map((question) => questionCard(question, page)),
  );
}

export default pageWidget(draw);
