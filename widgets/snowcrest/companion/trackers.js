// Snowcrest's trackers.

import { h } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { amount, portrait, symbol } from "../art.js";
import {
  act,
  answers,
  byHand,
  counter,
  drawer,
  everyone,
  heap,
  isTeaching,
  main,
  panel,
  pick,
  piece,
  reveal,
  seatRow,
  signed,
  span,
  toggle,
  who,
} from "../../companion/parts.js";

/**
 * @import {Answers, Play} from "./types.js"
 * @typedef {import("../../companion/parts.js").Desk<Play, Answers>} Desk
 * @typedef {(desk: Desk) => import("../../shared/dom.js").Child} Tool
 */

const RESOURCES = ["barley", "bell", "bowl", "gold", "juniper"];

/** @param {Desk} desk @param {number} space */
function cardEditor(desk, space) {
  const path = /** @type {const} */ (["play", "players", desk.seat, "village", space]);
  /** @type {[string, import("../../shared/dom.js").Child, string][]} */
  const corners = RESOURCES.map((what) => [what, symbol(what), what]);
  return [
    pick(
      desk,
      "Card",
      [...path, "kind"],
      [
        ["starter", "Starter"],
        ["villager", "Other card"],
        ["empty", "Empty"],
      ],
    ),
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
  const cards = desk.play.players[seat].village.map((card, space) => {
    const empty = card.kind === "empty";
    const corner = card.corner ? amount({ n: card.amount, what: card.corner }) : "?";
    const showing = shows[space] && card.corner ? `, showing ${card.amount} ${card.corner}` : "";
    const state = empty ? "empty" : `${card.kind}, face ${card.down ? "down" : "up"}${showing}`;
    const tap = () =>
      editing === null ? desk.send(command, { seat, space }) : desk.remember("space", space);
    const face = card.down ? icon("sc-peak") : portrait(`${space} ${seat}`);
    return piece(
      "cp-villager",
      `${places[space]}: ${state}`,
      tap,
      {
        class: {
          empty,
          down: card.down && !empty,
          line: line.includes(space),
          chosen: editing === space,
        },
      },
      empty
        ? "+"
        : [
            face,
            card.kind === "starter" && h("span.cp-star", symbol("star")),
            shows[space] && h("span.cp-corner", corner),
          ],
    );
  });
  reveal(desk, ".cp-editor", String(editing ?? ""));
  const mode = button(
    () => desk.remember("space", editing === null ? 4 : null),
    { "aria-pressed": editing !== null },
    "Set cards and corners",
  );
  return [
    seatRow(desk, "Whose village"),
    main(
      h(
        "section.st-panel.cp-panel",
        { class: `seat-${seat}` },
        h("div.cp-village", cards),
        editing !== null && h("div.cp-panel.cp-editor", cardEditor(desk, editing)),
        command === "flip" && answers(desk, verdict),
        h(
          "div.st-row",
          mode,
          !isTeaching(desk) &&
            act(
              desk,
              "rest",
              { seat },
              { class: { primary: line.length } },
              symbol("rest"),
              "Rest now",
            ),
        ),
      ),
    ),
  ];
}

/** @type {Tool} */
const replace = (desk) => village(desk, "replace");

/** @type {Tool} */
function meditation(desk) {
  const bids = desk.answers.bidders.map((seat, place) =>
    counter(desk, `${desk.names[seat]}’s bid`, ["play", "players", seat, "bid"], {
      icon: "sc-bell",
      hint: place ? "0 is a pass" : "the opening bid",
    }),
  );
  return [
    !isTeaching(desk) && pick(desk, "Who meditates", ["seat"], everyone(desk)),
    main(
      panel(
        "Bids, clockwise",
        answers(desk, desk.answers.bidding.slice(0, 1)),
        bids,
        answers(desk, desk.answers.bidding.slice(1)),
        !isTeaching(desk) &&
          act(desk, "settle_bids", {}, { class: "primary" }, symbol("scroll"), "Settle the bids"),
      ),
    ),
  ];
}

/** @type {Tool} */
function forest(desk) {
  const { seat, play } = desk;
  const takes = span(1, 4).map((n) =>
    act(
      desk,
      "take_juniper",
      { seat, amount: n },
      { "aria-label": `Take ${n} juniper`, "data-again": `juniper ${n}` },
      n,
      symbol("juniper"),
    ),
  );
  return [
    seatRow(desk, "Who acts"),
    main(
      panel(
        `${play.forest} juniper in the forest`,
        h("div.cp-forest", heap("sc-juniper", play.forest)),
        h("div.st-picks", takes),
        act(desk, "venerate", { seat }, {}, symbol("venerate"), "Venerate"),
      ),
    ),
    byHand(counter(desk, "Juniper in the forest", ["play", "forest"], { icon: "sc-juniper" })),
  ];
}

/** @type {Tool} */
function omens(desk) {
  const { players, omen_best: best, omen_worst: worst } = desk.play;
  const markers = players.map((player) => player.omen);
  const spaces = span(Math.min(worst ?? -1, ...markers), Math.max(best ?? 1, ...markers)).reverse();
  const ends = [
    counter(desk, "Left end", ["play", "omen_best"], { most: 20 }),
    counter(desk, "Right end", ["play", "omen_worst"], {
      least: -20,
      most: 0,
      hint: "a minus number",
    }),
  ];
  const untold = markers.some((n) => (n < 0 && worst === null) || (n > 0 && best === null));
  const boards = desk.names.map((name, seat) => {
    const { omen, black_omens: black } = players[seat];
    const track = spaces.map((n) => h("span", { key: n, class: { here: n === omen } }, signed(n)));
    const move = (
      /** @type {string} */ command,
      /** @type {string} */ label,
      /** @type {string} */ sign,
    ) =>
      act(
        desk,
        command,
        { seat },
        { "aria-label": `${name}: ${label}`, "data-again": `${sign} ${seat}` },
        symbol(sign),
        label,
      );
    return h(
      "div.cp-omens",
      { key: seat, class: `seat-${seat}` },
      h(
        "div.cp-line",
        who(desk, seat),
        black > 0 && h("b", black, symbol("black"), h("span.st-unseen", "black Omens")),
        move("cleanse", "Cleanse", "cleanse"),
        move("take_omen", "Omen", "omen"),
      ),
      h("div.cp-track", { role: "img", "aria-label": `${name}’s marker is on ${omen}` }, track),
    );
  });
  const corrections = desk.names.map((whose, seat) => [
    counter(desk, `${whose}’s marker`, ["play", "players", seat, "omen"], { least: -20, most: 20 }),
    counter(desk, `${whose}’s black Omens`, ["play", "players", seat, "black_omens"]),
  ]);
  return [
    main(h("section.st-panel.cp-panel", boards)),
    untold &&
      h("p.st-quiet", "Is a marker at the end of your track? Say so below, and it stops there."),
    drawer("The ends of your track", ends),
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
      act(
        desk,
        "put_scroll_back",
        { seat },
        { "aria-label": `${name} puts a scroll back`, "data-again": `scroll back ${seat}` },
        "−",
      ),
      !desk.answers.basic &&
        act(
          desk,
          "achieve",
          { seat },
          { "aria-label": `${name} meets an achievement` },
          symbol("medal"),
        ),
      act(
        desk,
        "gain_scroll",
        { seat },
        { "aria-label": `${name} gains a scroll`, "data-again": `scroll ${seat}` },
        "+",
        symbol("scroll"),
      ),
    ),
  );
  return [
    !isTeaching(desk) &&
      panel(
        `${pool} in the pool`,
        heap("sc-scroll", pool),
        pool > 0 && answers(desk, [desk.answers.pool]),
      ),
    main(
      panel(
        isTeaching(desk) ? `Scrolls: ${pool} in the pool` : "Scrolls",
        rows,
        !desk.answers.basic && h("p.st-quiet", symbol("medal"), " is for an achievement."),
      ),
    ),
    panel(
      "Spend a scroll",
      h(
        "div.st-row",
        desk.names.map((name, seat) =>
          act(
            desk,
            "spend_scroll",
            { seat },
            { "aria-label": `${name} spends a scroll` },
            who(desk, seat),
          ),
        ),
      ),
    ),
    byHand(
      counter(desk, "Scrolls in the pool", ["play", "pool"]),
      desk.names.map((name, seat) =>
        counter(desk, `${name}’s scrolls`, ["play", "players", seat, "scrolls"]),
      ),
    ),
  ];
}

export const TOOLS = { village, replace, meditation, forest, omens, scrolls };
