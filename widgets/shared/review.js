// The coach after a game: a chart of the scores, and the turning points that can be replayed.

import { optionList } from "./advice.js";
import { commandButton } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { isStill } from "./motion.js";
import { playbackBar } from "./playback.js";

/**
 * @import {Send} from "./notes.js"
 * @import {Frame, ReviewFrame, TurningPoint} from "./types.js"
 */

const PLOT = { width: 360, height: 200, left: 30, right: 348, top: 26, bottom: 178 };
// Seats differ by more than colour.
const DASHES = ["none", "7 4", "1 5", "10 4 1 4"];

/**
 * Round numbers that span a range in a few steps.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((n) => n * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(1, Math.ceil(high / step) - first) + 1 },
    (_, n) => (first + n) * step,
  );
}

/** @param {number} score */
const signed = (score) => String(score).replace("-", "−");

/**
 * @param {ReviewFrame} review
 * @param {string[]} names
 */
function chart({ chart: steps, points }, names) {
  const { width, height, left, right, top, bottom } = PLOT;
  const all = steps.flatMap(([, scores]) => scores);
  const levels = ticks(Math.min(0, ...all), Math.max(...all));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const [first, last] = [steps[0][0], steps[steps.length - 1][0]];
  const x = (/** @type {number} */ turn) =>
    left + ((right - left) * (turn - first)) / (last - first || 1);
  const y = (/** @type {number} */ score) =>
    bottom - ((bottom - top) * (score - low)) / (high - low);
  const quarters = [1, 2, 3, 4].map((n) => steps[Math.round((n * (steps.length - 1)) / 4)]);
  const spoken = quarters.map(
    ([turn, scores]) =>
      `After turn ${turn}: ${names.map((name, seat) => `${name} ${scores[seat]}`).join(", ")}.`,
  );
  return h(
    "svg.st-chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Scores. ${spoken.join(" ")}` },
    levels.map((level) => [
      h("path.level", { d: `M${left} ${y(level)}H${right}` }),
      h("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, signed(level)),
    ]),
    h("text", { x: left, y: height - 4 }, "Start"),
    h("text", { x: right, y: height - 4, "text-anchor": "end" }, `Turn ${last}`),
    points?.map(({ turn }, n) =>
      h(
        "g.point",
        { transform: `translate(${x(turn)} 11)` },
        h("path", { d: `M0 0V${bottom - 11}` }),
        h("circle", { r: 9 }),
        h("text", { y: 4, "text-anchor": "middle" }, n + 1),
      ),
    ),
    names.map((_, seat) => {
      const line = steps.map(
        ([turn, scores]) => `${x(turn).toFixed(1)},${y(scores[seat]).toFixed(1)}`,
      );
      return h("polyline", {
        class: `seat-${seat}`,
        points: line.join(" "),
        "stroke-dasharray": DASHES[seat],
      });
    }),
  );
}

/** @param {string[]} names */
function legend(names) {
  const entries = names.map((name, seat) => {
    const line = h("polyline", {
      class: `seat-${seat}`,
      points: "2,4 30,4",
      "stroke-dasharray": DASHES[seat],
    });
    return h("span", h("svg.st-chart", { viewBox: "0 0 32 8", "aria-hidden": true }, line), name);
  });
  return h("p.st-legend", entries);
}

/**
 * @param {TurningPoint} point
 * @param {number} index
 * @param {string[]} names
 * @param {Send} send
 */
function turningPoint({ place, turn, seat, played, instead }, index, names, send) {
  const replay = [icon("play"), "Try it from here", h("span.st-unseen", `, turn ${turn + 1}`)];
  return h(
    "li",
    h("span.st-point-number", { "aria-hidden": true }, index + 1),
    h(
      "div",
      h("p.st-quiet", `Turn ${turn + 1}. ${names[seat]} chose: ${played}.`),
      optionList(instead, `point ${place}`),
      commandButton(send, "replay", { what: String(place) }, replay),
    ),
  );
}

/**
 * @param {ReviewFrame} review
 * @param {string[]} names
 * @param {Send} send
 */
function turningPoints({ points, progress }, names, send) {
  if (progress !== null) {
    return h(
      "label.st-thinking",
      "The coach is going through the game…",
      h("progress", { value: progress }),
    );
  }
  if (!points) return commandButton(send, "review", {}, icon("hint"), "Find my turning points");
  if (!points.length)
    return h(
      "p",
      { role: "status" },
      "The coach found no move that was clearly better than yours.",
    );
  return [
    h("h3", { role: "status" }, "Turning points"),
    h(
      "ol.st-points",
      points.map((point, index) => turningPoint(point, index, names, send)),
    ),
  ];
}

/**
 * @param {Frame} frame
 * @param {Send} send
 */
export function reviewCard({ coach, names }, send) {
  const review = coach?.review;
  if (!review) return null;
  return h(
    "section.st-panel.st-review",
    h(
      "div",
      h("h2", "How it went"),
      h("p.st-quiet", "The score if the game had ended after each turn."),
      chart(review, names),
      legend(names),
      review.playback &&
        h("a.st-button", { href: review.playback }, icon("retry"), "Replay move by move"),
    ),
    h("div.st-verdict", turningPoints(review, names, send)),
  );
}

/**
 * @param {Frame} frame
 * @param {Send} send
 */
export function replayBar({ coach, playback }, send) {
  if (playback) return playbackBar(playback, send);
  if (typeof coach?.replayed !== "number") return null;
  return h(
    "div.st-replay",
    h("p", h("b", `Trying it from turn ${coach.replayed + 1}. `), "Your finished game is kept."),
    commandButton(send, "return", {}, icon("back"), "Review"),
  );
}

/**
 * The coach's first word, under the result. On a phone the rest is a long way down.
 * @param {Frame} frame
 */
export function reviewLead({ coach }) {
  const review = coach?.review;
  if (!review) return null;
  const habits = review.habits.map(({ text, advice, won, lesson }) =>
    h(
      "div.st-habit",
      h("h3", icon("hint"), won ? "To do even better" : "Where it went wrong"),
      h("p", h("b", text), " ", advice),
      lesson && h("a.st-button", { href: lesson.href }, icon("book"), `Lesson: ${lesson.label}`),
    ),
  );
  const onclick = (/** @type {Event} */ { target }) => {
    const card = /** @type {Element} */ (target).closest(".st-board")?.querySelector(".st-review");
    card?.scrollIntoView({ block: "start", behavior: isStill() ? "auto" : "smooth" });
  };
  return h(
    "div.st-review-lead",
    habits,
    h("button.st-button.st-to-review", { type: "button", onclick }, "See the whole review"),
  );
}
