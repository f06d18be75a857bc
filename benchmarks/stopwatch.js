// Runs in the page before anything else, so that no time is lost between the driver and the page.

/** Resolves with the first true value of `find`, asking again whenever the page changes. */
function appears(find) {
  return new Promise((resolve, reject) => {
    const look = () => {
      const found = find();
      if (!found) return;
      watcher.disconnect();
      resolve(found);
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`Still waiting for ${find}`)), 60_000);
    look();
  });
}

/** Click as soon as the target exists. Gives the times of the click and of the laid-out answer. */
window.clickWhenShown = async (selector, pause = 0) => {
  // On some boards no move is lit until a die is picked up.
  const die = selector.replace(/\.lit\[data-move\]$/, "[data-starts]");
  const first = await appears(
    () => document.querySelector(selector) ?? document.querySelector(die),
  );
  if (!first.matches(selector)) first.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const target = await appears(() => document.querySelector(selector));
  if (pause) await new Promise((resume) => setTimeout(resume, pause));
  const board = target.closest("[data-revision]");
  const seen = board.dataset.revision;
  const clicked = performance.now();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await appears(() => board.dataset.revision !== seen);
  board.getBoundingClientRect();
  return { clicked, answered: performance.now() };
};

/** After a move that passes the turn: the milliseconds from asking for the next screen to its layout. */
window.timeTheTurning = async () => {
  const board = document.querySelector(".st-board");
  await appears(() => !board.matches("[data-sending]"));
  await appears(() => board.matches("[data-sending]"));
  const [asked, seen] = [performance.now(), board.dataset.revision];
  await appears(() => board.dataset.revision !== seen);
  board.getBoundingClientRect();
  return performance.now() - asked;
};

/** Go to an address in the app, and time the first move there from the moment of leaving. */
window.goAndClick = async (address, selector, pause) => {
  const left = performance.now();
  location.hash = address;
  const here = `[data-address="${address}"]`;
  // Where every move takes two taps, the first only picks a piece up, and the second is timed.
  const first = await appears(
    () =>
      document.querySelector(`${here} ${selector}`) ??
      document.querySelector(`${here} .lit[data-starts]`),
  );
  if (!first.matches(selector)) first.click();
  const times = await window.clickWhenShown(`${here} ${selector}`, pause);
  return { left, ...times };
};

/** Go to an address in the app. Gives the milliseconds until something there is laid out. */
window.goAndSee = async (address, selector) => {
  const left = performance.now();
  location.hash = address;
  const found = await appears(() =>
    document.querySelector(`[data-address="${address}"] ${selector}`),
  );
  found.getBoundingClientRect();
  return performance.now() - left;
};
