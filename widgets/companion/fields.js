// Steppers and rows of buttons. Each control's name says what it belongs to, so no two share one.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";

/** @import {Child} from "../shared/dom.js" */

/**
 * @typedef {{least?: number, most?: number, icon?: string, whose?: string, hint?: string | null, called?: string}} Range
 * @param {string} label
 * @param {number | null} value null until the group has given it
 * @param {((value: number) => void) | null} set null if it only steps
 * @param {Range} [range]
 * @param {(by: number) => void} [add] sends a step as a step, so that other phones' steps add to it
 */
export function stepper(
  label,
  value,
  set,
  { least = 0, most = 99, icon: symbol, whose, hint, called } = {},
  add,
) {
  const name = called ?? (whose ? `${whose}: ${label}` : label);
  const step = (
    /** @type {number} */ by,
    /** @type {string} */ sign,
    /** @type {string} */ word,
  ) => {
    const next = (value ?? 0) + by;
    const disabled = by < 0 ? next < least : next > most;
    const onclick = (/** @type {any} */ { currentTarget }) => {
      if (add) return add(by);
      const { dataset } = currentTarget.parentNode.querySelector("input");
      dataset.sent = Number(dataset.sent ?? value) + by; // page.js forgets it once all is answered
      set?.(Number(dataset.sent));
    };
    const props = {
      type: "button",
      "aria-label": `${name}, ${word}`,
      "data-again": `${name}, ${word}`,
    };
    return h("button.st-button", { ...props, disabled, onclick }, sign);
  };
  const onchange = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const typed = field.valueAsNumber;
    if (!Number.isNaN(typed) && field.reportValidity()) set?.(typed);
    else field.value = String(value ?? "");
  };
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const inputmode = least < 0 ? null : "numeric"; // a phone's number pad has no minus
  const field = {
    type: "number",
    inputmode,
    min: least,
    max: most,
    placeholder: "?",
    readonly: !set,
    onchange,
    onfocus,
  };
  return h(
    "div.cp-stepper",
    { key: name },
    h("span", symbol && icon(symbol), h("span", label, hint && h("small", hint))),
    step(-1, "−", "less"),
    h("input", {
      ...field,
      "aria-label": name,
      value: String(value ?? ""),
      "data-stored": String(value ?? ""),
    }),
    step(1, "+", "more"),
  );
}

/** A number that a step of setup asks of each player. @param {string} who @param {Range & {label: string}} count */
export const askedOf = (who, count) => ({
  ...count,
  hint: count.label,
  called: `${who}: ${count.label}`,
});

/**
 * @template T
 * @param {string} title
 * @param {[T, Child, string?][]} options a value, its face, and its name if the face is not text
 * @param {T} chosen
 * @param {(value: T) => void} choose
 * @param {string} [help]
 */
export function row(title, options, chosen, choose, help) {
  const buttons = options.map(([value, face, name]) =>
    button(
      () => choose(value),
      { "aria-pressed": value === chosen, "aria-label": `${title}: ${name ?? face}` },
      face,
    ),
  );
  return h(
    "fieldset.st-field.cp-row",
    { key: title },
    h("legend", title),
    help && h("p.st-quiet", help),
    h("div.st-picks", buttons),
  );
}

/** The group's own date, which the server's may not be. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
