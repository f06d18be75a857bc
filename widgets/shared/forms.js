// Buttons and fields for pages.

import { h } from "./dom.js";

/** @import {Child, Props} from "./dom.js" */

/**
 * @param {() => void} onclick
 * @param {Props} props
 * @param {...Child} children
 */
export const button = (onclick, props, ...children) =>
  h("button.st-button", { type: "button", onclick, ...props }, children);

/**
 * A row of buttons, of which one is chosen.
 * @template T
 * @param {string} title
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 * @param {string} [help]
 */
export function picker(title, options, chosen, choose, help) {
  const buttons = options.map(([value, label]) =>
    button(() => choose(value), { "aria-pressed": value === chosen }, label),
  );
  return h(
    "fieldset.st-field",
    h("legend", title),
    help && h("p.st-quiet", help),
    h("div.st-picks", buttons),
  );
}

/**
 * @param {string} title
 * @param {string} name its key in what `form` sends
 * @param {Props} [props]
 */
export const textField = (title, name, props = {}) =>
  h(
    "label.st-field",
    { key: name },
    h("span", title),
    h("input", { name, autocomplete: "off", ...props }),
  );

/**
 * @param {(fields: Record<string, string>) => void} submit
 * @param {...Child} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    submit(/** @type {Record<string, string>} */ (Object.fromEntries(fields)));
  };
  return h("form.st-form", { onsubmit }, children);
}
