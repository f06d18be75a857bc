// The lobby: a squad, a deck and a load, with their limits always in sight.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { panels } from "../shared/panels.js";
import { basisTag } from "../shared/rules.js";
import { amount, portrait, symbol, track, WORDS } from "./art.js";
import { cardFace, cardFacts } from "./cards.js";
import { companionFacts, papers, spread } from "./companions.js";
import { button, canAct } from "./picking.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Panel} from "../shared/panels.js"
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Goal, Limit, Lobby, View} from "./types.js"
 */

/** @type {Record<string, string>} */
const USES = {
  supplies: "Eaten every turn.",
  tools: "For Camps and events.",
  luck: "Rerolls a die.",
};

/**
 * @param {string} title
 * @param {Limit} limit
 */
function meter(title, { now, least, most }) {
  const range = least > 1 ? `${least}–${most}` : most;
  const mark =
    now < least || now > most
      ? h("span.ex-fail", icon("warn"))
      : now > 0 && h("span.ex-pass", icon("check"));
  return h(
    "span.ex-meter",
    h("b", title, mark),
    h("span", `${now} of ${range}`),
    track("load", Math.min(now, most), most || 1),
  );
}

/**
 * @param {Lobby} lobby
 * @param {Pieces} ui
 */
function crew({ companions, squad }, ui) {
  const cards = companions.map((one) => {
    const going = squad.includes(one.id);
    const props = {
      ...companionFacts(one),
      move: `${going ? "leave" : "take"} ${one.id}`,
      class: ["optional", { chosen: going }],
    };
    return ui.piece(
      "button.ex-papers",
      props,
      papers(one, going && h("span.ex-stamp", icon("check"), "Going")),
    );
  });
  return [h("h3", "Companions ", basisTag(ui.packBasis)), h("div.ex-people", cards)];
}

/**
 * @param {Lobby} lobby
 * @param {Pieces} ui
 */
function deck({ cards, limits }, ui) {
  /** @type {RuleId} */
  const rule = "expedition.lobby.deck";
  const stacks = cards.map((card) =>
    h(
      "div.ex-ware",
      { class: { chosen: card.packed > 0 } },
      ui.piece("button.ex-card", cardFacts(card), cardFace(card)),
      h(
        "div.ex-stepper",
        button(
          ui,
          {
            move: `remove ${card.id}`,
            name: `One ${card.name} fewer`,
            "data-again": `remove ${card.id}`,
            rule,
            class: "optional",
          },
          "−",
        ),
        h("span", h("b", card.packed), `/${card.owned}`),
        button(
          ui,
          {
            move: `add ${card.id}`,
            name: `One more ${card.name}`,
            "data-again": `add ${card.id}`,
            rule,
            class: "optional",
          },
          "+",
        ),
      ),
    ),
  );
  const { now, most } = limits.single_use;
  return [
    h("h3", "Your collection ", basisTag(ui.packBasis)),
    h("p.ex-singles", h("span.ex-once", "1×"), ` Single-use cards: ${now} of ${most}`),
    h("div.ex-wares", stacks),
  ];
}

/**
 * @param {Lobby} lobby
 * @param {Pieces} ui
 */
function load({ resources }, ui) {
  /** @type {RuleId} */
  const rule = "expedition.lobby.resources";
  const rows = Object.entries(resources).map(([what, { amount: now, weight, most }]) => {
    const word = WORDS[what];
    /** @type {(n: number, name: string, sign: string) => Child} */
    const step = (n, name, sign) =>
      button(
        ui,
        {
          key: sign,
          move: n >= 0 && `bring ${what} ${n}`,
          name,
          "data-again": name,
          rule,
          class: "optional",
        },
        sign,
      );
    // Every amount that fits is one tap away, too.
    const notches = Array.from({ length: most + 1 }, (_, n) =>
      ui.piece(
        "button.ex-notch.optional",
        { move: `bring ${what} ${n}`, name: `${word}: ${n}`, rule, class: { chosen: n === now } },
        n,
      ),
    );
    const open = ui.local.counting === what || Boolean(ui.hinted?.startsWith(`bring ${what} `));
    const onclick = () => {
      ui.local.counting = open ? "" : what;
      ui.dismiss();
    };
    const count = {
      type: "button",
      "data-tab": what,
      "aria-expanded": open,
      "aria-label": `${word}: ${now}. Choose an amount`,
      onclick,
    };
    return h(
      "div.ex-resource",
      symbol(what),
      h("p", h("b", word), h("small", `${USES[what]} Weighs\u00a0${weight}.`)),
      h(
        "div.ex-stepper",
        step(now - 1, `Less: ${word}`, "−"),
        h("button.ex-count", count, now),
        step(now + 1, `More: ${word}`, "+"),
      ),
      h("div.ex-notches", { "data-panel": what, hidden: !open }, notches),
    );
  });
  return [h("h3", "The sled ", basisTag("practice")), rows];
}

/**
 * @param {Goal} goal
 * @param {Goal[]} missions
 * @param {Pieces} ui
 */
function notice(goal, missions, ui) {
  const picks = missions.map(({ id, name, text, basis }) =>
    button(
      ui,
      {
        move: `mission ${id}`,
        name,
        about: text,
        basis,
        "aria-pressed": id === goal.id,
        class: "optional",
      },
      name,
    ),
  );
  const terms = [
    `${goal.turns} turns`,
    missions.length > 0 && [" · pays ", amount("gold", goal.reward)],
  ];
  return ui.area(
    "missions",
    "section.ex-poster",
    {},
    h("div", h("h2", goal.name), h("p", goal.text), h("p", terms, " ", basisTag(goal.basis))),
    picks.length > 0 && h("div.ex-buttons", picks),
  );
}

/**
 * @param {View} view
 * @param {Lobby} lobby
 * @param {Pieces} ui
 */
export function lobby({ goal }, lobby, ui) {
  const { limits, why_not } = lobby;
  /** @type {(name: string, title: string, limit: Limit, body: Child) => Panel[]} */
  const part = (name, title, limit, body) => {
    const gauge = meter(title, limit);
    return [
      {
        name,
        title: ui.area("limits", "span.ex-limit", {}, gauge),
        body: ui.area(name, "section.st-panel.ex-part", {}, gauge, body),
      },
    ];
  };
  const parts = [
    part("squad", "Squad", limits.squad, crew(lobby, ui)),
    part("deck", "Deck", limits.deck, deck(lobby, ui)),
    part("resources", "Load", limits.load, load(lobby, ui)),
  ];
  const going = lobby.squad.flatMap((id) => lobby.companions.filter((one) => one.id === id));
  const ready = ui.isLegal("start");
  return h(
    "div.ex-town.ex-lobby",
    { class: spread(ui, lobby.companions.length) },
    notice(goal, lobby.missions, ui),
    h(
      "div.ex-departure",
      h("p", going.map(portrait), canAct(ui) && (why_not || "Ready to set out.")),
      h(
        "div.ex-buttons",
        ui.isLegal("city") &&
          button(
            ui,
            { move: "city", name: "Back to the city", class: "optional" },
            icon("back"),
            "City",
          ),
        button(
          ui,
          {
            move: "default",
            name: "A sensible squad, deck and load",
            class: { primary: !ready && !ui.frame.task },
          },
          "Pack for me",
        ),
        button(
          ui,
          { move: "start", name: "Start the mission", class: { primary: ready } },
          "Set out",
          icon("next"),
        ),
      ),
    ),
    panels(ui, parts, { usual: "squad", moment: `lobby ${ui.frame.seat}` }),
  );
}
