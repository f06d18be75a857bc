// A class's answers, grouped.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import {AnswerGroup} from "./types.js" */

/** @param {boolean} right */
export const verdictOf = (right) =>
  h(
    "b.rm-verdict",
    { class: { right } },
    icon(right ? "check" : "close"),
    right ? "Right" : "Wrong",
  );

/** @param {string} right */
export const theAnswer = (right) => h("p.rm-right", icon("check"), `The answer: ${right}`);

/**
 * @param {AnswerGroup[]} groups
 * @param {string | null} rightChoice of a question that has choices
 */
export function answerBars(groups, rightChoice) {
  const most = Math.max(1, ...groups.map(({ count }) => count));
  const bars = groups.map(
    ({ answer, count, right = rightChoice ? answer === rightChoice : undefined }) => {
      return h(
        "li",
        { style: `--share: ${count / most}`, class: { right } },
        h("b", `${count}×`),
        h("span", answer),
        right !== undefined && verdictOf(right),
      );
    },
  );
  return h("ul.rm-answers", bars);
}
