// The controls of a finished game that is watched move by move.

import { commandButton } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {import("./types.js").PlaybackFrame} playback
 * @param {import("./notes.js").Send} send
 */
export function playbackBar({ at, last, review }, send) {
  /** @type {(action: string, name: string, symbol: string, props: object) => import("./dom.js").Child} */
  const step = (action, name, symbol, props) =>
    commandButton(
      send,
      action,
      { "aria-label": name, "data-again": action, ...props },
      icon(symbol),
    );
  const slider = {
    type: "range",
    min: 0,
    max: last,
    value: at,
    onchange: (/** @type {Event} */ { target }) =>
      send("seek", /** @type {HTMLInputElement} */ (target).value),
  };
  return h(
    "div.st-playback",
    step("backward", "Previous move", "back", { disabled: at === 0 }),
    h("label", h("span", `Move ${at} of ${last}`), h("input", slider)),
    step("forward", "Next move", "next", { disabled: at === last, class: { primary: at < last } }),
    h("a.st-button", { href: review, class: { primary: at === last } }, "Review"),
  );
}
