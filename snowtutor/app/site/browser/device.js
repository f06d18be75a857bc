// What the home page says about this device: whether it is ready for flight mode, whether progress
// is safe, and whether a new release is waiting. The sentences are in ../template/index.html.j2.

import { STORAGE_FORMAT, storageName } from "./release.js";

const RETRY_FILL_MS = 10_000;
const TOAST_MS = 6000;
const scope = new URL("./", location.href).href;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Show the sentences marked `data-TOPIC="state"`. @param {string} topic @param {string} state */
export function setState(topic, state) {
  document.documentElement.dataset[topic] = state;
  for (const line of document.body.querySelectorAll(`[data-when-${topic}]`)) {
    line.toggleAttribute(
      "hidden",
      !line.getAttribute(`data-when-${topic}`)?.split(" ").includes(state),
    );
  }
}

/** @param {ServiceWorker} worker @param {string} question @returns {Promise<string>} */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {ServiceWorker} worker @returns {Promise<void>} once it is installed, or has failed */
function settled(worker) {
  return new Promise((resolve) => {
    const look = () => worker.state !== "installing" && resolve();
    worker.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchReleases(registration) {
  const look = async () => {
    if (registration.installing) await settled(registration.installing);
    if (registration.waiting && registration.active) setState("release", "waiting");
  };
  registration.onupdatefound = look;
  look();
  // An app on a home screen may go for weeks without being opened afresh.
  document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
  document.getElementById("update")?.addEventListener("click", async () => {
    workers?.addEventListener("controllerchange", () => location.reload());
    const answer = registration.waiting
      ? await ask(registration.waiting, "take-over")
      : location.reload();
    if (answer === "in-use") setState("release", "in-use");
  });
}

/** Call once every part is here, so that none is downloaded twice. */
export async function goOffline() {
  if (!workers) return;
  const known = await workers.getRegistration("./").catch(() => null);
  const fresh = known?.scope !== scope || !known.active;
  const registration = fresh
    ? await workers.register("offline.js").catch((error) => error.name)
    : known;
  if (registration === "SecurityError") return setState("offline", "never");
  if (fresh && registration.installing) await settled(registration.installing);
  const worker = registration.active ?? registration.waiting;
  const answer = worker ? await ask(worker, "fill") : "failed";
  if (answer !== "ready") {
    setState("offline", "stuck");
    return void setTimeout(goOffline, RETRY_FILL_MS);
  }
  setState("offline", "ready");
  watchReleases(registration);
  if (fresh) {
    setState("toast", "ready");
    setTimeout(() => setState("toast", ""), TOAST_MS);
  }
}

let asked = false;

/** Firefox puts the question to the person, so it waits until there is something to lose. */
export async function askToPersist() {
  if (asked) return;
  asked = true;
  if (await navigator.storage?.persist?.().catch(() => false)) setState("kept", "yes");
}

/** As after a site has gone back to an earlier release. */
async function isStoredByNewer() {
  const stored = await (async () => indexedDB.databases())().catch(() => []);
  return stored.some(
    ({ name, version = 0 }) => name === storageName(scope) && version > STORAGE_FORMAT,
  );
}

/** @param {boolean} refused */
export async function describeStorage(refused) {
  if (refused) {
    setState("ios", "");
    return setState("kept", (await isStoredByNewer()) ? "newer" : "refused");
  }
  setState("kept", (await navigator.storage?.persisted?.().catch(() => false)) ? "yes" : "no");
}

/** @param {string} id @param {() => void} act */
function onTap(id, act) {
  /** @type {HTMLElement} */ (document.getElementById(id)).onclick = act;
}

export function watchDevice() {
  if (!workers?.controller) setState("offline", workers ? "coming" : "never");
  // Only iOS has `standalone`. Its home screen is the one place where it never clears storage.
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  if (standalone === false && navigator.maxTouchPoints > 0) setState("ios", "tab");
  onTap("renew", renew);
  addEventListener("appinstalled", () => setState("install", ""));
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
    offer.preventDefault(); // it would cover a lesson
    setState("install", "offered");
    onTap("install", () => {
      setState("install", "");
      offer.prompt();
    });
  });
}

/** Start again from the host's release, past a service worker that would serve this one. */
async function renew() {
  const registration = await workers?.getRegistration("./").catch(() => null);
  if (registration?.scope === scope) await registration.unregister();
  location.reload();
}

/** The host no longer has this release's files, so it has a newer one. Only one reload is tried. */
export function leaveRelease() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "reload") setState("offline", "outdated");
  else renew();
}
