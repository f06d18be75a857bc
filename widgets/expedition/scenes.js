// What lies over the map for a while: an event, a Settlement's trades, or the Camp.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { basisTag, ruleCard } from "../shared/rules.js";
import { amount, die, signed, symbol, warning } from "./art.js";
import { bringIntoSight, button, canAct, pick, picked } from "./picking.js";
import { recap } from "./plan.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Camp, Check, Choice, Scene, Trip} from "./types.js"
 */

/**
 * @param {Trip} trip
 * @param {string} emblem
 * @param {string} title
 * @param {Child} caption
 */
function banner({ cells, squads, active }, emblem, title, caption) {
  const terrain = cells.find(({ name }) => name === squads[active].at)?.terrain ?? "plain";
  const scenery = h("span.ex-scenery", symbol(terrain), symbol(terrain));
  return h("header.ex-banner", { class: emblem }, scenery, symbol(emblem), h("div", h("h2", title), h("p", caption)));
}

/** @param {Choice} choice */
function stakes({ success, failure }) {
  if (!failure) return h("span.ex-stake", success.text);
  return [h("span.ex-stake", h("b.ex-pass", "Pass "), success.text), h("span.ex-stake", h("b.ex-fail", "Fail "), failure.text)];
}

/** A card or a resource that opens a choice is also spent on it. @param {Choice["needs"][number]} need */
function demand({ icon: what, text, met }) {
  const verb = !met || what === "companion" ? "Needs" : what === "card" ? "Uses" : "Costs";
  return `${verb} ${text}`;
}

/**
 * @param {Pieces} ui
 * @param {Choice} choice
 */
function option(ui, choice) {
  const needs = choice.needs.map((need) => h("span.ex-need", { class: { met: need.met } }, icon(need.met ? "check" : "close"), demand(need)));
  const odds = choice.least && h("span.ex-odds", icon("play"), `${choice.least}+`, canAct(ui) && h("small", choice.odds));
  const rule = `expedition.event${choice.least ? ".check" : needs.length ? ".needs" : ""}`;
  const about = [
    ...choice.needs.map((need) => `${demand(need)}.`),
    choice.least && `Roll ${choice.least} or more${canAct(ui) ? `: ${choice.odds}` : ""}.`,
    `${choice.success.text}.`,
    choice.failure && `If you fail: ${choice.failure.text}.`,
  ]
    .filter(Boolean)
    .join(" ");
  const props = { move: `choose ${choice.id}`, name: choice.name, about, rule, class: { shut: !choice.open } };
  return ui.piece("button.ex-option", props, odds, h("b", choice.name), needs, stakes(choice));
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Check} check
 * @param {Choice} [choice]
 */
function rolled({ me }, ui, check, choice) {
  const outcome = check.passed ? choice?.success : choice?.failure;
  const verdict = h(check.passed ? "b.ex-pass" : "b.ex-fail", check.passed ? "Passed" : "Failed");
  return [
    h(
      "div.ex-check",
      die(check.die, `check ${me.luck}`),
      h("div", h("b", choice?.name), h("p", verdict, `: rolled ${check.die}, needing ${check.least} or more.`), h("p", outcome?.text)),
    ),
    choice &&
      h(
        "div.ex-buttons",
        button(ui, { move: "accept", name: "Keep the roll", rule: "expedition.event.check", class: { primary: check.passed } }, `Keep the ${check.die}`),
        button(ui, { move: "reroll", name: "Reroll", rule: "expedition.turn.luck" }, "Reroll", amount("luck", "−1"), h("small", `(${choice.odds})`)),
      ),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Scene} scene
 */
function event(trip, ui, { name, type, cell, text, basis, choices, check }) {
  const whose = trip.active === trip.seat ? "" : `${ui.frame.names[trip.active]} · `;
  const stopped = ui.frame.log.find((line) => line.fresh && line.kind === "stopped" && line.seat === trip.active);
  return [
    banner(trip, type, name, [`${whose}${trip.types[type].name}, ${cell} `, basisTag(basis)]),
    stopped && warning(stopped.text),
    h("p.ex-story", text),
    check ? rolled(trip, ui, check, choices.find(({ id }) => id === check.choice)) : choices.map((choice) => option(ui, choice)),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function market(trip, ui) {
  const rule = "expedition.cell.settlement";
  const offers = trip.trades.map(({ id, name, text, give, get }) =>
    ui.piece(
      "button.ex-option",
      { move: `trade ${id}`, name, about: text, rule },
      h("span.ex-odds", symbol(give), icon("next"), symbol(get)),
      h("b", name),
      h("span.ex-stake", text),
    ),
  );
  return [
    banner(trip, "settlement", "Trading post", basisTag(ui.packBasis)),
    recap(trip, ui),
    offers,
    h("div.ex-buttons", button(ui, { move: "done", name: "Finish trading", rule }, "Finish trading")),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Camp} camp
 */
function campsite(trip, ui, camp) {
  const { open, discarded } = camp;
  const cost = [amount("tools", signed(-camp.tools), "Tools"), amount("supplies", signed(-camp.supplies), "Supplies")];
  const gain = [amount("spirit", signed(camp.spirit), "Spirit"), amount("frost", signed(-camp.frost), "Frost")];
  const heals = camp.injuries.map(({ id, name }) =>
    button(ui, { move: `heal ${id}`, name, rule: "expedition.camp.heal" }, symbol("heal"), `Heal ${name}`),
  );
  const pitch = [
    button(ui, { move: "camp", name: "Make Camp", rule: "expedition.camp.cost", class: { primary: camp.allowed && isCamping(trip, ui) } }, "Make Camp"),
    h("button.st-button", { type: "button", onclick: () => pick(ui, "") }, "Back to the map"),
  ];
  const rest = button(ui, { move: "rest", name: "Rest", rule: "expedition.camp.ends-turn", class: "primary" }, "Rest and end the turn");
  const advice = open ? "Tap cards in your hand to discard them for a better rest." : "Once it is made, you can discard cards for a better rest. A Camp ends your turn.";
  return [
    banner(trip, open ? "fire" : "camp", open ? "In Camp" : "Make Camp?", ["Amounts: ", basisTag("practice")]),
    canAct(ui) &&
      h("div.ex-ledger", h("div", h("h3", open ? "Paid" : "It costs"), h("p.ex-bill", cost)), h("div", h("h3", "Each gets up to"), h("p.ex-bill", gain))),
    camp.allowed ? h("p.st-quiet", advice) : [warning(camp.why_not), !ui.frame.refusal && ruleCard(ui.rules[camp.rule])],
    discarded.length > 0 && h("p.ex-burnt", discarded.map((name) => h("span", symbol("card"), name))),
    canAct(ui) && warning(camp.warning),
    h("div.ex-buttons", open ? [heals, rest] : pitch),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export const isCamping = ({ camp }, ui) => Boolean(camp && (camp.open || picked(ui) === "camp"));

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export const hasScene = (trip, ui) => Boolean(trip.event) || trip.trades.length > 0 || isCamping(trip, ui);

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function scene(trip, ui) {
  const { local, frame } = ui;
  // Only a board that has been played on may move the page.
  if (local.pickedAt && local.sceneAt !== frame.position && canAct(ui) && (trip.event || trip.trades.length)) {
    local.sceneAt = frame.position;
    bringIntoSight(ui, ".ex-scene");
  }
  if (trip.event) return ui.area("event", "section.ex-scene", { key: trip.event.id }, event(trip, ui, trip.event));
  if (trip.trades.length) return ui.area("event", "section.ex-scene", { key: "market" }, market(trip, ui));
  if (!trip.camp) return null;
  const props = { key: "camp", "data-panel": "camp", hidden: !isCamping(trip, ui) };
  return ui.area("camp", "section.ex-scene", props, campsite(trip, ui, trip.camp));
}
