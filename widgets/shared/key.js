// A board's key: every icon and mark, in words.

import { h } from "./dom.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {[picture: Child, name: string, meaning?: string]} Entry
 */

/**
 * @param {string} scope the class under which the game's styles apply
 * @param {Record<string, Entry[]>} sections by heading
 */
export function keyOf(scope, sections) {
  /** @param {Entry} entry */
  const row = ([picture, name, meaning]) =>
    h(
      "li",
      h("span", { "aria-hidden": true }, picture),
      h("p", h("b", name), meaning && ` ${meaning}`),
    );
  return h(
    "div.st-key.st-inset",
    { class: scope },
    Object.entries(sections).map(([title, rows]) => [h("h3", title), h("ul", rows.map(row))]),
  );
}
