// The host's channel on a published site: one worker is one visit. When a worker stops we start
// another and draw again, as every move is stored, and the URL holds the place.

import { nextWait, say, Visit } from "../../server/template/host.js";
import {
  askToPersist,
  describeStorage,
  goOffline,
  leaveRelease,
  setState,
  watchDevice,
} from "./device.js";
import { hideProgress, showProgress, showStarted } from "./loading.js";
import { Preview } from "./preview.js";
import { storageName } from "./release.js";

/** @import {Release} from "./release.js" */

/** @type {Record<string, string>} */
const STOPS = {
  died: "The game stopped. Your progress is safe. Getting your place back…",
  "no-room":
    "This device's storage is full, so your last tap was not stored. Getting your place back…",
  unstored: "This browser did not store your last tap. Getting your place back…",
};

const base = new URL("./", location.href).href;
const appEl = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {{release: Release, worker: string}} */
const { release, worker: source } = JSON.parse(
  document.getElementById("release")?.textContent ?? "",
);
const workerUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const preview = new Preview(release);
let drawn = false;
/** @type {MutationObserver | undefined} */
let takingOver;
/** @type {Promise<void> | undefined} */
let goingOffline;

/** A preview shows a learner who has done nothing yet. @param {boolean} [yes] */
function hasBeenHere(yes) {
  try {
    if (yes) localStorage.setItem(storageName(base), "visited");
    return localStorage.getItem(storageName(base)) !== null;
  } catch {
    return false;
  }
}

/** The preview stays until the live page has as much to show, and the reader keeps their place. */
function takeOver() {
  const place = scrollY;
  const watcher = new MutationObserver(() => {
    const same = preview.el.querySelector(
      `[data-address="${CSS.escape(location.hash)}"] .st-board`,
    );
    if (appEl.querySelector(same ? ".st-board, .app-problem" : "[data-address]")) {
      watcher.disconnect();
      preview.end();
      showStarted(1);
      hideProgress();
      hasBeenHere(true);
      drawn = true;
    }
    if (same) scrollTo(0, place);
  });
  watcher.observe(appEl, { subtree: true, childList: true });
  return watcher;
}

function giveUp() {
  hideProgress();
  setState("browser", "unfit");
}

/** @param {number} wanting bytes for which there was no room */
function startWorker(wanting = 0, worker = new Worker(workerUrl, { type: "module" })) {
  const channel = { open: true, send: (/** @type {string} */ text) => worker.postMessage(text) };
  const visit = new Visit(channel);
  worker.onerror = () => drawn || giveUp();
  worker.onmessage = ({ data: news }) => {
    if ("refused" in news) describeStorage(news.refused);
    if ("refused" in news) takingOver ??= takeOver();
    if ("full" in news) setState("room", news.full ? "none" : "");
    if (news.said) for (const message of JSON.parse(news.said)) visit.receive(message);
    if (news.stored) askToPersist();
    if (news.loading) showProgress(news.loading);
    if (news.started && !drawn) showStarted(news.started);
    if (drawn && (news.loading === null || news.said)) hideProgress();
    if (news.complete) goingOffline ??= goOffline();
    if (news.gone && drawn) setState("offline", "outdated");
    if (news.gone && !drawn) leaveRelease();
    if (news.ended) {
      worker.terminate();
      channel.open = false;
      if (news.ended === "cannot") return giveUp();
      say(news.ended, STOPS[news.ended]);
      setTimeout(() => startWorker(news.wanting), nextWait(visit));
    }
  };
  worker.postMessage({ release, base, address: location.hash, wanting });
}

if (!document.documentElement.dataset.browser) {
  watchDevice();
  showStarted(0);
  const worker = new Worker(workerUrl, { type: "module" });
  worker.onerror = giveUp;
  // The preview goes first, so that it does not share a slow line with Python.
  (hasBeenHere() ? Promise.resolve() : preview.begin()).then(() => startWorker(0, worker));
}
