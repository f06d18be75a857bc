// Keeping what matters in sight, between the line on top and the buttons at the bottom.
// Everything here measures the page, so call it in an animation frame.

import { isStill } from "./motion.js";

/** What must be seen, the most pressing first. */
const TARGETS = [
  "[data-marked]",
  ".st-table [data-judged=badly]",
  ".st-score",
  ".st-table .hinted",
  ".st-table .lit:not([data-slot], .dim *)",
  ".st-table .lit",
];
const SLACK = 8;

const behavior = () => (isStill() ? "auto" : "smooth");

/**
 * @param {Element} root
 * @param {string} selector
 */
const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());

/** @param {Element} root */
function bars(root) {
  const top = root.querySelector(".st-top")?.getBoundingClientRect();
  const floor = root.querySelector(".st-dock")?.getBoundingClientRect().top ?? innerHeight;
  return { ceiling: top?.bottom ?? 0, floor, room: floor - (top?.height ?? 0) };
}

/**
 * How far the parts that a step is about reach below the buttons.
 * @param {Element} root
 * @param {number} floor
 */
function overhang(root, floor) {
  const focus = shown(root, ".in-focus");
  const parts = focus.length ? focus : shown(root, ".st-table .lit");
  return Math.max(0, ...parts.map((part) => part.getBoundingClientRect().bottom - floor));
}

/**
 * After a tap a step's prose has been read, so it gives way to the board.
 * @param {Element} root
 */
export function bringForward(root) {
  const { ceiling, floor, room } = bars(root);
  // A page may hold many boards, and only the one in use may move it.
  if (ceiling < 0 || floor > innerHeight) return;
  let targets = /** @type {Element[]} */ ([]);
  for (const selector of TARGETS) if (!targets.length) targets = shown(root, selector);
  const boxes = targets.map((target) => target.getBoundingClientRect());
  let down = 0;
  if (root.closest(".app-step")) down = Math.max(0, Math.min(root.getBoundingClientRect().top, overhang(root, floor)));
  if (root.closest(".app")) {
    const lowest = Math.max(...boxes.map((box) => box.bottom));
    const highest = Math.min(...boxes.map((box) => box.top));
    if (lowest - highest + SLACK <= room) down = Math.max(down, lowest - floor + SLACK);
  }
  const inSight = boxes.some((box) => box.top >= ceiling - SLACK && Math.min(box.bottom, box.top + 120) - down <= floor + SLACK);
  if (targets.length && !inSight) targets[0].scrollIntoView({ block: "center", behavior: behavior() });
  else if (down > SLACK) scrollBy({ top: down, behavior: behavior() });
}

/**
 * A step opens on its prose. If that hides part of its board, a button says so until any scroll.
 * A game opens on what must be decided.
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export function firstSight(root, signal) {
  if (root.closest(".app-table")) return bringForward(root);
  if (!root.closest(".app-step") || overhang(root, bars(root).floor) <= 3 * SLACK) return;
  root.setAttribute("data-more", "");
  addEventListener("scroll", () => scrollY > 0 && root.removeAttribute("data-more"), { signal, passive: true });
}

/** @param {Event} event a tap on that button */
export function showMore({ target }) {
  const root = /** @type {Element} */ (target).closest(".st-board");
  if (!root) return;
  const { floor, room } = bars(root);
  root.removeAttribute("data-more");
  scrollBy({ top: Math.min(overhang(root, floor) + SLACK, room), behavior: behavior() });
}
