// Your games: the record against each bot, and the finished games.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {GameRow, GamesDrawn, RecordRow} from "./types.js"
 */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {RecordRow[]} record */
function recordTable(record) {
  const ties = record.some(({ shared }) => shared);
  const heads = ["Won", ties && "Shared", "Lost"].map(
    (word) => word && h("th", { scope: "col" }, word),
  );
  const rows = record.map(({ name, won, shared, lost }) =>
    h("tr", h("th", { scope: "row" }, name), h("td", won), ties && h("td", shared), h("td", lost)),
  );
  return h(
    "section.st-panel.st-card",
    h("h2", "Your record"),
    h("table.app-record", h("thead", h("tr", h("td"), heads)), h("tbody", rows)),
  );
}

/**
 * @param {GameRow} game
 * @param {number} index
 * @param {Page} page
 */
function gameCard({ id, endedAt, headline, won, about, scores, review, replay }, index, page) {
  const which = h("span.st-unseen", ` game ${index + 1}`);
  const words = { question: "Remove this game?", loss: "It is erased.", yes: "Remove it" };
  const buttons = review
    ? [
        h("a.st-button", { href: replay }, icon("retry"), "Replay", which),
        h("a.st-button", { href: review }, icon("hint"), "Review", which),
        button(() => page.send("download", id), {}, "Download", which),
      ]
    : button(() => askFirst(words, () => page.send("remove", id)), {}, "Remove", which);
  const when = endedAt !== null && WHEN.format(1000 * endedAt);
  return h(
    "li.st-panel.st-card.app-kept",
    { key: id },
    h(
      "div",
      h("h3", won && icon("crown"), headline),
      h("p", scores.join(" · ").replaceAll("-", "−")),
      h("p.st-quiet", [when, about].filter(Boolean).join(" · ")),
    ),
    h("div.st-row", buttons),
  );
}

/**
 * @param {GamesDrawn} data
 * @param {Page} page
 */
function draw({ games, record, limit, play }, page) {
  return h(
    "div.st-column",
    record.length > 0 && recordTable(record),
    !games.length && h("p.app-lead", "Each game that you play to its end is kept here."),
    h("a.st-button.primary", { href: play }, icon("play"), games.length ? "Play again" : "Play"),
    h(
      "ol.app-kept-list",
      games.map((game, index) => gameCard(game, index, page)),
    ),
    h(
      "p.st-quiet",
      `Your latest ${limit} games are kept, and your record comes from them. Download one to keep it for good.`,
    ),
  );
}

export default pageWidget(draw);
