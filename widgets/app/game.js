// One game's map: the trail of lessons, and the puzzles.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { cover, progress, startButtons } from "./home.js";

/** @import {BookEntry, MapDrawn, PracticeOffers} from "./types.js" */

const GRADES = ["Easy", "Medium", "Hard"];
const MOST_RETRIES = 3;

/**
 * @param {BookEntry[]} entries
 * @param {string} unnamed the heading of those without a section
 * @param {(entry: BookEntry, index: number) => import("../shared/dom.js").Child} draw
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
 * @param {BookEntry} lesson
 * @param {number} index
 * @param {boolean} next
 */
function stop({ title, summary, guided, playing, href, done, steps }, index, next) {
  const finished = done === steps;
  const mark = finished ? icon("check") : guided ? icon("play") : index + 1;
  const length = guided ? "A guided game" : steps === 1 ? "1 step" : `${steps} steps`;
  return h(
    "li",
    h(
      "a.app-stop",
      { href, class: { finished, next } },
      h(
        "span.app-mark",
        { style: `--done: ${(done + (playing ? 0.5 : 0)) / steps}` },
        h("span", mark),
      ),
      h("span.app-stop-text", h("b", title), h("span", summary)),
      h("small", playing ? "In play" : finished ? "Done" : done ? `${done} of ${steps}` : length),
    ),
  );
}

/** @param {BookEntry} puzzle */
function tile({ title, href, done, steps, retry, grade = 1, tags = [] }) {
  const finished = done === steps;
  return h(
    "li",
    h(
      "a.app-tile",
      { href, class: { finished } },
      icon(finished ? "check" : retry ? "retry" : "puzzle"),
      h("span.app-stop-text", h("b", title), h("span", tags.slice(0, 2).join(" · "))),
      h("small", finished ? "Solved" : retry ? "Tried" : GRADES[grade - 1]),
    ),
  );
}

/**
 * @param {string | null} href
 * @param {string} symbol
 * @param {string} title
 * @param {string} [about]
 */
function door(href, symbol, title, about) {
  if (!href) return null;
  return h(
    "li",
    h(
      "a.app-tile",
      { href },
      icon(symbol),
      h("span.app-stop-text", h("b", title), about && h("span", about)),
    ),
  );
}

/** @param {BookEntry[]} puzzles */
function missedSection(puzzles) {
  const missed = puzzles.filter(({ retry }) => retry).slice(0, MOST_RETRIES);
  const doors = missed.map(({ retry = null, title }) => door(retry, "retry", title));
  return (
    doors.length > 0 &&
    h("section.app-section", h("h2", "Another try, if you like"), h("ul.app-tiles", doors))
  );
}

/** @param {PracticeOffers} practice */
function practiceSections({ know, ready, mined, editor, drills }) {
  const doors = [
    door(know, "list", "What I know", "Your map of the rules, and the weak ones"),
    door(ready, "flag", "Ready for the table?", "One question on each rule that you will need"),
    door(mined, "puzzle", "Another puzzle", "Fresh from a game between bots"),
    door(editor, "play", "Position editor", "Build a puzzle of your own, and share it"),
  ];
  const shelves = {
    "Keep it fresh": doors.filter(Boolean),
    Drills: drills.map(({ href, title }) => door(href, "bolt", title)),
  };
  return Object.entries(shelves).map(
    ([name, tiles]) =>
      tiles.length > 0 && h("section.app-section", h("h2", name), h("ul.app-tiles", tiles)),
  );
}

/** @param {MapDrawn} game */
export function gamePage(game) {
  const rules = h("a.st-button", { href: game.rules }, icon("book"), "Rules");
  const games = game.games && h("a.st-button", { href: game.games }, icon("list"), "Your games");
  const trail = (/** @type {BookEntry[]} */ lessons) =>
    sections(lessons, "Lessons", (one, n) => stop(one, n, one.href === game.learn), "ol.app-trail");
  return [
    h(
      "section.app-banner",
      cover(game),
      h(
        "div",
        h("p.app-lead", game.blurb),
        progress(game),
        h("div.st-row", startButtons(game), rules, games),
      ),
    ),
    h(
      "div.app-two",
      h(
        "div",
        trail(game.lessons.filter((one) => one.quick)),
        game.quick && h("p.app-lead.app-deeper", "Go deeper, in any order and whenever you like."),
        trail(game.lessons.filter((one) => !one.quick)),
      ),
      h(
        "div",
        missedSection(game.puzzles),
        practiceSections(game.practice),
        sections(game.puzzles, "Puzzles", tile, "ul.app-tiles"),
      ),
    ),
  ];
}
