// The coach during a game: the button that asks, and the note that answers.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { note } from "./notes.js";

/**
 * @import {Send} from "./notes.js"
 * @import {Advice, Frame} from "./types.js"
 */

/**
 * What a move does, as the coach saw it when trying it out.
 * @param {Advice} advice
 */
export function reasons({ does, often, unsure, scores, then }) {
  const doubt = `${does.length ? "The rest" : "What it brings"} cannot be known yet. `;
  return [
    does.length > 0 && h("p.st-tried", h("span", "When I tried it: "), does.join(" ")),
    unsure && h("p.st-tried", h("span", doubt, often.length > 0 && "Often: "), often.join(" ")),
    scores.length > 0 && h("p.st-gains", h("span.st-unseen", "Score: "), scores.map((line) => h("span", line))),
    then && h("p.st-tried", h("span", "Likely next: "), `${then}.`),
  ];
}

/**
 * @param {Advice} advice
 * @param {Send} send
 * @param {() => void} close
 */
export function adviceNote(advice, send, close) {
  const play = { type: "button", "data-do": "follow", onclick: () => send("move", advice.move) };
  const head = h("div.st-advice", h("p.st-say", `${advice.label}.`), h("button.st-button", play, "Do it"));
  return note("advice", "hint", close, head, reasons(advice));
}

/**
 * @param {Frame} frame
 * @param {Send} send
 */
export function adviceButton({ coach, result, moves }, send) {
  const props = { type: "button", "data-do": "advise", disabled: !moves.length, onclick: () => send("advise") };
  return coach && !result && h("button.st-button.advise", props, icon("hint"), h("span", "What would you do?"));
}
