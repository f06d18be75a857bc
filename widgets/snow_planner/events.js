// Cards that are played as free actions: a hand, the shared display, Bonus tiles and Goals.

import { h } from "../shared/dom.js";
import { cube, gains, symbol } from "./art.js";
import { aboutCard, eventFace, myDecision, part } from "./cards.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {View} from "./types.js"
 */

const LAID_OUT = 9; // a wide screen fans a larger hand: see wide.css

/** @param {View} view */
const isDiscarding = (view) =>
  ["discard", "discard-shared", "draft-events"].includes(myDecision(view));

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} id
 */
function bonusTile(view, ui, id) {
  const card = view.cards[id];
  const sides = Object.entries({ front: card.reward, back: card.back }).map(([side, gain]) => {
    const props = {
      ...aboutCard(card, "new-season.bonus-tile-use"),
      name: `${card.name}, ${side}`,
      move: `tile ${id} ${side}`,
    };
    return ui.piece("button.sp-chip", props, side === "front" ? "Front" : "Back", gains(gain));
  });
  return h("div.sp-tile", { key: id }, symbol("tile"), h("b", card.name), sides);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function hand(view, ui) {
  const { talent, lasting } = view.hotels[view.seat];
  const verb = isDiscarding(view) ? "discard" : "play";
  const events = view.hand.map((id) => {
    const card = view.cards[id];
    /** @type {RuleId} */
    const rule = card.kind === "trigger" ? "new-season.trigger" : "snow-planner.event";
    const props = { ...aboutCard(card, rule), key: id, move: `${verb} ${id}` };
    return ui.piece("button.sp-card.sp-event", props, eventFace(card));
  });
  const inPlay = [talent ?? [], lasting].flat().map((id) => {
    /** @type {RuleId} */
    const rule = id === talent ? "snow-planner.talent" : "snow-planner.lasting-event";
    const props = { ...aboutCard(view.cards[id], rule), key: `kept ${id}` };
    return ui.piece(
      "button.sp-card.sp-event.sp-kept.tagged",
      props,
      eventFace(view.cards[id]),
      h("span.sp-tag", id === talent ? "Talent" : "In play"),
    );
  });
  const empty = !events.length && !inPlay.length && !view.tiles.length;
  if (empty && view.shared) return null;
  const fanned = view.shared || events.length + inPlay.length > LAID_OUT;
  return part(
    ui,
    "hand",
    view.shared ? "Your own" : "Your hand",
    empty
      ? h("p.sp-foot", "You hold no Events.")
      : h("div.sp-cards", { class: { fanned } }, events, inPlay),
    view.tiles.map((id) => bonusTile(view, ui, id)),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function sharedEvents(view, ui) {
  if (!view.shared) return null;
  const tokens = view.card_tokens ?? 0;
  const slots = view.hotels.map((_, index) =>
    h(
      "span.sp-token",
      { key: `${index} ${index < tokens}`, class: { empty: index >= tokens } },
      index < tokens && symbol("token"),
    ),
  );
  const deck = ui.piece(
    "button.sp-card.sp-deck.pile",
    {
      name: `Event deck, Card tokens: ${tokens}`,
      rule: "new-challenge.tokens-convert",
      "data-fly": "event deck",
    },
    h("b", "Card tokens"),
    h("span.sp-cubes", slots),
  );
  const events = view.shared.map(({ key, card, cubes }) => {
    const about = aboutCard(view.cards[card], "new-challenge.shared-event");
    const name = about.name + cubes.map((seat) => `, ${view.hotels[seat].name}'s cube`).join("");
    const props = {
      ...about,
      key,
      name,
      move: `${isDiscarding(view) ? "discard" : "play"} ${key}`,
      "data-from": "event deck",
    };
    return ui.piece(
      "button.sp-card.sp-event",
      props,
      eventFace(view.cards[card]),
      h(
        "span.sp-cubes",
        cubes.map((seat) => cube(view, seat)),
      ),
    );
  });
  return part(ui, "shared", "Shared Events", h("div.sp-cards.fanned", deck, events));
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function goals(view, ui) {
  if (!view.goals.length) return null;
  const verb = myDecision(view) === "discard-shared" ? "discard" : "goal";
  const cards = view.goals.map(({ card: id, owner }) => {
    const card = view.cards[id];
    const about = aboutCard(
      card,
      view.shared ? "new-challenge.goal-owner" : "new-season.goal-token",
    );
    const name =
      owner === null ? about.name : `${about.name}, played by ${view.hotels[owner].name}`;
    return ui.piece(
      "button.sp-card.sp-event.sp-goal",
      { ...about, key: id, name, move: `${verb} ${id}`, class: { tagged: owner !== null } },
      eventFace(card),
      owner !== null && h("span.sp-tag", symbol("goal"), view.hotels[owner].name),
    );
  });
  const left = ui.piece(
    "button.sp-card.empty",
    {
      name: `Goals left to play: ${view.goals_left}`,
      rule: view.shared ? "new-challenge.goal-limit" : "new-season.goal-limit",
    },
    h(
      "span.sp-cubes",
      Array.from({ length: view.goals_left }, () => symbol("goal")),
    ),
    `${view.goals_left} left to play`,
  );
  return part(ui, "goals", "Goals", h("div.sp-cards.fanned", cards, left));
}
