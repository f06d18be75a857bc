// The prose above a lesson's or a puzzle's board, and the way through its steps.

import { h } from "../shared/dom.js";
import { prose } from "../shared/prose.js";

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

/** @param {Step} step */
export const stepPage = (step) => h("div.app-prose", step.title && h("h2", step.title), prose(step.prose));
