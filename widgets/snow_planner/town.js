// Where the Hotels are compared: the Score Tracks, Promotion and Public Works.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { amounts, capital, cube, gains, spoken, symbol } from "./art.js";
import { aboutCard, isQuiz, part } from "./cards.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Item, View} from "./types.js"
 */

const RANKS = ["1st", "2nd", "3rd", "4th"];

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function scoreTracks(view, ui) {
  const own = view.hotels[view.seat];
  const rows = Object.keys(own.tracks).map((colour) => {
    const purple = colour === "purple";
    const printed = purple
      ? view.purple_rewards.map(gains)
      : view.track_values.slice(1).map((value) => `×${value}`);
    const start = purple || isQuiz(ui) ? icon("flag") : `×${view.track_values[0]}`;
    const move = `track ${colour}`;
    const next = ui.isLegal(move) && own.tracks[colour] + 1;
    const steps = [start, ...printed].map((mark, step) => {
      const cubes = view.hotels.map(
        ({ tracks }, seat) => tracks[colour] === step && cube(view, seat, `${colour} cube ${seat}`),
      );
      return h(
        "span.sp-step",
        { class: { next: step === next } },
        h("b", mark),
        h("span.sp-cubes", cubes, step === next && icon("next")),
      );
    });
    /** @type {PieceProps} */
    const props = {
      key: colour,
      move,
      name: `${capital(colour)} Score Track: ${view.hotels.map(({ name, tracks }) => `${name} on step ${tracks[colour]}`).join(", ")}`,
      about: purple
        ? `Its spaces give ${view.purple_rewards.map(spoken).join("; ")}.`
        : `Its spaces multiply by ${view.track_values.slice(1).join(", ")}.`,
      rule: purple ? "new-season.partner-benefit" : "new-season.score-tracks",
      class: `sp-${colour}`,
    };
    const houses =
      !purple &&
      h(
        "span.sp-amount.sp-houses",
        isQuiz(ui) ? "?" : own.houses[colour],
        symbol(`${colour}-house`),
      );
    return ui.piece("button.sp-track", props, symbol(`${colour}-guest`), steps, houses);
  });
  const purpose =
    ui.asksFor("track") &&
    h("p.sp-foot", "At the end, the number at your cube multiplies your Houses of that colour.");
  return part(ui, "tracks", "Score Tracks", h("div.sp-list", rows), purpose);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function promotion(view, ui) {
  const token = { at: view.score_token, reward: /** @type {Item[]} */ ([["track-step", 1]]) };
  const marks = [...view.promotion_marks, token].sort((a, b) => a.at - b.at);
  const stops = marks.map((mark) => {
    /** @type {RuleId} */
    const rule = mark === token ? "new-season.promotion-22" : "snow-planner.promotion";
    const props = {
      name: `Promotion ${mark.at}: ${spoken(mark.reward)}`,
      rule,
      class: { token: mark === token },
    };
    return ui.piece(
      "button.sp-mark",
      props,
      h("b", mark.at),
      h(
        "span",
        mark.reward.map(([kind]) => symbol(kind)),
      ),
    );
  });
  /** The marks are evenly spaced, so each stretch between two has its own scale. */
  const along = (/** @type {number} */ value) => {
    const next = marks.findIndex(({ at }) => at > value);
    if (next < 0) return (marks.length - 0.5) / marks.length;
    const from = marks[next - 1]?.at ?? 0;
    const share = (value - from) / (marks[next].at - from);
    return (next ? next - 0.5 + share : share / 2) / marks.length;
  };
  const lanes = view.hotels.map((hotel, seat) =>
    h(
      "div.sp-lane",
      { class: `seat-${seat}`, style: `--along: ${along(hotel.promotion)}` },
      h("i"),
      cube(view, seat),
      h("b", hotel.promotion),
    ),
  );
  return part(ui, "promotion", "Promotion", h("div.sp-marks", stops), lanes);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function publicWorks(view, ui) {
  if (!view.milestones.length) return null;
  const rows = view.milestones.map(({ card: id, ranks, progress }) => {
    const card = view.cards[id];
    const holders = ranks.map(
      (who, rank) =>
        `${RANKS[rank]}: ${typeof who === "number" ? view.hotels[who].name : (who ?? "free")}`,
    );
    const standing = progress
      .map((count, seat) => `${view.hotels[seat].name} ${count}`)
      .join(" · ");
    const podium = ranks.map((who, rank) => {
      const mark = who === "blocked" ? icon("stop") : who === null ? RANKS[rank] : cube(view, who);
      return h(
        "span.sp-rank",
        { class: { taken: who !== null } },
        h("span", mark),
        amounts([["point", view.rank_points[rank]]]),
      );
    });
    return ui.piece(
      "button.sp-milestone",
      {
        ...aboutCard(card, "new-season.milestone"),
        key: id,
        name: `${card.name}. ${holders.join(", ")}`,
        about: `${card.text} So far: ${standing}.`,
      },
      h("span.sp-milestone-text", h("b", card.name), h("span", card.text), h("small", standing)),
      podium,
    );
  });
  const blocking =
    view.block_round &&
    view.round <= view.block_round &&
    !isQuiz(ui) &&
    ` Ranks are blocked after round ${view.block_round}.`;
  const pool = h(
    "p.sp-foot",
    symbol("tile"),
    ` Bonus tiles face down: ${view.decks.tiles}.`,
    blocking,
  );
  return part(ui, "works", "Public Works", h("div.sp-list", rows), pool);
}
