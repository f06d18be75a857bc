// The shelf of games.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import {Box, HomeDrawn, Who} from "./types.js" */

/** @param {Box} box */
export const cover = (box) =>
  h("img.app-cover", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(box.cover)}` });

/** @param {Box} box */
export function progress({ done, steps, quick }) {
  if (!steps) return null;
  if (quick && !done) return h("p.app-progress", "Ready for the table in about ten minutes");
  const bar = h("span.app-bar", h("span", { style: `width: ${(100 * done) / steps}%` }));
  return h("p.app-progress", bar, done ? `${done} of ${steps} steps` : `${steps} short steps`);
}

/** @param {Box} box */
export function startButtons({ learn, done, play, resume, companion, lookup, quick }) {
  const onward = quick === "done" ? "Go deeper" : "Keep learning";
  return [
    learn && h("a.st-button.primary", { href: learn }, done ? onward : "Start learning"),
    h(
      "a.st-button",
      { href: resume ?? play, class: { primary: !learn } },
      icon("play"),
      resume ? "Resume game" : "Play",
    ),
    companion
      ? h("a.st-button", { href: companion }, icon("person"), "At the table")
      : h("a.st-button", { href: lookup }, icon("ask"), "Look up a rule"),
  ];
}

/**
 * @param {HomeDrawn} data
 * @param {import("./shell.js").Shell} shell
 * @param {Who | null} who
 */
export function homePage({ games, rooms }, shell, who) {
  const doors = [
    who?.shared &&
      h("a.st-button", { href: "#/learners" }, icon("person"), `${who.name}: change learner`),
    rooms.map(({ name, kind, href }) =>
      h("a.st-button", { href }, `Your ${kind === "class" ? "class" : "table"}: ${name}`),
    ),
    !shell.alone && h("a.st-button", { href: "#/join" }, icon("person"), "Join with a code"),
  ];
  const extras = [
    who &&
      !who.shared &&
      h("a.st-button", { href: "#/learners" }, icon("person"), "Share this device"),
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
      h(
        "a.app-more",
        { href: box.href },
        box.steps ? "All lessons and puzzles" : "About this game",
        icon("next"),
      ),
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
    shell.alone &&
      h(
        "p.app-footnote",
        "For classes, tables shared between phones and notebooks with sliders, run “snowtutor serve” on a computer.",
      ),
    h(
      "p.app-footnote",
      "Snowtutor is unofficial. Where our sources are silent, we say so: a choice that we made " +
        "is marked “our ruling”, and a card or number that we made up is marked “practice”.",
    ),
  ];
}
