// What a teacher can present or assign, game by game.

import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";

/**
 * @typedef {{shelf: string, title: string, address: string, steps: number, present: string}} Item
 * @typedef {{name: string, items: Item[], editor: string}} Game
 */

/**
 * @param {Game[]} games
 * @param {import("../shared/page.js").Page} page
 * @param {string[] | null} assigned addresses; null where there is no class to assign to
 */
export function syllabus(games, { local, redraw, send }, assigned) {
  const chosen = local.game ?? 0;
  const { items, editor } = games[chosen];
  /** @param {Item} item */
  const row = ({ title, address, steps, present }) => {
    const given = assigned?.includes(address);
    const toggle = () => (given ? send("unassign", address) : send("assign", { address, title, steps }));
    return h(
      "li",
      { key: address },
      h("span", title),
      assigned && steps > 0 && button(toggle, { "aria-pressed": given, "data-assign": address }, given ? "Assigned" : "Assign"),
      h("a.st-button", { href: present }, "Present"),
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
    picker("Game", games.map(({ name }, index) => [index, name.split(": ").at(-1) ?? name]), chosen, choose),
    h("a.st-button", { href: editor }, "Build your own position"),
    h("div", shelves),
  );
}
