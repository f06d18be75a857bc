// A browser is known by a random key. There is no account. The key is kept twice: in local storage,
// and in a cookie that the server sets, which outlasts Safari's weekly clearing and a change of port.

const NAME = "snowtutor.learner";
const KEY = /^[0-9a-f]{32}$/;
const RETRY_MS = 1000;

/** Where the database is the browser's own, a key could only be lost. */
export const ONLY_BROWSER = "0".repeat(32);

/** @param {AbortSignal} signal */
export async function learnerKey(signal) {
  const kept = keptKey();
  if (kept) fetch("learner", { method: "PUT", body: kept }).catch(() => {}); // the next visit tries again
  const found = kept ?? (await serversKey(signal));
  const key = keptKey() ?? found; // another tab may have been quicker
  try {
    if (key) localStorage.setItem(NAME, key);
  } catch {
    // Storage is blocked, so only the cookie remembers.
  }
  return key;
}

/** Scripts can read only a cookie that a script has set. */
function keptKey() {
  try {
    const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${NAME}=`));
    return [localStorage.getItem(NAME), cookie?.split("=")[1]].find((found) =>
      KEY.test(found ?? ""),
    );
  } catch {
    return undefined;
  }
}

/**
 * While the server is away we wait, as a new key would take the place of the one in its cookie.
 * @param {AbortSignal} signal
 */
async function serversKey(signal) {
  while (!signal.aborted) {
    try {
      const answer = await fetch("learner", { method: "PUT", signal });
      const key = await answer.text();
      if (KEY.test(key)) return key;
      if (answer.status < 500 || answer.status === 501) return freshKey(); // this host keeps no keys
    } catch {
      // Ask again.
    }
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
  return null;
}

/** `randomUUID` needs HTTPS, which a class on a local network does not have. */
function freshKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
