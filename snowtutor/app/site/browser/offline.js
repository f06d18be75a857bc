// The service worker. It is installed only once all of its release is on the device, and the
// browser lets it take over only when no page of the last release is open.

import { storageName } from "./release.js";

/**
 * @param {string} page the release's index.html, so that the two cannot differ
 * @param {Record<string, string>} files the hash of each, by its address
 */
export function serveOffline(page, files) {
  /** @type {any} */
  const worker = self;
  const { registration, clients } = worker;
  const here = (/** @type {string} */ path) => new URL(path, registration.scope);
  const kept = new Map(Object.keys(files).map((path) => [here(path).pathname, here(path).href]));
  const cache = () => caches.open(storageName(registration.scope));

  /** A download that broke off goes on from the first file that is missing. */
  async function fill() {
    const store = await cache();
    for (const [path, integrity] of Object.entries(files)) {
      if (await store.match(here(path))) continue;
      const answer = await fetch(here(path), { integrity, cache: "no-cache" });
      const headers = { "Content-Type": answer.headers.get("Content-Type") ?? "" };
      await store.put(here(path), new Response(answer.body, { headers }));
    }
  }

  async function prune() {
    if (registration.installing || registration.waiting) return; // their files are here too
    const [store, wanted] = [await cache(), new Set(kept.values())];
    for (const request of await store.keys())
      if (!wanted.has(request.url)) await store.delete(request);
  }

  /** @type {Record<string, () => Promise<string>>} */
  const questions = {
    fill: () =>
      fill().then(
        () => "ready",
        (error) => error.name,
      ),
    async "take-over"() {
      const pages = await clients.matchAll({ includeUncontrolled: true });
      if (pages.filter((/** @type {{url: string}} */ { url }) => isPage(new URL(url))).length > 1)
        return "in-use";
      await worker.skipWaiting();
      return "done";
    },
  };

  /** @param {URL} url */
  const isPage = ({ pathname }) =>
    [here("./").pathname, here("index.html").pathname].includes(pathname);

  worker.oninstall = (/** @type {any} */ event) => {
    // Without a route, Chrome asks the network for the page as well, in case we are slow.
    event.addRoutes?.({ condition: { requestMethod: "GET" }, source: "fetch-event" });
    event.waitUntil(fill());
  };
  worker.onactivate = (/** @type {any} */ event) =>
    event.waitUntil(prune().then(() => clients.claim()));
  worker.onmessage = (/** @type {any} */ event) =>
    event.waitUntil(questions[event.data]().then((answer) => event.ports[0].postMessage(answer)));
  worker.onfetch = (/** @type {any} */ event) => {
    const url = new URL(event.request.url);
    const key = kept.get(url.pathname);
    if (event.request.method !== "GET" || url.origin !== location.origin) return;
    if (isPage(url)) {
      event.respondWith(
        new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
      );
    } else if (key) {
      event.respondWith(
        cache().then(async (store) => (await store.match(key)) ?? fetch(event.request)),
      );
    }
  };
}
