// What a teacher can present or assign, game by game.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";

/** @import {Syllabus, SyllabusItem} from "./types.js" */

/**
 * @param {Syllabus[]} games
 * @param {import("../shared/page.js").Page} page
 * @param {string[] | null} assigned addresses; null where there is no class to assign to
 */
export function syllabus(games, { local, redraw, send }, assigned) {
  const chosen = local.game ?? 0;
  const { items, editor, puzzles } = games[chosen];
  /** @param {SyllabusItem} item */
  const row = ({ title, address, steps, present, print, own }) => {
    const given = assigned?.includes(address);
    const takeBack = () => send("unassign", address);
    const words = {
      question: `Take back “${title}”?`,
      loss: "It leaves this list. To assign it again, you need its link.",
      yes: "Take it back",
    };
    const toggle = () =>
      !given
        ? send("assign", { address, title, steps })
        : own
          ? askFirst(words, takeBack)
          : takeBack();
    return h(
      "li",
      { key: address },
      h("span", title),
      assigned &&
        steps > 0 &&
        button(
          toggle,
          { "aria-pressed": given, "data-assign": address },
          given ? "Assigned" : "Assign",
        ),
      h("a.st-button", { href: present }, "Present"),
      // The desk's rows have room for two buttons on a phone.
      print && !assigned && h("a.st-button", { href: print }, "Print"),
    );
  };
  const shelves = [...new Set(items.map(({ shelf }) => shelf))].map((shelf, index) =>
    h(
      "details.rm-shelf",
      { key: `${chosen} ${shelf}`, open: index < 2 },
      h("summary", shelf),
      h("ul", items.filter((item) => item.shelf === shelf).map(row)),
    ),
  );
  const choose = (/** @type {number} */ game) => {
    local.game = game;
    redraw();
  };
  return h(
    "section.st-panel.st-card",
    h("h2", assigned ? "Present or assign" : "Present"),
    picker(
      "Game",
      games.map(({ name }, index) => [index, name]),
      chosen,
      choose,
    ),
    h("div", shelves),
    editor && h("a.st-button", { href: editor }, "Build your own position"),
    puzzles && h("a.st-button", { href: puzzles }, "Print a set of puzzles"),
  );
}
