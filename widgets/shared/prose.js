import { h } from "./dom.js";

/**
 * @param {Node} node
 * @returns {import("./dom.js").Child}
 */
function part(node) {
  return node instanceof Element
    ? h(node.localName, [...node.childNodes].map(part))
    : node.nodeValue;
}

/**
 * A shipped notebook's rendered Markdown. Only elements and their text are taken: no links or images.
 * @param {string} html
 */
export const prose = (html) =>
  [...new DOMParser().parseFromString(html, "text/html").body.childNodes].map(part);
