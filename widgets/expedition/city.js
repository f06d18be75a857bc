// The city between missions: how the last one went, the crew, the School, the shop and recruits.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { panels } from "../shared/panels.js";
import { basisTag } from "../shared/rules.js";
import { amount, FATES, portrait, signed, symbol, track, warning } from "./art.js";
import { cardFace, cardFacts } from "./cards.js";
import { companionFacts, emblem, papers, spread } from "./companions.js";
import { button, opens, panel } from "./picking.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Panel} from "../shared/panels.js"
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Campaign, Card, City, Report, Veteran} from "./types.js"
 */

const GROWTH = new Set(["level-spirit", "level-skills", "level-trait"]);

/** @param {string[]} names */
const listing = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {Report} report */
function homecoming({ mission, fate, gold, reputation, dead, promoted }) {
  return [
    h("h2", FATES[fate]),
    h("p.ex-row", mission, amount("gold", signed(gold)), amount("reputation", signed(reputation))),
    dead.length > 0 && h("p", `Lost on the trail: ${listing(dead)}.`),
    promoted.length > 0 && h("p", `A new level for ${listing(promoted)}.`),
  ];
}

/**
 * What a new level has just given a companion.
 * @param {Veteran} one
 * @param {Pieces} ui
 */
function growth({ id }, { frame }) {
  const arrival = frame.log.findIndex(({ kind }) => kind === "home" || kind === "reputation");
  const since = arrival < 0 ? frame.log : frame.log.slice(0, arrival);
  const own = since.filter(({ kind, piece }) => GROWTH.has(kind) && piece === id);
  return (
    own.length > 0 &&
    h(
      "p.ex-growth",
      own.reverse().map(({ text }) => `${text} `),
    )
  );
}

/** @type {(ui: Pieces, title: string, cards: Card[], move?: string) => Child} */
const skillCards = (ui, title, cards, move) => [
  h("b", title),
  h(
    "div.ex-wares",
    cards.map((card) =>
      ui.piece(
        "button.ex-card",
        { ...cardFacts(card), key: card.id, move: move && `${move} ${card.id}` },
        cardFace(card),
      ),
    ),
  ),
];

/**
 * With one skill to learn, the choice is made for the player. So a first tap only shows both cards.
 * @param {Veteran} one
 * @param {City["learning"]} learning
 * @param {Pieces} ui
 */
function swapping({ id, skills, learnable }, learning, ui) {
  if (learning?.companion === id) {
    const old = skills.find((card) => card.id === learning.old);
    return h(
      "div.ex-picked",
      h("p", h("b", `Give up ${old?.name}: `), old?.text),
      skillCards(ui, "Learn one of these", learnable, "learn"),
    );
  }
  /** @type {RuleId} */
  const rule = "expedition.campaign.level-skills";
  const [only] = learnable.length === 1 ? learnable : [];
  const offers = skills.map((card) => {
    const move = `swap ${id} ${card.id}`;
    const face = [icon("retry"), card.name];
    if (!only || !ui.isLegal(move))
      return { tab: button(ui, { move, name: card.name, rule, class: "optional" }, face) };
    const body = () =>
      h(
        "div.ex-swap",
        h("div", skillCards(ui, "Give up", [card])),
        h("div", skillCards(ui, "Learn", learnable)),
      );
    const opening = opens(ui, move, [move]);
    return {
      tab: button(
        ui,
        { name: card.name, rule, ...opening, class: ["optional", opening.class] },
        face,
      ),
      sheet: panel(
        ui,
        move,
        body,
        button(ui, { move, name: card.name, rule }, `Swap for ${only.name}`),
      ),
    };
  });
  return [
    h(
      "div.ex-buttons",
      offers.map(({ tab }) => tab),
    ),
    offers.map(({ sheet }) => sheet),
  ];
}

/**
 * @param {City} city
 * @param {Pieces} ui
 */
function roster({ roster, learning }, ui) {
  const cards = roster.map((one) => {
    const { experience, next_level } = one;
    const progress = h(
      "span.ex-experience",
      next_level ? `Experience ${experience}/${next_level}` : "Top level",
      track("load", experience, next_level ?? experience),
    );
    return h(
      "div.ex-person",
      ui.piece("button.ex-papers", companionFacts(one), papers(one, progress)),
      growth(one, ui),
      swapping(one, learning, ui),
    );
  });
  const help = roster.length
    ? ui.asksFor("swap") && "Tap a skill to see what it can be swapped for."
    : "Nobody is left. Take on some recruits.";
  return [
    h("h3", "Your crew ", basisTag(ui.packBasis)),
    help && h("p.st-quiet", help),
    h("div.ex-people", cards),
  ];
}

/**
 * @param {City} city
 * @param {Pieces} ui
 */
function shop({ shop, collection }, ui) {
  const wares = shop.map((card) =>
    h(
      "div.ex-ware.chosen",
      { key: card.id },
      ui.piece("button.ex-card", cardFacts(card), cardFace(card)),
      button(
        ui,
        { move: `buy ${card.id}`, name: `${card.price} gold`, rule: "expedition.campaign.shop" },
        "Buy",
        amount("gold", card.price),
      ),
    ),
  );
  const help = `${shop.length ? "" : "Sold out. "}Your collection has ${collection} cards.`;
  return [
    h("h3", "The card shop ", basisTag(ui.packBasis)),
    h("p.st-quiet", help),
    h("div.ex-wares", wares),
  ];
}

/**
 * @param {City} city
 * @param {Pieces} ui
 */
function school({ roster, school: { level, price, subjects } }, ui) {
  /** @type {RuleId} */
  const rule = "expedition.campaign.school";
  const desks = roster.map((one) => {
    const courses = subjects.map(({ id, name, text }) => {
      const known = one.specializations.some((has) => has.id === id);
      const props = {
        move: `train ${one.id} ${id}`,
        name,
        about: text,
        rule,
        class: { chosen: known },
      };
      return ui.piece(
        "button.ex-course",
        props,
        known ? icon("check") : emblem(id),
        h("span", name),
      );
    });
    return [
      h("div.ex-desk", h("span", portrait(one), h("b", one.name)), courses),
      one.no_course && h("p.st-quiet", one.no_course),
    ];
  });
  return [
    h("h3", "The School ", basisTag("practice")),
    h(
      "p",
      `A course gives a second specialization. It needs level ${level} and `,
      amount("gold", price),
      ".",
    ),
    desks,
    subjects.map(({ name, text }) => h("p.ex-trait", h("b", name), ` ${text}`)),
  ];
}

/**
 * @param {City} city
 * @param {Pieces} ui
 */
function recruits({ recruits }, ui) {
  const cards = recruits.map((one) => {
    /** @type {PieceProps} */
    const hire = {
      move: `hire ${one.id}`,
      name: `${one.price} gold`,
      rule: "expedition.campaign.recruits",
    };
    return h(
      "div.ex-person",
      { key: one.id },
      ui.piece("button.ex-papers", companionFacts(one), papers(one, null)),
      button(ui, hire, `Hire ${one.name}`, one.price ? amount("gold", one.price) : " for free"),
    );
  });
  return [
    h("h3", "Recruits ", basisTag(ui.packBasis)),
    cards.length ? h("div.ex-people", cards) : h("p.st-quiet", "Nobody is looking for work."),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {City} city
 * @param {Pieces} ui
 */
export function city({ gold, reputation, wins, missions, report }, city, ui) {
  /** @type {(name: string, title: string, symbol: string, draw: (city: City, ui: Pieces) => Child) => Panel} */
  const part = (name, title, symbol, draw) => ({
    name,
    title,
    symbol,
    body: ui.area(name, "section.st-panel.ex-part", {}, draw(city, ui)),
  });
  const parts = [
    [
      part("roster", "Crew", "ex-companion", roster),
      part("recruits", "Recruits", "ex-recruit", recruits),
    ],
    [part("shop", "Shop", "ex-shop", shop)],
    [part("school", "School", "ex-school", school)],
  ];
  const need = {
    usual: city.roster.length ? "roster" : "recruits",
    deciding: city.learning && "roster",
    moment: `city ${missions}`,
  };
  /** @type {PieceProps} */
  const retire = { move: "retire", name: "Retire", rule: "expedition.campaign.retire" };
  const purse = [
    ui.piece(
      "button.ex-chip",
      { name: `Gold: ${gold}`, rule: "expedition.campaign.prices" },
      amount("gold", gold, "Gold"),
    ),
    ui.piece(
      "button.ex-chip",
      { name: `Reputation: ${reputation}`, rule: "expedition.campaign.reputation" },
      amount("reputation", signed(reputation), "Reputation"),
    ),
    ui.piece(
      "button.ex-chip",
      { name: `Won ${wins} of ${missions}`, rule: retire.rule },
      amount("win", `${wins}/${missions}`, "Wins"),
    ),
  ];
  const street = h(
    "span.ex-scenery.st-art",
    ["forest", "settlement", "settlement", "settlement"].map(symbol),
  );
  return h(
    "div.ex-town.ex-city",
    { class: spread(ui, city.roster.length + city.recruits.length) },
    ui.area(
      "report",
      "section.ex-poster",
      {},
      street,
      h("div", report ? homecoming(report) : h("h2", "The city")),
    ),
    h(
      "div.ex-departure",
      ui.area("purse", "div.ex-chips.ex-purse.st-pinned", {}, purse),
      h(
        "div.ex-buttons",
        button(ui, { name: "Retire", rule: retire.rule, ...opens(ui, "retire", []) }, "Retire"),
        button(
          ui,
          {
            move: "lobby",
            name: "To the lobby",
            class: { primary: ui.isLegal("lobby") && !ui.frame.task },
          },
          "Plan the next mission",
          icon("next"),
        ),
      ),
    ),
    panel(
      ui,
      "retire",
      () => warning("Retiring ends the campaign and counts your score."),
      button(ui, { ...retire, class: "grave" }, "Retire now"),
    ),
    panels(ui, parts, need),
    ui.log(),
  );
}
