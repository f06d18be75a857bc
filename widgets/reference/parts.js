// What the reference pages share.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";

/**
 * @import {Page} from "../shared/page.js"
 * @typedef {{id: number, label: string} | null} Change
 * @typedef {{title: string, href: string, here: boolean}} RulesetLink
 * @typedef {import("../shared/types.js").Rule & {house: {choice: string, about: string} | null}} PlayedRule
 */

const LARGEST_UPLOAD = 5_000_000;

/**
 * @param {Change} change
 * @param {Page} page
 */
export const undoButton = (change, page) =>
  change && button(() => page.send("undo", change.id), { "data-do": "undo", class: "rf-undo" }, icon("undo"), `Undo ${change.label}`);

/** @param {RulesetLink[]} links */
export function rulesetTabs(links) {
  const tabs = links.map(({ title, href, here }) => h("a.st-button", { href, "aria-current": here ? "page" : null }, title));
  return links.length > 1 && h("nav.st-picks.rf-tabs", { "aria-label": "Rules" }, tabs);
}

/** @param {File} file */
async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let letters = "";
  for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return { name: file.name, content: btoa(letters) };
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {boolean} multiple
 */
export function uploadButton(page, label, multiple) {
  const onchange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_UPLOAD) page.tell("That upload is too large: the limit is 5 MB.");
      else if (files.length) page.send("upload", await Promise.all(files.map(encoded)));
    } catch {
      page.tell("Your browser could not read that file. Choose it again.");
    }
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  const accept = ".xlsx,.csv,.tsv,.txt,.zip,text/csv";
  return h("label.st-button.primary.rf-upload", label, h("input", { type: "file", accept, multiple, onchange }));
}

/** @param {string[]} faults */
export function faultList(faults) {
  const heading = faults.length > 1 ? "Mend these, and try again" : "Mend this, and try again";
  const body = [h("h2", icon("warn"), heading), h("p", "Nothing was changed."), h("ul", faults.map((fault) => h("li", fault)))];
  return h("div.rf-faults", { role: "alert" }, faults.length > 0 && h("section.st-panel.st-card", body));
}

/** @param {string[]} notes */
export const noteList = (notes) => notes.length > 0 && h("ul.rf-notes", notes.map((note) => h("li", note)));
