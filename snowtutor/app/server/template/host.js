// The small host. It gives unchanged anywidget modules their `model` and `host`. A channel carries
// their messages: socket.js to a server's kernel, or a published site's page.js to its worker. When
// one goes, it opens another and we draw again: every move is stored, and the URL holds the place.

/** @import { AnyModel, AnyWidget, Experimental, Host } from "@anywidget/types" */
/** @typedef {Record<string, any>} Data */
/** @typedef {(...args: any[]) => void} Listener */
/** @typedef {(string | number)[]} Path */
/** @typedef {{readonly open: boolean, send: (text: string) => void}} Channel */

const RETRY_MS = [0, 500, 1000, 2000, 3000];
const STEADY_MS = 10_000;
const FAULT_MS = 6000;

const FAULT = "That did not work. Your progress is safe. Reload if it happens again.";

/** By their source, which most widgets share. @type {Map<string, Promise<{default: AnyWidget}>>} */
const modules = new Map();

/** @param {string} source */
function moduleOf(source) {
  let module = modules.get(source);
  if (!module) {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    modules.set(source, (module = import(url).finally(() => URL.revokeObjectURL(url))));
  }
  return module;
}

/** One widget: its state, its listeners and its module. */
class Widget {
  /** @type {{name: string, listener: Listener, owner: AbortSignal}[]} */
  #listeners = [];
  /** @type {Data} */
  #unsaved = {};
  /** How many of our own updates to each trait the kernel has yet to echo. @type {Data} */
  #inFlight = {};

  /** @param {Visit} visit @param {string} id @param {Data} state */
  constructor(visit, id, state) {
    this.visit = visit;
    this.id = id;
    this.state = state;
    this.life = new AbortController();
    this.ready = this.#load();
    this.ready.catch(fail);
  }

  async #load() {
    const { _esm, _css, _anywidget_id } = this.state;
    if (!_esm) return {}; // a Layout, say: state with nothing to draw
    if (_css) addStyle(_anywidget_id, _css);
    const module = await moduleOf(_esm);
    const hooks = typeof module.default === "function" ? await module.default() : module.default;
    const { signal } = this.life;
    const result = await hooks.initialize?.({
      model: this.model(signal),
      signal,
      experimental: this.#experimental(),
    });
    if (typeof result === "function") whenAborted(signal, () => result());
    return { hooks, exports: typeof result === "object" ? result : undefined };
  }

  /** @param {HTMLElement} el @param {AbortSignal} parent */
  async render(el, parent) {
    const { hooks } = await this.ready;
    const signal = eitherOf(parent, this.life.signal);
    if (signal.aborted) return;
    const cleanUp = await hooks?.render?.({
      model: this.model(signal),
      el,
      signal,
      host: this.visit.host(signal),
      experimental: this.#experimental(),
    });
    if (typeof cleanUp === "function") whenAborted(signal, cleanUp);
  }

  /** The model as one owner sees it: its listeners go when the owner does.
   * @param {AbortSignal} owner @returns {AnyModel<any>} */
  model(owner) {
    /** @param {unknown} [name] @param {Listener | null} [listener] */
    const off = (name, listener) => {
      const names = name ? String(name).split(" ") : null;
      this.#listeners = this.#listeners.filter(
        (entry) =>
          entry.owner !== owner ||
          (names && !names.includes(entry.name)) ||
          (listener && entry.listener !== listener),
      );
    };
    whenAborted(owner, () => off());
    return {
      get: (key) => this.state[String(key)],
      set: (key, value) => {
        if (!same(this.state[String(key)], value)) this.#unsaved[String(key)] = value;
        this.#change({ [key]: value });
      },
      save_changes: () => this.#save(),
      send: (content, _callbacks, buffers = []) =>
        this.visit.send(this.id, { method: "custom", content }, buffers),
      on: (/** @type {string} */ names, /** @type {Listener} */ listener) => {
        if (owner.aborted) return;
        for (const name of names.split(" ")) this.#listeners.push({ name, listener, owner });
      },
      off,
      widget_manager: { get_model: async (id) => this.visit.find(id).model(owner) },
    };
  }

  /** @param {Data} data @param {DataView[]} buffers */
  receive(data, buffers) {
    if (data.method === "custom") return this.#emit("msg:custom", data.content, buffers);
    const state = withBuffers(data, buffers);
    if (data.method === "echo_update") {
      // Only the echo of our latest update is the truth. An earlier one would undo a later set.
      for (const key in state) if (--this.#inFlight[key] > 0) delete state[key];
    }
    this.#change(state);
  }

  #save() {
    if (Object.keys(this.#unsaved).length === 0) return;
    for (const key in this.#unsaved) this.#inFlight[key] = (this.#inFlight[key] ?? 0) + 1;
    /** @type {Map<Path, ArrayBuffer | ArrayBufferView>} */
    const found = new Map();
    const state = withoutBuffers(this.#unsaved, [], found);
    this.#unsaved = {};
    const data = { method: "update", state, buffer_paths: [...found.keys()] };
    this.visit.send(this.id, data, [...found.values()]);
  }

  /** Every trait is set before any listener runs. @param {Data} state */
  #change(state) {
    const changed = Object.keys(state).filter((key) => !same(this.state[key], state[key]));
    Object.assign(this.state, state);
    for (const key of changed) this.#emit(`change:${key}`);
    if (changed.length > 0) this.#emit("change");
  }

  /** @param {string} name @param {unknown[]} args */
  #emit(name, ...args) {
    for (const { listener, owner } of this.#listeners.filter((entry) => entry.name === name)) {
      try {
        if (!owner.aborted) listener(...args);
      } catch (error) {
        fail(error);
      }
    }
  }

  /** @returns {Experimental} */
  #experimental() {
    return { invoke: () => Promise.reject(new Error("Use model.send: this host has no invoke.")) };
  }
}

/** The widgets of the Python behind one channel. */
export class Visit {
  /** @type {Map<string, Widget>} */
  #widgets = new Map();
  shownAt = Infinity;

  /**
   * @param {Channel} channel
   * @param {(widget: Widget) => Promise<void>} [draw] by default, as the whole page
   */
  constructor(channel, draw = (widget) => show(this, widget)) {
    this.channel = channel;
    this.draw = draw;
  }

  /** @param {string} id */
  find(id) {
    const widget = this.#widgets.get(id.replace(/^anywidget:/, ""));
    if (!widget) throw new Error(`There is no widget ${id}.`);
    return widget;
  }

  /** @param {AbortSignal} owner @returns {Host} */
  host(owner) {
    return {
      getModel: async (ref) => this.find(ref).model(owner),
      getWidget: async (ref) => {
        const widget = this.find(ref);
        return {
          exports: /** @type {any} */ ((await widget.ready).exports),
          render: ({ el, signal }) => widget.render(el, signal ?? owner),
        };
      },
    };
  }

  /** @param {string} id @param {Data} data @param {(ArrayBuffer | ArrayBufferView)[]} buffers */
  send(id, data, buffers) {
    if (!this.channel.open) return;
    this.channel.send(JSON.stringify({ comm_id: id, data, buffers: buffers.map(toBase64) }));
  }

  /** The widgets stay on the page after the end, until the next visit has its own to show. */
  clear() {
    for (const widget of this.#widgets.values()) widget.life.abort();
  }

  /** @param {{type: string, content?: Data, buffers?: string[]}} message */
  receive({ type, content = {}, buffers = [] }) {
    const { comm_id: id, data } = content;
    const views = buffers.map(fromBase64);
    const widget = this.#widgets.get(id);
    if (type === "comm_open" && data.state) {
      this.#widgets.set(id, new Widget(this, id, withBuffers(data, views)));
    } else if (type === "comm_msg") {
      // As under Jupyter, a widget hears nothing until its `initialize` has run.
      widget?.ready.then(
        () => widget.receive(data, views),
        () => {},
      );
    } else if (type === "comm_close") {
      widget?.life.abort();
      this.#widgets.delete(id);
    } else if (type === "show" && widget) {
      this.shownAt = performance.now();
      this.draw(widget).catch(fail);
    } else if (type === "fault") {
      sayFault();
    }
  }
}

// The page: what is shown, what is said, and when to try again.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Visit | undefined} */
let shown;
let failures = 0;
let faultTimer = 0;

/**
 * Spread out, so that a class does not come back in the same instant.
 * @param {Visit} [ended] one that lasted starts the retries afresh
 */
export function nextWait(ended) {
  if (ended && performance.now() - ended.shownAt > STEADY_MS) failures = 0;
  return RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2);
}

/** @param {Visit} visit @param {Widget} widget */
async function show(visit, widget) {
  const app = part("app");
  const el = document.createElement("div");
  app.style.minHeight = shown ? `${app.offsetHeight}px` : ""; // holds the scroll while we redraw
  setTimeout(() => (app.style.minHeight = ""), 2000);
  shown?.clear();
  shown = visit;
  app.replaceChildren(el);
  app.inert = false;
  await widget.render(el, widget.life.signal);
  if (!visit.channel.open) return;
  document.getElementById("splash")?.remove();
  say("live", "");
}

/** @param {string} state @param {string} sentence */
export function say(state, sentence) {
  clearTimeout(faultTimer);
  document.documentElement.dataset.connection = state;
  part("app").inert = state !== "live"; // a tap that cannot be stored must not seem to work
  if (state !== "live") document.querySelector("dialog")?.close();
  write(sentence);
}

/** @param {string} sentence */
function write(sentence) {
  const line = document.getElementById("splash-text") ?? part("notice");
  if (line.textContent !== sentence) line.textContent = sentence; // or it is read out again
}

function sayFault() {
  // The word of a lost channel matters more.
  if (!["opening", "live"].includes(document.documentElement.dataset.connection ?? "")) return;
  write(FAULT);
  clearTimeout(faultTimer);
  if (!document.getElementById("splash")) faultTimer = setTimeout(() => write(""), FAULT_MS);
}

/** @param {unknown} error */
function fail(error) {
  reportError(error);
  sayFault();
}

// Styles, signals and values.

/** @param {string} id @param {string} css */
function addStyle(id, css) {
  const style = document.getElementById(id) ?? document.createElement("style");
  if (style.textContent !== css)
    document.head.append(Object.assign(style, { id, textContent: css }));
}

/** @param {AbortSignal} signal @param {() => unknown} action */
function whenAborted(signal, action) {
  if (signal.aborted) action();
  else signal.addEventListener("abort", action, { once: true });
}

/** `AbortSignal.any`, which older phones lack. @param {AbortSignal[]} signals */
function eitherOf(...signals) {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort();
    signal.addEventListener("abort", () => either.abort(), { signal: either.signal });
  }
  return either.signal;
}

/** @param {unknown} value @returns {value is ArrayBuffer | ArrayBufferView} */
const isBinary = (value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);

/** @param {any} a @param {any} b @returns {boolean} */
function same(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || a.constructor !== b.constructor) return false;
  const keys = Object.keys(a);
  if (isBinary(a) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => same(a[key], b[key]));
}

/** The widget protocol sends binary values beside the state, each with its path.
 * @param {Data} data @param {DataView[]} buffers @returns {Data} */
function withBuffers({ state, buffer_paths = [] }, buffers) {
  buffer_paths.forEach((/** @type {Path} */ path, /** @type {number} */ index) => {
    const holder = path.slice(0, -1).reduce((value, key) => value[key], state);
    holder[path[path.length - 1]] = buffers[index];
  });
  return state;
}

/** @param {any} value @param {Path} path @param {Map<Path, unknown>} found @returns {any} */
function withoutBuffers(value, path, found) {
  if (isBinary(value)) return void found.set(path, value);
  if (!value || typeof value !== "object" || value.toJSON) return value;
  if (Array.isArray(value))
    return value.map((item, i) => withoutBuffers(item, [...path, i], found));
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([k, item]) => [k, withoutBuffers(item, [...path, k], found)]),
  );
}

/** @param {ArrayBuffer | ArrayBufferView} buffer */
function toBase64(buffer) {
  const view = ArrayBuffer.isView(buffer) ? buffer : new DataView(buffer);
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
function fromBase64(text) {
  return new DataView(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
}
