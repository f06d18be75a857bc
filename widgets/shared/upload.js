// A button that sends files to a live page's `upload` action.

import { h } from "./dom.js";

const LARGEST_UPLOAD = 5_000_000;

/** @param {File} file */
async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let letters = "";
  for (let at = 0; at < bytes.length; at += 8192)
    letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return { name: file.name, content: btoa(letters) };
}

/**
 * @param {import("./page.js").Page} page
 * @param {string} label
 * @param {{accept: string, multiple?: boolean}} kinds
 */
export function uploadButton(page, label, kinds) {
  const onchange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_UPLOAD)
        page.tell("That upload is too large: the limit is 5 MB.");
      else if (files.length) page.send("upload", await Promise.all(files.map(encoded)));
    } catch {
      page.tell("Your browser could not read that file. Choose it again.");
    }
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  return h(
    "label.st-button.primary.st-upload",
    label,
    h("input", { type: "file", onchange, ...kinds }),
  );
}
