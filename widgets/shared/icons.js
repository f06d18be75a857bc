// One icon set on a 24 × 24 grid. Each game adds its own drawings with `defineIcons`.

import { h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, import("./dom.js").Part>} a board has hundreds, so each is described once */
const plain = Object.create(null);

/**
 * Shapes are outlined in the text colour unless they say otherwise.
 * @param {Record<string, string>} drawings SVG markup by name
 */
export function defineIcons(drawings) {
  const sprite = document.createElementNS(SVG, "svg");
  sprite.setAttribute("class", "st-sprite");
  sprite.setAttribute("aria-hidden", "true");
  sprite.innerHTML = Object.entries(drawings)
    .map(([name, shapes]) => `<symbol id="st-i-${name}" viewBox="0 0 24 24">${shapes}</symbol>`)
    .join("");
  document.body.append(sprite);
}

/**
 * @param {string} name
 * @param {import("./dom.js").Props} [props] inside an SVG, give x, y, width and height
 * @returns {import("./dom.js").Part}
 */
export function icon(name, props) {
  if (props)
    return h("svg.st-icon", { "aria-hidden": true, ...props }, h("use", { href: `#st-i-${name}` }));
  return (plain[name] ??= icon(name, {}));
}

/**
 * For drawings that bring all of their own colours, and are shown by the hundred. A picture is one
 * empty element to style and lay out, where an icon is one for each of its shapes.
 * @param {string} prefix
 * @param {Record<string, string>} drawings SVG markup by name, as for `defineIcons`
 * @returns {(name: string) => import("./dom.js").Part}
 */
export function pictures(prefix, drawings) {
  const rules = Object.entries(drawings).map(([name, shapes]) => {
    const svg = `<svg xmlns="${SVG}" viewBox="0 0 24 24" fill="none" stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`;
    return `.st-i-${prefix}-${name}{background-image:url("data:image/svg+xml,${encodeURIComponent(svg)}")}`;
  });
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: rules.join("") }),
  );
  /** @type {Record<string, import("./dom.js").Part>} */
  const made = Object.create(null);
  return (name) => (made[name] ??= h(`i.st-icon.st-picture.st-i-${prefix}-${name}`));
}

defineIcons({
  undo: `<path d="M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3"/>`,
  retry: `<path d="M19.5 12a7.5 7.5 0 1 1-2.4-5.5M18 2.5v4.7h-4.7"/>`,
  hint: `<path d="M9 17c0-3-3-3.8-3-8a6 6 0 0 1 12 0c0 4.2-3 5-3 8zM10 21h4"/>`,
  ask: `<circle cx="12" cy="12" r="9.5"/><path d="M9.2 9.5a2.8 2.8 0 1 1 4.3 2.4c-1 .6-1.5 1-1.5 2.1M12 17v.2"/>`,
  key: `<circle cx="7.5" cy="15.5" r="4.5"/><path d="m11 12 9-9M16 7l3 3M13.5 9.5l2 2"/>`,
  check: `<path d="m4.5 12.5 5 5 10-11"/>`,
  close: `<path d="m6 6 12 12M18 6 6 18"/>`,
  stop: `<circle cx="12" cy="12" r="9"/><path d="m5.7 5.7 12.6 12.6"/>`,
  warn: `<path d="M12 3.5 2.5 20h19zM12 10v4.5M12 17.2v.2"/>`,
  next: `<path d="M4 12h15M13 6l6 6-6 6"/>`,
  back: `<path d="m14.5 5-7 7 7 7"/>`,
  flag: `<path d="M6 21V4M6 4h12l-3 4 3 4H6"/>`,
  crown: `<path d="m3.5 8 4.5 4 4-7 4 7 4.5-4-2 11h-13z"/>`,
  book: `<path d="M12 6.5C10 4.5 6.5 4.3 3 5v13.5c3.5-.7 7-.5 9 1.5 2-2 5.5-2.2 9-1.5V5c-3.5-.7-7-.5-9 1.5zM12 6.5V20"/>`,
  puzzle: `<path d="M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4a2.7 2.7 0 1 1 0 4v4.5H4V16a2.5 2.5 0 1 0 0-4z"/>`,
  play: `<rect x="4" y="4" width="16" height="16" rx="3.5"/><path d="M8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1" stroke-width="2.6"/>`,
  list: `<path d="M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1"/>`,
  person: `<circle cx="12" cy="8" r="4"/><path d="M4.5 20.5a7.5 7 0 0 1 15 0"/>`,
  hidden: `<path d="M2.5 12C5 7.5 8.5 6 12 6s7 1.5 9.5 6c-2.5 4.5-6 6-9.5 6s-7-1.5-9.5-6zM4 20 20 4"/><circle cx="12" cy="12" r="2.6"/>`,
  bolt: `<path d="M13.5 2.5 5 13.5h6l-1 8 8.5-11h-6z"/>`,
  flake: `<path d="M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.8 12 6l3-2.2M9 20.2 12 18l3 2.2M3.4 10.7 6.8 9l-.4-3.7M20.6 13.3 17.2 15l.4 3.7M3.4 13.3 6.8 15l-.4 3.7M20.6 10.7 17.2 9l.4-3.7"/>`,
});
