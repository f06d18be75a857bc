// Starting Pyodide from our own parts, which any host can serve: it need know no file types.

import { EMPTY_ZIP, PYTHON_SETTINGS, unpack } from "./archive.js";

/** @typedef {Promise<Uint8Array<ArrayBuffer>>} Coming */

/** @param {Coming} source */
async function importFrom(source) {
  return import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));
}

/**
 * @param {Coming[]} parts Pyodide's loader, its glue and its WebAssembly, and then Python's files
 * @param {object} info
 * @returns {Promise<any>}
 */
export function startPython([loader, glue, wasm, files], info) {
  return new Promise((resolve, reject) => {
    const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));
    compiled.catch(reject);
    // Pyodide asks for two files, and would only log a failure to start the second.
    globalThis.fetch = async () => new Response(EMPTY_ZIP);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    Promise.all([loader, glue].map(importFrom))
      .then(([{ loadPyodide }, { default: createPyodideModule }]) =>
        loadPyodide({
          createPyodideModule,
          indexURL: `${location.origin}/`,
          lockFileContents: { info, packages: {} },
          env: { ...PYTHON_SETTINGS },
          fsInit: (/** @type {any} */ FS) => files.then((bytes) => unpack(FS, bytes)).catch(reject),
        }),
      )
      .then(resolve, reject);
  });
}
