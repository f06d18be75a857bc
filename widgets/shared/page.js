// The frame around a live page that is not a board: snowtutor/ui/page.py is the other side.

import { h, patch } from "./dom.js";
import { note } from "./notes.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Host, RenderProps} from "./types.js"
 *
 * @typedef {object} Page
 * @property {Record<string, any>} local the page's own memory, such as a half-filled form
 * @property {() => void} redraw
 * @property {(action: string, data?: unknown) => void} send
 * @property {(problem: string) => void} tell
 * @property {HTMLElement} root
 * @property {AbortSignal} signal ends when the page is left
 */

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
 * @template Data
 * @param {(data: Data, page: Page) => Child} draw
 * @param {(page: Page) => void} [start] runs once, for listeners and timers
 */
export function pageWidget(draw, start) {
  return {
    /** @param {RenderProps} props */
    render({ model, el, host, signal }) {
      const root = Object.assign(document.createElement("div"), { className: "st st-page" });
      let problem = "";
      /** @type {{reference?: string, place?: Element | null, ended: AbortController}} */
      let held = { ended: new AbortController() };

      /** @type {Page} */
      const page = {
        local: {},
        root,
        signal,
        send(action, data) {
          problem = "";
          model.send({ do: action, data });
        },
        tell(text) {
          problem = text;
          page.redraw();
        },
        redraw() {
          const { revision, page: data } = model.get("data");
          patch(root, [draw(data, page), alertNote(problem, () => page.tell(""))]);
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

      /** @type {[string, (message: any) => void][]} */
      const listeners = [["change:data", page.redraw], ["change:child", page.redraw], ["msg:custom", hear]];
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
