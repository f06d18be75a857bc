// The bar that says how far the start is, and what cannot be done yet. It moves only with news: a
// meter with no value is drawn again at every frame, which takes a core from Python.

/** @typedef {{got?: number, total?: number, broken?: boolean}} Progress */

const REMARK_MS = 2500;
const DOWNLOAD_SHARE = 0.7; // of the meter, while Python has yet to start
const bar = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [words, amount, meter] = bar.children;
let [usual, pending, remark, remarkTimer] = [words.textContent ?? "", "", "", 0];
let [fetched, started, isBroken] = [0, 0, false];

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

function writeBar() {
  const text = remark || (isBroken ? "" : pending) || usual;
  if (words.textContent !== text) words.textContent = text; // or it is read out again
  bar.classList.toggle("remark", text !== usual);
}

function drawMeter() {
  const share = started < 1 ? DOWNLOAD_SHARE : 1;
  meter.setAttribute("value", String(share * fetched + (1 - share) * started));
}

/** @param {number} share of Python's start that is done */
export function showStarted(share) {
  started = share;
  if (share) fetched = 1;
  drawMeter();
}

/** @param {Progress} progress with no total, nobody knows how long it takes */
export function showProgress({ got = 0, total, broken }) {
  const coming = total !== undefined && got < total;
  isBroken = Boolean(broken);
  if (broken) usual = "The download broke off. Check your connection. Trying again…";
  else usual = total && !coming ? "Starting the game…" : "Getting the game ready…";
  amount.textContent = coming ? `${megabytes(got)} of ${megabytes(total)} MB` : "";
  fetched = total ? got / total : 0;
  if (total) drawMeter();
  else meter.removeAttribute("value");
  bar.hidden = false;
  writeBar();
}

export function hideProgress() {
  bar.hidden = true;
}

/** @param {boolean} waiting whether a link was tapped whose page has not shown */
export function sayPending(waiting) {
  pending = waiting ? "That page opens in a moment." : "";
  writeBar();
}

/** @param {string} sentence */
export function sayNotYet(sentence) {
  remark = sentence;
  writeBar();
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => {
    remark = "";
    writeBar();
  }, REMARK_MS);
}
