// A long press, by pointer events: iOS never fires `contextmenu`.

import { swallow } from "./taps.js";

const LONG_MS = 500;
const STILL_PX = 10;

/**
 * A right click counts too. The click that ends a long press reaches nothing.
 * @param {HTMLElement} root
 * @param {string} selector what can be pressed
 * @param {(pressed: HTMLElement) => void} act
 */
export function onLongPress(root, selector, act) {
  /** @type {PointerEvent | null} */
  let down = null;
  let timer = 0;
  let spent = false;
  const pressed = (/** @type {Event} */ { target }) =>
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(selector));
  const cancel = () => clearTimeout(timer);

  root.addEventListener("pointerdown", (event) => {
    cancel();
    [down, spent] = [event, false];
    const target = pressed(event);
    if (!target || event.pointerType === "mouse" || !event.isPrimary) return;
    timer = window.setTimeout(() => {
      spent = true;
      act(target);
    }, LONG_MS);
  });
  root.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > STILL_PX) cancel();
  });
  root.addEventListener("pointerup", cancel);
  root.addEventListener("pointercancel", cancel);
  root.addEventListener("contextmenu", (event) => {
    const target = pressed(event);
    if (!target) return;
    event.preventDefault();
    cancel();
    spent = true;
    act(target);
  });
  root.addEventListener("click", (event) => spent && event.detail && swallow(event), {
    capture: true,
  });
}
