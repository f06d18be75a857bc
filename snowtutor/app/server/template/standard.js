// Voilà's standard front end says nothing when its kernel or its server goes, so we watch both.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { baseUrl, kernelId } = JSON.parse(part("jupyter-config-data").textContent ?? "");
const cells = part("rendered_cells");
const WATCH_MS = 3000;

/** @param {string} state @param {string} sentence */
function say(state, sentence) {
  document.documentElement.dataset.connection = state;
  (document.getElementById("splash-text") ?? part("notice")).textContent = sentence;
  cells.inert = state !== "live";
}

async function watch() {
  const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, {
    signal: AbortSignal.timeout(3 * WATCH_MS),
  }).catch(() => null);
  const wasAway = document.documentElement.dataset.connection === "away";
  if (answer?.status === 404 || (answer?.ok && wasAway)) {
    say("died", "Getting your place back…");
    location.reload();
    return;
  }
  if (!answer?.ok) say("away", "Snowtutor cannot be reached. Your progress is safe. Trying again…");
  setTimeout(watch, WATCH_MS);
}

function tryAgain() {
  say("no-start", "Snowtutor could not open. Trying again…");
  setTimeout(() => location.reload(), WATCH_MS);
}

if (cells.childElementCount === 0) {
  tryAgain();
} else {
  const drawing = new MutationObserver(() => {
    // On a very busy machine, Voilà can give up on a widget that has yet to arrive.
    if (cells.textContent?.includes("Error displaying widget")) {
      drawing.disconnect();
      tryAgain();
    } else if (cells.querySelector(".jp-OutputArea-output .lm-Widget > *")) {
      drawing.disconnect();
      part("splash").remove();
      say("live", "");
    }
  });
  drawing.observe(cells, { childList: true, subtree: true });
  setTimeout(watch, WATCH_MS);
}
