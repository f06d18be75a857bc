// A class's answers, grouped.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @typedef {{answer: string, count: number}} Group */

/**
 * @param {Group[]} groups
 * @param {string | null} [right]
 */
export function answerBars(groups, right) {
  const most = Math.max(1, ...groups.map(({ count }) => count));
  const bars = groups.map(({ answer, count }) =>
    h("li", { key: answer, style: `--share: ${count / most}` }, h("b", `${count}×`), h("span", answer), answer === right && icon("check")),
  );
  return h("ul.rm-answers", bars);
}
