// The faces of the cards, and the frame of each part of the table.

import { h, remembered } from "../shared/dom.js";
import { basisTag } from "../shared/rules.js";
import { amounts, areaSymbol, costs, gains, symbol, trade } from "./art.js";
import { scene } from "./scenes.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Card, Stay, View} from "./types.js"
 */

/** @type {Record<string, string>} */
const SORTS = {
  partner: "Partner",
  inspector: "Inspector",
  permanent: "∞ Permanent",
  "end-game": "→∥ End-game",
  shared: "Co-op",
};
/** @type {Record<string, RuleId>} */
const STAY_RULES = { partner: "new-season.partner-stay", inspector: "new-challenge.inspector" };

/**
 * An open question must not be answered by the board.
 * @param {Pieces} ui
 */
export const isQuiz = ({ frame }) =>
  frame.quiz || (Boolean(frame.task?.choices) && frame.task?.status === "playing");

/**
 * The kind of decision that waits for the seat on screen.
 * @param {View} view
 */
export const myDecision = ({ pending, seat }) => (pending?.seat === seat ? pending.kind : "");

/**
 * @param {Card} card
 * @param {RuleId} rule
 */
export function aboutCard(card, rule) {
  const { name, text, basis, colour, kind } = card;
  const sort = [colour, SORTS[kind]].filter(Boolean).join(" ");
  return {
    name: sort ? `${name} (${sort})` : name,
    about: text,
    large: () => largeCard(card),
    basis,
    rule: STAY_RULES[kind] ?? rule,
  };
}

/** @param {Card} card */
function largeCard(card) {
  const face = card.days ? guestFace : card.kind === "project" ? projectFace : eventFace;
  const sorts = [face === eventFace && "sp-event", card.colour && `sp-${card.colour}`];
  return h("div.sp.st-inset", h("div.sp-card", { class: sorts }, face(card)));
}

/**
 * A titled part of the table. All that it shows of ours is labelled Practice.
 * @param {Pieces} ui
 * @param {string} name
 * @param {Child} title
 * @param {...Child} children
 */
export function part(ui, name, title, ...children) {
  const heading = h("h3", h("span", title), basisTag(ui.packBasis));
  return ui.area(name, "section.st-panel.sp-part", { key: name }, heading, children);
}

/**
 * @param {Card} card
 * @param {Stay} [stay]
 */
function guest(card, stay) {
  const days = card.days?.slice(0, stay?.last_day).map((bonus, index) => {
    const today = index + 1 === stay?.day;
    return h(
      "span.sp-day",
      { class: { today, past: stay && index + 1 < stay.day } },
      h("small", `Day ${index + 1}`),
      gains(bonus),
    );
  });
  return [
    h(
      "span.sp-picture.sp-priced",
      symbol(`${card.colour}-guest`),
      card.kind === "inspector" && symbol("inspector"),
      h("span.sp-price", costs(card.cost)),
    ),
    h("b.sp-name", card.name),
    card.needs && h("span.sp-day", h("small", "Needs"), amounts(card.needs)),
    days,
    card.penalty &&
      !stay &&
      h("span.sp-day", h("small", "Ignored"), costs([["point", card.penalty]])),
  ];
}

/** @param {Card} card */
function project(card) {
  return [
    h(
      "span.sp-picture.sp-site",
      symbol("project"),
      h("span.st-art", symbol(`${card.colour}-site`)),
      symbol(`${card.colour}-house`),
    ),
    h("b.sp-name", card.name),
    h("span.sp-row", costs(card.cost)),
    h("span.sp-row.sp-gain", gains(card.reward)),
  ];
}

/**
 * A Project's back: its House icon, and the place for a Window.
 * @param {string} colour
 * @param {string | null} [window]
 */
export function projectBack(colour, window) {
  const pane = h(
    "span.sp-pane",
    { key: window, class: { empty: !window } },
    window && symbol(`${window}-window`),
  );
  return h("span.sp-back", symbol(`${colour}-house`), pane);
}

/**
 * An Event, a Trigger, a Talent or a VIP.
 * @param {Card} card
 */
function event(card) {
  return [
    scene(card.name),
    h("b.sp-name", card.name),
    SORTS[card.kind] && h("small.sp-sort", SORTS[card.kind]),
    card.reward && trade(card.cost, card.reward),
    card.kind === "trigger" && h("small", "Counts as an Event"),
    card.back && h("span.sp-row", h("small", "or"), gains(card.back)),
    card.needs && h("span.sp-row", h("small", "Needs"), amounts(card.needs)),
    card.when && h("small.sp-when", "with a die at ", areaSymbol(card.when)),
  ];
}

export const guestFace = remembered(guest);
export const projectFace = remembered(project);
export const eventFace = remembered(event);
