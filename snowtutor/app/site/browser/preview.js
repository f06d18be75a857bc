// While Python loads, a first visit is shown what Python answered when the site was built: the same
// widgets, with a recording for a channel. Links work. The board waits, and looks it.

import { Visit } from "../../server/template/host.js";
import { gunzip } from "./archive.js";
import { sayNotYet, sayPending } from "./loading.js";
import { wordsOf } from "./release.js";

/**
 * @import {Release} from "./release.js"
 * @typedef {{widgets: Record<string, object>, pages: Record<string, object>}} Recording
 */

const SHELL = "shell";
const PATIENCE_MS = 10_000;

export class Preview {
  el = Object.assign(document.createElement("div"), { id: "preview" });
  #visit = new Visit({ open: true, send: (text) => this.#hear(JSON.parse(text)) }, (widget) =>
    widget.render(this.el, widget.life.signal),
  );
  /** @type {Map<string, Promise<Recording>>} */
  #files = new Map();
  /** @type {Set<string>} */
  #opened = new Set();
  #count = 0;
  #over = false;

  /** @param {Release} release */
  constructor(release) {
    this.release = release;
    /** @param {Event} event */
    const hold = (event) => {
      if (!(/** @type {Element} */ (event.target).closest(".st-board"))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      sayNotYet("Not yet. You can play in a moment.");
    };
    this.el.addEventListener("click", hold, { capture: true });
  }

  /** Resolves once its files are here, or it is known that there are none. */
  async begin() {
    if (!(await this.#load(location.hash))) return;
    document.getElementById("app")?.before(this.el);
    this.#visit.receive({ type: "show", content: { comm_id: SHELL } });
  }

  end() {
    this.#over = true;
    sayPending(false);
    this.#visit.clear();
    this.el.remove();
  }

  /** @param {{comm_id: string, data: any}} message */
  async #hear({ comm_id, data: { content } }) {
    if (comm_id !== SHELL || content.do !== "open") return;
    /** @type {any} */
    const shown = await this.#load(content.address);
    if (this.#over || content.address !== location.hash) return;
    sayPending(!shown);
    if (!shown) return;
    const state = {
      ...shown,
      page: { ...shown.page, asked: content.address, count: ++this.#count },
    };
    this.#visit.receive({
      type: "comm_msg",
      content: { comm_id, data: { method: "update", state } },
    });
    document.getElementById("splash")?.remove();
  }

  /** Open the widgets of an address, and give the shell's state there. @param {string} address */
  async #load(address) {
    const words = wordsOf(address);
    const numbers = this.release.previews[`/${words.slice(0, 3).join("/")}`] ?? [];
    const recordings = await Promise.all(
      numbers.map((n) => this.#read(this.release.recordings[n])),
    ).catch(() => []);
    if (this.#over) return undefined;
    for (const [comm_id, state] of recordings.flatMap(({ widgets }) => Object.entries(widgets))) {
      if (!this.#opened.has(comm_id))
        this.#visit.receive({ type: "comm_open", content: { comm_id, data: { state } } });
      this.#opened.add(comm_id);
    }
    return recordings.map(({ pages }) => pages[`/${words.join("/")}`]).find(Boolean);
  }

  /** @param {string} url */
  #read(url) {
    const read = async () => {
      const { body } = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
      return JSON.parse(new TextDecoder().decode(await gunzip(/** @type {any} */ (body))));
    };
    if (!this.#files.has(url)) this.#files.set(url, read());
    return /** @type {Promise<Recording>} */ (this.#files.get(url));
  }
}
