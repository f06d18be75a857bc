// What the phone itself does: reading aloud, and staying awake.

/** A voice that is not local would send the players' names to a server. */
function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const english = voices.filter(
    (voice) => voice.localService && /^en\b/i.test(voice.lang.replace("_", "-")),
  );
  return english.find((voice) => voice.default) ?? english[0];
}

export const canSpeak = () => Boolean(localVoice());

let spoken = "";

/** Read these out, unless they were the last thing read. None stops the voice. @param {string[]} lines */
export function speak(lines) {
  const voice = localVoice();
  if (!voice || lines.join() === spoken) return;
  spoken = lines.join();
  speechSynthesis.cancel();
  for (const line of lines) {
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }),
    );
  }
}

/** @param {import("../shared/page.js").Page} page */
export function startDevice({ signal, redraw }) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  // The browser drops the lock whenever the page is hidden. Plain HTTP has none to give.
  async function stayAwake() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
  }
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake, { signal });
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", redraw, { signal });
  signal.addEventListener("abort", () => {
    lock?.release();
    speak([]);
  });
}
