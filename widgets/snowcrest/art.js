// Snowcrest's icons. Every resource has its own shape as well as its own colour.

import { h } from "../shared/dom.js";
import { defineIcons, icon } from "../shared/icons.js";

export { portrait } from "./villagers.js";

const INK = `stroke="#2b2622" stroke-width="1.1"`;
const HOUSE = `<path d="M4.5 11h15v10h-15z" fill="#fbf1dd"/>`;

/** @param {string} shapes */
const inked = (shapes) => `<g ${INK}>${shapes}</g>`;

defineIcons({
  "sc-barley": inked(
    `<path d="M12 23V9" stroke="#8a6412" stroke-width="1.6"/><path d="M12 1c3 2.5 3 5.5 0 8-3-2.5-3-5.5 0-8zM5 7c4.5 0 7 2.5 7 7-4.5 0-7-2.5-7-7zM19 7c-4.5 0-7 2.5-7 7 4.5 0 7-2.5 7-7zM5 13c4.5 0 7 2.5 7 7-4.5 0-7-2.5-7-7zM19 13c-4.5 0-7 2.5-7 7 4.5 0 7-2.5 7-7z" fill="#e3c27a"/>`,
  ),
  "sc-bell": inked(
    `<circle cx="12" cy="20" r="2.2" fill="#2b4f80"/><circle cx="12" cy="3.5" r="1.8" fill="#9cc6f2"/><path d="M3.5 19C6 16 5 5 12 5s6 11 8.5 14z" fill="#4b93dd"/><path d="M9 9.5c-.7 1.5-.8 3.5-1.2 5.5" stroke="#fff"/>`,
  ),
  "sc-bowl": inked(
    `<path d="M9 7.5c-2-2 2-3 0-5M15 7.5c-2-2 2-3 0-5" stroke="#8b94a0" stroke-width="1.4"/><path d="M2 10.5h20c0 5-3 7.5-6 8.5v2.5H8V19c-3-1-6-3.5-6-8.5z" fill="#d8563f"/><path d="M4.5 13.8h15" stroke="#ffd9a0"/>`,
  ),
  "sc-gold": inked(
    `<circle cx="12" cy="12" r="9.5" fill="#ffcb2e"/><circle cx="12" cy="12" r="6.8" stroke="#b98600"/><path d="M9.7 9.7h4.6v4.6H9.7z" fill="#fff6d6"/>`,
  ),
  "sc-juniper": inked(
    `<path d="M10.5 19h3v4h-3z" fill="#7a5233"/><path d="m12 1 5.5 7H15l5 6h-3l4.5 5.5h-19L7 14H4l5-6H6.5z" fill="#3d9a68"/>`,
  ),
  "sc-resource": inked(
    `<circle cx="12" cy="12" r="9.5" fill="#fff"/><path d="M12 12V2.5A9.5 9.5 0 0 1 21.5 12z" fill="#4b93dd"/><path d="M12 12h9.5a9.5 9.5 0 0 1-9.5 9.5z" fill="#d8563f"/><path d="M12 12v9.5A9.5 9.5 0 0 1 2.5 12z" fill="#3d9a68"/><path d="M12 12H2.5A9.5 9.5 0 0 1 12 2.5z" fill="#e3c27a"/>`,
  ),
  "sc-scroll": inked(
    `<path d="M5.5 5h13v14h-13z" fill="#fff4d8"/><rect x="3" y="2" width="18" height="4" rx="2" fill="#8f5bc4"/><rect x="3" y="18" width="18" height="4" rx="2" fill="#8f5bc4"/><path d="M8.5 9.5h7M8.5 12h7M8.5 14.5h4"/>`,
  ),
  "sc-omen": inked(
    `<path d="M1.5 12C7 3 17 3 22.5 12 17 21 7 21 1.5 12z" fill="#d8403a"/><ellipse cx="12" cy="12" rx="2.3" ry="5" fill="#2b2622"/>`,
  ),
  "sc-black": `<circle cx="12" cy="12" r="10.5" fill="#1b1b22" stroke="#8b94a0" stroke-width="1"/><path d="M4.5 12c4-6 11-6 15 0-4 6-11 6-15 0zM12 9.5v5" stroke="#fff" stroke-width="1.4"/>`,
  "sc-cleanse": inked(
    `<path d="M1.5 12C7 3 17 3 22.5 12 17 21 7 21 1.5 12z" fill="#fff"/><ellipse cx="12" cy="12" rx="2.3" ry="5" fill="#d8403a"/><path d="M4 21 20 3" stroke="#1f9bb5" stroke-width="3"/>`,
  ),
  "sc-draw": inked(
    `<rect x="5" y="2" width="14" height="20" rx="2.5" fill="#fff"/><path d="M12 8v8M8 12h8" stroke-width="2"/>`,
  ),
  "sc-hand-card": inked(
    `<rect x="3" y="4" width="12" height="17" rx="2" fill="#d9e2ec" transform="rotate(-12 9 12)"/><rect x="9" y="3" width="12" height="17" rx="2" fill="#fff" transform="rotate(10 15 12)"/>`,
  ),
  "sc-village-card": inked(
    `<rect x="2.5" y="2.5" width="19" height="19" rx="2" fill="#d9e2ec"/><path d="M9 2.5v19M15 2.5v19M2.5 9h19M2.5 15h19"/><path d="M9 9h6v6H9z" fill="#d8563f"/>`,
  ),
  "sc-face-down-card": inked(
    `<rect x="4" y="2" width="16" height="20" rx="2.5" fill="#41608a"/><path d="m7 16 4-7 2.5 4 1.5-2 2 5z" fill="#fff" stroke="none"/>`,
  ),
  "sc-refresh": `<path d="M20.5 12a8.5 8.5 0 1 1-2.7-6.2M19 1.5v5h-5" stroke="#1f7f96" stroke-width="2.2"/><path d="m8 12 4-3.5 4 3.5v4H8z" fill="#fbf1dd" ${INK}/>`,
  "sc-building": inked(
    `${HOUSE}<path d="m2 11.5 10-9 10 9z" fill="#8b94a0"/><path d="M10 15h4v6h-4z" fill="#2b2622"/>`,
  ),
  "sc-farm": inked(
    `${HOUSE}<path d="m2 12 3.5-6.5L12 2.5l6.5 3L22 12z" fill="#e3c27a"/><path d="M8.5 14h7v7h-7zl7 7M15.5 14l-7 7"/>`,
  ),
  "sc-forge": inked(
    `<path d="M15 2h4v8h-4z" fill="#5c6672"/>${HOUSE}<path d="m2 11.5 4-5.5h12l4 5.5z" fill="#4b93dd"/><path d="M8.5 21v-3a3.5 3.5 0 0 1 7 0v3z" fill="#f4892b"/>`,
  ),
  "sc-altar": inked(
    `<path d="M3 18h18v3.5H3z" fill="#fbf1dd"/><path d="M5.5 18a6.5 8 0 0 1 13 0z" fill="#d8563f"/><path d="M9.5 10.5 12 1.5l2.5 9z" fill="#ffcb2e"/>`,
  ),
  "sc-venerate": inked(
    `<path d="M6 8C3 7 2 4.5 2.5 2 4 4.5 6 5 8 5.5M18 8c3-1 4-3.5 3.5-6-1.5 2.5-3.5 3-5.5 3.5" fill="#fff4d8"/><path d="M4.5 12a7.5 7.5 0 0 1 15 0v6L12 22.5 4.5 18z" fill="#2f9e63"/><path d="m7 11.5 3.5 1.5M17 11.5 13.5 13M9.5 17.5h5" stroke="#fff" stroke-width="1.7"/>`,
  ),
  "sc-meditate": inked(
    `<circle cx="12" cy="12" r="10.5" fill="#2f6fbd"/><g fill="#fff" stroke="none"><circle cx="12" cy="7" r="2.3"/><path d="M12 10c3 0 3 4 6.5 6.5-3 2.5-10 2.5-13 0C9 14 9 10 12 10z"/></g>`,
  ),
  "sc-ward": inked(
    `<path d="M12 2 20 5v7c0 5-4 8.5-8 10-4-1.5-8-5-8-10V5z" fill="#bfe6ee"/><path d="m8.5 12 2.5 2.5 4.5-5.5" stroke-width="1.8"/>`,
  ),
  "sc-star": inked(
    `<path d="m12 2 3 6.5 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.3l7-.8z" fill="#a8382f"/>`,
  ),
  "sc-medal": inked(
    `<path d="m7 1.5 5 8 5-8z" fill="#d8563f"/><circle cx="12" cy="15" r="7" fill="#ffcb2e"/><path d="m12 11 1.2 2.6 2.8.3-2.1 1.9.6 2.8-2.5-1.4-2.5 1.4.6-2.8L8 13.9l2.8-.3z" fill="#fff" stroke="none"/>`,
  ),
  "sc-rest": `<path d="M20 14.5A8.5 8.5 0 0 1 9.5 3.5a8.8 8.8 0 1 0 10.5 11z" fill="#ffe9a8" ${INK}/>`,
  "sc-peak": `<path d="m1 19 8-14 4.5 8 3-4.5L23 19z" fill="currentColor" stroke="none"/><path d="m9 5 2.8 5-1.8-.8-1 1.6-1-1.6-1.8.8z" fill="#fff" stroke="none"/>`,
  "sc-guardian": inked(
    `<rect x="4" y="1.5" width="16" height="21" rx="2.5" fill="#54381f"/><path d="m6.5 6 3 2h5l3-2v8L12 19l-5.5-5z" fill="#f3e2b8"/><path d="m8.5 11 2 1M15.5 11l-2 1M11 15.5h2"/>`,
  ),
  "sc-forest": inked(
    `<rect x="4" y="1.5" width="16" height="21" rx="2.5" fill="#1f4d3a"/><path d="m9.5 6 3.5 9H6zM15 10l3 8h-6z" fill="#dff1e6" stroke="none"/>`,
  ),
  "sc-common-villager": inked(
    `<rect x="4" y="1.5" width="16" height="21" rx="2.5" fill="#566474"/><g fill="#fff" stroke="none"><circle cx="12" cy="9" r="3"/><path d="M7 19a5 6 0 0 1 10 0z"/></g>`,
  ),
  "sc-opponents-omen": inked(
    `<path d="M2 8c5-8 15-8 20 0-5 8-15 8-20 0z" fill="#d8403a"/><ellipse cx="12" cy="8" rx="2" ry="4" fill="#2b2622"/><path d="M2 19h20M5.5 15.5 2 19l3.5 3.5M18.5 15.5 22 19l-3.5 3.5" stroke="#7d5fc0" stroke-width="2.2"/>`,
  ),
});

/** @type {Record<string, string>} */
const ALIASES = {
  any: "building",
  "emptied forest": "forest",
  veneration: "venerate",
  meditation: "meditate",
  "omen point": "cleanse",
};

/** @param {string} thing a word of the pack's vocabulary */
export const symbol = (thing) => icon(`sc-${ALIASES[thing] ?? thing.replaceAll(" ", "-")}`);

/** @param {{n: number, what: string}} amount */
export const amount = ({ n, what }) => h("span.sc-amount", n > 1 && n, symbol(what));

/** @param {{n: number, what: string}} amount */
export const cost = ({ n, what }) => h("span.sc-amount.st-cost", n ? `−${n}` : "0", symbol(what));

/** @param {{n: number, what: string, per?: string}} amount */
export const gain = ({ n, what, per }) =>
  h("span.sc-amount.st-gain", `+${n}`, symbol(what), per && ["/", symbol(per)]);
