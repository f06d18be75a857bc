// Teach my table's step is one screenful: the question, its control, the news and the answers.

/** @import {Desk} from "./parts.js" */

const MARGIN_PX = 4;
const FEWEST_ROWS = 1.5;

/** How far down the screen nothing is covered. @param {HTMLElement} root */
function floorOf(root) {
  const thumb = /** @type {HTMLElement} */ (root.querySelector(".cp-thumb"));
  const covered = getComputedStyle(thumb).position === "sticky" ? thumb.offsetHeight : 0;
  return document.documentElement.clientHeight - covered - MARGIN_PX;
}

/**
 * A list that grows in play scrolls by itself. It ends in half a row, which shows that it goes on.
 * @param {HTMLElement} list
 * @param {number} spare pixels that it may add, or if negative must give up
 */
function shorten(list, spare) {
  const first = /** @type {HTMLElement | null} */ (list.firstElementChild);
  const room = list.offsetHeight + spare;
  if (!first || list.scrollHeight <= room) return list.style.removeProperty("max-height");
  const row = first.offsetHeight + parseFloat(getComputedStyle(list).rowGap);
  list.style.maxHeight = `${Math.max(FEWEST_ROWS, Math.floor(room / row - 0.5) + 0.5) * row}px`;
}

/**
 * Once it is drawn, fit the step to the screen, and bring it into view if it has changed.
 * @param {Desk} desk
 * @param {string} asked names the question
 * @param {string} [news] names the news that is drawn with it
 * @param {() => unknown} [crowded] is called if either is new, and the step is too tall
 */
export function fitStep({ root, local }, asked, news = "", crowded) {
  queueMicrotask(() => {
    const last = local.fitted ?? {};
    if (last.asked !== asked) scrollTo(0, 0);
    const step = /** @type {HTMLElement | null} */ (root.querySelector(".cp-step"));
    local.fitted = { asked, news };
    if (!step) return;
    const floor = floorOf(root);
    const spare = () => floor - MARGIN_PX - step.offsetHeight;
    const list = /** @type {HTMLElement | null} */ (step.querySelector(".cp-long"));
    if (list) shorten(list, spare());
    const fresh = last.asked !== asked || (news !== "" && last.news !== news);
    if (fresh && spare() < 0) crowded?.();
    const { top, bottom, height } = step.getBoundingClientRect();
    local.fitted.height = height;
    if (fresh || (height > last.height && top >= 0))
      scrollBy(0, Math.min(top - MARGIN_PX, Math.max(0, bottom - floor)));
  });
}
