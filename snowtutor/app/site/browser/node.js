// Under Node, in a folder that ../node.py has filled: run Python, and write the bytes that it gives.

import { EMPTY_ZIP, PYTHON_SETTINGS, unpack } from "./archive.js";

/** @param {string} name */
const load = (name) => import(name);
const { readFileSync, writeFileSync } = await load("node:fs");
const { loadPyodide } = await load("./pyodide.mjs");

writeFileSync("python_stdlib.zip", EMPTY_ZIP);
try {
  // Without debug ranges, bytecode is a sixth smaller. A traceback still has its lines.
  const python = await loadPyodide({
    env: { ...PYTHON_SETTINGS, PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    fsInit: async (/** @type {any} */ FS) => unpack(FS, new Uint8Array(readFileSync("files"))),
  });
  python.runPython("import gc; gc.enable()");
  writeFileSync("answer", python.runPython(readFileSync("task.py", "utf8")).toJs());
} catch (error) {
  console.error(/** @type {Error} */ (error).message); // Node would print all of Pyodide's source
  (await load("node:process")).exit(1);
}
