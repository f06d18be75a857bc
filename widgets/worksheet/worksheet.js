// Tasks on paper: each with its board and room to write, and then a page of answers.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { mount, pageWidget } from "../shared/page.js";
import { prose } from "../shared/prose.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {Item, WorksheetDrawn} from "./types.js"
 */

// Boards are laid out at this width, where no part hides behind a tab, and then scaled to fit.
const BOARD_WIDTH = 1120;

/**
 * @param {Item} item
 * @param {number} number 0 if it is left out
 */
function question({ title, text, prompt, board, choices, ...item }, number) {
  return h(
    "section.ws-task",
    { key: board, hidden: !number },
    h("h3", `${number}. ${title}`),
    prose(item.prose),
    h("p", h("b", text), prompt && h("span.ws-now", ` To begin: ${prompt}`)),
    h("div.ws-board", { foreign: true, inert: true, "data-board": board }),
    choices.length > 0
      ? h(
          "ul.ws-choices",
          choices.map((choice) => h("li", choice)),
        )
      : h("div.ws-lines", h("hr"), h("hr"), h("hr")),
  );
}

/**
 * @param {Item} item
 * @param {number} index
 */
function answer({ title, lead, steps, why }, index) {
  const list = steps.map((step) => h("li", step));
  return h(
    "section.ws-answer",
    h("h3", `${index + 1}. ${title}`),
    h("p", h("b", steps.length > 0 ? lead : `Answer: ${lead}`)),
    steps.length > 0 && h("ol", list),
    why && h("p", why),
  );
}

/**
 * @param {WorksheetDrawn} sheet
 * @param {Page} page
 */
function draw({ game, heading, books, items }, { local, redraw }) {
  /** @type {Set<string>} */
  const left = (local.left ??= new Set());
  const chosen = items.filter(({ book }) => !left.has(book));
  const ticks = books.map(({ slug, title }) => {
    const onchange = () => {
      if (!left.delete(slug)) left.add(slug);
      redraw();
    };
    return h("label", h("input", { type: "checkbox", checked: !left.has(slug), onchange }), title);
  });
  const tickAll = () => {
    local.left = new Set(left.size ? [] : books.map(({ slug }) => slug));
    redraw();
  };
  return [
    h(
      "div.ws-tools",
      h(
        "div.st-row",
        button(() => print(), { class: "primary", disabled: !chosen.length }, "Print"),
        books.length > 1 && button(tickAll, {}, left.size ? "Tick all" : "Tick none"),
        h("span.st-quiet", "The answers come last, on a page of their own."),
      ),
      books.length > 1 && h("div.ws-ticks", ticks),
    ),
    h(
      "article.ws-paper",
      h("header", h("h2", `${game}: ${heading}`), h("p.ws-name", "Name")),
      items.map((item) => question(item, chosen.indexOf(item) + 1)),
    ),
    h("article.ws-paper.ws-answers", h("h2", `Answers: ${heading}`), chosen.map(answer)),
  ];
}

export default {
  /** @param {import("../shared/types.js").RenderProps} props */
  render(props) {
    /** @param {Page} page */
    const start = ({ root, signal }) => {
      root.style.setProperty("--board-width", `${BOARD_WIDTH}px`);
      const fit = new ResizeObserver(([{ contentRect }]) => {
        const scale = String(contentRect.width / BOARD_WIDTH);
        requestAnimationFrame(() => root.style.setProperty("--fit", scale));
      });
      fit.observe(/** @type {Element} */ (root.querySelector(".ws-paper header")));
      signal.addEventListener("abort", () => fit.disconnect());
      for (const place of root.querySelectorAll("[data-board]"))
        mount(props.host, place.getAttribute("data-board"), place, signal);
    };
    pageWidget(draw, start).render(props);
  },
};
