// A release's parts, from this device or else the network. Only a whole part is ever kept.

import { gunzip, unpack } from "./archive.js";
import { storageName } from "./release.js";

/**
 * @import {Release} from "./release.js"
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 */

const STALL_MS = 30_000;
const AGAIN_MS = 3000;
const GONE = [403, 404, 410]; // a bucket that may not be listed says 403
const download = fetch.bind(globalThis); // before python.js takes `fetch` over

export class Parts {
  /** As they were downloaded. @type {Map<string, Bytes>} */
  #held = new Map();
  /** @type {Map<string, Promise<Bytes>>} */
  #coming = new Map();
  /** @type {Map<string, number>} */
  #got = new Map();
  /** Those whose last download failed. @type {Set<string>} */
  #failed = new Set();
  /** Those that someone is waiting for. @type {string[]} */
  #awaited = [];
  /** @type {any} */
  FS;

  /**
   * @param {Release} release
   * @param {string} base
   * @param {(news: object) => void} tell
   */
  constructor(release, base, tell) {
    this.release = release;
    this.base = base;
    this.tell = tell;
    // There is no cache over plain HTTP, or where storage is refused.
    this.cache = (async () => caches.open(storageName(base)))().catch(() => null);
  }

  get whole() {
    return this.#held.size === Object.keys(this.release.parts).length;
  }

  /** Read all that this device has, so that `now` needs no network for it. */
  async recall() {
    const cache = await this.cache;
    const read = async (/** @type {string} */ name) => {
      const kept = await cache?.match(this.#url(name));
      if (kept) this.#held.set(name, new Uint8Array(await kept.arrayBuffer()));
    };
    await Promise.allSettled(Object.keys(this.release.parts).map(read));
  }

  /** Each part unzipped, however many tries that takes. @param {string[]} names */
  need(names) {
    this.#await(names);
    return names.map((name) => this.#insist(name));
  }

  /** One try, with its progress on show. @param {string} name */
  async want(name) {
    if (this.#held.has(name)) return;
    this.#await([name]);
    await this.#try(name).catch(() => {}); // `now` has the last word
    this.#await([]);
  }

  /** Everything else, one part at a time and quietly. */
  async complete() {
    for (const name in this.release.parts) if (!this.#held.has(name)) await this.#insist(name);
  }

  /** For an import, which cannot wait for a promise. @param {string} name */
  now(name) {
    if (this.#held.has(name)) return this.#held.get(name);
    this.tell({ loading: {} });
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.#url(name), false);
      request.responseType = "arraybuffer";
      request.send();
      return request.status === 200 ? new Uint8Array(request.response) : undefined;
    } catch {
      return undefined;
    } finally {
      this.tell({ loading: null });
    }
  }

  /** @param {{toJs: () => Uint8Array}} bytes Python's */
  unpackBuffer(bytes) {
    unpack(this.FS, bytes.toJs());
  }

  /** @param {string} name */
  #url(name) {
    return new URL(this.release.parts[name].url, this.base).href;
  }

  /** @param {string} name */
  async #insist(name) {
    for (;;) {
      try {
        return await this.#try(name);
      } catch {
        await new Promise((wake) => setTimeout(wake, AGAIN_MS));
      }
    }
  }

  /** @param {string} name */
  #try(name) {
    const coming =
      this.#coming.get(name) ?? this.#read(name).finally(() => this.#coming.delete(name));
    this.#coming.set(name, coming);
    return coming;
  }

  /** @param {string} name */
  async #read(name) {
    const held = this.#held.get(name);
    try {
      return await (held ? gunzip(new Blob([held]).stream()) : this.#download(name));
    } catch (error) {
      this.#held.delete(name);
      this.#got.delete(name);
      this.#failed.add(name);
      this.#report();
      if (held) await (await this.cache)?.delete(this.#url(name));
      throw error;
    }
  }

  /** @param {string} name */
  async #download(name) {
    const stall = new AbortController();
    let timer = setTimeout(() => stall.abort(), STALL_MS);
    const cache = this.#failed.has(name) ? "reload" : "default";
    const answer = await download(this.#url(name), { signal: stall.signal, cache });
    if (GONE.includes(answer.status)) this.tell({ gone: true });
    if (!answer.ok || !answer.body) throw new Error(answer.statusText);
    const packed = new Uint8Array(this.release.parts[name].size);
    let got = 0;
    /** @type {Transformer<Bytes, Bytes>} */
    const counter = {
      transform: (chunk, onward) => {
        packed.set(chunk, got);
        onward.enqueue(chunk);
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        this.#got.set(name, (got += chunk.length));
        this.#failed.delete(name);
        this.#report();
      },
    };
    const body = answer.body.pipeThrough(new TransformStream(counter));
    const plain = await gunzip(body).catch((error) => {
      // Some hosts answer for a missing file with the home page.
      if (answer.headers.get("Content-Type")?.startsWith("text/html")) this.tell({ gone: true });
      throw error;
    });
    clearTimeout(timer);
    this.#held.set(name, packed);
    // If there is no room, the service worker finds that out too, and the page says so.
    (await this.cache)?.put(this.#url(name), new Response(packed)).catch(() => {});
    return plain;
  }

  /** @param {string[]} names */
  #await(names) {
    this.#awaited = names.filter((name) => !this.#held.has(name));
    if (names.length === 0) this.tell({ loading: null });
    this.#report();
  }

  #report() {
    const sum = (/** @type {(name: string) => number} */ size) =>
      this.#awaited.reduce((total, name) => total + size(name), 0);
    const got = sum((name) => this.#got.get(name) ?? 0);
    const total = sum((name) => this.release.parts[name].size);
    const broken = this.#awaited.some((name) => this.#failed.has(name));
    if (total) this.tell({ loading: { got, total, broken } });
    if (got === total) this.#awaited = [];
  }
}
