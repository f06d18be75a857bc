// A small picture of the table, which fills as the checklist is ticked.

import { h } from "../shared/dom.js";

/** @typedef {Record<string, [string, number, number, number, number]>} Plan label, x, y, width, height */

/** @type {Plan} */
const RESORT = {
  station: ["Station", 50, 42, 62, 34],
  slope: ["Slope", 116, 42, 88, 34],
  projects: ["Projects", 208, 42, 62, 34],
  works: ["Public Works", 50, 80, 84, 32],
  tracks: ["Score Tracks", 138, 80, 84, 32],
  goals: ["Goals", 226, 80, 44, 32],
};

/** @type {Record<string, Plan>} */
const PLANS = {
  snowcrest: {
    display: ["Common villagers", 50, 42, 132, 32],
    achievements: ["Achievements", 186, 42, 84, 32],
    forest: ["Forest", 50, 78, 64, 34],
    pool: ["Scroll pool", 118, 78, 80, 34],
    guardians: ["Guardians", 202, 78, 68, 34],
    supply: ["Tokens and buildings", 50, 116, 220, 28],
  },
  "new-season": RESORT,
  "new-challenge": { ...RESORT, coop: ["Co-op board", 50, 116, 108, 28], events: ["Shared Events", 162, 116, 108, 28] },
  expedition: { map: ["The map", 50, 42, 150, 102], supply: ["Resources", 204, 42, 66, 102] },
};

/** Clockwise from whoever holds the phone. */
const [NEAR, LEFT, FAR, RIGHT] = [[160, 166], [24, 93], [160, 20], [296, 93]];
const SEATS = [[NEAR], [NEAR, FAR], [NEAR, LEFT, RIGHT], [NEAR, LEFT, FAR, RIGHT]];

/**
 * @param {{game: string, players: number, first: number | null, steps: {place: string, done: boolean}[]}} setup
 */
export function tablePicture({ game, players, first, steps }) {
  const next = steps.find(({ done }) => !done)?.place;
  const stateOf = (/** @type {string} */ place) => ({ next: place === next, done: steps.every((step) => step.done || step.place !== place) });
  const used = Object.entries(PLANS[game]).filter(([place]) => steps.some((step) => step.place === place));
  const zones = used.map(([place, [label, x, y, width, height]]) =>
    h("g.rf-zone", { key: place, class: stateOf(place) }, h("rect", { x, y, width, height, rx: 6 }), h("text", { x: x + width / 2, y: y + height / 2 }, label)),
  );
  const seats = SEATS[players - 1].map(([x, y], seat) =>
    h(
      "g.rf-zone",
      { key: seat, class: [stateOf("seats"), { first: seat === first }] },
      h("circle", { cx: x, cy: y, r: 16 }),
      h("text", { x, y }, seat === first ? "1st" : seat === 0 && "You"),
    ),
  );
  const label = `One way to lay the table: ${used.map(([, [name]]) => name).join(", ")}.`;
  const top = h("rect.rf-top", { x: 20, y: 18, width: 280, height: 150, rx: 40 });
  return h("svg.rf-table", { viewBox: "0 0 320 186", role: "img", "aria-label": label }, top, zones, seats);
}
