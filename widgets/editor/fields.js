// The three kinds of field: snowtutor/engine/forms.py is the other side.

import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";
import { icon } from "../shared/icons.js";

/**
 * @import {NumberDrawn, PickDrawn, RowDrawn} from "./types.js"
 * @typedef {(answer: string | number) => void} Answer
 */

const MOST_BUTTONS = 7;
const LONG_RANGE = 25;

/**
 * It always shows `chosen`, so a refused choice does not stay on the screen.
 * @param {PickDrawn["options"]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {import("../shared/dom.js").Props} [props]
 */
export function menu(options, chosen, choose, props) {
  const onchange = (/** @type {Event} */ { target }) => {
    const select = /** @type {HTMLSelectElement} */ (target);
    const { value } = select;
    select.value = chosen;
    choose(value);
  };
  const items = options.map(([value, name]) => h("option", { key: value, value }, name));
  return h("select", { ...props, value: chosen, onchange }, items);
}

/**
 * @param {NumberDrawn} field
 * @param {Answer} answer
 */
function stepper({ label, value, least, most }, answer) {
  /** @param {number} by */
  const step = (by) => {
    const size = Math.abs(by);
    const props = {
      key: by,
      "data-again": `${label} ${by}`,
      "aria-label": `${label}: ${size} ${by < 0 ? "less" : "more"}`,
      "aria-disabled": by < 0 ? value <= least : value >= most,
    };
    return button(() => answer(by), props, `${by < 0 ? "−" : "+"}${size > 1 ? size : ""}`);
  };
  const long = most - least > LONG_RANGE;
  return h(
    "div.ed-stepper",
    { key: label },
    h("span", label),
    long && step(-5),
    step(-1),
    h("output", { "aria-label": label }, String(value).replace("-", "−")),
    step(1),
    long && step(5),
  );
}

/**
 * @param {RowDrawn} field
 * @param {Answer} answer
 */
function row({ label, names, options }, answer) {
  const chips = names.map((name, place) =>
    button(() => answer(place), { "aria-label": `Remove ${name}` }, name, icon("close")),
  );
  const add =
    options.length > 0 &&
    menu([["", "Add…"], ...options], "", answer, { "aria-label": `${label}: add` });
  return h("fieldset.st-field", { key: label }, h("legend", label), h("div.ed-chips", chips), add);
}

/**
 * @param {NumberDrawn | PickDrawn | RowDrawn} field
 * @param {Answer} answer
 */
export function fieldOf(field, answer) {
  if (field.kind === "number") return stepper(field, answer);
  if (field.kind === "row") return row(field, answer);
  const { label, value, options } = field;
  if (options.length <= MOST_BUTTONS && options.every(([, name]) => name.length < 30))
    return picker(label, options, value, answer);
  return h(
    "label.st-field",
    { key: label },
    h("span", label),
    menu(options, value, answer, { "aria-label": label }),
  );
}
