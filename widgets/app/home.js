// The shelf of games.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/**
 * @typedef {object} Box
 * @property {string} name
 * @property {string} blurb
 * @property {string} cover SVG
 * @property {string} href
 * @property {number} done
 * @property {number} steps
 * @property {string | null} learn the next lesson
 * @property {string} play
 * @property {string} companion the tools for a real table
 * @property {string | null} resume a game in play
 */

/** @param {Box} box */
export const cover = (box) =>
  h("img.app-cover", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(box.cover)}` });

/** @param {Box} box */
export function progress({ done, steps }) {
  const bar = h("span.app-bar", h("span", { style: `width: ${(100 * done) / (steps || 1)}%` }));
  return h("p.app-progress", bar, done ? `${done} of ${steps} steps` : `${steps} short steps`);
}

/** @param {Box} box */
export function startButtons({ learn, done, play, resume, companion }) {
  return [
    learn && h("a.st-button.primary", { href: learn }, done ? "Keep learning" : "Start learning"),
    h(
      "a.st-button",
      { href: resume ?? play, class: { primary: !learn } },
      icon("play"),
      resume ? "Resume game" : "Play",
    ),
    h("a.st-button", { href: companion }, icon("person"), "At the table"),
  ];
}

/** @param {{games: Box[], rooms: {name: string, kind: string, href: string}[]}} data */
export function homePage({ games, rooms }) {
  const doors = [
    rooms.map(({ name, kind, href }) => h("a.st-button", { href }, `Your ${kind === "class" ? "class" : "table"}: ${name}`)),
    h("a.st-button", { href: "#/join" }, icon("person"), "Join with a code"),
  ];
  const extras = [
    h("a.st-button", { href: "#/teach" }, icon("book"), "For teachers"),
    h("a.st-button", { href: "#/progress" }, icon("next"), "Move your progress"),
  ];
  const boxes = games.map((box) =>
    h(
      "li.app-box",
      h("a.app-lid", { href: box.href }, cover(box), h("h2", box.name)),
      h("p", box.blurb),
      progress(box),
      h("div.st-row", startButtons(box)),
      h("a.app-more", { href: box.href }, "All lessons and puzzles", icon("next")),
    ),
  );
  return [
    h(
      "header.app-hero",
      h("h1", { tabindex: -1 }, icon("flake"), "Snowtutor"),
      h("p.app-lead", "Learn a board game by playing it. No rulebook, no account."),
    ),
    h("div.st-row.app-doors", doors),
    h("ul.app-shelf", boxes),
    h("div.st-row.app-doors", extras),
    h(
      "p.app-footnote",
      "Snowtutor is unofficial. Where our sources are silent, we say so: a choice that we made " +
        "is marked “our ruling”, and a card or number that we made up is marked “practice”.",
    ),
  ];
}
