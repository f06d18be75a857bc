// Python's side of the channel: ../inside/kernel.py answers, and nothing leaves until it is stored.

import { unpack } from "./archive.js";
import { Parts } from "./parts.js";
import { startPython } from "./python.js";
import { storageName, wordsOf } from "./release.js";
import { openStorage, StoredFile, Unstored } from "./storage.js";

/**
 * @import {Release} from "./release.js"
 * @typedef {object} Start
 * @property {Release} release
 * @property {string} base
 * @property {string} address
 * @property {number} wanting the bytes for which the last worker found no room
 */

const DATABASE = "/home/pyodide/snowtutor.db";
const QUIET_MS = 3000; // the rest is fetched after the first move, or after this long without one

/** @param {object} news */
const tell = (news) => postMessage(news);

/**
 * @param {Start} start
 * @returns {Promise<(command: string) => Promise<void>>}
 */
async function open({ release, base, address, wanting }) {
  const parts = new Parts(release, base, tell);
  /** @param {string} place */
  const partsFor = (place) =>
    Object.entries(release.titles).flatMap(([id, part]) => (id === wordsOf(place)[0] ? part : []));
  const opening = openStorage(storageName(base));
  await parts.recall();
  const linked = partsFor(address);
  const first = parts.need([...release.first, ...linked]);
  const python = await startPython(first, release.runtime);
  parts.FS = python.FS;
  tell({ started: 1 / 3 });
  const late = python.pyimport("snowtutor.app.site.inside.late").start_finding(parts);
  const kernel = python.pyimport("snowtutor.app.site.inside.kernel").Kernel(DATABASE, late);
  const database = await opening;
  let file =
    database && new StoredFile(database, python.FS, DATABASE, () => kernel.database.close());
  // With no room even for an empty database, not one page could be opened.
  if (wanting && file && (await file.isEmpty()) && !(await file.hasRoom(wanting))) file = null;
  for (const part of first.slice(release.first.length)) unpack(python.FS, await part);
  for (const name of linked) late.note(name);
  tell({ started: 2 / 3, refused: !file, said: kernel.take() });

  /** @type {Promise<void> | undefined} */
  let rest;
  const fetchRest = () => (rest ??= parts.complete().then(() => tell({ complete: true })));
  let answered = 0;

  return async (command) => {
    const place = JSON.parse(command).data?.content?.address;
    for (const part of partsFor(typeof place === "string" ? place : "")) await parts.want(part);
    if (wanting && file) {
      if (await file.hasRoom(wanting)) wanting = 0;
      kernel.database.full = wanting > 0;
    }
    const work = () => kernel.hear(command);
    const stored = file ? await file.transact(work) : void work();
    tell({ said: kernel.take(), stored: stored && answered > 0, full: Boolean(file && wanting) });
    if (answered === 0) python.runPython("import gc; gc.freeze(); gc.enable()");
    if (parts.whole || (stored && answered > 0)) fetchRest();
    else if (answered === 0) setTimeout(fetchRest, QUIET_MS);
    answered += 1;
  };
}

/** @param {string} ending @param {unknown} error */
function stop(ending, error) {
  if (error instanceof Unstored) {
    tell({ ended: error.wanting ? "no-room" : "unstored", wanting: error.wanting });
  } else {
    console.error(error);
    tell({ ended: ending });
  }
  return new Promise(() => {}); // no later command runs
}

onmessage = ({ data: start }) => {
  const opened = open(start).catch((error) => stop("cannot", error));
  /** @type {Promise<unknown>} */
  let turn = opened;
  onmessage = ({ data: command }) => {
    turn = turn.then(async () => (await opened)(command)).catch((error) => stop("died", error));
  };
};
