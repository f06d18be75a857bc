// Pieces travel to where they go. An element with `data-fly` glides from its last place; a new
// one with `data-from` starts at the element that has that `data-fly`.

/**
 * @typedef {object} Places
 * @property {Set<Element>} known
 * @property {Map<string | undefined, {x: number, y: number} | null>} before
 */

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} root */
const fliers = (root) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-fly], [data-from]")]);

/**
 * Measured from the root, so that scrolling moves nothing.
 * @param {Element} element
 * @param {DOMRect} origin
 */
function centre(element, origin) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return width ? { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y } : null;
}

/**
 * Where the pieces lie before a change. It measures the page, so the time to ask is while waiting.
 * @param {Element} root
 * @returns {Places}
 */
export function placesIn(root) {
  const known = new Set(isStill() ? [] : fliers(root));
  const origin = known.size ? root.getBoundingClientRect() : new DOMRect();
  const before = new Map([...known].map((piece) => [piece.dataset.fly, centre(piece, origin)]));
  before.delete(undefined);
  return { known, before };
}

/**
 * On a board that has just opened or turned nothing has changed, so nothing pops or flips.
 * @param {Element} root
 */
export function skipEntrances(root) {
  for (const animation of root.getAnimations({ subtree: true }))
    if (animation.effect?.getTiming().iterations === 1) animation.finish();
}

/**
 * @param {Element} root
 * @param {Places} places
 */
export function flyFrom(root, { known, before }) {
  if (!before.size) return;
  requestAnimationFrame(() => {
    const now = root.getBoundingClientRect();
    const trips = fliers(root).map((piece) => {
      const { fly, from } = piece.dataset;
      // A piece that only shifted with the layout around it has not travelled.
      const start = known.has(piece) ? null : (before.get(fly) ?? before.get(from));
      return { piece, start, end: start && centre(piece, now) };
    });
    for (const { piece, start, end } of trips) {
      if (!start || !end) continue;
      piece.animate(
        { translate: [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"], zIndex: [5, 5] },
        { duration: 450, easing: "cubic-bezier(0.3, 0, 0.2, 1)" },
      );
    }
  });
}
