// SQLite's file lives in memory, and its blocks in IndexedDB. A command runs inside one IndexedDB
// transaction, which first takes in what other tabs have stored, and last stores the blocks that
// changed. Such transactions take turns, so tabs share the file as kernels share it on a server.

import { STORAGE_FORMAT } from "./release.js";

/** @typedef {{stamp: number, size: number}} Head */

const STORE = "database";
const BLOCK = 4096; // SQLite's page
const SPARE = 65_536;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The browser did not store a change, so what is in memory can no longer be trusted. */
export class Unstored extends Error {
  /** @param {unknown} cause @param {number} size */
  constructor(cause, size) {
    super("The browser did not store a change.", { cause });
    this.wanting =
      /** @type {Error | null} */ (cause)?.name === "QuotaExceededError" ? size + SPARE : 0;
  }
}

/** Null where the browser refuses. @param {string} name */
export async function openStorage(name) {
  try {
    const request = indexedDB.open(name, STORAGE_FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await answerTo(request);
    database.onversionchange = () => database.close();
    return database;
  } catch {
    return null;
  }
}

export class StoredFile {
  /** @type {Set<number>} */
  #changed = new Set();
  /** Of the version that is in memory. */
  #stamp = 0;
  #size = 0;

  /**
   * @param {IDBDatabase} database
   * @param {any} FS Emscripten's file system
   * @param {string} path
   * @param {() => void} letGo closes the file, which is about to be replaced
   */
  constructor(database, FS, path, letGo) {
    this.database = database;
    this.FS = FS;
    this.path = path;
    this.letGo = letGo;
    const { write } = FS;
    FS.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const [, , length, start = stream.position] = rest;
      if (stream.path === path) {
        for (let n = Math.floor(start / BLOCK); n * BLOCK < start + length; n++)
          this.#changed.add(n);
      }
      return write(stream, ...rest);
    };
  }

  /**
   * Resolves once all that `work` wrote is on the disk, with whether it wrote anything.
   * @param {() => void} work
   */
  async transact(work) {
    /** @type {{error: unknown} | undefined} */
    let crash;
    let size = 0;
    try {
      await this.#within(async (store) => {
        await this.#catchUp(store);
        try {
          work();
        } catch (error) {
          crash = { error };
          throw error;
        }
        size = this.#changed.size * BLOCK;
        if (size) this.#store(store);
      });
    } catch (cause) {
      throw crash ? crash.error : new Unstored(cause, size);
    }
    return size > 0;
  }

  async isEmpty() {
    await this.transact(() => {});
    return this.#size === 0;
  }

  /** @param {number} size */
  async hasRoom(size) {
    const filler = new Uint8Array(size); // random, since a browser may compress it
    for (let at = 0; at < size; at += SPARE)
      crypto.getRandomValues(filler.subarray(at, at + SPARE));
    try {
      await this.#within(async (store) => void store.put(filler, "filler"));
      await this.#within(async (store) => void store.delete("filler"));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {(store: IDBObjectStore) => Promise<void>} body */
  #within(body) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(STORE, "readwrite", { durability: "strict" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      body(transaction.objectStore(STORE))
        .then(() => transaction.commit())
        .catch((error) => {
          reject(error);
          if (!transaction.error) transaction.abort();
        });
    });
  }

  /** @param {IDBObjectStore} store */
  async #catchUp(store) {
    /** @type {Head} */
    const { stamp, size } = (await answerTo(store.get("head"))) ?? { stamp: 0, size: 0 };
    if (stamp === this.#stamp) return;
    const file = new Uint8Array(size);
    const blocks = await answerTo(store.getAll(IDBKeyRange.bound(0, Infinity)));
    for (const { number, bytes } of blocks) file.set(bytes, number * BLOCK);
    this.letGo();
    this.FS.writeFile(this.path, file, { canOwn: true });
    this.#changed.clear();
    [this.#stamp, this.#size] = [stamp, size];
  }

  /** @param {IDBObjectStore} store */
  #store(store) {
    const { FS } = this;
    const { size } = FS.stat(this.path);
    const stream = FS.open(this.path, "r");
    for (const number of this.#changed) {
      const bytes = new Uint8Array(BLOCK);
      if (FS.read(stream, bytes, 0, BLOCK, number * BLOCK)) store.put({ number, bytes }, number);
    }
    FS.close(stream);
    if (size < this.#size) store.delete(IDBKeyRange.bound(size / BLOCK, Infinity));
    this.#changed.clear();
    [this.#stamp, this.#size] = [1 + Math.random(), size];
    store.put({ stamp: this.#stamp, size }, "head");
  }
}
