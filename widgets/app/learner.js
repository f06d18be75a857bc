// A learner is a random key kept in the browser. There is no account.

const NAME = "snowtutor.learner";
const KEY = /^[0-9a-f]{32}$/;
const LONGEST_COOKIE_SECONDS = 400 * 24 * 3600;

export function learnerKey() {
  // `randomUUID` needs HTTPS, which a class on a local network does not have.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    // Local storage belongs to one port. The cookie finds the learner when the server has had
    // to take another.
    const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${NAME}=`));
    const kept = [localStorage.getItem(NAME), cookie?.split("=")[1]];
    const key = kept.find((found) => KEY.test(found ?? "")) ?? fresh;
    localStorage.setItem(NAME, key);
    document.cookie = `${NAME}=${key}; max-age=${LONGEST_COOKIE_SECONDS}; samesite=strict`;
    return key;
  } catch {
    return fresh; // storage is blocked, so progress lasts for this visit only
  }
}
