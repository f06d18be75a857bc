// The prose above a lesson's or a puzzle's board, and the way through its steps.

import { h } from "../shared/dom.js";
import { prose } from "../shared/prose.js";

/** @import {StepDrawn} from "./types.js" */

/** @param {StepDrawn} step */
export function stepDots({ steps }) {
  if (steps.length < 2) return null;
  const dots = steps.map(({ title, href, done, here }, index) => {
    const label = `Step ${index + 1}: ${title}${done ? " (done)" : ""}`;
    const props = { href, title, "aria-label": label, "aria-current": here ? "step" : null };
    return h("a", { ...props, class: { done } });
  });
  return h("nav.app-dots", { "aria-label": "Steps" }, dots);
}

/** @param {StepDrawn} step */
export function stepPage(step) {
  if (!step.title && !step.prose && !step.links) return null;
  const links = Object.entries(step.links ?? {}).map(([label, href]) =>
    h("a.st-button", { href }, label),
  );
  return h(
    "details.app-prose",
    { open: true },
    h("summary", h("h2", step.title || "About this step")),
    prose(step.prose),
    links.length > 0 && h("div.st-row", links),
  );
}
