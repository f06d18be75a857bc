// The villagers' portraits: a face, a hat, a robe and the tool of a trade.

import { h } from "../shared/dom.js";
import { defineIcons } from "../shared/icons.js";

const [WOOD, IRON, CLAY, LEAF, FLAME, CLOTH] = [
  "#8a5a2b",
  "#7d8b99",
  "#b9622f",
  "#3d9a68",
  "#f6a623",
  "#fff4d8",
];
const ROBES = ["#a8382f", "#2f6fbd", "#2f7d5b", "#b9741c", "#7550a3", "#35808f", "#8a4a62"];
const SKINS = ["#e9b98c", "#c98f5f", "#f3d2b3", "#a9744c", "#dba578"];
const SKIES = ["#bcd8f0", "#f6d9b8", "#cfe6cf", "#dcd2f0", "#f4cfd0", "#f3e9b5"];

/** @type {(d: string, fill: string) => string} */
const shape = (d, fill) => `<path d="${d}" fill="${fill}" stroke="#2b2622" stroke-width=".7"/>`;
/** @type {(d: string, colour?: string, width?: number) => string} */
const stick = (d, colour = WOOD, width = 2) =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;
const SHAFT = stick("M17 24V4");

const FACE = `<path d="M2.5 24c0-6 4-8.5 9.5-8.5s9.5 2.5 9.5 8.5z" fill="currentColor"/><path d="m8.5 16 5.5 8" stroke="#fff" stroke-opacity=".6"/><circle cx="12" cy="11" r="5" fill="var(--skin)"/><path d="M10 11.2v.1M14 11.2v.1" stroke="#2b2622" stroke-width="1.1"/><path d="M10.8 13.4q1.2.8 2.4 0" stroke="#6b3522" stroke-width=".6"/>`;
/** @type {Record<string, string>} */
const HEADS = {
  straw: `<path d="M3.5 8.8 12 2.5l8.5 6.3z" fill="#d9b25f"/>`,
  cap: `<path d="M6.5 9a5.5 6 0 0 1 11 0z" fill="currentColor"/><rect x="5.8" y="7" width="12.4" height="2.8" rx="1.4" fill="#fff"/>`,
  crest: `<path d="M6.8 9.5C6 3 12 1 15.5 1.5 14.5 4 18 5 17.2 9.5 14 7.5 10 7.5 6.8 9.5z" fill="#e0a62c"/>`,
  bun: `<path d="M6.5 13C5 2.5 19 2.5 17.5 13 17 9.5 15 8 12 8s-5 1.5-5.5 5z" fill="#3a2c28"/><circle cx="12" cy="4" r="2" fill="#3a2c28"/>`,
  fur: `<path d="M5.5 14C3.5 1 20.5 1 18.5 14l-2-.5V9h-9v4.5z" fill="#8a6748"/>`,
  shaven: `<path d="M12 8.3v.1" stroke="#a8382f" stroke-width="1.2"/>`,
  sage: `<path d="M7.2 12.5q4.8 3 9.6 0L12 22zM6.5 11q0-4 2.5-4.5L8 11zM17.5 11q0-4-2.5-4.5L16 11z" fill="#f4f4f4"/>`,
  hood: `<path d="M5 17C3 8 9 2 12 1c3 1 9 7 7 16l-2.5-3C18 5 6 5 7.5 14z" fill="currentColor"/>`,
  beard: `<path d="M7 12q5 3.5 10 0 0 7-5 7t-5-7zM7 9a5 4.5 0 0 1 10 0z" fill="#2b2622"/><path d="M7 8.6h10" stroke="#d8563f" stroke-width="1.4"/>`,
  braids: `<path d="M6.5 11a5.5 6 0 0 1 11 0L12 7.5z" fill="#6b3522"/><path d="M7 11 6 19M17 11l1 8" stroke="#6b3522" stroke-width="2"/>`,
};
/** @type {Record<string, string>} held on the right of a 24 × 24 grid */
const TOOLS = {
  crook: stick("M16 24V6a3 3 0 1 1 6 0v2"),
  staff: SHAFT + shape("M18 5h5l-2 2.5 2 2.5h-5z", "#d8403a"),
  hoe: SHAFT + shape("M16 3h7v6l-2.5-3H16z", IRON),
  beads: `<ellipse cx="18" cy="14" rx="4" ry="7" stroke="${WOOD}" stroke-width="2.6" stroke-dasharray=".1 3"/>`,
  hammer: stick("M17 24V8") + shape("M12.5 4h10v6h-10z", IRON),
  sickle: stick("M17 24v-8") + shape("M16 16C26 14 23 3 14 4c6 2 7 8 2 10z", "#cfd8e0"),
  jug: shape("M15 8h6l-1 4c5 4 3 11-2 11s-7-7-2-11z", CLAY),
  axe: stick("M15 24V3") + shape("m15 5 8-2.5q1.5 5 0 10L15 10z", IRON),
  herb:
    stick("M18 24V9", LEAF, 1.3) +
    shape("M18 11c-4-3-2-7 0-9 2 2 4 6 0 9zM18 18c0-4 2-6 5.5-6 0 4-2 6-5.5 6z", LEAF),
  saw:
    shape("M15 18V3h3l2 2-1 1.5 2 2-1 1.5 2 2-1 1.5 2 2V18z", "#cfd8e0") + stick("M16 19v4h5v-4"),
  candle: shape("M16 12h4v11h-4z", CLOTH) + shape("M18 11c-4-2-1-6 0-8 1 2 4 6 0 8z", FLAME),
  cane: stick("M20 24V13q0-3-5-2"),
  scales: stick("M18 22V5M13 7h10", WOOD, 1.3) + shape("m13.5 7-2 7h4zM22 7l-2 7h4z", FLAME),
  lamb:
    shape("M13 20c-3-6 3-8 6-6s4 9-1 9-5-1-5-3z", "#fff") + shape("M19 12h4l.5 4-3 1z", "#2b2622"),
  sack: shape("M15 9h6l-1 3c5 3 5 11-2 11s-7-8-2-11z", CLOTH),
  drum: shape("M13 13h10v9H13z", "#d8403a") + stick("m13 13 3 9 2-9 2 9 3-9M17 11l5-6", CLOTH, 1),
  horn: shape("M12 13 21 3l3 6z", FLAME),
  parasol: SHAFT + shape("M11 8a6 6 0 0 1 12.5 0z", "#e0a62c"),
  mallet: stick("m15 24 3-13") + shape("m14 6 9 2-1 6-9-2z", "#c9975a"),
  lantern: stick("M14 24V3h5v4", WOOD, 1.3) + shape("M16 7h6l1.5 9h-9z", FLAME),
  orb: shape("M15 20h6l1 3h-8z", WOOD) + shape("M13 15a5 5 0 1 1 10 0 5 5 0 0 1-10 0z", "#c9b3f2"),
  fan: shape("m17 20-5-11q7-6 12 1z", "#f27d9b"),
  basket: stick("M14 16c0-9 9-9 9 0", WOOD, 1.2) + shape("M13 16h11l-2 7h-7z", "#c9975a"),
  bow: stick("M16 2q12 10 0 21") + stick("M16 2v21", "#2b2622", 0.6),
  spade: stick("M18 3v13M15 3h6") + shape("M14.5 15h7v5L18 24l-3.5-4z", IRON),
  trowel: stick("M18 24v-7") + shape("m18 5 5 11H13z", "#cfd8e0"),
  square: shape("M14 5v17h10zM16.5 15v4.5h3z", "#e0a62c"),
  feather: shape("M14 23C13 12 17 5 23 3c1 8-3 14-8 15z", "#fff"),
  spear: SHAFT + shape("m17 0 3 7h-6z", "#cfd8e0"),
  pick: SHAFT + shape("M10 7q7-8 14 1-7-4-14-1z", IRON),
  key: stick("M18 11v12h4M18 19h3M15 8a3 3 0 1 1 6 0 3 3 0 0 1-6 0", "#b98600"),
  mask:
    stick("M18 24v-8", WOOD, 1.3) +
    shape("M13 5h10v7l-5 6-5-6z", "#fff") +
    stick("M16 9v1M20 9v1M16 13q2 2 4 0", "#a8382f", 1.3),
  ladle: stick("M15 3v15", IRON) + shape("M14 17h9a4.5 5 0 0 1-9 0z", IRON),
  book: shape("m12 13 6 2 6-2v8l-6 2-6-2zM18 15v8", CLOTH),
};

/** @type {Record<string, string>} each villager's head and tool */
const LOOKS = {
  Herder: "fur crook",
  Pilgrim: "hood staff",
  Peasant: "straw hoe",
  Monk: "shaven beads",
  Blacksmith: "beard hammer",
  Farmer: "straw sickle",
  Potter: "bun jug",
  Woodcutter: "cap axe",
  Healer: "braids herb",
  Carpenter: "cap saw",
  Novice: "shaven candle",
  Elder: "sage cane",
  Merchant: "fur scales",
  Shepherd: "braids lamb",
  Miller: "cap sack",
  Bellringer: "crest mallet",
  Chanter: "crest horn",
  Abbot: "crest parasol",
  Hermit: "sage staff",
  Carver: "beard mallet",
  Lamplighter: "hood lantern",
  Oracle: "hood orb",
  Dancer: "bun fan",
  Forager: "braids basket",
  Ranger: "hood bow",
  Settler: "fur spade",
  Founder: "beard staff",
  Mason: "beard trowel",
  Architect: "bun square",
  Shaman: "fur drum",
  Watchman: "cap spear",
  Herbalist: "straw herb",
  Miner: "beard pick",
  Trader: "straw sack",
  Scribe: "shaven feather",
  Storyteller: "sage book",
  Steward: "bun key",
  Trickster: "cap mask",
  Cook: "braids ladle",
};

defineIcons(
  Object.fromEntries([
    ...Object.entries(HEADS).map(([name, head]) => [
      `sc-head-${name}`,
      `<g stroke="none">${FACE}${head}</g>`,
    ]),
    ...Object.entries(TOOLS).map(([name, tool]) => [`sc-tool-${name}`, tool]),
  ]),
);

/** @type {(name: string) => number} */
const hashOf = (name) =>
  [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);

/** @type {(list: string[], n: number) => string} */
const nth = (list, n) => list[n % list.length];

/** @param {string} name */
export const skyOf = (name) => nth(SKIES, hashOf(name));

/**
 * Any name gives a villager, so a pack needs no art of its own.
 * @param {string} name
 */
export function portrait(name) {
  const hash = hashOf(name);
  const [head, tool] = Object.hasOwn(LOOKS, name)
    ? LOOKS[name].split(" ")
    : [nth(Object.keys(HEADS), hash >> 2), nth(Object.keys(TOOLS), hash)];
  const style = `color: ${nth(ROBES, hash)}; --skin: ${nth(SKINS, hash)}`;
  return h(
    "svg.st-icon.st-art.sc-portrait",
    { viewBox: "0 0 30 24", style, "aria-hidden": true },
    h("use", { href: `#st-i-sc-head-${head}`, width: 24, height: 24, x: -1 }),
    h("use", { href: `#st-i-sc-tool-${tool}`, width: 24, height: 24, x: 6 }),
  );
}
