// The setup checklist.

import { askedOf, row, stepper } from "../companion/fields.js";
import { tablePlan } from "../companion/plan.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { basisLabel, ruleText } from "../shared/rules.js";
import { rulesetTabs, undoButton } from "./parts.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {ChecklistDrawn as Setup, ChecklistStep as Step} from "./types.js"
 */

const SEATS = ["First", "Second", "Third", "Fourth"];

/**
 * @param {Step} step
 * @param {number} index
 * @param {boolean} next the first that is not done
 * @param {Page} page
 */
function stepItem(step, index, next, page) {
  const { text, rule, done, count } = step;
  const onclick = () => page.send("tick", { name: text, on: !done });
  const box = h("span.rf-box", { "aria-hidden": true }, done ? icon("check") : index + 1);
  const tick = h(
    "button.rf-tick",
    { type: "button", role: "checkbox", "aria-checked": done, onclick },
    box,
    h("span", text),
  );
  const counts = count?.values.map((n, seat) =>
    stepper(SEATS[seat], n, null, askedOf(`${SEATS[seat]} player`, count), (by) =>
      page.send("count", { step: index, seat, by }),
    ),
  );
  const more = h(
    "details.st-rule",
    h(
      "summary",
      h("b", h("span.st-unseen", `Step ${index + 1}. `), !next && "Picture and rule: ", rule.title),
      basisLabel(rule.basis),
    ),
    ruleText(rule),
    !next && tablePlan(step),
  );
  return h(
    "li.st-panel",
    { key: index, class: { next } },
    tick,
    counts,
    next && tablePlan(step),
    more,
  );
}

/**
 * @param {Setup} setup
 * @param {Page} page
 */
function draw(setup, page) {
  const { seatWord, counts, players, options, steps, first } = setup;
  const left = steps.filter(({ done }) => !done).length;
  const next = steps.findIndex(({ done }) => !done);
  if (
    page.local.next !== undefined &&
    page.local.next !== next &&
    (next > page.local.next || !left)
  ) {
    const target = left ? ".rf-steps > .next" : ".rf-onward";
    queueMicrotask(() => page.root.querySelector(target)?.scrollIntoView({ block: "nearest" }));
  }
  page.local.next = next;
  const choices = h(
    "section.st-panel.st-card",
    rulesetTabs(setup.rulesets),
    row(
      `How many ${seatWord}s`,
      counts.map((n) => [n, String(n)]),
      players,
      (n) => page.send("players", n),
    ),
    options.map(({ name, title, on }) =>
      row(
        title,
        [
          [false, "No"],
          [true, "Yes"],
        ],
        on,
        (value) => page.send("option", { name, on: value }),
      ),
    ),
    players > 1 &&
      button(() => page.send("first"), { "data-do": "first" }, icon("play"), "Draw a first player"),
    h("p.rf-first", { role: "status" }, first),
  );
  const list = h(
    "div.rf-stack",
    h(
      "ol.rf-steps",
      steps.map((step, index) => stepItem(step, index, index === next, page)),
    ),
    h(
      "p.rf-left",
      { role: "status" },
      left ? `${steps.length - left} of ${steps.length} done` : "Your table is ready.",
    ),
    !left &&
      h("a.st-button.primary.rf-onward", { href: setup.onward }, "On to the game", icon("next")),
    h(
      "div.st-row",
      undoButton(setup.undo, page),
      left < steps.length && button(() => page.send("clear"), {}, "Start again"),
    ),
  );
  return h("div.rf-two", choices, list);
}

export default pageWidget(draw);
