// A large table as a few panels. A wide screen shows them all, in columns. A phone shows tabs,
// and the panel that needs a decision comes forward.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @import {Child, Props} from "./dom.js"
 * @import {Pieces} from "./pieces.js"
 *
 * @typedef {object} Panel
 * @property {string} name two panels with one name come forward together
 * @property {Child} [title] of its tab; the second panel of a name has none
 * @property {string} [symbol] the tab's icon
 * @property {Child} body
 *
 * @typedef {object} Need
 * @property {string} usual the panel in front when nothing else asks to be
 * @property {string | null} [deciding] the panel on which the decision must be made
 * @property {string} moment a tab that the learner chose stays in front until this changes
 */

/**
 * @param {Child} child
 * @param {(props: Props) => unknown} test
 * @returns {boolean}
 */
function holds(child, test) {
  if (!child || typeof child !== "object") return false;
  if (!Array.isArray(child)) return Boolean(test(child.props)) || holds(child.children, test);
  for (let n = 0; n < child.length; n++) if (holds(child[n], test)) return true;
  return false;
}

/** @param {string} name */
const hasClass = (name) => (/** @type {Props} */ props) => props.class?.includes(name) && props.class.split(" ").includes(name);

/**
 * @param {Pieces} ui
 * @param {Panel[][]} columns
 * @param {Need} need
 * @param {Panel[]} [wide] those that span the table, below the columns
 */
export function panels(ui, columns, { usual, deciding, moment }, wide = []) {
  const { frame, local } = ui;
  const all = [...columns.flat(), ...wide].filter(({ body }) => holds(body, () => true));
  const having = (/** @type {(props: Props) => unknown} */ test) =>
    all.filter(({ body }) => holds(body, test)).map(({ name }) => name);

  const marked = frame.marks?.at(-1)?.replace(/^\d+ /, "");
  const now = [moment, frame.task?.status, ui.hinted, marked].join();
  // Rivals' moves do not take away what the learner is looking at.
  const asked = frame.moves.length > 0 || (frame.task && frame.task.status !== "playing");
  if (asked && local.tab?.now !== now) local.tab = null;
  const first = local.tab?.name ?? having((props) => marked && props["data-name"]?.startsWith(marked))[0] ?? having(hasClass("hinted"))[0] ?? deciding;
  const focused = (local.tab ? [] : (frame.task?.focus ?? [])).flatMap((area) => having((props) => props["data-area"] === area));
  const front = new Set([first ?? focused[0] ?? usual, ...focused]);
  const lit = having(hasClass("lit"));

  const tabs = all.map(({ name, title, symbol }) => {
    const onclick = () => {
      local.tab = { name, now };
      ui.redraw();
    };
    const props = { key: name, type: "button", "data-tab": name, "aria-pressed": front.has(name), onclick };
    const dot = lit.includes(name) && h("span.st-tab-dot", h("span.st-unseen", "You can act here."));
    return title && h("button.st-tab", props, symbol && icon(symbol), title, dot);
  });
  /** @param {Panel} panel */
  const sheet = (panel) => {
    const { name } = panel;
    const glimpse = front.size > 1 && name !== first;
    // Several in front are stacked in the order of the lesson's focus.
    const style = `--place: ${[...front].indexOf(name)}`;
    const props = { key: name, "data-panel": name, style, class: { front: front.has(name), first: name === first, glimpse } };
    return all.includes(panel) && h("div.st-sheet", props, panel.body);
  };
  return [
    h("nav.st-tabs", { "aria-label": "Parts of the table" }, tabs),
    h("div.st-sheets", columns.map((column) => h("div.st-sheet-column", column.map(sheet))), wide.map(sheet)),
  ];
}
