// Every card of a pack, shelf by shelf. A game's gallery.js says how each kind is drawn.

import { h } from "./dom.js";
import { pageWidget } from "./page.js";
import { basisLabel } from "./rules.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{width: number, draw: (face: any) => Child, say?: (face: any) => string}} Look
 *   `say` puts in words a card that is drawn with icons
 */

/**
 * @param {string} scope the class under which the game's styles apply
 * @param {Record<string, Look>} looks
 */
export function galleryWidget(scope, looks) {
  /** @param {[string, string, any[]]} shelf */
  function drawShelf([title, look, faces]) {
    const { width, draw, say } = looks[look];
    const cards = faces.map((face) =>
      h(
        "li",
        h("div", { "aria-hidden": say ? true : null }, draw(face)),
        say && h("p", h("span.st-unseen", `${face.name}. `), say(face)),
        basisLabel(face.basis),
      ),
    );
    return h("section", h("h2", title), h("ul", { style: `--card: ${width}px` }, cards));
  }
  return pageWidget((/** @type {[string, string, any[]][]} */ shelves) =>
    h("div.st-gallery", { class: scope }, shelves.map(drawShelf)),
  );
}
