// A pack's cards, as the board draws them.

import { h } from "../shared/dom.js";
import { galleryWidget } from "../shared/gallery.js";
import { symbol } from "./art.js";
import { eventFace, guestFace, projectFace } from "./cards.js";

/** @import {Card} from "./types.js" */

/**
 * @param {(card: Card) => import("../shared/dom.js").Child} face
 * @param {string} [sort]
 */
const look = (face, sort) => ({
  width: 150,
  draw: (/** @type {Card} */ card) =>
    h("div.sp-card", { class: [sort, card.colour && `sp-${card.colour}`] }, face(card)),
  say: (/** @type {Card} */ card) => card.text,
});

export default galleryWidget("sp", {
  guest: look((card) => guestFace(card)),
  project: look(projectFace),
  event: look(eventFace, "sp-event"),
  works: look((card) => [h("span.sp-picture", symbol("works")), h("b.sp-name", card.name)]),
});
