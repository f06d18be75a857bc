// Snow Planner's icons. Each colour has a shape too: blue is round, orange pointed, green square
// and purple a diamond.

import { h } from "../shared/dom.js";
import { defineIcons, pictures } from "../shared/icons.js";

/** @import {Item} from "./types.js" */

/** @type {Record<string, string>} */
const PAINT = {
  blue: "#4a9be8",
  orange: "#f58f2e",
  green: "#4cb872",
  purple: "#a87be0",
  any: "#dbe4ee",
};
/** @type {Record<string, string>} */
const EMBLEMS = {
  blue: `<circle r="3.4"/>`,
  orange: `<path d="M0-3.8 3.9 3h-7.8z"/>`,
  green: `<path d="M-3-3h6v6h-6z"/>`,
  purple: `<path d="M0-4 4 0 0 4-4 0z"/>`,
  any: "",
};
/** @type {Record<string, number[][]>} */
const PAIRS = {
  a: [
    [6.5, 17.5],
    [17.5, 6.5],
  ],
  b: [
    [6.5, 6.5],
    [17.5, 17.5],
  ],
  c: [
    [6.5, 12],
    [17.5, 12],
  ],
  m: [[12, 12]],
};
const FLAKE = "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.8 12 6l3-2.2M9 20.2 12 18l3 2.2";
const PIPS = ["m", "a", "am", "ab", "abm", "abc"];

/** @param {string} colour @param {number} y */
const emblem = (colour, y) =>
  `<g transform="translate(12 ${y})" fill="#fff" stroke-width=".7">${EMBLEMS[colour]}</g>`;
/** @param {string} colour */
const pane = (colour) =>
  `<path d="M3.5 21V9a8.5 7.5 0 0 1 17 0v12z" fill="#8a5a33"/><path d="M6 19.5V9.3a6 5.3 0 0 1 12 0v10.2z" fill="${PAINT[colour]}" stroke="none"/><path d="M12 4v16M6 12.5h12" stroke="#8a5a33" stroke-width="1.3"/><path d="M1.5 20h21v3h-21z" fill="#c9975a"/>${emblem(colour, 12.5)}`;
/** @param {string} colour */
const house = (colour) =>
  `<path d="M12 2 1.5 11.5H4V22h16V11.5h2.5z" fill="${PAINT[colour]}"/>${emblem(colour, 15)}`;
/** @param {string} colour */
const guest = (colour) =>
  `<path d="M3 23.3c0-12 18-12 18 0z" fill="${PAINT[colour]}"/><circle cx="12" cy="9.5" r="4.6" fill="#f3c9a2"/><path d="M7.2 8.3a4.8 5.2 0 0 1 9.6 0z" fill="${PAINT[colour]}"/><circle cx="12" cy="2.3" r="1.5" fill="#fff"/><path d="M10.3 10.6v.2M13.7 10.6v.2"/>${emblem(colour, 19)}`;

/** @type {Record<string, string>} */
const DRAWINGS = {
  snow: `<g fill="none"><path d="${FLAKE}" stroke="#fff" stroke-width="4"/><path d="${FLAKE}" stroke="#2577c4" stroke-width="1.8"/></g>`,
  bread: `<path d="M2 15c0-11 20-11 20 0 0 5.5-20 5.5-20 0z" fill="#e2a557"/><path d="m8.5 10-1.5 4M13 9.5 11.5 14M17.3 10.5 16 14" stroke="#fff3d6" stroke-width="1.6"/>`,
  ticket: `<path d="M1.5 6h21v3.5a2.5 2.5 0 0 0 0 5V18h-21v-3.5a2.5 2.5 0 0 0 0-5z" fill="#f27d9b"/><path d="M16 7v10" stroke-dasharray="1.5 2"/><path d="M7 10.5h6M7 13.5h4" stroke="#fff" stroke-width="1.4"/>`,
  point: `<path d="m12 1.8 3.1 6.6 7.2.9-5.3 5 1.4 7.2L12 18l-6.4 3.5L7 14.3l-5.3-5 7.2-.9z" fill="#ffd23e"/>`,
  promotion: `<path d="m6 15 1.5 6h3.5l-1.3-6z" fill="#fff"/><path d="M2 9h5l11-5.5v17L7 15H2z" fill="#e5534b"/><path d="M7 9v6"/><path d="M20.5 9c1.7 1.5 1.7 4.5 0 6" stroke="#e5534b" stroke-width="1.6"/>`,
  event: `<rect x="4.5" y="2" width="15" height="20" rx="2.5" fill="#36b5b0"/><path d="M12 6.5V13M12 17v.2" stroke="#fff" stroke-width="2.6"/>`,
  token: `<circle cx="12" cy="12" r="10.5" fill="#36b5b0"/><rect x="8" y="6.5" width="8" height="11" rx="1.5" fill="#fff"/>`,
  window: pane("any"),
  "hotel-window": `${house("any")}<path d="M8 12h8v7H8zM12 12v7M8 15.5h8" fill="#ffd766"/>`,
  "window-move": `<path d="M2 16V7.5a6 5.5 0 0 1 12 0V16z" fill="#dbe4ee"/><path d="M8 2v14M2 9.5h12"/><path d="M9 16.5h7V13l6.5 5.2L16 23.3V20H9z" fill="#ffd23e"/>`,
  "track-step": `<path d="M2 21v-5h6.5v-5H15V5h7v16z" fill="#a87be0"/><path d="M3 11 10 3.5M6 3.5h4v4" stroke="#e5534b" stroke-width="1.8"/>`,
  vip: `<path d="m2.5 7 5 4.5L12 4l4.5 7.5 5-4.5-2 13h-15z" fill="#ffd23e"/><circle cx="12" cy="15" r="2" fill="#e5534b"/>`,
  guest: guest("any"),
  inspector: `<path d="m14.5 14.5 7 7" stroke="#8a5a33" stroke-width="3.5"/><circle cx="9.5" cy="9.5" r="7" fill="#e9f6ff" stroke-width="1.8"/>`,
  pip: `<rect x="3" y="3" width="18" height="18" rx="4" fill="#fff"/><path d="M8 16v.1M12 12v.1M16 8v.1" stroke-width="3"/>`,
  project: `<rect x="2" y="2" width="20" height="20" rx="2.5" fill="#1d4a78"/><path d="M8 19V5.5M4.5 8.5H19L8 5.5zM17 8.5v4M5.5 19h5" stroke="#ffd23e" stroke-width="1.5"/><path d="M14.5 13h5v4.5h-5z" fill="#fff" stroke="none"/>`,
  "house-icon": house("any"),
  snowfield: `<path d="M1 22q4-9 11-6t11 6z" fill="#fff"/><path d="m6 20 2-7M11 20l-3-7" stroke-width="1.4"/><path d="m3 11 9-6 3 5-9 5z" fill="#ffd23e"/><path d="M16 4v.1M19 7v.1M20 2.5v.1M22 10v.1M18 11v.1" stroke="#2577c4" stroke-width="2"/>`,
  billboard: `<path d="M6 15v8M18 15v8" stroke="#8a5a33" stroke-width="2"/><path d="M1.5 3h21v13h-21z" fill="#a87be0"/><path d="m4 14 4-7 3 4 1.5-2 3 5z" fill="#fff" stroke="none"/><circle cx="18.5" cy="7" r="2" fill="#ffd23e" stroke="none"/>`,
  restaurant: `<path d="M16 3h3v6h-3z" fill="#7c8fa5"/><path d="M3.5 11h17v11h-17z" fill="#b9773c"/><path d="M12 3.5 1 12h22z" fill="#e5534b"/><path d="M9 14v6.5M7.3 14v2.5h3.4V14M15.5 20.5V14q-2.5 2 0 4" stroke="#fff3d6" stroke-width="1.2"/>`,
  station: `<path d="m7 19-3 4M17 19l3 4" stroke="#7c8fa5" stroke-width="1.6"/><rect x="4" y="2" width="16" height="17.5" rx="4" fill="#e5534b"/><path d="M7 5.5h10v6H7z" fill="#e9f6ff"/><path d="M8 15.5v.1M16 15.5v.1" stroke="#ffe9a8" stroke-width="2.6"/>`,
  school: `<path d="M4 22 17 4q1.5-2 3.5-1" stroke="#e5534b" stroke-width="3"/><path d="M20 22 7 4Q5.5 2 3.5 3" stroke="#4a9be8" stroke-width="3"/>`,
  slope: `<path d="M1 21 9.5 4l4.5 8 2.5-3.5L23 21z" fill="#8fbde6"/><path d="m9.5 4-3.3 6.6L8.5 12l1.5-2 2 1.5 1.2-1z" fill="#fff"/>`,
  hotel: `<path d="M4 11h16v11H4z" fill="#b9773c"/><path d="M12 2 1 12h22z" fill="#fff"/><path d="M6.5 14.5h4v4h-4zM13.5 14.5h4v4h-4z" fill="#ffd766"/>`,
  works: `<path d="M8.5 7h7v14h-7z" fill="#ffd23e"/><path d="M1.5 12h7v9h-7z" fill="#dbe4ee"/><path d="M15.5 15h7v6h-7z" fill="#e2a557"/>`,
  pyramid: `<path d="M2 13h10v8.5H2z" fill="#4a9be8"/><path d="M12 13h10v8.5H12z" fill="#4cb872"/><path d="M7 4.5h10V13H7z" fill="#f58f2e"/>`,
  tile: `<path d="M7 3h10l5 9-5 9H7l-5-9z" fill="#ffd23e"/><path d="M12 8v8M8 12h8" stroke-width="1.8"/>`,
  goal: `<circle cx="12" cy="12" r="10" fill="#e5534b"/><circle cx="12" cy="12" r="6.2" fill="#fff" stroke="none"/><circle cx="12" cy="12" r="2.8" fill="#e5534b" stroke="none"/>`,
  sled: `<path d="M1.5 20.5H18q4.5 0 4.5-5M3.5 6v14M15 16v4M3.5 16H18" stroke="#b9773c" stroke-width="2"/><rect x="6" y="8" width="10" height="7" rx="1.5" fill="#e5534b"/><path d="M11 8v7" stroke="#fff"/>`,
  snowman: `<circle cx="12" cy="17" r="6.3" fill="#fff"/><circle cx="12" cy="8.5" r="4.3" fill="#fff"/><path d="M7.5 5h9M9.5 5V1.2h5V5z" fill="#26364a"/><path d="m12 9 4.5 1-4.5.8z" fill="#f58f2e" stroke="none"/><path d="M8.5 12.5h7" stroke="#e5534b" stroke-width="2"/><path d="M10.5 7.8v.1M13.5 7.8v.1M12 16v.1M12 19v.1"/>`,
  "blue-site": `<path d="M1 22 12 7l11 15z" fill="#fff"/><path d="M1 8 23 1.5M7.5 6v4"/><rect x="3.5" y="10" width="8" height="7" rx="2" fill="#4a9be8"/><path d="M5.5 12h4v2h-4z" fill="#fff" stroke="none"/>`,
  "orange-site": `<path d="M4 10h16v12H4z" fill="#fff3d6"/><path d="M5 4h14l3.5 7h-21z" fill="#f58f2e"/><path d="m9 4.8-1.3 5.5M15 4.8l1.3 5.5" stroke="#fff" stroke-width="2"/><path d="M6.5 14h5v4h-5zM14 14h3.5v8H14z" fill="#b9773c"/>`,
  "green-site": `<ellipse cx="14" cy="19.5" rx="9" ry="3" fill="#bfe6f7"/><path d="m8 1.5 4.5 7h-2l4.5 8H1l4.5-8h-2z" fill="#4cb872"/><path d="m18.5 7 4 9h-8z" fill="#2f8f56"/>`,
};
for (const colour of ["blue", "orange", "green", "purple"]) {
  DRAWINGS[`${colour}-guest`] = guest(colour);
  DRAWINGS[`${colour}-house`] = house(colour);
  if (colour !== "purple") DRAWINGS[`${colour}-window`] = pane(colour);
}
PIPS.forEach((pairs, index) => {
  const spots = [...pairs].flatMap((pair) => PAIRS[pair]).map(([x, y]) => `M${x} ${y}v.01`);
  DRAWINGS[`face-${index + 1}`] = `<path d="${spots.join("")}" stroke="#fff" stroke-width="4.3"/>`;
});
const INKED = Object.entries(DRAWINGS).map(([name, shapes]) => [
  name,
  `<g stroke="#26364a" stroke-width="1">${shapes}</g>`,
]);
defineIcons(Object.fromEntries(INKED.map(([name, shapes]) => [`sp-${name}`, shapes])));
const picture = pictures("sp", Object.fromEntries(INKED));

/** @param {string} name */
export const symbol = (name) => picture(name === "partner" ? "purple-guest" : name);

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {number} amount */
export const signed = (amount) => (amount > 0 ? `+${amount}` : amount < 0 ? `−${-amount}` : "±0");

/** @param {Item[]} [items] */
export function amounts(items = []) {
  return items.map(([kind, amount, per, every]) =>
    h("span.sp-amount", amount, symbol(kind), per && ["/", every !== 1 && every, symbol(per)]),
  );
}

/** @param {Item[]} [items] */
export const costs = (items = []) =>
  items.map(([kind, amount]) => h("span.sp-amount.st-cost", `−${amount}`, symbol(kind)));

/** @param {Item[]} [items] */
export function gains(items = []) {
  return items.map(([kind, amount, per, every]) =>
    h(
      "span.sp-amount.st-gain",
      signed(amount),
      symbol(kind),
      per && ["/", every !== 1 && every, symbol(per)],
    ),
  );
}

/** @type {Record<string, string>} where the area's own word is a resource */
const AREAS = { snow: "snowfield", promotion: "billboard" };

/** @param {string} area */
export const areaSymbol = (area) => symbol(AREAS[area] ?? area);

/**
 * The same, for a screen reader.
 * @param {Item[]} items
 */
export function spoken(items) {
  const noun = (/** @type {string} */ kind) => kind.replace("-", " ").replace("vip", "VIP");
  const counted = (/** @type {number} */ amount, /** @type {string} */ kind) =>
    `${amount} ${noun(kind)}${amount === 1 || ["snow", "bread", "promotion"].includes(kind) ? "" : "s"}`;
  const parts = items.map(
    ([kind, amount, per, every = 1]) =>
      counted(amount, kind) + (per ? ` per ${counted(every, per)}` : ""),
  );
  return parts.join(" and ") || "nothing";
}

/**
 * @param {Item[]} [cost]
 * @param {Item[]} [reward]
 */
export function trade(cost = [], reward = []) {
  return h("span.sp-trade", costs(cost), gains(reward));
}

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 * @param {string} [fly] its name while it travels
 */
export function cube(view, seat, fly) {
  return h(
    "span.sp-cube",
    { key: seat, class: `seat-${seat}`, "data-fly": fly },
    view.hotels[seat].name[0],
  );
}

/**
 * @param {import("./types.js").View} view
 * @param {import("./types.js").PlacedDie} placed
 */
export function die(view, { seat, die, face }) {
  const props = {
    key: `${seat} ${die} ${face}`,
    class: `seat-${seat}`,
    "data-fly": `die ${seat} ${die}`,
  };
  return h("span.sp-die", props, symbol(`face-${face}`), h("small", view.hotels[seat].name[0]));
}
