// A learner is a random key kept in the browser. There is no account.

const NAME = "snowtutor.learner";

export function learnerKey() {
  // `randomUUID` needs HTTPS, which a class on a local network does not have.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem(NAME) ?? "")) localStorage.setItem(NAME, fresh);
    return localStorage.getItem(NAME) ?? fresh;
  } catch {
    return fresh; // storage is blocked, so progress lasts for this visit only
  }
}
