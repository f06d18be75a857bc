// Ask a question in your own words, and get the rule.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { prose } from "../shared/prose.js";
import { basisLabel, ruleText } from "../shared/rules.js";

/**
 * @import {Page} from "../shared/page.js"
 * @typedef {import("./parts.js").PlayedRule & {lesson: {title: string, href: string} | null}} Answer
 * @typedef {{question: string, longest: number, starters: string[], answers: Answer[], trying: string, scene: string,
 *   all: string, houseRules: string}} Lookup
 */

const TYPING_PAUSE_MS = 350;

/** @param {Page} page */
const field = (page) => /** @type {HTMLInputElement} */ (page.root.querySelector(".rf-ask input"));

/** @param {Page} page */
function ask(page) {
  clearTimeout(page.local.timer);
  if (!page.signal.aborted) page.send("ask", field(page).value);
}

/**
 * @param {Lookup} lookup
 * @param {Page} page
 */
function questionForm({ longest, starters, question }, page) {
  const oninput = () => {
    clearTimeout(page.local.timer);
    page.local.timer = setTimeout(() => ask(page), TYPING_PAUSE_MS);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    field(page).blur();
    ask(page);
  };
  const suggest = (/** @type {string} */ text) => () => {
    field(page).value = text;
    ask(page);
  };
  const input = h("input", { type: "search", maxlength: longest, autocomplete: "off", enterkeyhint: "search", oninput });
  return h(
    "form.st-panel.st-card.rf-ask",
    { role: "search", onsubmit },
    h("label.st-field", h("span", "Ask in your own words"), input),
    !question && h("div.st-row", starters.map((text) => button(suggest(text), {}, text))),
  );
}

/**
 * @param {Answer} answer
 * @param {Lookup} lookup
 * @param {Page} page
 */
function answerCard(answer, { trying, houseRules }, page) {
  const { id, title, basis, house, lesson } = answer;
  const open = trying === id;
  return h(
    "li.st-panel.st-card",
    { key: id },
    h("h2", title, " ", basisLabel(basis)),
    house && h("p.rf-house", h("a", { href: houseRules }, "Your house rule"), " replaces this ruling. ", h("b", `${house.choice}. `), house.about),
    h("div", ruleText(answer)),
    lesson &&
      h(
        "div.st-row",
        button(() => page.send("try", open ? "" : id), { "data-do": "try", class: { primary: !open } }, icon(open ? "back" : "play"), open ? "All answers" : "Try it"),
        h("a.st-button", { href: lesson.href }, icon("book"), `Lesson: ${lesson.title}`),
      ),
    open && house && h("p.st-quiet", "The example plays by our ruling."),
  );
}

/**
 * @param {Lookup} lookup
 * @param {Page} page
 */
function draw(lookup, page) {
  const { question, answers, trying, all } = lookup;
  const shown = answers.filter(({ id }) => !trying || id === trying);
  const found = answers.length ? `Best answer: ${answers[0].title}` : "No rule fits that question. Try other words, such as the name of a piece.";
  return [
    h(
      "div.st-column",
      questionForm(lookup, page),
      h("p.rf-found", { role: "status", class: { "st-unseen": answers.length } }, question && found),
      h("ol.rf-answers", shown.map((answer) => answerCard(answer, lookup, page))),
      !trying && h("a.st-button", { href: all }, icon("list"), "Read all the rules"),
    ),
    h("div.rf-example", trying && h("div.rf-scene", prose(lookup.scene)), slot()),
  ];
}

/**
 * A board arrives after its page is drawn, and below the fold.
 * @param {Page} page
 */
function revealExamples({ root, signal }) {
  const example = /** @type {Element} */ (root.querySelector(".rf-example"));
  const watcher = new MutationObserver(() => example.querySelector(".st-board") && example.scrollIntoView());
  watcher.observe(/** @type {Element} */ (example.querySelector(".st-slot")), { childList: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}

export default pageWidget(draw, revealExamples);
