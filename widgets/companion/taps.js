// The answer to a tap can come back between the halves of a double tap, and then the second half
// would be a new command.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 12;

/** @type {{at: number, x: number, y: number, on: EventTarget | null} | null} */
let lastTap = null;

/** @param {Event} event anything done elsewhere shows that the next tap is meant */
function forgetTap(event) {
  if (lastTap?.on && !event.composedPath().includes(lastTap.on)) lastTap = null;
}

document.addEventListener("click", forgetTap, { capture: true });
document.addEventListener("input", forgetTap, { capture: true });

/** @param {() => void} act */
export const once = (act) => (/** @type {MouseEvent} */ event) => {
  const { timeStamp: at, clientX: x, clientY: y, currentTarget: on } = event;
  const soon = lastTap && lastTap.on === on && at - lastTap.at < DOUBLE_TAP_MS ? lastTap : null;
  if (event.detail && soon && Math.hypot(x - soon.x, y - soon.y) < DOUBLE_TAP_PX) return;
  lastTap = { at, x, y, on };
  act();
};
