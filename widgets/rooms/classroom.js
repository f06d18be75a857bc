// A class, as a learner sees it.

import { h } from "../shared/dom.js";
import { button, wary } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { answerBars } from "./answers.js";

/**
 * @import {Page} from "../shared/page.js"
 *
 * @typedef {object} Classroom
 * @property {string} me
 * @property {"free" | "follow" | "ask"} mode
 * @property {{text: string | null, choices: string[] | null, right: string | null}} stage
 * @property {string | null} answer
 * @property {import("./answers.js").Group[] | null} answers once the teacher reveals them
 * @property {{address: string, title: string, steps: number, done: number}[]} assignments
 */

/**
 * @param {Classroom} room
 * @param {Page} page
 */
function ownWork({ me, assignments }, page) {
  const rows = assignments.map(({ address, title, steps, done }) =>
    h(
      "li",
      h("span", h("b", title), h("small", `${done} of ${steps} done`)),
      h("a.st-button", { href: address, class: { primary: done < steps } }, done === steps ? "Again" : done ? "Go on" : "Start"),
    ),
  );
  return h(
    "div.st-column.rm-padded",
    h(
      "section.st-panel.st-card.rm-shelf",
      h("h2", `You are in, ${me}`),
      rows.length ? h("ul", rows) : h("p", "Keep this page open. It will change when your teacher begins."),
    ),
    wary(page, "leave", ["Leave the class", "Tap again to leave"], () => page.send("leave")),
  );
}

/**
 * @param {Classroom} room
 * @param {Page} page
 */
function question({ stage, answer, answers }, page) {
  const choices = stage.choices?.map((choice) =>
    button(() => page.send("answer", choice), { "aria-pressed": choice === answer }, choice),
  );
  const how = choices ? "" : " Undo to change it.";
  return h(
    "section.st-panel.rm-banner",
    h("p", h("b", icon("flag"), "Your move. "), !choices && stage.text),
    !answers && choices && h("div.st-row", choices),
    h("p.rm-answered", { role: "status" }, answer && `You answered: ${answer}.${answers ? "" : how}`),
    answers && [answerBars(answers, stage.right), stage.right && h("p", h("b", `The answer: ${stage.right}`))],
  );
}

/**
 * @param {Classroom} room
 * @param {Page} page
 */
function draw(room, page) {
  const following = h("section.st-panel.rm-banner", h("p", h("b", icon("person"), "Your teacher's board. "), room.stage.text));
  const head = { free: () => ownWork(room, page), follow: () => following, ask: () => question(room, page) };
  return [head[room.mode](), slot()];
}

export default pageWidget(draw);
