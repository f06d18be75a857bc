// One gesture is one action, on every screen of ours. A tap on the spot of the tap just before it
// reaches nothing, as the first may have put something else there. A control whose quick repeats
// are meant says so with `data-again`: a name that stays the same while it does the same.

const QUICK_MS = 400;
const NEAR_PX = 24;
const LATEST_ANSWER_MS = 2000;
const CONTROLS = "button, a, summary, label, input, select, textarea, [role=button]";
const FIELDS = "input:not([type=checkbox], [type=radio], [type=file]), select, textarea";

/** @type {{at: number, x: number, y: number, control: Element | null, again: string | null} | null} */
let last = null;
/** @type {MutationObserver | undefined} */
let watcher;

/** @param {Event} event */
const controlOf = ({ target }) => /** @type {Element} */ (target).closest(CONTROLS);

/** @param {Event} event JupyterLab's own controls are not ours to guard */
const isOurs = ({ target }) => target instanceof Element && Boolean(target.closest(".st"));

/** @param {Element | null} control */
export const againOf = (control) => control?.getAttribute("data-again") ?? null;

/** @param {Element} control */
export const tapOn = (control) =>
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function isStray(event) {
  if (!last || event.timeStamp - last.at >= QUICK_MS) return false;
  if (Math.hypot(event.clientX - last.x, event.clientY - last.y) >= NEAR_PX) return false;
  const control = controlOf(event);
  if (last.again !== null) return againOf(control) !== last.again;
  // Two clicks on text or in a field select a word, and a label passes its click on to its field.
  if (control === last.control) return control !== null && !control.matches(FIELDS);
  return !(last.control instanceof HTMLLabelElement && last.control.control === control);
}

/**
 * On a slow network, the answer may replace a control just as it is tapped once more.
 * @param {NonNullable<typeof last>} tap
 */
function awaitAnswer(tap) {
  const { control } = tap;
  watcher?.disconnect();
  if (!control) return;
  const [text, since] = [control.textContent, performance.now()];
  watcher = new MutationObserver((_, observer) => {
    const late = performance.now() - since > LATEST_ANSWER_MS;
    if (!late && control.isConnected && control.textContent === text) return;
    if (!late) tap.at = Math.max(tap.at, performance.now());
    observer.disconnect();
  });
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** @param {MouseEvent} event */
function guard(event) {
  if (!event.detail || !isOurs(event)) return; // no finger made it
  if (last && isStray(event)) {
    swallow(event);
    last.at = event.timeStamp;
    // The first tap may have moved a control that repeats from under the finger.
    const { control, again } = last;
    if (again !== null && againOf(control) === again && control?.getClientRects().length)
      tapOn(control);
    return;
  }
  const control = controlOf(event);
  last = {
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    control,
    again: againOf(control),
  };
  awaitAnswer(last);
}

/** @param {MouseEvent} event a field takes the focus, and a list opens, before the click */
function guardFocus(event) {
  if (isOurs(event) && isStray(event)) event.preventDefault();
}

/** @param {KeyboardEvent} event a key that is held down would press whatever gets the focus next */
function guardKey(event) {
  if (!event.repeat || !["Enter", " "].includes(event.key) || !isOurs(event)) return;
  const control = controlOf(event);
  if (control && againOf(control) === null && !control.matches(FIELDS)) swallow(event);
}

addEventListener("click", guard, { capture: true });
addEventListener("mousedown", guardFocus, { capture: true });
addEventListener("keydown", guardKey, { capture: true });
