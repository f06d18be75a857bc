// One game's map: the trail of lessons, and the puzzles.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { cover, progress, startButtons } from "./home.js";

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} summary
 * @property {string} section
 * @property {boolean} guided
 * @property {string} href
 * @property {number} done
 * @property {number} steps
 */

/**
 * @param {Entry[]} entries
 * @param {string} unnamed the heading of those without a section
 * @param {(entry: Entry, index: number) => import("../shared/dom.js").Child} draw
 * @param {string} list
 */
function sections(entries, unnamed, draw, list) {
  const names = [...new Set(entries.map((entry) => entry.section))];
  return names.map((name) => {
    const members = entries.filter((entry) => entry.section === name);
    return h("section.app-section", h("h2", name || unnamed), h(list, members.map(draw)));
  });
}

/**
 * @param {Entry} lesson
 * @param {number} index
 * @param {boolean} next
 */
function stop({ title, summary, guided, href, done, steps }, index, next) {
  const finished = done === steps;
  const mark = finished ? icon("check") : guided ? icon("play") : index + 1;
  const length = guided ? "A guided game" : `${steps} steps`;
  return h(
    "li",
    h(
      "a.app-stop",
      { href, class: { finished, next } },
      h("span.app-mark", { style: `--done: ${done / steps}` }, h("span", mark)),
      h("span.app-stop-text", h("b", title), h("span", summary)),
      h("small", finished ? "Done" : done ? `${done} of ${steps}` : length),
    ),
  );
}

/** @param {Entry} puzzle */
function tile({ title, summary, href, done, steps }) {
  const finished = done === steps;
  const text = h("span.app-stop-text", h("b", title), h("span", finished ? "Solved" : summary));
  return h("li", h("a.app-tile", { href, class: { finished } }, icon(finished ? "check" : "puzzle"), text));
}

/** @param {import("./home.js").Box & {lessons: Entry[], puzzles: Entry[], rules: string}} game */
export function gamePage(game) {
  const rules = h("a.st-button", { href: game.rules }, icon("book"), "Rules");
  return [
    h(
      "section.app-banner",
      cover(game),
      h("div", h("p.app-lead", game.blurb), progress(game), h("div.app-row", startButtons(game), rules)),
    ),
    h(
      "div.app-two",
      h("div", sections(game.lessons, "Lessons", (one, n) => stop(one, n, one.href === game.learn), "ol.app-trail")),
      h("div", sections(game.puzzles, "Puzzles", tile, "ul.app-tiles")),
    ),
  ];
}
