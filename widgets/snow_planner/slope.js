// Where dice go: the action areas, the Project display and the Station.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { areaSymbol, die, signed, symbol } from "./art.js";
import { aboutCard, guestFace, isQuiz, myDecision, part, projectFace } from "./cards.js";
import { heldDie } from "./tray.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Area, Space, View} from "./types.js"
 */

/** @type {Record<string, {gives: string, rule: RuleId}>} */
const SIGNS = {
  snow: { gives: "snow", rule: "snow-planner.yields" },
  restaurant: { gives: "bread", rule: "snow-planner.yields" },
  promotion: { gives: "promotion", rule: "snow-planner.yields" },
  school: { gives: "", rule: "snow-planner.school" },
  station: { gives: "guest", rule: "snow-planner.station" },
  project: { gives: "project", rule: "new-season.project-die-value" },
};

/**
 * What a tap on a space asks for. With no die in hand on your turn, it asks for nothing.
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} space
 */
function placing(view, ui, space) {
  const held = heldDie(view, ui) ?? (ui.asksFor("place") ? null : "d1");
  return held && `${ui.held("snowman") ? "snowman" : "place"} ${held} ${space}`;
}

/**
 * What the die in hand could take from a Project space.
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} space
 */
function reachFrom(view, ui, space) {
  const reach = view.reach[heldDie(view, ui) ?? ""]?.[space];
  return ui.held("snowman") ? reach?.with_snowman : reach;
}

/**
 * Where the die in hand cannot get a card, the props that make a tap say why.
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} move
 * @param {string} [text] the card's own
 */
function beyond(view, ui, move, text = "") {
  const stop =
    view.beyond[`${ui.held("snowman") ? "snowman" : "place"} ${heldDie(view, ui)}`]?.[move];
  return stop ? { move: null, about: `${stop.reason} The card: ${text}`, rule: stop.rule } : {};
}

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {Area} area
 * @param {Space} space
 */
function dieSpace(view, ui, area, { id, modifier, dice, open }) {
  const move = placing(view, ui, id);
  const standing = dice.map(({ seat, face }) => `, ${view.hotels[seat].name}'s ${face}`).join("");
  const where = id === "school" ? "" : ` space ${id.slice(-1).toUpperCase()}, ${signed(modifier)}`;
  const reach = reachFrom(view, ui, id);
  const props = {
    key: id,
    move,
    name: `${area.name}${where}${standing}`,
    about: `${area.text}${!move && open ? " To go here, first pick up one of your dice." : ""}`,
    rule: SIGNS[area.id].rule,
    basis: ui.packBasis,
    class: { taken: dice.length > 0, roomy: id === "school", valued: reach },
  };
  const mark =
    id === "school"
      ? !dice.length && "Any die"
      : [h("b", signed(modifier)), reach && h("small", `value ${reach.value}`)];
  return ui.piece(
    "button.sp-space",
    props,
    mark,
    dice.map((one) => die(view, one)),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function actionAreas(view, ui) {
  const plots = Object.entries(SIGNS).map(([id, { gives }]) => {
    const area = view.areas.find((one) => one.id === id);
    if (!area || id === "project") return null;
    const yields = gives
      ? [symbol("pip"), h("i.sp-arrow"), symbol(gives)]
      : [symbol("ticket"), symbol("event")];
    return h(
      "div.sp-plot",
      { class: `sp-at-${id}` },
      areaSymbol(id),
      h("div.sp-sign", h("b", area.name), h("span.sp-trade", yields)),
      h(
        "div.sp-spaces",
        area.spaces.map((space) => dieSpace(view, ui, area, space)),
      ),
    );
  });
  return part(ui, "areas", "Action areas", h("div.sp-piste", plots));
}

/**
 * How the die in hand stands to one Project: the move that leads to it, or why there is none.
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} place
 * @returns {{move?: string | null, tag?: string}}
 */
function approach(view, ui, place) {
  const spaces = Object.keys(view.reach[heldDie(view, ui) ?? ""] ?? {})
    .map((space) => ({ space, reach: reachFrom(view, ui, space) }))
    .sort((a, b) => Number(b.space.endsWith(`-${place}`)) - Number(a.space.endsWith(`-${place}`)));
  const way = spaces.find(({ reach }) => reach?.can_pay.includes(place));
  // A script names the space, and only that may glow.
  if (way) return ui.frame.task?.script ? {} : { move: placing(view, ui, way.space) };
  if (!spaces.length) return {};
  return {
    tag: spaces.some(({ reach }) => reach?.reach.includes(place)) ? "Can't pay" : "Out of reach",
  };
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function projects(view, ui) {
  const area = /** @type {Area} */ (view.areas.find(({ id }) => id === "project"));
  const columns = Object.entries(view.projects).map(([place, id]) => {
    const space = area.spaces.find((one) => one.id === `project-${place}`);
    const title = place === "deck" ? "Deck" : place.toUpperCase();
    const { move, tag } = approach(view, ui, place);
    const card = id ? view.cards[id] : null;
    const about = card ? aboutCard(card, "new-season.project-pay") : { name: "Empty" };
    const props = {
      ...about,
      key: id,
      name: `${title}: ${about.name}${tag ? `. ${tag}` : ""}`,
      move: move ?? `take ${place}`,
      class: [card ? `sp-${card.colour}` : "empty", { pile: place === "deck", far: tag }],
      "data-project": place,
      "data-fly": place === "deck" ? "project deck" : undefined,
      "data-from": "project deck",
      ...beyond(view, ui, `take ${place}`, card?.text),
    };
    // A tap on a Project always asks to build it, so discarding has a button of its own.
    const discard =
      myDecision(view) === "refresh" &&
      ui.isLegal(`discard ${place}`) &&
      ui.piece(
        "button.sp-discard",
        { move: `discard ${place}`, name: "Discard", rule: ui.frame.rule ?? undefined },
        icon("close"),
        "Discard",
      );
    return h(
      "div.sp-slot",
      h(
        "div.sp-slot-head",
        h("b", title),
        space ? dieSpace(view, ui, area, space) : h("small", `${view.decks.projects} cards`),
      ),
      ui.piece(
        "button.sp-card",
        props,
        card ? projectFace(card) : "Empty",
        tag && h("span.sp-tag", tag),
      ),
      discard,
    );
  });
  return part(ui, "projects", [symbol("project"), " Projects"], h("div.sp-display", columns));
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function station(view, ui) {
  /** @type {Record<string, number>} */
  const seen = {};
  const queue = view.station.map((id, index) => {
    const card = view.cards[id];
    const about = aboutCard(card, "snow-planner.station");
    seen[id] = (seen[id] ?? 0) + 1;
    const props = {
      ...about,
      key: `${id} ${seen[id]}`,
      name: `${index + 1}: ${about.name}`,
      move: `host s${index + 1}`,
      class: `sp-${card.colour}`,
    };
    const place = h("span.sp-place", { class: { leaving: index < view.leaving } }, index + 1);
    return ui.piece(
      "button.sp-card",
      { ...props, ...beyond(view, ui, props.move, card.text) },
      guestFace(card),
      place,
    );
  });
  const losses = view.hotels
    .filter((hotel) => hotel.inspector_loss)
    .map((hotel) => `${hotel.name} ${hotel.inspector_loss}`);
  const loss =
    !isQuiz(ui) &&
    losses.length > 0 &&
    h("b.sp-loss", ` Points that Inspectors there would cost now: ${losses.join(", ")}.`);
  return part(
    ui,
    "station",
    "Station",
    h("div.sp-cards", { "data-fly": "station" }, queue),
    h("p.sp-foot", `The first ${view.leaving} leave in Cleaning.`, loss),
  );
}
