// The prose above a lesson's or a puzzle's board, and the way through its steps.

import { h } from "../shared/dom.js";

/**
 * @typedef {{title: string, href: string, done: boolean, here: boolean}} Dot
 * @typedef {{title: string, prose: string, steps: Dot[]}} Step
 */

/** @param {Step} step */
export function stepDots({ steps }) {
  if (steps.length < 2) return null;
  const dots = steps.map(({ title, href, done, here }, index) => {
    const label = `Step ${index + 1}: ${title}${done ? " (done)" : ""}`;
    const props = { href, title, "aria-label": label, "aria-current": here ? "step" : null };
    return h("a", { ...props, class: { done } });
  });
  return h("nav.app-dots", { "aria-label": "Steps" }, dots);
}

/**
 * @param {Node} node
 * @returns {import("../shared/dom.js").Child}
 */
function part(node) {
  return node instanceof Element ? h(node.localName, [...node.childNodes].map(part)) : node.nodeValue;
}

/** @param {Step} step */
export function stepPage({ title, prose }) {
  // Only elements and their text are taken from the rendered Markdown: no links, no images.
  const { body } = new DOMParser().parseFromString(prose, "text/html");
  return h("div.app-prose", title && h("h2", title), [...body.childNodes].map(part));
}
