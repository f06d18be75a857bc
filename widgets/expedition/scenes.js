// What lies over the map for a while: an event, a Settlement's trades, or the Camp.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { basisTag, ruleCard } from "../shared/rules.js";
import { change, cost, die, symbol, warning } from "./art.js";
import { button, canAct, opens, panel, pick, picked, risk } from "./picking.js";
import { recap } from "./plan.js";

/**
 * @import {Child, Props} from "../shared/dom.js"
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {Camp, Check, Choice, Outcome, Scene, Trip} from "./types.js"
 */

/**
 * @param {Trip} trip
 * @param {string} emblem
 * @param {string} title
 * @param {Child} caption
 */
function banner({ cells, squads, active }, emblem, title, caption) {
  const terrain = cells.find(({ name }) => name === squads[active].at)?.terrain ?? "plain";
  const scenery = h("span.ex-scenery.st-art", symbol(terrain), symbol(terrain));
  return h(
    "header.ex-banner.st-pinned",
    { class: emblem, "data-subject": true },
    scenery,
    symbol(emblem),
    h("div", h("h2", title), h("p", caption)),
  );
}

/**
 * @param {Pieces} ui
 * @param {Outcome} outcome
 * @param {Child} [heading]
 */
const stake = (ui, outcome, heading) =>
  h("span.ex-stake", heading, outcome.text, canAct(ui) && warning(outcome.warning));

/**
 * @param {Pieces} ui
 * @param {Choice} choice
 */
function stakes(ui, { success, failure }) {
  if (!failure) return stake(ui, success);
  return [stake(ui, success, h("b.ex-pass", "Pass ")), stake(ui, failure, h("b.ex-fail", "Fail "))];
}

/** A card or a resource that opens a choice is also spent on it. @param {Choice["needs"][number]} need */
function demand({ icon: what, text, met }) {
  const verb = !met || what === "companion" ? "Needs" : what === "card" ? "Uses" : "Costs";
  return `${verb} ${text}`;
}

/**
 * One that would surely kill someone or end the mission is played by a button of its own.
 * @param {Pieces} ui
 * @param {boolean} isGrave
 * @param {PieceProps & Props & {move: string}} props
 * @param {...Child} children
 */
function offer(ui, isGrave, { move, ...props }, ...children) {
  if (!isGrave || !canAct(ui) || !ui.isLegal(move))
    return ui.piece("button.ex-option", { move, ...props }, children);
  const { name, rule } = props;
  return [
    ui.piece(
      "button.ex-option",
      { ...props, "data-again": null, ...opens(ui, move, [move]) },
      children,
    ),
    panel(
      ui,
      move,
      () => h("p", "Are you sure?"),
      button(ui, { move, name: "Do it anyway", about: name, rule, class: "grave" }, "Do it anyway"),
    ),
  ];
}

/**
 * @param {Pieces} ui
 * @param {Choice} choice
 */
function option(ui, choice) {
  const needs = choice.needs.map((need) =>
    h(
      "span.ex-need",
      { class: { met: need.met, "st-cost": need.met && need.icon !== "companion" } },
      icon(need.met ? "check" : "close"),
      demand(need),
    ),
  );
  const odds =
    choice.least &&
    h("span.ex-odds", icon("play"), `${choice.least}+`, canAct(ui) && h("small", choice.odds));
  /** @type {RuleId} */
  const rule = `expedition.event${choice.least ? ".check" : needs.length ? ".needs" : ""}`;
  const about = [
    ...choice.needs.map((need) => `${demand(need)}.`),
    choice.least && `Roll ${choice.least} or more${canAct(ui) ? `: ${choice.odds}` : ""}.`,
    `${choice.success.text}.`,
    canAct(ui) && choice.success.warning,
    choice.failure && `If you fail: ${choice.failure.text}.`,
    canAct(ui) && choice.failure?.warning,
  ]
    .filter(Boolean)
    .join(" ");
  /** @type {PieceProps & {move: string}} */
  const props = {
    move: `choose ${choice.id}`,
    name: choice.name,
    about,
    rule,
    class: { shut: !choice.open },
  };
  const isGrave = [choice.success, choice.failure].every((one) => !one || one.warning);
  return offer(ui, isGrave, props, odds, h("b", choice.name), needs, stakes(ui, choice));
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
      h(
        "div",
        h("b", choice?.name),
        h("p", verdict, `: rolled ${check.die}, needing ${check.least} or more.`),
        h("p", outcome?.text),
      ),
    ),
    outcome && canAct(ui) && warning(outcome.warning),
    choice &&
      h(
        "div.ex-buttons",
        button(
          ui,
          {
            move: "accept",
            name: "Keep the roll",
            rule: "expedition.event.check",
            class: { primary: check.passed && !outcome?.warning },
          },
          `Keep the ${check.die}`,
        ),
        button(
          ui,
          { move: "reroll", name: "Reroll", rule: "expedition.turn.luck" },
          "Reroll",
          cost("luck", 1),
          h("small", `(${choice.odds})`),
        ),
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
  return [
    banner(trip, type, name, [`${whose}${trip.types[type].name}, ${cell} `, basisTag(basis)]),
    h("p.ex-story", text),
    check
      ? rolled(
          trip,
          ui,
          check,
          choices.find(({ id }) => id === check.choice),
        )
      : choices.map((choice) => option(ui, choice)),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function market(trip, ui) {
  /** @type {RuleId} */
  const rule = "expedition.cell.settlement";
  const offers = trip.trades.map(({ id, name, text, give, get }) =>
    offer(
      ui,
      Boolean(risk(trip, ui, `trade ${id}`)),
      { move: `trade ${id}`, name, about: text, "data-again": `trade ${id}`, rule },
      h("span.ex-odds", symbol(give), icon("next"), symbol(get)),
      h("b", name),
      h("span.ex-stake", text, warning(risk(trip, ui, `trade ${id}`))),
    ),
  );
  return [
    banner(trip, "settlement", "Trading post", basisTag(ui.packBasis)),
    recap(trip, ui),
    offers,
    warning(risk(trip, ui, "done")),
    h(
      "div.ex-buttons",
      button(ui, { move: "done", name: "Finish trading", rule }, "Finish trading"),
    ),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Camp} camp
 */
function campsite(trip, ui, camp) {
  const { open, discarded } = camp;
  const price = [
    change("tools", -camp.tools, "Tools"),
    change("supplies", -camp.supplies, "Supplies"),
  ];
  const gain = [change("spirit", camp.spirit, "Spirit"), change("frost", -camp.frost, "Frost")];
  const heals = camp.injuries.map(({ id, name }) =>
    button(
      ui,
      { move: `heal ${id}`, name, rule: "expedition.camp.heal" },
      symbol("heal"),
      `Heal ${name}`,
    ),
  );
  const pitch = [
    button(
      ui,
      {
        move: "camp",
        name: "Make Camp",
        rule: "expedition.camp.cost",
        class: camp.warning ? "grave" : { primary: camp.allowed && isCamping(trip, ui) },
      },
      "Make Camp",
    ),
    ui.frame.part?.[0] !== "camp" &&
      h("button.st-button", { type: "button", onclick: () => pick(ui, "") }, "Back to the map"),
  ];
  const rest = button(
    ui,
    {
      move: "rest",
      name: "Rest",
      rule: "expedition.camp.ends-turn",
      class: camp.warning ? "grave" : "primary",
    },
    "Rest and end the turn",
  );
  const advice = open
    ? "Tap cards in your hand to discard them for a better rest."
    : "Once it is made, you can discard cards for a better rest. A Camp ends your turn.";
  return [
    banner(trip, open ? "fire" : "camp", open ? "In Camp" : "Make Camp?", [
      "Amounts: ",
      basisTag("practice"),
    ]),
    canAct(ui) &&
      camp.allowed &&
      h(
        "div.ex-ledger",
        !open && h("div", h("h3", "It costs"), h("p.ex-bill", price)),
        h("div", h("h3", "Each gets up to"), h("p.ex-bill", gain)),
      ),
    camp.allowed
      ? h("p.st-quiet", advice)
      : [warning(camp.why_not), !ui.frame.refusal && ruleCard(ui.rules[camp.rule])],
    discarded.length > 0 &&
      h(
        "p.ex-burnt",
        discarded.map((name) => h("span", symbol("card"), name)),
      ),
    canAct(ui) && warning(camp.warning),
    h("div.ex-buttons", open ? [heals, rest] : pitch),
  ];
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export const isCamping = ({ camp }, ui) =>
  Boolean(camp && (camp.open || picked(ui) === "camp" || ui.frame.part?.[0] === "camp"));

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export const hasScene = (trip, ui) =>
  Boolean(trip.event) || trip.trades.length > 0 || isCamping(trip, ui);

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function scene(trip, ui) {
  if (trip.event)
    return ui.area(
      "event",
      "section.ex-scene",
      { key: trip.event.id },
      event(trip, ui, trip.event),
    );
  if (trip.trades.length)
    return ui.area("event", "section.ex-scene", { key: "market" }, market(trip, ui));
  if (!trip.camp) return null;
  const props = { key: "camp", "data-panel": "camp", hidden: !isCamping(trip, ui) };
  return ui.area("camp", "section.ex-scene", props, campsite(trip, ui, trip.camp));
}
