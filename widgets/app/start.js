// The question before a quick start.

import { h } from "../shared/dom.js";

/** @param {import("./types.js").StartDrawn} start */
export function startPage({ about, question, answers }) {
  return h(
    "div.st-column",
    h("p.app-lead", about),
    h("h2", question),
    Object.entries(answers).map(([say, href]) => h("a.st-button", { href }, say)),
  );
}
