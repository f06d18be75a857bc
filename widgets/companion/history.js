// The group's finished games.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";

/**
 * @typedef {{name: string, total: number, won: boolean}} Finish
 * @typedef {{id: number, day: string, outcome: {ruleset: string, players: Finish[], verdict: string}}} Entry
 * @typedef {{name: string, games: number, wins: number, best: number, average: number}} Standing
 */

/** @param {string} day */
const date = (day) => new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** @param {Standing[]} players */
function league(players) {
  const heads = ["Player", "Games", "Wins", "Best", "Average"].map((head) => h("th", { scope: "col" }, head));
  const rows = players.map(({ name, games, wins, best, average }) =>
    h("tr", h("th", { scope: "row" }, name), [games, wins, best, average].map((n) => h("td", String(n).replace("-", "−")))),
  );
  return h("section.st-panel", h("table.cp-league", h("thead", h("tr", heads)), h("tbody", rows)));
}

/**
 * @param {{players: Standing[], games: Entry[], removed: Entry | null, pad: string}} data
 * @param {import("../shared/page.js").Page} page
 */
function draw({ players, games, removed, pad }, page) {
  const cards = games.map(({ id, day, outcome }) =>
    h(
      "li.st-panel.cp-game",
      { key: id },
      h("h3", date(day), outcome.ruleset.endsWith("-basic") && " · basic rules"),
      h("p", outcome.players.map(({ name, total, won }) => h("span", { class: { won } }, won && [icon("crown"), h("span.st-unseen", "Winner")], `${name} ${total}`))),
      outcome.verdict && h("p.st-quiet", outcome.verdict),
      button(() => page.send("remove", id), { class: "cp-close", "aria-label": `Remove the game of ${date(day)}` }, icon("close")),
    ),
  );
  return h(
    "div.st-column",
    games.length ? league(players) : h("p.st-panel", "No games yet. Each one that you add up on the score pad is kept here."),
    h("div.st-row", h("a.st-button.primary", { href: pad }, "Score pad"), games.length > 0 && button(() => page.send("export"), {}, "Download as CSV")),
    removed && button(() => page.send("restore", removed.id), {}, icon("undo"), `Undo: remove the game of ${date(removed.day)}`),
    h("ul.cp-games", cards),
  );
}

export default pageWidget(draw);
