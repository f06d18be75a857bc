// Expedition's icons. Each differs from the rest in shape as well as colour.

import { defineIcons } from "../shared/icons.js";

/** @type {(d: string, fill: string) => string} */
const flat = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;
/** @type {(d: string, fill: string) => string} */
const inked = (d, fill) =>
  `<path d="${d}" fill="${fill}" stroke="#27313d" stroke-width="1" stroke-linejoin="round"/>`;
/** @type {(d: string, colour?: string, width?: number) => string} */
const line = (d, colour = "#27313d", width = 1.1) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
/** @type {(x: number, y: number) => string} */
const fir = (x, y) =>
  flat(`M${x} ${y}l2.6 4.5h-1.2l2.4 4.5h-3.2v1.5h-1.2v-1.5h-3.2l2.4-4.5h-1.2z`, "#2c6a5a") +
  flat(`M${x} ${y}l1.7 3-1.7-.7-1.7.7z`, "#fff");
/** @type {(fill: string, mark: string) => string} */
const badge = (fill, mark) =>
  `<circle cx="12" cy="12" r="10.5" fill="${fill}" stroke="#fff" stroke-width="1.6"/>${mark}`;

const [WOOD, STEEL, GOLD, RED, ICE, CREAM] = [
  "#b07a45",
  "#aab7c4",
  "#f2bf3c",
  "#d6453a",
  "#4a9fdc",
  "#f3e2bd",
];
const CLOUD = inked(
  "M6.5 14a3.8 3.8 0 0 1 .3-7.6 5.3 5.3 0 0 1 10.2.6 3.5 3.5 0 0 1 .5 7z",
  "#dbe5ee",
);
const FLAKE = line(
  "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.8 12 6l3-2.2M9 20.2 12 18l3 2.2",
  ICE,
  2,
);
const SACK =
  inked(
    "M8 2.5h8l-2 4.5c4 2 6.5 6 6.5 10 0 3.5-3 4.5-8.5 4.5s-8.5-1-8.5-4.5c0-4 2.5-8 6.5-10z",
    "#dcb476",
  ) + line("M9 7h6M9.5 15h5M12 12.5v5");
const CUP =
  inked("M4 10h13v7a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4z", "#5f97c4") +
  line("M17 12c5 0 5 6 0 6M8 7c-2-2 2-3 0-5M13 7c-2-2 2-3 0-5", "#7d8fa1", 1.5);
const PACK =
  inked("M5 9a5 5 0 0 1 5-5h4a5 5 0 0 1 5 5v12H5z", "#6f8f62") +
  inked("M8 14h8v7H8z", CREAM) +
  line("M5 10.5h14M10 4V2h4v2");
const CROSS = inked("M9 3h6v6h6v6h-6v6H9v-6H3V9h6z", "#4fb583");
const BAG =
  line("M9 7V4h6v3", "#7d8fa1", 1.6) +
  inked("M2.5 7h19v14h-19z", "#fff") +
  line("M12 10.5v7M8.5 14h7", RED, 2.6);
const EYE =
  inked("M1.5 12Q12 0 22.5 12 12 24 1.5 12z", "#fff") +
  inked(ring(12, 12, 4), ICE) +
  flat(ring(12, 12, 1.6), "#27313d");
const CARDS = inked("m3 6 10-3 4 15-10 3z", STEEL) + inked("M10 5h11v16H10z", CREAM);
const STAR = "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";
const TRAP = inked("M2 18 3.5 8l3 6 2.7-8L12 14l2.8-8 2.7 8 3-6L22 18q-10 5-20 0z", STEEL);
const TENT =
  inked("M1.5 20.5 12 3.5l10.5 17z", "#e39a42") + inked("m8.5 20.5 3.5-9 3.5 9z", "#59300f");
const COMPASS =
  inked(ring(12, 12, 9.5), CREAM) + inked("m17 7-3 7-4-4z", RED) + inked("m7 17 7-3-4-4z", "#fff");
const RIFLE = inked("m2 18 8-6 2 2-7 8z", WOOD) + line("M10 13 22 3M12 15q3 0 2-4", "#6b7a89", 2);
const PICK = line("M5 21 16 7", WOOD, 2.6) + inked("M6 3q13-1 16 13Q16 7 6 3z", STEEL);
const TIN =
  inked("M5 6v12c0 4 14 4 14 0V6z", STEEL) +
  inked("M5 10c3 3 11 3 14 0v6c-3 3-11 3-14 0z", "#e8853d") +
  inked("M5 6c0-4 14-4 14 0s-14 4-14 0z", "#e6edf3");
const FIRE =
  line("m4 22 16-4M4 18l16 4", WOOD, 2.4) +
  inked("M12 18C3 17 6 8 12 1c0 5 6 7 6 11s-3 6-6 6z", "#f4692b") +
  flat("M12 17c-4-1-2-5 0-7 2 2 4 6 0 7z", "#ffd766");
const MAP =
  inked("m2 6 7-2 6 2 7-2v14l-7 2-6-2-7 2z", CREAM) +
  line("M5 15q3-6 6-2t4-3M16 8l3 3m0-3-3 3", RED, 1.3);
const BOOT = inked("M6 3h8v9l7 3v5H5z", WOOD) + line("M5 17.5h16M11 7h3M11 10h3");

/** @type {Record<string, string>} */
const DRAWINGS = {
  // Terrain
  plain:
    line("M3 12q4-3 8-.5M11 8.5q4-2.5 8 0M13 14q4-2 8 0", "#9dbad1", 0.7) +
    line("M7 8V6.3M6 8l-.8-1.2M8 8l.8-1.2", "#a08f66", 0.5),
  forest: fir(12, 2.5) + fir(6, 6.5) + fir(18, 6.5),
  hills:
    flat("m1 17 8-13.5 4.5 7.5 3-4.5L23 17z", "#77849b") +
    flat("M9 3.5 13.5 11 11 17H8l2-7zM16.5 6.5 23 17h-6z", "#58657e") +
    flat("m9 3.5 3 5-2-.8-1.2 1.6-1-1.7-1.7.8zM16.5 6.5l2.2 3.5-2-.6-1.9-.3z", "#fff"),
  river:
    line("M3 9q2.2-2 4.5 0T12 9t4.5 0T21 9M3 13q2.2-2 4.5 0t4.5 0 4.5 0 4.5 0", "#2f7fbd", 0.9) +
    flat("m12 4.5 5-.5 1.5 2-5 1zM3.5 15l3.5-.3.8 1.8-3.3.5z", "#fff"),
  // Cell types
  fog: `<path d="M5 19a4.2 4.2 0 0 1 0-8.4 7 7 0 0 1 13.6 0 4.2 4.2 0 0 1 .4 8.4z" fill="#fff" fill-opacity=".8" stroke="none"/>${line("M9.8 10.5a2.2 2.2 0 1 1 3.4 1.9c-.8.5-1.2.8-1.2 1.6M12 16.4v.1", "#6c8095", 1.4)}`,
  empty: `<circle cx="12" cy="12" r="8" fill="#fff" fill-opacity=".7" stroke="#56697d" stroke-width="1.8" stroke-dasharray=".1 4.1"/>`,
  normal: badge(
    "#2f74b5",
    flat("m12 5 2.2 4.8L19 12l-4.8 2.2L12 19l-2.2-4.8L5 12l4.8-2.2z", "#fff"),
  ),
  danger: `<path d="M12 1.5 23 21.5H1z" fill="#c9302a" stroke="#fff" stroke-width="1.5" stroke-linejoin="round"/>${line("M12 9v6M12 18.2v.1", "#fff", 2.4)}`,
  obstacle: `<rect x="2" y="2" width="20" height="20" rx="3" fill="#6b4a2b" stroke="#fff" stroke-width="1.5"/>${line("m7 7 10 10M17 7 7 17", "#fff", 2.6)}`,
  source: badge(
    "#1f8555",
    line("M12 19V11", "#fff", 1.6) +
      flat("M12 13C7 13 5.5 10 5.5 7c4 0 6.5 2 6.5 6zM12 11c0-4 2.5-6 6-6 0 3.5-2 6-6 6z", "#fff"),
  ),
  settlement:
    inked("M4 11h16v10H4z", WOOD) +
    inked("M16 3h3v6h-3z", "#77849b") +
    inked("M1 12 12 3l11 9z", "#fff") +
    inked("M6.5 14h4v7h-4z", "#59300f") +
    inked("M13.5 14h4v4h-4z", "#ffd766"),
  special: badge(
    "#7a4bc2",
    `<g transform="translate(2.4 2.4) scale(.8)">${flat(STAR, "#ffe08a")}</g>`,
  ),
  trap: TRAP,
  flag: line("M7 22V2", "#27313d", 1.8) + inked("m7.5 2.5 14 5-14 5z", RED),
  home: inked("M11 3h2v19h-2z", WOOD) + inked("M4 5h13l4 3.5-4 3.5H4z", CREAM),
  // Resources and effects
  ap: inked("M13.5 1.5 4.5 13.5h6l-1 9 9.5-12.5h-6z", GOLD),
  spirit: inked("M12 21C-3 11 5-1 12 7c7-8 15 4 0 14z", "#e2574c"),
  frost: FLAKE,
  supplies: SACK,
  tools: line("M5 20.5 15 8", WOOD, 3) + inked("m9 5 4-3.5 9 8-3.5 4z", STEEL),
  luck:
    line("M12 12q0 7 4 10", "#2c8a52", 1.6) +
    inked(ring(8, 7, 4) + ring(16, 7, 4) + ring(8, 14, 4) + ring(16, 14, 4), "#52bd7c"),
  gold:
    inked("m2.5 15 4-8 8-3 7 6-1.5 8-10 2.5z", GOLD) +
    line("m6.5 7 4 5 11-2M10.5 12l-.5 8", "#a87a10", 0.9),
  reputation: inked(STAR, "#b79af0"),
  reveal: EYE,
  card: CARDS,
  heal: CROSS,
  injury:
    inked("M2.5 16 16 2.5 21.5 8 8 21.5z", "#f0cdb0") +
    inked("m7 11.5 4.5-4.5 5.5 5.5-4.5 4.5z", RED),
  companion: inked("M4 22a8 8 0 0 1 16 0z", "#6f8f62") + inked(ring(12, 8, 4.5), "#e9b98c"),
  camp: TENT,
  fire: FIRE,
  win:
    line("M6 5H2q0 6 6 6M18 5h4q0 6-6 6", "#a87a10", 1.5) +
    inked("M6 2h12v7l-5 6v3h4v4H7v-4h4v-3L6 9z", GOLD),
  shop:
    inked("M4 10h16v12H4z", WOOD) +
    inked("M4 3h16l3 8H1z", RED) +
    line("m9 4-1 6M15 4l1 6", "#fff", 2.2) +
    inked("M8 14h8v5H8z", CREAM),
  school:
    inked("M6 11v6q6 4 12 0v-6z", "#35679f") +
    inked("m1 9 11-5 11 5-11 5z", "#4a86c9") +
    line("M21 10v7", GOLD, 1.5),
  recruit:
    inked("M2 22a7.5 8 0 0 1 15 0z", "#b8762a") +
    inked(ring(9.5, 9, 4.2), "#e9b98c") +
    line("M19 3v8M15 7h8", "#2c8a52", 2.2),
  move: BOOT,
  // Weather
  fair:
    line("M12 1.5v21M1.5 12h21M4.5 4.5l15 15M19.5 4.5l-15 15", "#e9a820", 1.7) +
    inked(ring(12, 12, 5.8), "#ffd766"),
  snowstorm: CLOUD + line("M6 17.5v.1M12 17.5v.1M18 17.5v.1M9 21v.1M15 21v.1", ICE, 2.6),
  "freezing-rain": CLOUD + line("m8 16.5-2 5M13 16.5l-2 5M18 16.5l-2 5", ICE, 1.8),
  thaw:
    inked("M12 2c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z", "#7cc4ee") +
    line("M8.5 15q0 3 3 3.5", "#fff", 1.3),
  mosquitoes:
    inked("M12 12C4 9 5 1 9 3s3 9 3 9c1-9 9-10 8-6s-8 6-8 6z", "#dbe5ee") +
    line("m2 17 5-3.5M9 14l-2 7M12 14v7M15 14l3 7", "#8a7660", 1.2) +
    inked("M6 13q7-4 16 2-9 2-16-2z", "#8a7660"),
  // Specializations and kinds of card
  guide: line("M12 23V2", WOOD, 2) + inked("M12 3h8l3 3-3 3h-8zM12 11H4l-3 3 3 3h8z", "#7fb58a"),
  hunter: RIFLE,
  medic: BAG,
  miner: PICK,
  provision: TIN,
  equipment: PACK,
  skill:
    inked("M5 3h14v18H5z", "#7a4bc2") +
    inked("M5 18h14v3H5z", CREAM) +
    line("M9 8h6M9 11h6", "#ffe08a", 1.4),
  junk:
    inked("m5 8 12-3 1 6-2 3 4 4-11 4-1-6 1.5-3z", "#9a9486") + line("m5 8 1-5 9-1M10 12l3 2-1 3"),
  // Cards with a picture of their own
  hardtack:
    inked("M4 4h16v16H4z", "#e6c488") +
    line("M8 8v.1M16 8v.1M12 12v.1M8 16v.1M16 16v.1", "#8a6532", 1.8),
  tea: CUP,
  coffee: CUP.replace("#5f97c4", "#7a5238"),
  beans:
    inked("M3 10h18v5a6 6 0 0 1-6 6H9a6 6 0 0 1-6-6z", "#5c6875") +
    inked("M5 10q7-6 14 0z", "#b5532f") +
    line("M3 10q9-15 18 0", "#7d8fa1", 1.2),
  whisky: inked("M10 2h4v5q4 1 4 5v10H6V12q0-4 4-5z", "#c9822f") + inked("M6 13h12v5H6z", CREAM),
  pemmican:
    inked("m2 13 13-6 7 3v6l-13 6-7-3z", "#9a4a32") +
    line("m2 13 7 3 13-6M9 16v6M8 10l7 3v6", CREAM),
  rope: line(ring(11, 10, 7.5) + ring(11, 10, 4) + "M15 16q1 6 7 5", "#b98f52", 2.4),
  axe: line("M6 22 15 3", WOOD, 2.6) + inked("m11 4 5 1 6-1q1 6-4 10l-3-5-5-2z", STEEL),
  rifle: RIFLE,
  pan: inked("M1.5 10h21l-4 8h-13z", "#77849b") + inked("m7 10 2-4 3 2 3-3 2 5z", GOLD),
  spyglass:
    inked("m2 18 8-6 2.5 3.5L4 21z", "#7a5238") + inked("M8.5 11.5 18 3l4.5 6.5-10.5 7z", GOLD),
  lantern:
    line("M8 6q4-8 8 0", "#7d8fa1", 1.4) +
    inked("M8 8h8l1.5 11h-11z", "#ffe08a") +
    inked("M7 5.5h10V8H7zM5 19h14v3H5z", RED) +
    flat("M12 17c-3-1-1-4 0-6 1 2 3 5 0 6z", "#f4692b"),
  snowshoes:
    inked("M7 2c6 0 5 12 0 20C2 14 1 2 7 2zM17 2c6 0 5 12 0 20-5-8-6-20 0-20z", CREAM) +
    line("M3.5 7h7M4 12h6M7 2v16M13.5 7h7M14 12h6M17 2v16", WOOD, 0.9),
  crampons: BOOT + line("M7 20v2.5M11 20v2.5M15 20v2.5M19 20v2.5", "#7d8fa1", 1.5),
  canoe: line("m15 4-6 17", "#7a5238", 1.5) + inked("M1 10q11 5 22 0-1 8-6 8H7q-5 0-6-8z", RED),
  furs:
    inked("m8 3-6 5 1 9h3v5h12v-5h3l1-9-6-5z", "#946a48") + inked("M7 3h10l-4 6v13h-2V9z", "#fff"),
  tent: inked("M1.5 20 7 6h11l4.5 14z", "#6f8f62") + inked("M1.5 20 7 6l5 14z", CREAM),
  stove:
    line("M15 9V2h5", "#5c6875", 3) +
    inked("M4 9h16v11H4z", "#5c6875") +
    inked("M8 12h8v5H8z", "#f4692b") +
    line("M6 20v3M18 20v3"),
  "warm-up": inked("M7 18V8a5 6 0 0 1 10 0v2q5-2 4 2l-4 6z", RED) + inked("M6 18h12v4H6z", "#fff"),
  sled:
    line("M1.5 19H18q5 0 4-5M5 19v-4M16 19v-4M3 6l2 9", WOOD, 1.8) + inked("M5 9h9l4 6H5z", RED),
  compass: COMPASS,
  horseshoe: line("M6 3C0 14 6 20 12 20s12-6 6-17", "#8796a6", 4),
  bandages:
    inked("M9 14h13v6H9z", "#fff") + inked(ring(9, 13, 7), "#fff") + inked(ring(9, 13, 2.5), CREAM),
  "first-aid": BAG,
  dynamite:
    inked("m3 17 11-9 4 5-11 9z", RED) +
    line("M16 10q4-1 3-5", "#7d8fa1") +
    line("m17 2 4 4m0-4-4 4", "#e9a820", 1.5),
  "old-map": MAP,
  "read-land": MAP,
  pitfall: TRAP,
  "thin-ice": TRAP,
  shortcut: line("M4 21C24 20 2 10 20 4", "#7d8fa1", 1.3) + line("M4 21 19 5M13 4h7v7", RED, 2),
  track: flat(
    ring(12, 16, 5) + ring(4.5, 11, 2.3) + ring(9, 6, 2.5) + ring(15, 6, 2.5) + ring(19.5, 11, 2.3),
    "#6b4a2b",
  ),
  forage:
    line("M12 2 8 13M12 2l4 9", "#2c8a52", 1.5) +
    inked(ring(7, 16, 4.5) + ring(16.5, 14.5, 4.5), RED),
  "big-game": RIFLE,
  prospect: PICK,
  rummage:
    inked("M3 11h18v10H3z", WOOD) +
    inked("m3 11 2-7h14l2 7z", "#59300f") +
    inked("M10 11h4v4h-4z", GOLD),
};

defineIcons(
  Object.fromEntries(Object.entries(DRAWINGS).map(([name, shapes]) => [`ex-${name}`, shapes])),
);

/** @param {string} name */
export const isDrawn = (name) => Object.hasOwn(DRAWINGS, name);

const COAT = flat("M2 24c0-6 4-8 10-8s10 2 10 8z", "currentColor");
const FACE =
  flat(ring(12, 11.5, 5), "var(--skin)") +
  line("M10 11.5v.1M14 11.5v.1") +
  line("M10.8 14q1.2.7 2.4 0", "#7a3d2a", 0.6);
const LOOKS = [
  flat(ring(12, 11, 8.2), "currentColor") + flat(ring(12, 11.3, 6.7), "#f6efe2") + FACE,
  FACE +
    flat("M7 12.5q5 3 10 0 0 7-5 7t-5-7z", "#6b4226") +
    flat("M3 9q4-1 4.5-2l1-4h7l1 4q.5 1 4.5 2z", "#4d3a2a"),
  flat("M6.5 9h11l1 9h-13z", "#8a4a2a") +
    FACE +
    flat("M6.5 9a5.5 6 0 0 1 11 0z", "currentColor") +
    line("M6.8 8.8h10.4M12 2.5v.1", "#fff", 2.2),
  FACE +
    flat("M5.5 15V8a6.5 5 0 0 1 13 0v7H16V9H8v6z", "#7d6a58") +
    line("M9.5 13.6q2.5-1.4 5 0", "#3a2a1e", 1.2),
  flat("M5.5 11a6.5 7.5 0 0 1 13 0v7h-13z", "#d9b25f") +
    FACE +
    flat("M6.5 9q5.5-9 11 0z", "#d9b25f") +
    line("M7 17.5h10", "#fff", 2.4),
  FACE +
    flat("M6.5 8.5a5.5 5 0 0 1 11 0l3 1h-14z", "currentColor") +
    line("M7.5 17.5h9M15 18v4", GOLD, 2.2),
];
export const LOOK_COUNT = LOOKS.length;
defineIcons(Object.fromEntries(LOOKS.map((look, n) => [`ex-face-${n}`, COAT + look])));
