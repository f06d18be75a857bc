// What test_engines.py asks of a page, where there is no Playwright to do it.

const faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));

const all = (selector) => [...document.querySelectorAll(selector)];
const nextFrame = () => new Promise(requestAnimationFrame);

/** Wait until nothing moves: what blinks for ever is paused. */
async function stillness() {
  for (let calm = 0, last = ""; calm < 5;) {
    await nextFrame();
    for (const each of document.getAnimations()) {
      if (each.effect.getTiming().iterations === Infinity) each.pause();
      else each.finish();
    }
    const now = `${scrollY} ${all(".ex-window").map((pane) => [pane.scrollLeft, pane.scrollTop])}`;
    [calm, last] = [now === last ? calm + 1 : 0, now];
  }
}

/** The middle half of an element's box, each way. */
function heart(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 4, y + height / 4, x + (3 * width) / 4, y + (3 * height) / 4];
}

/** In the window, and neither scrolled out of its pane nor under a bar. */
function isInSight(element) {
  const [left, top, right, bottom] = heart(element);
  const around = element.closest(".ex-window") ?? element.closest(".st-table");
  const corners = [
    [left, top],
    [right, bottom],
  ];
  return (
    right > left && corners.every(([x, y]) => around.contains(document.elementFromPoint(x, y)))
  );
}

window.probe = {
  faults,

  /** Bring a piece to the middle, and give the spot to click. Null if it is on a hidden panel. */
  async spot(selector) {
    const piece = all(selector).find((each) => each.getClientRects().length);
    if (!piece) return null;
    await stillness();
    piece.scrollIntoView({ block: "center", inline: "center" });
    await stillness();
    const [left, top, right, bottom] = heart(piece);
    return [(left + right) / 2, (top + bottom) / 2];
  },

  /** Where the pieces in sight are laid out. */
  async pieces(selector) {
    await stillness();
    this.found = all(selector).filter(isInSight);
    return this.found.map((piece) => [
      piece.dataset.name ?? piece.getAttribute("class"),
      heart(piece),
    ]);
  },

  /** Stop painting those pieces, or paint them again. The layout stays. */
  async hide(hidden) {
    for (const piece of this.found) piece.style.visibility = hidden ? "hidden" : "";
    await stillness();
  },
};
