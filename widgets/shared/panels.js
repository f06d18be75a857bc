// A large table as a few panels. A wide screen shows them all, in columns. A phone shows tabs, and
// the panel that needs a decision comes forward.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @import {Child, Part} from "./dom.js"
 * @import {Pieces} from "./pieces.js"
 *
 * @typedef {object} Panel
 * @property {string} name panels with one name share the first one's tab
 * @property {Child} title
 * @property {string} [id] tells it from others of that name
 * @property {string} [symbol] the tab's icon
 * @property {Child} body
 *
 * @typedef {object} Need
 * @property {string} usual the panel in front when nothing else asks to be
 * @property {string | null} [deciding] the panel on which the decision must be made
 * @property {boolean} [seek] whether that is whichever has something lit
 * @property {string} moment a tab that the learner chose stays in front until this changes
 */

const STEP = "this-step"; // the tab of a lesson's focus, where that lies on several panels

/**
 * @param {Child} child
 * @param {(part: Part) => unknown} test
 * @returns {boolean}
 */
function holds(child, test) {
  if (!child || typeof child !== "object") return false;
  // No piece lies inside another.
  if (!Array.isArray(child))
    return Boolean(test(child)) || (!child.props["data-name"] && holds(child.children, test));
  for (let n = 0; n < child.length; n++) if (holds(child[n], test)) return true;
  return false;
}

/**
 * @param {Pieces} ui
 * @param {Panel[][]} columns
 * @param {Need} need
 */
export function panels(ui, columns, { usual, deciding, seek, moment }) {
  const { frame, local } = ui;
  const all = columns.flat().filter(({ body }) => holds(body, () => true));
  const having = (/** @type {(part: Part) => unknown} */ test) =>
    all.filter(({ body }) => holds(body, test));

  const marked = frame.marks?.at(-1)?.replace(/^\d+ /, "");
  const now = [moment, frame.task?.status, ui.hinted, marked].join();
  // Rivals' moves do not take away what the learner is looking at.
  const asked = frame.moves.length > 0 || (frame.task && frame.task.status !== "playing");
  if (asked && local.tab?.now !== now) local.tab = null;
  const lit = having((part) => part.hasClass("lit"));
  const pointed =
    (marked && having(({ props }) => props["data-name"]?.startsWith(marked))[0]) ||
    (ui.hinted && having((part) => part.hasClass("hinted"))[0]) ||
    (seek && lit[0]) ||
    lit.find(({ name }) => name === deciding) ||
    all.find(({ name }) => name === deciding);
  const focused = (frame.task?.focus ?? []).flatMap((area) =>
    having(({ props }) => props["data-area"] === area),
  );
  const gathered = new Set([pointed || [], focused].flat().map(({ name }) => name));
  const first = local.tab?.name ?? (pointed ? pointed.name : null);
  const front = local.tab || !gathered.size ? new Set([first ?? usual]) : gathered;
  const selected = front.size > 1 ? STEP : [...front][0];
  local.selectedTab = selected;

  const choose = (/** @type {string} */ name) => () => {
    local.tab = name === STEP ? null : { name, now };
    ui.dismiss();
    ui.reveal(".st-sheet.front", ".st-tabs");
  };
  const dot = h("span.st-tab-dot", h("span.st-unseen", "You can act here."));

  /** @type {Panel[]} */
  const step = gathered.size > 1 ? [{ name: STEP, title: "Step", symbol: "flag", body: null }] : [];
  const tabs = [...step, ...all]
    .filter(({ name }, place, list) => list.findIndex((one) => one.name === name) === place)
    .map(({ name, title, symbol }) => {
      const wiring = { "data-tab": name, "aria-pressed": name === selected, onclick: choose(name) };
      return h(
        "button.st-tab",
        { key: name, type: "button", ...wiring },
        symbol && icon(symbol),
        title,
        lit.some((one) => one.name === name) && dot,
      );
    });

  /** @param {Panel} panel */
  const sheet = (panel) => {
    const { name, id = name, body } = panel;
    const glimpse = front.size > 1 && name !== first;
    const aside = Boolean(frame.task?.focus.length) && !focused.includes(panel);
    const props = {
      key: id,
      "data-panel": name,
      "data-sheet": id,
      // Several in front are stacked in the order of the lesson's focus.
      style: front.has(name) && `--place: ${[...front].indexOf(name)}`,
      class: {
        front: front.has(name) && !(glimpse && aside),
        first: name === first,
        glimpse,
        idle: aside && !lit.includes(panel),
      },
    };
    return h("div.st-sheet", props, body);
  };
  const stacks = columns.map((column) =>
    h("div.st-sheet-column", column.filter((panel) => all.includes(panel)).map(sheet)),
  );
  return [
    h("nav.st-tabs", { "aria-label": "Parts of the table" }, tabs),
    h("div.st-sheets", stacks),
  ];
}
