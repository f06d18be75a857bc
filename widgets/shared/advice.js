// The coach during a game: the button that asks, and the note that answers.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { note } from "./notes.js";

/**
 * @import {Send} from "./notes.js"
 * @import {Advice, Comparison, Frame, Option} from "./types.js"
 */

/**
 * What a move does, as the coach saw it when trying it out.
 * @param {Advice} advice
 */
function reasons({ does, often, unsure, scores, then }) {
  const doubt = `${does.length ? "The rest" : "What it brings"} cannot be known yet. `;
  return [
    does.length > 0 && h("p.st-tried", h("span", "When I tried it: "), does.join(" ")),
    unsure && h("p.st-tried", h("span", doubt, often.length > 0 && "Often: "), often.join(" ")),
    scores.length > 0 &&
      h(
        "p.st-gains",
        h("span.st-unseen", "Score: "),
        scores.map((line) => h("span", line)),
      ),
    then && h("p.st-tried", h("span", "Likely next: "), `${then}.`),
  ];
}

/**
 * @param {Option} option
 * @param {Option[]} options
 */
function verdict({ standing, gap }, options) {
  if (standing === "best") return options.length > 1 ? "My pick" : "";
  if (standing === "close") return "Too close to call";
  if (standing === "far") return "Far behind";
  return gap === null ? "Behind" : `${gap} ${gap === 1 ? "point" : "points"} behind`;
}

/**
 * The moves side by side. Each opens to what it gains and costs.
 * @param {Comparison} comparison
 * @param {string} group of which one is open at a time
 */
export function optionList({ options, basis }, group) {
  const rows = options.map((option) => {
    const { advice, own, standing, ends } = option;
    return h(
      "details.st-option",
      { key: advice.move, name: group, open: options.length === 1, class: standing },
      h(
        "summary",
        h("b", advice.label, own && h("em", "Yours")),
        h("small", verdict(option, options)),
      ),
      reasons(advice),
      ends && h("p.st-tried", `It led to ${ends === "won" ? "a win" : "a loss"} in every try.`),
    );
  });
  return [rows, basis && h("p.st-tried", h("span", basis))];
}

/**
 * @param {Comparison} comparison
 * @param {Send} send
 * @param {() => void} close
 */
export function adviceNote(comparison, send, close) {
  const { move, options, can_judge } = comparison;
  /** @type {(name: string, label: string, onclick: () => void) => import("./dom.js").Child} */
  const action = (name, label, onclick) =>
    h("button.st-button", { type: "button", "data-do": name, onclick }, label);
  const own = options.find((option) => option.own);
  const isClose = options.some(({ standing }) => standing === "close");
  let lead = isClose ? "It is too close to call." : options.length > 1 && "One move stands out.";
  if (!move && own)
    lead = {
      best: "Your last move was my pick too.",
      close: "Your last move was as good as mine, as far as I can tell.",
      behind: "I would have played another move.",
      far: "I would have played another move.",
    }[own.standing];
  const buttons = h(
    "div.st-advice",
    move &&
      action("follow", options.length > 1 ? "Play my pick" : "Do it", () => send("move", move)),
    can_judge && action("judge", "And my last move?", () => send("judge")),
  );
  return note(
    "advice",
    "hint",
    close,
    lead && h("p.st-say", lead),
    optionList(comparison, "advice"),
    buttons,
  );
}

/**
 * @param {Frame} frame
 * @param {Send} send
 */
export function adviceButton({ coach, result, moves }, send) {
  if (!coach || result) return null;
  const props = {
    type: "button",
    "data-do": "advise",
    disabled: !moves.length,
    onclick: () => send("advise"),
  };
  const label = coach.thinking ? "Thinking…" : "What would you do?";
  return h("button.st-button.advise", props, icon("hint"), h("span", label));
}
