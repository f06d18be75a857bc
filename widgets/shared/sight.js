// Keeping what matters in sight, between the line on top and the buttons at the bottom. In the app
// the page stays still and the table scrolls, if anything must. A game marks the card that a
// decision is about with `data-subject`, a window that scrolls by itself with `data-pans`, and what
// sticks to the top of the table with the class `st-pinned`.
// Everything here measures the page, so call it in an animation frame.

import { isStill } from "./motion.js";

/** @typedef {{top: number, bottom: number}} Span */

/** What must be seen, the most pressing first. */
const TARGETS = [
  "[data-marked]",
  ".st-table [data-judged=badly]",
  ".st-score",
  ".st-table .hinted",
  ".st-table .lit:not([data-slot], .dim *)",
  ".st-table .lit",
];
const SLACK = 6;

/** @type {(root: Element) => HTMLElement | null} */
const tableOf = (root) => root.querySelector(".st-table");

/** @param {Element | null} table */
const isFitted = (table) => table !== null && getComputedStyle(table).overflowY === "auto";

/**
 * @param {Element} root
 * @param {string} selector
 * @returns {DOMRect[]}
 */
const boxes = (root, selector) =>
  [...root.querySelectorAll(selector)]
    .filter((one) => one.getClientRects().length)
    .map((one) => (one.closest("[data-pans]") ?? one).getBoundingClientRect());

/**
 * The part of the table that nothing covers.
 * @param {Element} root
 * @returns {Span}
 */
function opening(root) {
  const [bar] = boxes(root, ".st-top");
  const pinned = boxes(root, ".st-pinned").reduce((sum, { height }) => sum + height, 0);
  const below = boxes(root, ".st-dock, .st-notes").map(({ top }) => top);
  return { top: (bar?.bottom ?? 0) + pinned, bottom: Math.min(innerHeight, ...below) };
}

/**
 * The shortest scroll that shows all of these, or null if they do not fit.
 * @param {Span[]} spans
 * @param {Span} room
 */
function wayTo(spans, room) {
  if (!spans.length) return null;
  const up = Math.min(...spans.map(({ top }) => top)) - room.top;
  const down = Math.max(...spans.map(({ bottom }) => bottom)) - room.bottom;
  if (down > up) return null;
  const spare = Math.min(2 * SLACK, (up - down) / 2);
  return down > 0 ? down + spare : up < 0 ? up - spare : 0;
}

/**
 * @param {Element} root
 * @param {number} top
 */
function scroll(root, top) {
  const table = tableOf(root);
  const pane = table && isFitted(table) ? table : window;
  if (top) pane.scrollBy({ top, behavior: isStill() ? "auto" : "smooth" });
}

/**
 * After any redraw: let the table scroll clear of a note.
 * @param {Element} root
 */
export function fit(root) {
  const table = tableOf(root);
  if (!table || !isFitted(table)) return;
  const under = root.querySelector(".st-notes")?.clientHeight ?? 0;
  const spacer = /** @type {HTMLElement} */ (table.lastElementChild);
  spacer.style.height = `${under}px`;
}

/** @param {Element} root whose screen is new */
export function toTop(root) {
  tableOf(root)?.scrollTo(0, 0);
  if (root.closest(".app-step, .app-table")) scrollTo(0, 0);
}

/**
 * After a tap a step's prose has been read, so it gives way if the table needs the room.
 * @param {Element} root
 */
export function foldProse(root) {
  const table = tableOf(root);
  const prose = root
    .closest(".app-step")
    ?.querySelector("details.app-prose[open]:not([data-kept])");
  if (!table || !prose || table.scrollHeight <= table.clientHeight) return;
  prose.removeAttribute("open");
  prose.setAttribute("data-kept", ""); // whoever opens it again wants it
  fit(root);
}

/**
 * Show as much as fits of: a step's focus, the decision's subject, and what can be tapped.
 * @param {Element} root
 * @param {boolean} [isNew] then it leaves its top only for its focus, or for one thing to tap
 */
export function bringForward(root, isNew) {
  const room = opening(root);
  // A page may hold many boards, and only the one in use may move it.
  if (room.top < 0 || boxes(root, ".st-dock")[0]?.top > innerHeight) return;
  let targets = /** @type {Span[]} */ ([]);
  for (const selector of TARGETS) if (!targets.length) targets = boxes(root, selector);
  const subject = boxes(root, "[data-subject]:not(.st-pinned, .st-pinned *)");
  const [focus, foremost] = [".app .in-focus", ".app .foremost"].map((part) => boxes(root, part));
  const wholes = root.closest(".app")
    ? [focus, foremost, []].filter((parts) => parts.length || !isNew)
    : [];
  const all = wholes.map((parts) => wayTo([...parts, ...subject, ...targets], room));
  const nearest = (/** @type {Span[]} */ also) =>
    targets
      .flatMap((target) => wayTo([target, ...also], room) ?? [])
      .sort((a, b) => Math.abs(a) - Math.abs(b))[0];
  const first = targets[0] ?? foremost[0];
  const ways = [
    ...all,
    nearest([...foremost, ...subject]),
    nearest(subject),
    nearest([]),
    first && first.top - room.top - SLACK,
  ];
  scroll(root, ways.find((way) => typeof way === "number") ?? 0);
}

/**
 * Scroll no more than it takes to show something whole, or else its top.
 * @param {Element} root
 * @param {string} selector
 * @param {string} [above] what should stay in sight over it
 */
export function reveal(root, selector, above) {
  const [room, spans] = [opening(root), boxes(root, selector)];
  if (!spans.length) return;
  if (above) spans.push(...boxes(root, above));
  scroll(root, wayTo(spans, room) ?? Math.min(...spans.map(({ top }) => top)) - room.top);
}

/**
 * How far the parts that a step is about reach below the buttons.
 * @param {Element} root
 */
function overhang(root) {
  const { bottom } = opening(root);
  const table = tableOf(root);
  const left =
    table && isFitted(table) ? table.scrollHeight - table.scrollTop - table.clientHeight : Infinity;
  return Math.min(
    left,
    Math.max(0, ...boxes(root, ".in-focus").map((part) => part.bottom - bottom)),
  );
}

/**
 * A board opens on what must be decided. If that hides part of a step's focus, a button says so.
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export function firstSight(root, signal) {
  if (!root.closest(".app-step, .app-table")) return;
  const offerMore = () => root.toggleAttribute("data-more", overhang(root) > 4 * SLACK);
  addEventListener("scroll", offerMore, { signal, capture: true, passive: true });
  offerMore();
  if (isFitted(tableOf(root)) || root.closest(".app-table")) bringForward(root, true);
}

/** @param {Event} event a tap on that button */
export function showMore({ target }) {
  const root = /** @type {Element} */ (target).closest(".st-board");
  if (!root) return;
  const { top, bottom } = opening(root);
  root.removeAttribute("data-more");
  scroll(root, Math.min(overhang(root) + SLACK, bottom - top));
}
