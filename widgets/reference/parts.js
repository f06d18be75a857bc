// What the reference pages share.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { uploadButton } from "../shared/upload.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {Encodings, LastChange, RulesetLink} from "./types.js"
 */

/**
 * @param {LastChange | null} change
 * @param {Page} page
 */
export const undoButton = (change, page) =>
  change &&
  button(
    () => page.send("undo", change.id),
    { "data-do": "undo", class: "rf-undo" },
    icon("undo"),
    `Undo ${change.label}`,
  );

/** @param {RulesetLink[]} links */
export function rulesetTabs(links) {
  const tabs = links.map(({ title, href, here }) =>
    h("a.st-button", { href, "aria-current": here ? "page" : null }, title),
  );
  return links.length > 1 && h("nav.st-picks.rf-tabs", { "aria-label": "Rules" }, tabs);
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {boolean} multiple
 */
export const uploadTables = (page, label, multiple) =>
  uploadButton(page, label, { accept: ".xlsx,.csv,.tsv,.txt,.zip,text/csv", multiple });

/**
 * @param {Encodings | null} encoding
 * @param {Page} page
 */
export function encodingChoice(encoding, page) {
  if (!encoding) return null;
  const onchange = (/** @type {Event} */ event) =>
    page.send("encoding", /** @type {HTMLSelectElement} */ (event.target).value);
  const options = encoding.all.map(([value, label]) =>
    h("option", { value, selected: value === encoding.chosen }, label),
  );
  return h(
    "label.st-field",
    h("span", "Letters look wrong? Choose the file’s encoding"),
    h("select", { onchange, value: encoding.chosen }, options),
  );
}

/** @param {string[]} faults */
export function faultList(faults) {
  const heading = faults.length > 1 ? "Mend these, and try again" : "Mend this, and try again";
  const body = [
    h("h2", icon("warn"), heading),
    h("p", "Nothing was changed."),
    h(
      "ul",
      faults.map((fault) => h("li", fault)),
    ),
  ];
  return h(
    "div.rf-faults",
    { role: "alert" },
    faults.length > 0 && h("section.st-panel.st-card", body),
  );
}

/** @param {string[]} notes */
export const noteList = (notes) =>
  notes.length > 0 &&
  h(
    "ul.rf-notes",
    notes.map((note) => h("li", note)),
  );
