// A pack's cards, as the board draws them.

import { h } from "../shared/dom.js";
import { galleryWidget } from "../shared/gallery.js";
import { symbol } from "./art.js";
import { aboutCard, faces } from "./cards.js";
import { spiritFace } from "./moments.js";

/** @import {Achievement, Card, Spirit} from "./types.js" */

export default galleryWidget("sc", {
  villager: {
    width: 150,
    draw: (/** @type {Card} */ card) => h("div.sc-card.large", faces(card)),
    say: (/** @type {Card} */ card) => aboutCard(card).about,
  },
  spirit: {
    width: 300,
    draw: (/** @type {Spirit} */ spirit) =>
      h("div.sc-spirit", { class: spirit.deck }, spiritFace(spirit, "you")),
  },
  achievement: {
    width: 260,
    draw: (/** @type {Achievement} */ { name, text }) =>
      h(
        "div.st-panel",
        h(
          "div.sc-achievement",
          symbol("medal"),
          h("span.sc-words", h("b", name), h("small", text)),
        ),
      ),
  },
});
