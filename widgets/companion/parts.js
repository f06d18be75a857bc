// The pieces that every tool is made of. None of them knows a rule: Python sends the answers.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { basisLabel, ruleText } from "../shared/rules.js";
import { once } from "./taps.js";

/**
 * @import {Child, Props} from "../shared/dom.js"
 * @import {Rule} from "../shared/types.js"
 *
 * @typedef {{text: string, rule: string | Rule, tone?: string}} Said
 * @typedef {(string | number)[]} Path from the table to one of its values
 *
 * @typedef {object} Desk what a tool is given
 * @property {any} table snowtutor/companion/live/table.py
 * @property {any} play the game's own part of it
 * @property {any} answers
 * @property {string[]} names
 * @property {Record<string, Rule>} rules
 * @property {number} seat the player whom this phone is looking at
 * @property {Record<string, any>} local
 * @property {(name: string, value: unknown) => void} remember
 * @property {(command: string, args?: object) => void} send
 * @property {(path: Path, value: unknown, label: string) => void} correct
 *
 * @typedef {(desk: Desk) => Child} Tool
 */

/**
 * @param {Desk} desk
 * @param {string} command
 * @param {object} args
 * @param {Props} props
 * @param {...Child} children
 */
export const act = (desk, command, args, props, ...children) =>
  h("button.st-button", { type: "button", onclick: once(() => desk.send(command, args)), ...props }, children);

/**
 * Anything that is tapped but does not look like a button.
 * @param {string} classes
 * @param {string} name
 * @param {() => void} tap
 * @param {Props} props
 * @param {...Child} children
 */
export const piece = (classes, name, tap, props, ...children) =>
  h(`button.${classes}`, { type: "button", "aria-label": name, onclick: once(tap), ...props }, children);

/** There, a tracker's last button is among the answers in the dock. @param {Desk} desk */
export const isTeaching = (desk) => desk.local.tool === "teach";

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : String(n).replace("-", "−"));

/** @param {Desk} desk @param {Path} path */
const valueAt = (desk, path) => path.reduce((holder, key) => holder[key], desk.table);

/**
 * @typedef {{least?: number, most?: number, icon?: string, whose?: string, hint?: string | null}} Range
 * @param {string} label
 * @param {number | null} value null until the group has given it
 * @param {(value: number) => void} set
 * @param {Range} [range]
 */
export function stepper(label, value, set, { least = 0, most = 99, icon: symbol, whose, hint } = {}) {
  const name = whose ? `${whose}: ${label}` : label;
  const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ word) => {
    const next = (value ?? 0) + by;
    const disabled = by < 0 ? next < least : next > most;
    return button(() => set(next), { "aria-label": `${name}, ${word}`, disabled }, sign);
  };
  const onchange = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const typed = field.valueAsNumber;
    if (!Number.isNaN(typed) && field.reportValidity()) set(typed);
    else field.value = String(value ?? "");
  };
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const inputmode = least < 0 ? null : "numeric"; // a phone's number pad has no minus
  const field = { type: "number", inputmode, min: least, max: most, placeholder: "?", onchange, onfocus };
  return h(
    "div.cp-stepper",
    { key: name },
    h("span", symbol && icon(symbol), h("span", label, hint && h("small", hint))),
    step(-1, "−", "less"),
    h("input", { ...field, "aria-label": name, value: String(value ?? "") }),
    step(1, "+", "more"),
  );
}

/**
 * A stepper for one number of the table.
 * @param {Desk} desk
 * @param {string} label
 * @param {Path} path
 * @param {Range} [range]
 */
export function counter(desk, label, path, range = {}) {
  const name = range.whose ? `${range.whose}: ${label}` : label;
  return stepper(label, valueAt(desk, path), (value) => desk.correct(path, value, `${name} to ${value}`), range);
}

/**
 * @template T
 * @param {string} title
 * @param {[T, Child, string?][]} options a value, its face, and its name if the face is a picture
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function row(title, options, chosen, choose) {
  const buttons = options.map(([value, face, name]) =>
    button(() => choose(value), { "aria-pressed": value === chosen, "aria-label": name }, face),
  );
  return h("fieldset.st-field.cp-row", { key: title }, h("legend", title), h("div.st-picks", buttons));
}

/**
 * A row for one choice of the table.
 * @param {Desk} desk
 * @param {string} title
 * @param {Path} path
 * @param {[any, Child, string?][]} options
 */
export const pick = (desk, title, path, options) =>
  row(title, options, valueAt(desk, path), (value) => desk.correct(path, value, `Change “${title}”`));

/** @param {Desk} desk @param {string} label @param {Path} path @param {Child} [face] */
export function toggle(desk, label, path, face = label) {
  const on = valueAt(desk, path);
  const props = { type: "button", "aria-pressed": on, "aria-label": label };
  return h("button.st-button", { ...props, onclick: once(() => desk.correct(path, !on, label)) }, face);
}

/** @param {Desk} desk @param {string} label @param {Path} path */
export function nameField(desk, label, path) {
  const onchange = (/** @type {any} */ event) => desk.correct(path, event.target.value, label);
  const field = h("input", { value: valueAt(desk, path), maxlength: 30, autocomplete: "off", onchange });
  return h("label.st-field", { key: label }, h("span", label), field);
}

/** @param {Desk} desk @param {number} seat */
export const cube = (desk, seat) =>
  h("span.cp-cube", { class: `seat-${seat}`, "aria-hidden": true, "data-initial": [...(desk.names[seat] ?? "?")][0] });

/** @param {Desk} desk @param {number} seat */
export const who = (desk, seat) => h("span.cp-who", cube(desk, seat), h("span", desk.names[seat]));

/** @param {Desk} desk @returns {[number, Child][]} */
export const everyone = (desk) => desk.names.map((_, seat) => [seat, who(desk, seat)]);

/** Whose pieces this phone shows. @param {Desk} desk @param {string} title */
export const seatRow = (desk, title) =>
  desk.names.length > 1 && row(title, everyone(desk), desk.seat, (seat) => desk.remember("seat", seat));

/**
 * An answer, which opens to the rule behind it.
 * @param {Desk} desk
 * @param {Said} said
 */
export function answer(desk, { text, rule: named, tone }) {
  const rule = typeof named === "string" ? desk.rules[named] : named;
  if (!rule) return h("p.cp-said", { class: tone }, text);
  const summary = h("summary", h("span.cp-text", text), h("small", rule.title, " ", basisLabel(rule.basis)));
  return h("details.cp-said", { key: rule.id, class: tone }, summary, ruleText(rule));
}

/** @param {Desk} desk @param {(Said | null)[]} all */
export const answers = (desk, all) =>
  h("div.cp-answers", { "aria-live": "polite" }, all.map((said) => said && answer(desk, said)));

/** @param {string} title @param {...Child} children */
export const panel = (title, ...children) => h("section.st-panel.cp-panel", { key: title }, h("h3", title), children);

/** @param {string} title @param {...Child} children */
export const drawer = (title, ...children) =>
  h("details.st-panel.cp-drawer", { key: title }, h("summary", title), h("div.cp-panel", children));

/** @param {...Child} children */
export const byHand = (...children) => drawer("Correct by hand", children);

/** @param {string} name @param {number} n */
export const heap = (name, n) =>
  h("div.cp-heap", { "aria-hidden": true }, Array.from({ length: Math.min(n, 40) }, () => icon(name)));

/** @param {number} from @param {number} to */
export const span = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, n) => from + n);

/** @returns {[number, Child, string][]} */
export const dieFaces = () => span(1, 6).map((n) => [n, h("span.cp-die", icon(`sp-face-${n}`)), String(n)]);
