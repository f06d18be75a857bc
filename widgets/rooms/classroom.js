// A class, as a learner sees it.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { answerBars, theAnswer, verdictOf } from "./answers.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {ClassroomDrawn} from "./types.js"
 */

const LEAVING = {
  question: "Leave the class?",
  loss: "Your results stay. To come back, you need its code.",
  yes: "Leave",
};

/**
 * @param {ClassroomDrawn} room
 * @param {Page} page
 */
function ownWork({ me, assignments, table }, page) {
  const rows = assignments.map(({ next, title, steps, done }) =>
    h(
      "li",
      h("span", h("b", title), h("small", `${done} of ${steps} done`)),
      h(
        "a.st-button",
        { href: next, class: { primary: done < steps } },
        done === steps ? "Again" : done ? "Go on" : "Start",
      ),
    ),
  );
  return h(
    "div.st-column.rm-padded",
    h(
      "section.st-panel.st-card.rm-shelf",
      h("h2", `You are in, ${me}`),
      table && h("a.st-button.primary", { href: `#/table/${table.code}` }, `Go to ${table.name}`),
      rows.length > 0 && h("ul", rows),
      !table &&
        assignments.every(({ done, steps }) => done === steps) &&
        h(
          "p",
          rows.length > 0 && "All done! ",
          `Keep this page open. It will change when your teacher ${rows.length ? "goes on" : "begins"}.`,
        ),
    ),
    button(() => askFirst(LEAVING, () => page.send("leave")), {}, "Leave the class"),
  );
}

/**
 * Below the board: the choices, one's own answer, and then the class's.
 * @param {ClassroomDrawn} room
 * @param {Page} page
 */
function reply({ stage, answer, answers, right }, page) {
  const choices = stage.choices?.map((choice) =>
    button(() => page.send("answer", choice), { "aria-pressed": choice === answer }, choice),
  );
  const oneRight = Boolean(choices || stage.picks);
  const verdict = answers && answer && (oneRight ? answer === stage.right : right);
  const how = oneRight ? " Tap another to change it." : " Undo to change it.";
  const own = answer ? `You answered: ${answer}.${answers ? " " : how}` : "";
  return h(
    "footer.rm-reply",
    h(
      "p.rm-answered",
      { role: "status" },
      own || (answers ? "You did not answer." : choices && "Choose one answer."),
      typeof verdict === "boolean" && verdictOf(verdict),
    ),
    answers && stage.right && theAnswer(stage.right),
    (answers || choices) &&
      h(
        "div.rm-more",
        { tabindex: answers && 0 },
        answers ? answerBars(answers, oneRight ? stage.right : null) : h("div.st-row", choices),
      ),
  );
}

/** @param {ClassroomDrawn} room */
function bannerOf({ mode, answer, answers }) {
  if (mode === "follow") return ["watch", "person", "Just watch for now"];
  if (answers) return ["told", "book", "The answers"];
  return answer ? ["answered", "check", "Answered"] : ["turn", "flag", "Your turn"];
}

/**
 * @param {ClassroomDrawn} room
 * @param {Page} page
 */
function draw(room, page) {
  if (room.closed) {
    const way = h("a.st-button", { href: "#/" }, "All games");
    const why = h("p", "You are not in this class any more. Your own progress is safe.");
    return h("div.st-column.rm-padded", h("section.st-panel.st-card", why, way));
  }
  if (room.mode === "free") return ownWork(room, page);
  const [tone, symbol, words] = bannerOf(room);
  // Only the board scrolls, so what is above and below it stays in view.
  return h(
    "div.rm-led",
    { key: "led", "data-tone": tone },
    h("p.rm-banner", { role: "status" }, h("b", icon(symbol), words), room.stage.text),
    h("div.rm-stage", slot()),
    room.mode === "ask" && reply(room, page),
  );
}

export default pageWidget(draw);
