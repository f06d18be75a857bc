// The pieces that every tool is made of. None of them knows a rule: Python sends the answers.

import { h } from "../shared/dom.js";
import { defineIcons, icon } from "../shared/icons.js";
import { basisLabel, ruleText } from "../shared/rules.js";
import { row, stepper } from "./fields.js";

/**
 * @import {Child, Props} from "../shared/dom.js"
 * @import {PhoneDrawn, Rule, Status, Table, TableDrawn} from "./types.js"
 * @typedef {TableDrawn & PhoneDrawn} Shown
 * @typedef {{text: string, rule: RuleId | Rule, tone?: string}} Told
 */

/**
 * @template T
 * @typedef {T extends (infer Item)[] ? readonly [number, ...Within<Item>] : T extends object
 *   ? {[Key in keyof T]-?: readonly [Key, ...Within<T[Key]>]}[keyof T] : readonly []} Within
 */

/**
 * From the table to one of its values.
 * @template Play
 * @typedef {Within<Pick<Table, "names" | "round" | "seat" | "over">> | readonly ["play", ...Within<Play>]} Path
 */

/**
 * What a tool is given.
 * @template [Play=unknown]
 * @template [Answers=unknown]
 * @typedef {object} Desk
 * @property {Table} table
 * @property {Play} play the game's own part of it
 * @property {Answers} answers
 * @property {Status} status
 * @property {Told[]} news what the last command announced, or why it was refused
 * @property {string[]} names
 * @property {Record<string, Rule>} rules
 * @property {number} seat the player whom this phone is looking at
 * @property {Record<string, any>} local
 * @property {HTMLElement} root
 * @property {(name: string, value: unknown) => void} remember
 * @property {(command: string, args?: object) => void} send
 */

/** @typedef {Record<string, (desk: Desk) => Child>} Tools */

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

defineIcons({
  "cp-cube": `<path d="m12 3 8 4.5v9L12 21l-8-4.5v-9z" fill="#d8563f" stroke="#26364a" stroke-width="1"/><path d="m4 7.5 8 4.5 8-4.5M12 12v9" stroke="#26364a" stroke-width="1"/>`,
  ...Object.fromEntries(
    PIPS.map((pips, n) => {
      const spots = pips.map(
        (at) => `M${6.5 + 5.5 * (at % 3)} ${6.5 + 5.5 * Math.floor(at / 3)}v.01`,
      );
      return [`cp-face-${n + 1}`, `<path d="${spots.join("")}" stroke-width="4.3"/>`];
    }),
  ),
});

/**
 * @template Play
 * @param {Desk<Play>} desk
 * @param {Path<Play>} path
 * @param {unknown} value
 * @param {string} label
 */
export const correct = (desk, path, value, label) => desk.send("correct", { path, value, label });

/**
 * @param {Desk} desk
 * @param {string} command
 * @param {object} args
 * @param {Props} props
 * @param {...Child} children
 */
export const act = (desk, command, args, props, ...children) =>
  h(
    "button.st-button",
    { type: "button", onclick: () => desk.send(command, args), ...props },
    children,
  );

/**
 * Anything that is tapped but does not look like a button.
 * @param {string} classes
 * @param {string} name
 * @param {() => void} tap
 * @param {Props} props
 * @param {...Child} children
 */
export const piece = (classes, name, tap, props, ...children) =>
  h(`button.${classes}`, { type: "button", "aria-label": name, onclick: tap, ...props }, children);

/** There, a tracker's last button is among the answers. @param {Desk} desk */
export const isTeaching = (desk) => desk.local.tool === "teach";

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : String(n).replace("-", "−"));

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {Desk} desk @param {readonly unknown[]} path @returns {any} */
const valueAt = (desk, path) =>
  path.reduce((holder, key) => Reflect.get(Object(holder), String(key)), desk.table);

/**
 * A stepper for one number of the table.
 * @template Play
 * @param {Desk<Play>} desk
 * @param {string} label
 * @param {Path<Play>} path
 * @param {import("./fields.js").Range} [range]
 */
export function counter(desk, label, path, range = {}) {
  const name = range.whose ? `${range.whose}: ${label}` : label;
  const { least = 0, most = 99 } = range;
  const set = (/** @type {number} */ value) => correct(desk, path, value, `${name} to ${value}`);
  const add = (/** @type {number} */ by) =>
    desk.send("count", { path, by, label: name, least, most });
  return stepper(label, valueAt(desk, path), set, range, add);
}

/** @type {(value: unknown, face: Child, name?: string) => [unknown, Child, string?]} */
export const option = (value, face, name) => [value, face, name];

/**
 * A row for one choice of the table.
 * @template Play
 * @param {Desk<Play>} desk
 * @param {string} title
 * @param {Path<Play>} path
 * @param {[unknown, Child, string?][]} options
 */
export const pick = (desk, title, path, options) =>
  row(title, options, valueAt(desk, path), (value) =>
    correct(desk, path, value, `Change “${title}”`),
  );

/** @template Play @param {Desk<Play>} desk @param {string} label @param {Path<Play>} path @param {Child} [face] */
export function toggle(desk, label, path, face = label) {
  const on = valueAt(desk, path);
  const props = { type: "button", "aria-pressed": on, "aria-label": label };
  return h("button.st-button", { ...props, onclick: () => correct(desk, path, !on, label) }, face);
}

/** @template Play @param {Desk<Play>} desk @param {string} label @param {Path<Play>} path */
export function nameInput(desk, label, path) {
  const onchange = (/** @type {Event} */ { target }) =>
    correct(desk, path, /** @type {HTMLInputElement} */ (target).value, label);
  const onfocus = (/** @type {Event} */ { target }) =>
    /** @type {HTMLInputElement} */ (target).select();
  const value = valueAt(desk, path);
  return h("input.cp-name", {
    value,
    "data-stored": value,
    "aria-label": label,
    maxlength: 30,
    autocomplete: "off",
    onchange,
    onfocus,
  });
}

/** @template Play @param {Desk<Play>} desk @param {string} label @param {Path<Play>} path */
export const nameField = (desk, label, path) =>
  h("label.st-field", { key: label }, h("span", label), nameInput(desk, label, path));

/** @param {Desk} desk @param {number} seat */
export const cube = (desk, seat) =>
  h("span.cp-cube", {
    class: `seat-${seat}`,
    "aria-hidden": true,
    "data-initial": [...(desk.names[seat] ?? "?")][0],
  });

/** @param {Desk} desk @param {number} seat */
export const who = (desk, seat) => h("span.cp-who", cube(desk, seat), h("span", desk.names[seat]));

/** @param {Desk} desk @returns {[number, Child, string][]} */
export const everyone = (desk) => desk.names.map((name, seat) => [seat, who(desk, seat), name]);

/** Whose pieces this phone shows. @param {Desk} desk @param {string} title */
export const seatRow = (desk, title) =>
  desk.names.length > 1 &&
  row(title, everyone(desk), desk.seat, (seat) => desk.remember("seat", seat));

/**
 * An answer, which opens to the rule behind it.
 * @param {Desk} desk
 * @param {Told} said
 * @param {string[]} [more] further lines under the same rule
 */
export function answer(desk, { text, rule: named, tone }, more = []) {
  const rule = typeof named === "string" ? desk.rules[named] : named;
  if (!rule) return h("p.cp-said", { class: tone }, [text, ...more].join(" "));
  const summary = h(
    "summary",
    [text, ...more].map((line) => h("span.cp-text", line, " ")),
    h("small", rule.title, " ", basisLabel(rule.basis)),
  );
  return h("details.cp-said", { key: rule.id, class: tone }, summary, ruleText(rule));
}

/** Neighbours with one rule name it once. @param {Desk} desk @param {(Told | null)[]} all */
export function answers(desk, all) {
  /** @type {[Told, string[]][]} */
  const runs = [];
  for (const said of all) {
    if (!said) continue;
    const [first, more] = runs.at(-1) ?? [];
    if (more && first?.rule === said.rule && first.tone === said.tone) more.push(said.text);
    else runs.push([said, []]);
  }
  return h(
    "div.cp-answers",
    { "aria-live": "polite" },
    runs.map(([said, more]) => answer(desk, said, more)),
  );
}

/** @param {Told[]} news */
export const newsKey = (news) => JSON.stringify(news);

/** @param {Desk} desk */
export const unread = ({ news, local }) => (local.closed === newsKey(news) ? [] : news);

/** @param {Desk} desk */
export function putNewsAway(desk) {
  desk.local.crowded = null;
  desk.remember("closed", newsKey(desk.news));
}

/**
 * The part of a tool that Teach my table's question speaks of. It comes straight after the
 * question and before the answers, and the rest of the tool follows them. A list in it that grows
 * in play has the class `cp-long`.
 * @param {...Child} children
 */
export const main = (...children) => h("div.cp-main", children);

/**
 * Scroll just enough to show something, once each time that it changes.
 * @param {Pick<Desk, "local" | "root">} desk
 * @param {string} selector
 * @param {string} what "" while it is not there
 */
export function reveal({ local, root }, selector, what) {
  const revealed = (local.revealed ??= {});
  if (what && revealed[selector] !== what)
    queueMicrotask(() => root.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  revealed[selector] = what;
}

/** @param {string} title @param {...Child} children */
export const panel = (title, ...children) =>
  h("section.st-panel.cp-panel", { key: title }, h("h3", title), children);

/** @param {string} title @param {...Child} children */
export const drawer = (title, ...children) =>
  h("details.st-panel.cp-drawer", { key: title }, h("summary", title), h("div.cp-panel", children));

/** @param {...Child} children */
export const byHand = (...children) => drawer("Correct by hand", children);

/** @param {string} name @param {number} n */
export const heap = (name, n) =>
  h(
    "div.cp-heap",
    { "aria-hidden": true },
    Array.from({ length: Math.min(n, 40) }, () => icon(name)),
  );

/** @param {number} from @param {number} to */
export const span = (from, to) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, n) => from + n);

/** @returns {[number, Child, string][]} */
export const dieFaces = () =>
  span(1, 6).map((n) => [n, h("span.cp-die", icon(`cp-face-${n}`)), String(n)]);
