// The frame around a live page that is not a board: snowtutor/widgets/page.py is the other side.

import { h, patch } from "./dom.js";
import { note } from "./notes.js";
import { openOutbox } from "./outbox.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Host, RenderProps} from "./types.js"
 *
 * @typedef {object} Page
 * @property {Record<string, any>} local the page's own memory, such as a half-filled form
 * @property {() => void} redraw
 * @property {(action: string, data?: unknown) => void} send a command, which is applied once or owned up to
 * @property {(action: string, data?: unknown) => void} ask a request that is no loss if it never arrives
 * @property {(problem: string) => void} tell
 * @property {HTMLElement} root
 * @property {AbortSignal} signal ends when the page is left
 */

const READING_MS = 2500;

/** Where the page's child widget goes. Keep it under the same parents from draw to draw. */
export const slot = () => h("div.st-slot", { foreign: true });

/**
 * @param {string} problem
 * @param {() => void} close
 */
export function alertNote(problem, close) {
  const body = problem && note("bad", "warn", close, h("p.st-say", problem));
  return h("div.st-alert", { role: "alert" }, body);
}

/**
 * Draw a child widget. One that Python has already replaced may fail to arrive, which is no fault.
 * @param {Host} host
 * @param {string | null} reference
 * @param {Element | null} place
 * @param {AbortSignal} signal
 */
export async function mount(host, reference, place, signal) {
  try {
    const widget = reference && place && (await host.getWidget(reference));
    const el = /** @type {HTMLElement} */ (place);
    if (widget && !signal.aborted) await widget.render({ el, signal });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/**
 * @param {string} name
 * @param {string} content base64
 */
function download(name, content) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A field with `data-stored` goes back to that value once all is answered, unless it is being typed in.
 * @param {HTMLElement} root
 * @returns {() => void} to call when all is answered
 */
function watchFields(root) {
  /** @type {EventTarget | null} */
  let typing = null;
  root.addEventListener("input", ({ target }) => (typing = target), { capture: true });
  root.addEventListener("change", () => (typing = null), { capture: true });
  return () => {
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
      root.querySelectorAll("[data-stored]")
    )) {
      const stored = field.dataset.stored ?? "";
      const busy = field === typing && field === document.activeElement;
      if (!busy && field.value !== stored) field.value = stored;
      delete field.dataset.sent;
    }
  };
}

/**
 * Pressing a button is what sends a typed value, and the answer could move the button before the
 * mouse is let go. So what Python sends waits for that.
 * @param {Page} page
 */
function steadyRedraw({ root, signal, redraw }) {
  let [pressed, owed] = [false, false];
  const press = (/** @type {PointerEvent} */ { pointerType, button, target }) => {
    pressed =
      pointerType === "mouse" &&
      button === 0 &&
      Boolean(/** @type {Element} */ (target).closest("button, a"));
  };
  const release = () => {
    if (owed) setTimeout(() => signal.aborted || redraw()); // after the click
    pressed = owed = false;
  };
  root.addEventListener("pointerdown", press);
  for (const end of ["pointerup", "pointercancel", "contextmenu"])
    addEventListener(end, release, { signal, capture: true });
  return () => (pressed ? (owed = true) : redraw());
}

/**
 * @template Data
 * @param {(data: Data, page: Page) => Child} draw
 * @param {(page: Page) => void} [start] runs once, for listeners and timers
 */
export function pageWidget(draw, start) {
  return {
    /** @param {RenderProps} props */
    render({ model, el, host, signal }) {
      const root = Object.assign(document.createElement("div"), { className: "st st-page" });
      // An answer counts even if it has not been drawn, so this listener comes before the outbox's own.
      signal.addEventListener("abort", () => outbox.answered(model.get("data").answered));
      const outbox = openOutbox(model, signal, { resumes: model.get("data").resumes });
      const showStored = watchFields(root);
      let problem = { text: "", until: 0 };
      /** @type {{reference?: string, place?: Element | null, ended: AbortController}} */
      let held = { ended: new AbortController() };

      /** @type {Page} */
      const page = {
        local: {},
        root,
        signal,
        send(action, data) {
          // In a run of quick taps, the next one must not wipe what was said about the last.
          const [said, wait] = [problem, problem.until - performance.now()];
          if (said.text)
            setTimeout(() => problem === said && !signal.aborted && page.tell(""), wait);
          outbox.post({ do: action, data });
          root.toggleAttribute("data-waiting", true);
        },
        ask: (action, data) => model.send({ do: action, data }),
        tell(text) {
          problem = { text, until: performance.now() + READING_MS };
          page.redraw();
        },
        redraw() {
          const { revision, answered, page: data } = model.get("data");
          outbox.answered(answered);
          patch(root, [draw(data, page), alertNote(problem.text, () => page.tell(""))]);
          if (!outbox.waiting) showStored();
          root.toggleAttribute("data-waiting", outbox.waiting);
          root.dataset.revision = revision;
          const [reference, place] = [model.get("child"), root.querySelector(".st-slot")];
          if (reference === held.reference && place === held.place) return;
          held.ended.abort();
          held = { reference, place, ended: new AbortController() };
          mount(host, reference, place, held.ended.signal);
        },
      };

      /** @param {{problem?: string, go?: string, file?: string, content: string}} message */
      function hear(message) {
        if (message.problem) page.tell(message.problem);
        if (message.go) location.hash = message.go;
        if (message.file) download(message.file, message.content);
      }

      const changed = steadyRedraw(page);
      /** @type {[string, (message: any) => void][]} */
      const listeners = [
        ["change:data", changed],
        ["change:child", changed],
        ["msg:custom", hear],
      ];
      for (const [event, listener] of listeners) model.on(event, listener);
      signal.addEventListener("abort", () => {
        for (const [event, listener] of listeners) model.off(event, listener);
        held.ended.abort();
        root.remove();
      });
      el.append(root);
      page.redraw();
      start?.(page);
    },
  };
}
