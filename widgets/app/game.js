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
 * @property {number} [grade] a puzzle's, from 1 to 3
 * @property {string[]} [tags] the titles of a puzzle's rules
 *
 * @typedef {{know: string, ready: string, mined: string, editor: string, drills: {title: string, href: string}[]}} Practice
 */

const GRADES = ["Easy", "Medium", "Hard"];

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
function tile({ title, href, done, steps, grade = 1, tags = [] }) {
  const finished = done === steps;
  return h(
    "li",
    h(
      "a.app-tile",
      { href, class: { finished } },
      icon(finished ? "check" : "puzzle"),
      h("span.app-stop-text", h("b", title), h("span", tags.slice(0, 2).join(" · "))),
      h("small", finished ? "Solved" : GRADES[grade - 1]),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} symbol
 * @param {string} title
 * @param {string} [about]
 */
function door(href, symbol, title, about) {
  return h("li", h("a.app-tile", { href }, icon(symbol), h("span.app-stop-text", h("b", title), about && h("span", about))));
}

/** @param {Practice} practice */
function practiceSections({ know, ready, mined, editor, drills }) {
  const doors = [
    door(know, "list", "What I know", "Your map of the rules, and the weak ones"),
    door(ready, "flag", "Ready for the table?", "A five-minute check"),
    door(mined, "puzzle", "Another puzzle", "Fresh from a game between bots"),
    door(editor, "play", "Position editor", "Build a puzzle of your own, and share it"),
  ];
  return [
    h("section.app-section", h("h2", "Keep it fresh"), h("ul.app-tiles", doors)),
    h("section.app-section", h("h2", "Drills"), h("ul.app-tiles", drills.map(({ href, title }) => door(href, "bolt", title)))),
  ];
}

/** @param {import("./home.js").Box & {lessons: Entry[], puzzles: Entry[], practice: Practice, rules: string}} game */
export function gamePage(game) {
  const rules = h("a.st-button", { href: game.rules }, icon("book"), "Rules");
  return [
    h(
      "section.app-banner",
      cover(game),
      h("div", h("p.app-lead", game.blurb), progress(game), h("div.st-row", startButtons(game), rules)),
    ),
    h(
      "div.app-two",
      h("div", sections(game.lessons, "Lessons", (one, n) => stop(one, n, one.href === game.learn), "ol.app-trail")),
      h("div", practiceSections(game.practice), sections(game.puzzles, "Puzzles", tile, "ul.app-tiles")),
    ),
  ];
}
