// Snowcrest's trackers.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { amount, portrait, symbol } from "../snowcrest/art.js";
import { act, answers, byHand, counter, drawer, everyone, heap, isTeaching, panel, pick, piece, seatRow, signed, span, toggle, who } from "./parts.js";

/** @import {Desk, Tool} from "./parts.js" */

const RESOURCES = ["barley", "bell", "bowl", "gold", "juniper"];

/** @param {Desk} desk */
const isBasic = (desk) => desk.table.ruleset === "snowcrest-basic";

/** @param {Desk} desk @param {number} space */
function cardEditor(desk, space) {
  const path = ["play", "players", desk.seat, "village", space];
  /** @type {[string, import("../shared/dom.js").Child, string][]} */
  const corners = RESOURCES.map((what) => [what, symbol(what), what]);
  return [
    pick(desk, "Card", [...path, "kind"], [["starter", "Starter"], ["villager", "Other card"], ["empty", "Empty"]]),
    pick(desk, "Corner", [...path, "corner"], [["", "?", "not known"], ...corners]),
    counter(desk, "How many", [...path, "amount"], { least: 1, most: 9 }),
    toggle(desk, "Face down", [...path, "down"]),
    act(desk, "replace", { seat: desk.seat, space }, {}, "A new card replaces it"),
  ];
}

/** @param {Desk} desk @param {"flip" | "replace"} [command] what a tap on a card does */
function village(desk, command = "flip") {
  const { seat, local } = desk;
  const { line, shows, places, verdict } = desk.answers.villages[seat];
  const editing = local.space ?? null;
  const cards = desk.play.players[seat].village.map((/** @type {any} */ card, /** @type {number} */ space) => {
    const empty = card.kind === "empty";
    const corner = card.corner ? amount({ n: card.amount, what: card.corner }) : "?";
    const showing = shows[space] && card.corner ? `, showing ${card.amount} ${card.corner}` : "";
    const state = empty ? "empty" : `${card.kind}, face ${card.down ? "down" : "up"}${showing}`;
    const tap = () => (editing === null ? desk.send(command, { seat, space }) : desk.remember("space", space));
    const face = card.down ? icon("sc-peak") : portrait(`${space} ${seat}`);
    return piece(
      "cp-card",
      `${places[space]}: ${state}`,
      tap,
      { class: { empty, down: card.down && !empty, line: line.includes(space), chosen: editing === space } },
      empty ? "+" : [face, card.kind === "starter" && h("span.cp-star", symbol("star")), shows[space] && h("span.cp-corner", corner)],
    );
  });
  const mode = button(() => desk.remember("space", editing === null ? 4 : null), { "aria-pressed": editing !== null }, "Set cards and corners");
  return [
    seatRow(desk, "Whose village"),
    h(
      "section.st-panel.cp-panel",
      { class: `seat-${seat}` },
      h("div.cp-village", cards),
      editing !== null && cardEditor(desk, editing),
      command === "flip" && answers(desk, verdict),
      h("div.st-row", mode, !isTeaching(desk) && act(desk, "rest", { seat }, { class: { primary: line.length } }, symbol("rest"), "Rest now")),
    ),
  ];
}

/** @type {Tool} */
const replace = (desk) => village(desk, "replace");

/** @type {Tool} */
function meditation(desk) {
  const bids = desk.answers.bidders.map((/** @type {number} */ seat, /** @type {number} */ place) =>
    counter(desk, `${desk.names[seat]}’s bid`, ["play", "players", seat, "bid"], { icon: "sc-bell", hint: place ? "0 is a pass" : "the opening bid" }),
  );
  return [
    !isTeaching(desk) && pick(desk, "Who meditates", ["seat"], everyone(desk)),
    panel("Bids, clockwise", bids, answers(desk, desk.answers.bidding), !isTeaching(desk) && act(desk, "settle_bids", {}, { class: "primary" }, symbol("scroll"), "Settle the bids")),
  ];
}

/** @type {Tool} */
function forest(desk) {
  const { seat, play } = desk;
  const takes = span(1, 4).map((n) => act(desk, "take_juniper", { seat, amount: n }, { "aria-label": `Take ${n} juniper` }, n, symbol("juniper")));
  return [
    seatRow(desk, "Who acts"),
    panel(
      `${play.forest} juniper in the forest`,
      h("div.cp-forest", heap("sc-juniper", play.forest)),
      h("div.st-picks", takes),
      act(desk, "venerate", { seat }, {}, symbol("venerate"), "Venerate"),
    ),
    byHand(counter(desk, "Juniper in the forest", ["play", "forest"], { icon: "sc-juniper" })),
  ];
}

/** @type {Tool} */
function omens(desk) {
  const { players, omen_best: best, omen_worst: worst } = desk.play;
  const markers = players.map((/** @type {any} */ player) => player.omen);
  const spaces = span(Math.min(worst ?? -1, ...markers), Math.max(best ?? 1, ...markers)).reverse();
  const ends = [
    counter(desk, "Left end", ["play", "omen_best"], { most: 20 }),
    counter(desk, "Right end", ["play", "omen_worst"], { least: -20, most: 0, hint: "a minus number" }),
  ];
  // The question stays open while it is being answered.
  desk.local.askEnds ||= best === null || worst === null;
  const boards = desk.names.map((name, seat) => {
    const { omen, black_omens: black } = players[seat];
    const track = spaces.map((n) => h("span", { key: n, class: { here: n === omen } }, signed(n)));
    return h(
      "section.st-panel.cp-panel",
      { key: seat, class: `seat-${seat}` },
      h("p.cp-spread", h("b", who(desk, seat)), black > 0 && h("b", black, symbol("black"), h("span.st-unseen", "black Omens"))),
      h("div.cp-track", { role: "img", "aria-label": `${name}’s marker is on ${omen}` }, track),
      h(
        "div.st-row",
        act(desk, "cleanse", { seat }, { "aria-label": `${name}: Cleanse` }, symbol("cleanse"), "Cleanse"),
        act(desk, "take_omen", { seat }, { "aria-label": `${name}: Omen` }, symbol("omen"), "Omen"),
      ),
    );
  });
  const corrections = desk.names.map((whose, seat) => [
    counter(desk, `${whose}’s marker`, ["play", "players", seat, "omen"], { least: -20, most: 20 }),
    counter(desk, `${whose}’s black Omens`, ["play", "players", seat, "black_omens"]),
  ]);
  return [
    desk.local.askEnds && panel("Where does your Omen track end?", ends),
    h("div.cp-sheets", boards),
    !desk.local.askEnds && drawer("The ends of your track", ends),
    byHand(corrections),
  ];
}

/** @type {Tool} */
function scrolls(desk) {
  const { pool, players } = desk.play;
  const rows = desk.names.map((name, seat) =>
    h(
      "div.cp-line",
      who(desk, seat),
      h("b.cp-total", players[seat].scrolls),
      act(desk, "spend_scroll", { seat }, { "aria-label": `${name} spends a scroll` }, "−"),
      !isBasic(desk) && act(desk, "achieve", { seat }, { "aria-label": `${name} meets an achievement` }, symbol("medal")),
      h("button.st-button", { type: "button", "aria-label": `${name} gains a scroll`, onclick: () => desk.send("gain_scroll", { seat }) }, "+", symbol("scroll")),
    ),
  );
  return [
    panel(`${pool} in the pool`, heap("sc-scroll", pool), pool > 0 && answers(desk, [desk.answers.pool])),
    panel("Scrolls", rows, !isBasic(desk) && h("p.st-quiet", symbol("medal"), " is for an achievement.")),
    byHand(
      counter(desk, "Scrolls in the pool", ["play", "pool"]),
      desk.names.map((name, seat) => counter(desk, `${name}’s scrolls`, ["play", "players", seat, "scrolls"])),
    ),
  ];
}

export const SNOWCREST = { village, replace, meditation, forest, omens, scrolls };
