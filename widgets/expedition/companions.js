// Companions: their papers in the lobby and the city, and their cards on a mission.

import { h } from "../shared/dom.js";
import { amount, FATES, portrait, symbol, track, warning } from "./art.js";
import { isDrawn } from "./drawings.js";
import { forecast } from "./map.js";
import { canAct, isActing, picked, risk } from "./picking.js";
import { isCamping } from "./scenes.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Companion, Figure, Member, Trip} from "./types.js"
 */

const FROST_NOTCHES = 10;
const FEW = 7;

/** @param {string} specialization */
export const emblem = (specialization) =>
  symbol(isDrawn(specialization) ? specialization : "skill");

/**
 * @param {Companion | Figure} companion a rival's skill cards are not shown
 * @returns {PieceProps}
 */
export function companionFacts(companion) {
  const { name, basis, text, specializations, positive, negative } = companion;
  const skills = "skills" in companion && companion.skills;
  const passives = [...specializations, positive, negative].map(
    (one) => `${one.name}: ${one.text}.`,
  );
  const cards = skills ? ` Skill cards: ${skills.map((skill) => skill.name).join(", ")}.` : "";
  const about = `${text} ${passives.join(" ")}${cards}`;
  const large = () => h("div.ex.st-inset", h("div.ex-likeness", portrait({ name }), h("b", name)));
  return { name, about, basis, large, rule: "expedition.companion.traits" };
}

/** @param {Companion} companion */
function traits({ positive, negative }) {
  return [
    h("span.ex-trait", h("b.ex-pass", `▲ ${positive.name} `), positive.text),
    h("span.ex-trait", h("b.ex-fail", `▼ ${negative.name} `), negative.text),
  ];
}

/** @param {Companion} companion */
const callings = ({ specializations }) => specializations.map(({ name }) => name).join(" and ");

/**
 * @param {Companion} companion
 * @param {Child} corner
 */
export function papers(companion, corner) {
  return [
    portrait(companion),
    h("span.ex-who", h("b", companion.name), amount("spirit", companion.most_spirit), corner),
    h(
      "span.ex-trait",
      h("b", `${callings(companion)}, level ${companion.level} `),
      companion.specializations.map(({ text }) => text).join(", "),
    ),
    traits(companion),
  ];
}

/**
 * The classes by which wide-town.css lays out a whole lobby or city with that many papers.
 * @param {Pieces} ui
 * @param {number} count
 */
export const spread = ({ frame }, count) => ({ "ex-spread": !frame.part, few: count <= FEW });

/**
 * Where the picked move or the Camp would leave a companion's tracks.
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Member} member
 */
function prospect(trip, ui, { id, spirit, frost }) {
  if (canAct(ui) && trip.camp?.allowed && isCamping(trip, ui)) return trip.camp.after[id];
  return forecast(trip, ui, picked(ui))?.after[id] ?? { spirit, frost };
}

/** @type {(what: string, now: number, most: number, then: number) => Child} */
const gauge = (what, now, most, then) =>
  h(
    "span.ex-gauge",
    amount(what, then === now ? now : `${now}→${then}`),
    track(what, now, most, then),
  );

/**
 * @param {Figure} figure
 * @param {boolean} leads
 * @param {string} [whose] such as "Blue's "
 * @returns {PieceProps}
 */
function figureFacts(figure, leads, whose = "") {
  const { name, spirit, most_spirit, frost, cold } = figure;
  const facts = companionFacts(figure);
  return {
    ...facts,
    name: `${whose}${name}${leads ? ", the Lead" : ""}: Spirit ${spirit} of ${most_spirit}, Frost ${frost}`,
    about: cold ? `${facts.about} From Frost: ${cold}.` : facts.about,
  };
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Member} member
 */
function memberCard(trip, ui, member) {
  const { id, name, spirit, most_spirit, frost, cold } = member;
  const leads = id === trip.me.lead;
  const then = prospect(trip, ui, member);
  const move = trip.aiming ? `target ${id}` : !leads && ui.asksFor("lead") && `lead ${id}`;
  const props = {
    ...figureFacts(member, leads),
    key: id,
    "data-edit": `companion ${id}`,
    move,
    class: {
      leads,
      doomed: forecast(trip, ui, picked(ui))?.kills.includes(name),
      optional: isActing(ui),
    },
  };
  return ui.piece(
    "button.ex-member",
    props,
    h("span.ex-who", portrait(member), h("b", name), h("small", callings(member))),
    leads && h("span.ex-lead", { "data-fly": "ex-lead" }, "Lead"),
    gauge("spirit", spirit, most_spirit, then.spirit),
    gauge("frost", frost, FROST_NOTCHES, then.frost),
    traits(member),
    cold && h("span.ex-trait", h("b", "Cold "), cold),
    move && warning(risk(trip, ui, move)),
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function squad(trip, ui) {
  const fallen = trip.me.dead.map((one) =>
    ui.piece(
      "button.ex-member.fallen",
      { key: one.id, name: `${one.name} has died`, rule: "expedition.companion.death" },
      h("span.ex-who", portrait(one), h("b", one.name)),
      h("small", "Died"),
    ),
  );
  const living = trip.me.members.map((member) => memberCard(trip, ui, member));
  return ui.area("squad", "section.ex-squad", { "aria-label": "Your squad" }, living, fallen);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function rivals({ squads, seat: mine, goal }, ui) {
  const rows = squads.map((other, seat) => {
    if (seat === mine) return null;
    const members = other.members.map((one) =>
      ui.piece(
        "button.ex-figure",
        figureFacts(one, one.id === other.lead, `${ui.frame.names[seat]}'s `),
        one.name,
        amount("spirit", one.spirit),
        amount("frost", one.frost),
      ),
    );
    return h(
      "div.ex-rival",
      { class: `seat-${seat}`, "data-edit": `seat ${seat}` },
      h(
        "p",
        h("b", ui.frame.names[seat]),
        ` ${FATES[other.fate] ?? `on ${other.at}`} · found ${other.found} of ${goal.needed}`,
      ),
      h(
        "p.ex-row",
        amount("supplies", other.supplies),
        amount("tools", other.tools),
        amount("luck", other.luck),
        amount("gold", other.gold),
        amount("card", other.hand_size, "in hand"),
      ),
      h("p.ex-row.ex-figures", members),
    );
  });
  return (
    squads.length > 1 &&
    ui.area("rivals", "section.st-panel.ex-rivals", {}, h("h3", "Rivals"), rows)
  );
}
