// Ask a question in your own words, and get the rule.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { prose } from "../shared/prose.js";
import { basisLabel, ruleText } from "../shared/rules.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {FoundRule as Answer, LookupDrawn as Lookup, PlayedRule} from "./types.js"
 */

const TYPING_PAUSE_MS = 350;

/** @param {Page} page */
const field = (page) => /** @type {HTMLInputElement} */ (page.root.querySelector(".rf-ask input"));

/** @param {Page} page */
function ask(page) {
  clearTimeout(page.local.timer);
  if (!page.signal.aborted) page.ask("ask", field(page).value);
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
  const input = h("input", {
    type: "search",
    maxlength: longest,
    autocomplete: "off",
    enterkeyhint: "search",
    oninput,
  });
  return h(
    "form.st-panel.st-card.rf-ask",
    { role: "search", onsubmit },
    h("label.st-field", h("span", "Ask in your own words"), input),
    !question &&
      h(
        "div.st-row",
        starters.map((text) => button(suggest(text), {}, text)),
      ),
  );
}

/** @param {PlayedRule} rule */
function exception({ title, text, basis, house }) {
  const label = house ? h("span.st-basis.ruling", "Your house rule") : basisLabel(basis);
  return h("li", h("b", title), " ", label, h("p", text));
}

/**
 * @param {Answer} answer
 * @param {Lookup} lookup
 * @param {Page} page
 */
function answerCard(answer, { trying, houseRules }, page) {
  const { id, title, basis, house, lesson, moment, exceptions } = answer;
  const open = trying === id;
  return h(
    "li.st-panel.st-card",
    { key: id },
    h("h2", title, " ", !house && basisLabel(basis)),
    moment && h("p.st-quiet", moment),
    house &&
      h("p.rf-house", h("a", { href: houseRules }, "Your house rule"), ", in place of our ruling:"),
    h("div", ruleText(answer)),
    exceptions.length > 0 &&
      h("div.rf-exceptions", h("h3", "But see"), h("ul", exceptions.map(exception))),
    lesson &&
      h(
        "div.st-row",
        button(
          () => page.send("try", open ? "" : id),
          {
            "data-do": "try",
            "aria-label": open ? null : `Try it: ${answer.title}`,
            class: { primary: !open },
          },
          icon(open ? "back" : "play"),
          open ? "All answers" : "Try it",
        ),
        h(
          "a.st-button",
          { href: lesson.href, "aria-label": `Lesson: ${lesson.title}, for ${answer.title}` },
          icon("book"),
          `Lesson: ${lesson.title}`,
        ),
      ),
    open && house && h("p.st-quiet", "The example plays by our ruling."),
  );
}

/**
 * @param {Lookup} lookup
 * @param {Page} page
 */
function draw(lookup, page) {
  const { question, answers, trying, all, silence } = lookup;
  const shown = answers.filter(({ id }) => !trying || id === trying);
  const found = silence || `Best answer: ${answers[0].title}`;
  return [
    h(
      "div.st-column",
      questionForm(lookup, page),
      h(
        "p.rf-found",
        { role: "status", class: { "st-unseen": !silence || trying } },
        question && found,
      ),
      h(
        "ol.rf-answers",
        shown.map((answer) => answerCard(answer, lookup, page)),
      ),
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
  const watcher = new MutationObserver(
    () => example.querySelector(".st-board") && example.scrollIntoView(),
  );
  watcher.observe(/** @type {Element} */ (example.querySelector(".st-slot")), { childList: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}

export default pageWidget(draw, revealExamples);
