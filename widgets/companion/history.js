// The group's finished games.

import { h } from "../shared/dom.js";
import { button, form, textField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { drawer } from "./parts.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {GameDrawn as Entry, HistoryDrawn, Standing} from "./types.js"
 */

/** @param {string} day */
const date = (day) => new Date(`${day}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** @param {Standing[]} players */
function league(players) {
  const heads = ["Player", "Games", "Wins", "Best", "Average"].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const rows = players.map(({ name, games, wins, best, average }) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      [games, wins, best, average].map((n) => h("td", String(n).replace("-", "−"))),
    ),
  );
  return h("section.st-panel", h("table.cp-league", h("thead", h("tr", heads)), h("tbody", rows)));
}

/** @param {Entry} game @param {Page} page */
function correctionForm({ id, day, outcome, together }, page) {
  const save = (/** @type {Record<string, string>} */ fields) => {
    const players = outcome.players.map((_, n) => ({
      name: fields[`name ${n}`],
      total: Number(fields[`total ${n}`]),
      won: `won ${n}` in fields,
    }));
    page.send("correct", { id, day: fields.day, players });
  };
  // New totals tick the highest. Who won is still the group's to say, after a tie or a co-operative game.
  const tickHighest = (
    /** @type {any} */ {
      target: {
        form: { elements },
      },
    },
  ) => {
    const totals = outcome.players.map((_, n) => Number(elements[`total ${n}`].value));
    totals.forEach((total, n) => (elements[`won ${n}`].checked = total === Math.max(...totals)));
  };
  const total = {
    type: "number",
    min: -99999,
    max: 99999,
    required: true,
    oninput: together ? null : tickHighest,
  };
  const rows = outcome.players.map((player, n) =>
    h(
      "div.cp-finish",
      textField(`Name ${n + 1}`, `name ${n}`, {
        value: player.name,
        maxlength: 30,
        required: true,
      }),
      textField("Total", `total ${n}`, {
        ...total,
        value: player.total,
        "aria-label": `Total ${n + 1}`,
      }),
      h(
        "label.st-field",
        h("span", "Won"),
        h("input", {
          type: "checkbox",
          name: `won ${n}`,
          checked: player.won,
          "aria-label": `Won ${n + 1}`,
        }),
      ),
    ),
  );
  return form(
    save,
    textField("Date", "day", { type: "date", value: day, required: true }),
    rows,
    h(
      "div.st-row",
      button(() => edit(null, page), {}, "Cancel"),
      h("button.st-button.primary", { type: "submit" }, "Save"),
    ),
  );
}

/** The form closes when its game has been corrected. @param {Entry} game */
const draftOf = ({ id, outcome }) => `${id} ${outcome.corrected_at}`;

/** @param {Entry | null} game @param {Page} page */
function edit(game, page) {
  page.local.editing = game && draftOf(game);
  page.redraw();
}

/** @param {Entry} game @param {...import("../shared/dom.js").Child} buttons */
function card({ id, day, outcome, variant }, ...buttons) {
  const players = outcome.players.map(({ name, total, won }) =>
    h(
      "span",
      { class: { won } },
      won && [icon("crown"), h("span.st-unseen", "Winner")],
      `${name} ${total}`,
    ),
  );
  return h(
    "li.st-panel.cp-game",
    { key: id },
    h("h3", date(day), variant && ` · ${variant}`),
    h("p", players),
    outcome.verdict && h("p.st-quiet", outcome.verdict),
    h("div.st-row", buttons),
  );
}

/**
 * @param {HistoryDrawn} data
 * @param {Page} page
 */
function draw({ players, games, removed, pad }, page) {
  const shelve =
    (/** @type {Entry} */ { id }, /** @type {boolean} */ away) =>
    () => {
      page.local.removed = away ? id : null;
      page.send("shelve", { id, removed: away });
    };
  const named = (/** @type {string} */ verb, /** @type {Entry} */ { id, day }) => {
    const sameDay = [...games, ...removed]
      .filter((game) => game.day === day)
      .map((game) => game.id);
    const which = sameDay.length > 1 ? `, ${sameDay.indexOf(id) + 1} of ${sameDay.length}` : "";
    return { "aria-label": `${verb} the game of ${date(day)}${which}` };
  };
  const cards = games.map((game) =>
    page.local.editing === draftOf(game)
      ? h("li.st-panel", { key: `form ${game.id}` }, correctionForm(game, page))
      : card(
          game,
          button(() => edit(game, page), named("Correct", game), "Correct"),
          button(shelve(game, true), named("Remove", game), "Remove"),
        ),
  );
  const last = removed.find(({ id }) => id === page.local.removed);
  const shelf = removed.map((game) =>
    card(game, button(shelve(game, false), named("Put back", game), "Put back")),
  );
  return h(
    "div.st-column",
    games.length
      ? league(players)
      : h(
          "p.st-panel",
          "No games yet. Each one that you end on the score pad, or add from a sheet, is kept here.",
        ),
    h(
      "div.st-row",
      pad && h("a.st-button.primary", { href: pad }, "Score pad"),
      games.length > 0 && button(() => page.send("export"), {}, "Download as CSV"),
    ),
    last &&
      button(shelve(last, false), {}, icon("undo"), `Undo: remove the game of ${date(last.day)}`),
    h("ul.cp-games", cards),
    shelf.length > 0 && drawer("Removed games", h("ul.cp-games", shelf)),
  );
}

export default pageWidget(draw);
