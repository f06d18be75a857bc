// What the builder tells the page about its release.

/**
 * @typedef {{url: string, size: number}} File
 *
 * @typedef {object} Release
 * @property {Record<string, File>} parts
 * @property {string[]} first the parts that Python starts from
 * @property {Record<string, string>} titles each title's part
 * @property {string[]} recordings
 * @property {Record<string, number[]>} previews the recordings that show an address, by its first words
 * @property {object} runtime the `info` of Pyodide's lock file
 */

export const STORAGE_FORMAT = 1;

/** Sites on one host share its storage, so each goes by its own path. @param {string} base */
export const storageName = (base) => `snowtutor ${new URL(base).pathname}`;

/** @param {string} address */
export const wordsOf = (address) => address.replace("#", "").split("/").filter(Boolean);
