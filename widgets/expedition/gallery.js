// A pack's cards, companions and events, as the board draws them.

import { h } from "../shared/dom.js";
import { galleryWidget } from "../shared/gallery.js";
import { symbol } from "./art.js";
import { cardFace } from "./cards.js";
import { papers } from "./companions.js";

/** @param {{name: string, type: string, text: string, choices: {name: string, text: string}[]}} event */
function eventPaper({ name, type, text, choices }) {
  const lines = choices.map((choice) =>
    h("span.ex-trait", h("b", `${choice.name}: `), choice.text),
  );
  return h(
    "div.ex-papers",
    h("span.ex-portrait", symbol(type)),
    h("span.ex-who", h("b", name)),
    h("span.ex-trait", text),
    lines,
  );
}

export default galleryWidget("ex", {
  card: { width: 150, draw: (card) => h("div.ex-card", cardFace(card)) },
  companion: { width: 280, draw: (companion) => h("div.ex-papers", papers(companion, null)) },
  event: { width: 300, draw: eventPaper },
});
