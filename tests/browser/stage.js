// The app's shell and a game's board with no server behind them. Animation frames run when asked,
// so that nothing is painted and a position costs only its layout.

const due = [];
window.requestAnimationFrame = (act) => due.push(act);
const settle = () => {
  while (due.length) due.shift()();
};

function modelOf(traits) {
  const listeners = {};
  return {
    get: (name) => traits[name],
    on: (event, listener) => (listeners[event] = listener),
    off() {},
    send() {},
    set(name, value) {
      traits[name] = value;
      listeners[`change:${name}`]?.();
    },
  };
}

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => all(selector).filter((each) => each.getClientRects().length);
const nameOf = (element) =>
  element.closest("[data-name]")?.dataset.name ?? element.getAttribute("class");

/** Nothing covers or clips its middle, or the spots near its top and its bottom. */
function isInSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [0.15, 0.5, 0.85].every((down) => {
    const found = document.elementFromPoint(x + width / 2, y + height * down);
    return element.contains(found) || (found?.closest(".sc-veil") && !element.matches(".lit"));
  });
}

/** How deep one box lies in another, in pixels. */
const overlap = (a, b) =>
  Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );

function sightFaults() {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth)
    faults.push("the page scrolls");
  if (!shown(".st-top p").every((line) => !line.textContent || isInSight(line)))
    faults.push("no prompt");
  const lit = [
    ".ex-picked .lit",
    ".st-table .lit:not([data-slot][aria-pressed=true])",
    ".st-dock .lit",
  ]
    .map(shown)
    .find((pieces) => pieces.length);
  if (!lit?.some(isInSight)) faults.push("no lit target");
  if (!shown("[data-subject]").every(isInSight)) faults.push("no subject");
  if (all("[data-subject]:not([hidden] *)").length && !shown("[data-subject]").length)
    faults.push("a hidden subject");
  if (shown(".st-tab[aria-pressed=true]").length > 1) faults.push("several tabs are selected");
  return faults;
}

/** Every panel shows, and nothing scrolls but the log and the map. */
function fitFaults() {
  if (innerWidth < 1280) return [];
  const table = one(".st-table");
  const room = table.getBoundingClientRect();
  const over = table.scrollHeight - one(".st-spacer").offsetHeight - table.clientHeight;
  const faults = over > 6 ? [`the table overflows by ${over} px`] : []; // 6 px are its own margin
  for (const { scrollHeight, clientHeight, firstChild } of all(".st-sheet-column"))
    if (scrollHeight > clientHeight + 2)
      faults.push(`${firstChild.dataset.sheet} scrolls by ${scrollHeight - clientHeight} px`);
  const offers = shown(".sp-desk > [data-area], .ex-person > .ex-picked").map((offer) =>
    offer.getBoundingClientRect(),
  );
  for (const panel of all(".st-sheet > *")) {
    const box = panel.getBoundingClientRect();
    const { height, left, right } = box;
    const name = panel.parentElement.dataset.sheet;
    if (!height || left < room.left || right > room.right) faults.push(`${name} does not show`);
    if (panel.scrollHeight > panel.clientHeight + 2) faults.push(`${name} is cut short`);
    // Snow Planner's offer lies on the action areas, where no die can go meanwhile.
    if (name !== "areas" && offers.some((offer) => overlap(box, offer) > 0))
      faults.push(`${name} is covered`);
  }
  return faults;
}

function smallText() {
  const faults = [];
  const walker = document.createTreeWalker(one(".st-board"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || parent.matches(".st-unseen, title") || !parent.getClientRects().length)
      continue;
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < 10.99)
      faults.push(
        `${size.toFixed(1)} px text in ${parent.closest("[class]").getAttribute("class")}`,
      );
  }
  return faults;
}

function coveredCosts() {
  const badges = shown(".sc-warning, .sp-tag, .sp-place, .ex-once, .ex-lead").map((badge) => [
    badge,
    badge.getBoundingClientRect(),
  ]);
  return shown(".st-table .st-cost:not(.down *, .sc-veil *)").flatMap((cost) => {
    const box = cost.getBoundingClientRect();
    return badges
      .filter(([, other]) => overlap(box, other) > 1)
      .map(([badge]) => `${badge.getAttribute("class")} covers the cost of ${nameOf(cost)}`);
  });
}

const iconsIn = (selector) =>
  all(`${selector} :is(use, .st-picture):not(.st-art *)`)
    .map((icon) => icon.getAttribute("href") ?? `#${icon.classList[2]}`)
    .filter((href) => /^#st-i-(sc|sp|ex)-(?!face-)/.test(href));

let board, shell;
let count = 0;
const seen = { used: new Set(), keyed: new Set() };

const stage = {
  settle,

  /** Open a page of the app on a board's first frame. */
  async open({ folder, rules, page, frame }) {
    stage.rules = rules ?? stage.rules;
    const module = await import(`/widgets/${folder}/board.js`);
    board = modelOf({ frame: JSON.stringify(frame) });
    const drawn = new Promise((resolve) => {
      stage.render = (to) =>
        module.default
          .render({
            ...to,
            model: board,
            host: { getModel: () => modelOf({ rules: stage.rules }) },
          })
          .then(resolve);
    });
    if (!shell) {
      shell = modelOf({ alone: true });
      const host = { getWidget: () => ({ render: (to) => stage.render(to) }) };
      const { signal } = new AbortController();
      await (
        await import("/widgets/app/shell.js")
      ).default.render({ model: shell, el: document.body, host, signal });
    }
    shell.set("widget", "board");
    shell.set("page", { count: ++count, asked: "", up: { label: "Back", href: "#/" }, ...page });
    await drawn;
    settle();
  },

  show(frame) {
    board.set("frame", JSON.stringify(frame));
    settle();
  },

  tap(piece) {
    piece.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    settle();
  },

  /** What is wrong at each of a page's frames, and after the first of any two taps there. */
  async sweep({ frames, labels, ...opening }) {
    const faults = [];
    for (const [place, frame] of frames.entries()) {
      if (place) stage.show(frame);
      else await stage.open({ ...opening, frame });
      const found = [...sightFaults(), ...smallText(), ...coveredCosts(), ...fitFaults()];
      for (const icon of iconsIn(".st-table")) seen.used.add(icon);
      const first = shown(".st-table .lit:not([data-move], [data-pick], [aria-pressed=true])").find(
        isInSight,
      );
      if (first) {
        stage.tap(first);
        found.push(
          ...[...sightFaults(), ...coveredCosts(), ...fitFaults()].map(
            (fault) => `${fault} after a tap on ${nameOf(first)}`,
          ),
        );
      }
      faults.push(...[...new Set(found)].map((fault) => `${labels[place]}: ${fault}`));
    }
    const key = one("[data-do=key]");
    if (key && !opening.page.data.steps) {
      stage.tap(key);
      for (const icon of iconsIn(".st-key")) seen.keyed.add(icon);
      faults.push(...smallText());
    }
    return faults;
  },

  /** Icons that were on a table and in no key, and those of a key that look the same. */
  iconFaults() {
    const drawing = (href) => one(href)?.innerHTML;
    const keyed = [...seen.keyed];
    return [
      ...[...seen.used]
        .filter((icon) => !seen.keyed.has(icon))
        .map((icon) => `${icon} is in no key`),
      ...keyed.filter((icon) => !drawing(icon)).map((icon) => `${icon} is not drawn`),
      ...keyed
        .filter((icon) => keyed.some((other) => other !== icon && drawing(other) === drawing(icon)))
        .map((icon) => `${icon} has a twin`),
    ];
  },
};
window.stage = stage;
