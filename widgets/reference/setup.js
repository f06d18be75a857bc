// The setup checklist.

import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { ruleCard } from "../shared/rules.js";
import { rulesetTabs, undoButton } from "./parts.js";
import { tablePicture } from "./table.js";

/**
 * @import {Page} from "../shared/page.js"
 * @typedef {{text: string, rule: import("../shared/types.js").Rule, place: string, done: boolean}} Step
 * @typedef {{game: string, rulesets: import("./parts.js").RulesetLink[], seatWord: string, counts: number[],
 *   players: number, options: {name: string, title: string, on: boolean}[], steps: Step[],
 *   first: number | null, undo: import("./parts.js").Change, onward: string}} Setup
 */

const FIRST = ["You go first.", "The next player clockwise goes first.", "The second player clockwise from you goes first.", "The third player clockwise from you goes first."];

/**
 * @param {Step} step
 * @param {number} index
 * @param {Page} page
 */
function stepItem({ text, rule, done }, index, page) {
  const onclick = () => page.send("tick", { name: text, on: !done });
  const box = h("span.rf-box", { "aria-hidden": true }, done ? icon("check") : index + 1);
  const tick = h("button.rf-tick", { type: "button", role: "checkbox", "aria-checked": done, onclick }, box, h("span", text));
  return h("li.st-panel", { key: index }, tick, ruleCard(rule));
}

/**
 * @param {Setup} setup
 * @param {Page} page
 */
function draw(setup, page) {
  const { seatWord, counts, players, options, steps, first } = setup;
  const left = steps.filter(({ done }) => !done).length;
  const choices = h(
    "section.st-panel.st-card",
    rulesetTabs(setup.rulesets),
    picker(`How many ${seatWord}s?`, counts.map((n) => [n, String(n)]), players, (n) => page.send("players", n)),
    options.map(({ name, title, on }) => picker(title, [[false, "No"], [true, "Yes"]], on, (value) => page.send("option", { name, on: value }))),
    tablePicture(setup),
    players > 1 && button(() => page.send("first"), { "data-do": "first" }, icon("play"), "Draw a first player"),
    h("p.rf-first", { role: "status" }, first !== null && FIRST[first]),
  );
  const list = h(
    "div.rf-stack",
    h("ol.rf-steps", steps.map((step, index) => stepItem(step, index, page))),
    h("p.rf-left", { role: "status" }, left ? `${steps.length - left} of ${steps.length} done` : "Your table is ready."),
    !left && h("a.st-button.primary", { href: setup.onward }, "On to the game", icon("next")),
    h("div.st-row", undoButton(setup.undo, page), left < steps.length && button(() => page.send("clear"), {}, "Start again")),
  );
  return h("div.rf-two", choices, list);
}

export default pageWidget(draw);
