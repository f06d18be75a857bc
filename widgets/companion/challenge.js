// New Challenge's own trackers.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { ruleCard } from "../shared/rules.js";
import { symbol } from "../snow_planner/art.js";
import { act, answers, byHand, counter, cube, drawer, everyone, heap, nameField, panel, pick, piece, seatRow, span, toggle, who } from "./parts.js";
import { COLOURS, back, windowRow } from "./season.js";

/** @import {Desk, Tool} from "./parts.js" */

const COOP = ["play", "coop"];

/** @type {Tool} */
function events(desk) {
  const { seat, names } = desk;
  const { coop } = desk.play;
  /** @type {{name: string, cubes: boolean[]}[]} */
  const all = coop.events;
  const cards = all.map(({ name, cubes }, event) => {
    const owners = span(0, names.length - 1).filter((other) => cubes[other]);
    const tap = () => desk.send(coop.to_discard ? "discard_event" : "play_event", coop.to_discard ? { event } : { seat, event });
    const lit = coop.to_discard ? !owners.length : !cubes[seat];
    const label = `${name}, ${owners.length ? `played by ${owners.map((other) => names[other]).join(" and ")}` : "unmarked"}`;
    return piece("cp-project", label, tap, { key: event, class: { lit } }, symbol("event"), name, h("span.cp-cubes", owners.map((other) => cube(desk, other))));
  });
  const corrections = all.map(({ name }, event) => [
    nameField(desk, `Name of card ${event + 1}`, [...COOP, "events", event, "name"]),
    h(
      "div.st-picks",
      names.map((owner, other) => toggle(desk, `${owner}’s cube on ${name}`, [...COOP, "events", event, "cubes", other], cube(desk, other))),
      act(desk, "discard_event", { event }, { "aria-label": `Remove ${name}` }, "Remove"),
    ),
  ]);
  return [
    seatRow(desk, "Who plays"),
    panel(coop.to_discard ? "Tap an Event to discard" : "Tap an Event to play it", h("div.cp-events", cards), h("p.st-quiet", `${names[seat]} has ${desk.answers.cubes[seat]} cubes left.`)),
    panel(
      `Card tokens: ${coop.tokens} of ${names.length}`,
      h("div.cp-line", heap("sp-token", coop.tokens), act(desk, "draw_event", {}, {}, symbol("token"), "Draw an Event")),
      counter(desk, "A cost in Events", [...COOP, "cost"], { least: 1, most: 20, icon: "sp-event" }),
      answers(desk, [desk.answers.price]),
      act(desk, "pay_events", {}, {}, "Pay it"),
    ),
    byHand(
      counter(desk, "Card tokens", [...COOP, "tokens"], { most: names.length - 1 }),
      counter(desk, "Events still to discard", [...COOP, "to_discard"]),
      corrections,
      act(desk, "add_event", {}, {}, "Add an Event"),
    ),
  ];
}

/** @param {Desk} desk */
function shape(desk) {
  const { bottom, rows } = desk.play.coop;
  return [
    counter(desk, "Spaces in the bottom row", [...COOP, "bottom"], { most: 6 }),
    counter(desk, "Rows", [...COOP, "rows"], { most: Math.min(4, bottom) }),
    span(2, Math.min(rows, bottom)).map((n) => counter(desk, `Points printed on row ${n}`, [...COOP, "thresholds", n - 2], { most: 999 })),
    ruleCard(desk.rules[desk.answers.shapeRule]),
  ];
}

/** @param {Desk} desk @param {number[]} at row and place */
function spaceEditor(desk, at) {
  const path = [...COOP, "spaces", ...at];
  return [
    windowRow(desk, path),
    pick(desk, "Its Project", [...path, "colour"], [["", "None"], ...colours()]),
    pick(desk, "Its owner", [...path, "owner"], everyone(desk)),
    toggle(desk, "Our board has no such space", [...path, "absent"]),
  ];
}

/** @returns {[string, import("../shared/dom.js").Child, string][]} */
const colours = () => COLOURS.map((colour) => [colour, symbol(`${colour}-house`), `${colour} Project`]);

/** @type {Tool} */
function pyramid(desk) {
  const { coop } = desk.play;
  const { local, names } = desk;
  /** @type {boolean[][]} */
  const open = desk.answers.open;
  const { described } = desk.answers;
  // The question stays open while it is being answered.
  local.askShape ||= !described;
  const question = local.askShape && panel("What does your Co-op board show?", shape(desk), described && button(() => desk.remember("askShape", false), { class: "primary" }, "That is our board"));
  if (!described) return question;
  const chosen = open[local.site?.[0]]?.[local.site[1]] === undefined ? null : local.site;
  const rows = open.map((spaces, row) =>
    h(
      "div",
      spaces.map((lit, place) => {
        const space = coop.spaces[row][place];
        const here = String(chosen) === `${row},${place}`;
        const edit = space.colour || space.absent || chosen;
        const tap = () => (edit ? desk.remember("site", here ? null : [row, place]) : desk.send("build", { row, place }));
        const state = space.colour ? `${space.colour}, ${space.window || "no"} Window` : lit ? "open" : "not open";
        const needs = row > 0 && !space.colour ? `over ${coop.thresholds[row - 1]}` : "";
        const face = space.colour ? [back(space), cube(desk, space.owner)] : row > 0 && h("small", needs);
        const classes = { lit: lit && !edit, empty: !space.colour, absent: space.absent, chosen: here };
        return piece("cp-back", `Row ${row + 1}, space ${place + 1}: ${state}${needs && `, ${needs}`}`, tap, { class: classes }, !space.absent && face);
      }),
    ),
  );
  const scorers = desk.table.options.threshold === "average" ? span(0, names.length - 1) : [coop.site.seat];
  const site = [
    pick(desk, "Who builds", [...COOP, "site", "seat"], everyone(desk)),
    scorers.map((seat) => counter(desk, `${names[seat]}’s points`, ["play", "hotels", seat, "points"], { most: 999, icon: "sp-point" })),
    pick(desk, "Can pay the space’s cost", [...COOP, "site", "can_pay"], [[true, "Yes"], [false, "No"]]),
    ruleCard(desk.rules[desk.answers.pointsRule]),
  ];
  const mode = button(() => desk.remember("site", chosen ? null : [0, 0]), {}, chosen ? "Back to building" : "Correct by hand");
  return [
    question,
    pick(desk, "The new Project’s colour", [...COOP, "site", "colour"], colours()),
    panel(chosen ? "Change a space" : "Tap a lit space to build", h("div.cp-pyramid", rows.reverse()), !chosen && h("p.st-quiet", "Tap a Project to give it a Window."), chosen ? spaceEditor(desk, chosen) : site, mode),
    panel("To win", answers(desk, desk.answers.tests)),
    !local.askShape && drawer("Your Co-op board", shape(desk)),
  ];
}

/** @type {Tool} */
function sleds(desk) {
  const { sleds: held, sleds_used: used } = desk.play.coop;
  const hotels = desk.names.map((name, seat) => {
    const pieces = span(1, held[seat]).map((n) => h("span.cp-sled", { class: { used: n <= used[seat] } }, symbol("sled"), n <= used[seat] ? "Face down" : "Ready"));
    const targets = desk.names.map((other, to) => to !== seat && act(desk, "send_sled", { seat, to }, { "aria-label": `To ${other}, from ${name}` }, "To ", who(desk, to)));
    return h("section.st-panel.cp-panel", { key: seat }, h("p.cp-spread", h("b", who(desk, seat)), pieces.length ? pieces : "No Sled"), h("div.st-picks", targets));
  });
  return [
    h("div.cp-sheets", hotels),
    panel("At Announcement", act(desk, "reset_sleds", {}, {}, "Turn every Sled face up"), ruleCard(desk.rules[desk.answers.sledRule])),
    byHand(desk.names.map((name, seat) => [counter(desk, `${name}’s Sleds`, [...COOP, "sleds", seat], { most: 4 }), counter(desk, `${name}’s face-down Sleds`, [...COOP, "sleds_used", seat], { most: 4 })])),
  ];
}

export const CHALLENGE = { events, pyramid, sleds };
