// New Challenge's own trackers.

import { h } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { ruleCard } from "../../shared/rules.js";
import { symbol } from "../art.js";
import { row } from "../../companion/fields.js";
import {
  act,
  answers,
  byHand,
  counter,
  cube,
  drawer,
  everyone,
  heap,
  isTeaching,
  listed,
  main,
  nameInput,
  panel,
  pick,
  piece,
  reveal,
  seatRow,
  span,
  toggle,
  who,
} from "../../companion/parts.js";
import { COLOURS, back, windowRow } from "./season.js";

/**
 * @import {ChallengeAnswers, Coop, Play} from "./types.js"
 * @typedef {import("../../companion/parts.js").Desk<Play, ChallengeAnswers>} Desk
 * @typedef {(desk: Desk) => import("../../shared/dom.js").Child} Tool
 */

const COOP = /** @type {const} */ (["play", "coop"]);

/** These tools are offered only at a table that has one. @param {Desk} desk */
const coopOf = (desk) => /** @type {Coop} */ (desk.play.coop);

/** @param {Desk} desk @param {boolean} discarding @param {boolean} naming */
function eventCards(desk, discarding, naming) {
  const { seat, names } = desk;
  const cards = coopOf(desk).events.map(({ name, cubes }, event) => {
    const owners = span(0, names.length - 1).filter((other) => cubes[other]);
    const tap = () =>
      discarding ? desk.send("discard_event", { event }) : desk.send("play_event", { seat, event });
    const state = owners.length
      ? `played by ${listed(owners.map((other) => names[other]))}`
      : "unmarked";
    const card = piece(
      "cp-card",
      `${discarding ? "Discard" : "Play"} ${name}, ${state}`,
      tap,
      { class: { lit: discarding ? !owners.length : !cubes[seat] } },
      owners.length
        ? h(
            "span.cp-cubes",
            owners.map((other) => cube(desk, other)),
          )
        : symbol("event"),
      !naming && name,
    );
    return h(
      "div",
      { key: event },
      card,
      naming && nameInput(desk, `Name of card ${event + 1}`, [...COOP, "events", event, "name"]),
    );
  });
  return h("div.cp-events.cp-long", cards);
}

/** @param {Desk} desk */
function display(desk) {
  const owed = coopOf(desk).to_discard;
  reveal(desk, ".cp-events", owed ? "discard" : "");
  return panel(
    owed ? "Tap an Event to discard" : "Tap an Event to play it",
    eventCards(desk, owed > 0, true),
    owed > 0 && drawer("Or step in first, and play one", eventCards(desk, false, false)),
    h(
      "p.st-quiet",
      `Tap a name to change it. ${desk.names[desk.seat]} has ${desk.answers.cubes[desk.seat]} cubes left.`,
    ),
  );
}

/** @param {Desk} desk */
function deck(desk) {
  const { tokens: laid } = coopOf(desk);
  return panel(
    `Card tokens: ${laid} of ${desk.names.length}`,
    h(
      "div.cp-line",
      heap("sp-token", laid),
      act(desk, "draw_event", {}, { "data-again": "draw" }, symbol("token"), "Draw an Event"),
    ),
    counter(desk, "A cost in Events", [...COOP, "cost"], { least: 1, most: 20, icon: "sp-event" }),
    answers(desk, [desk.answers.price]),
    act(desk, "pay_events", {}, {}, "Pay it"),
  );
}

/** @type {Tool} */
const tokens = (desk) => main(coopOf(desk).to_discard ? display(desk) : deck(desk));

/** @type {Tool} */
function events(desk) {
  const { names } = desk;
  const all = coopOf(desk).events;
  const corrections = all.map(({ name }, event) => [
    h("b", name),
    h(
      "div.st-picks",
      names.map((owner, other) =>
        toggle(
          desk,
          `${owner}’s cube on ${name}`,
          [...COOP, "events", event, "cubes", other],
          cube(desk, other),
        ),
      ),
      act(desk, "discard_event", { event }, { "aria-label": `Remove ${name}` }, "Remove"),
    ),
  ]);
  return [
    main(seatRow(desk, "Who plays"), display(desk)),
    deck(desk),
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
  const { bottom, rows } = coopOf(desk);
  return [
    counter(desk, "Spaces in the bottom row", [...COOP, "bottom"], { most: 6 }),
    counter(desk, "Rows", [...COOP, "rows"], { most: Math.min(4, bottom) }),
    span(2, Math.min(rows, bottom)).map((n) =>
      counter(desk, `Points printed on row ${n}`, [...COOP, "thresholds", n - 2], { most: 999 }),
    ),
    ruleCard(desk.rules[desk.answers.shapeRule]),
  ];
}

/** @param {Desk} desk @param {[number, number]} at row and place */
function spaceEditor(desk, at) {
  const path = /** @type {const} */ ([...COOP, "spaces", ...at]);
  return [
    windowRow(desk, path),
    pick(desk, "Its Project", [...path, "colour"], [["", "None"], ...colours()]),
    pick(desk, "Its owner", [...path, "owner"], everyone(desk)),
    toggle(desk, "Our board has no such space", [...path, "absent"]),
  ];
}

/** @returns {[string, import("../../shared/dom.js").Child, string][]} */
const colours = () =>
  COLOURS.map((colour) => [colour, symbol(`${colour}-house`), `${colour} Project`]);

/** @type {Tool} */
function pyramid(desk) {
  const coop = coopOf(desk);
  const { local, names } = desk;
  const open = desk.answers.open;
  const { described } = desk.answers;
  // The question stays open while it is being answered.
  local.askShape ||= !described;
  const question =
    local.askShape &&
    panel(
      "What does your Co-op board show?",
      shape(desk),
      described &&
        button(() => desk.remember("askShape", false), { class: "primary" }, "That is our board"),
    );
  if (!described || local.askShape) return main(question);
  const chosen = open[local.site?.[0]]?.[local.site[1]] === undefined ? null : local.site;
  const rows = open.map((spaces, level) =>
    h(
      "div",
      spaces.map((lit, place) => {
        const space = coop.spaces[level][place];
        const here = String(chosen) === `${level},${place}`;
        const edit = space.colour || space.absent || chosen;
        const tap = () =>
          edit
            ? desk.remember("site", here ? null : [level, place])
            : desk.send("build", { row: level, place });
        const state = space.colour
          ? `${space.colour}, ${space.window || "no"} Window`
          : lit
            ? "open"
            : "not open";
        const needs = level > 0 && !space.colour ? `over ${coop.thresholds[level - 1]}` : "";
        const face = space.colour
          ? [back(space), cube(desk, space.owner)]
          : level > 0 && h("small", needs);
        const classes = {
          lit: lit && !edit,
          empty: !space.colour,
          absent: space.absent,
          chosen: here,
        };
        return piece(
          "cp-back",
          `Row ${level + 1}, space ${place + 1}: ${state}${needs && `, ${needs}`}`,
          tap,
          { class: classes },
          !space.absent && face,
        );
      }),
    ),
  );
  const scorers =
    desk.table.options.threshold === "average" ? span(0, names.length - 1) : [coop.site.seat];
  const points = h(
    "div.cp-panel.cp-long",
    scorers.map((seat) =>
      counter(desk, `${names[seat]}’s points`, ["play", "hotels", seat, "points"], {
        most: 999,
        icon: "sp-point",
      }),
    ),
  );
  const builder = pick(desk, "Who builds", [...COOP, "site", "seat"], everyone(desk));
  // The question has named the builder, but without their points no upper row opens.
  const [ahead, behind] = isTeaching(desk) ? [points, builder] : [builder, points];
  const site = [
    behind,
    pick(
      desk,
      "Can pay the space’s cost",
      [...COOP, "site", "can_pay"],
      [
        [true, "Yes"],
        [false, "No"],
      ],
    ),
    ruleCard(desk.rules[desk.answers.pointsRule]),
  ];
  const mode = row(
    "A tap on a space",
    [
      [false, "Builds"],
      [true, "Corrects"],
    ],
    Boolean(chosen),
    (corrects) => desk.remember("site", corrects ? [0, 0] : null),
  );
  const heading = chosen
    ? `Correcting row ${chosen[0] + 1}, space ${chosen[1] + 1}`
    : `${names[coop.site.seat]} builds: tap a lit space`;
  reveal(desk, ".cp-editor", chosen ? String(chosen) : "");
  return [
    main(
      !chosen && [
        ahead,
        pick(desk, "The new Project’s colour", [...COOP, "site", "colour"], colours()),
      ],
      panel(
        heading,
        h("div.cp-pyramid", { class: { correcting: chosen } }, rows.reverse()),
        chosen && h("div.cp-panel.cp-editor", mode, spaceEditor(desk, chosen)),
      ),
    ),
    !chosen &&
      panel(
        "Before you build",
        site,
        mode,
        h("p.st-quiet", "Tap a Project on the board to give it a Window."),
      ),
    panel("To win", answers(desk, desk.answers.tests)),
    drawer("Your Co-op board", shape(desk)),
  ];
}

/** @type {Tool} */
function sleds(desk) {
  const { sleds: held, sleds_used: used } = coopOf(desk);
  const { seat, names } = desk;
  const team = (/** @type {number} */ owner) => {
    const pieces = span(1, held[owner]).map((n) =>
      h(
        "span.cp-sled",
        { class: { used: n <= used[owner] } },
        symbol("sled"),
        n <= used[owner] ? "Face down" : "Ready",
      ),
    );
    return h("p.cp-spread", h("b", who(desk, owner)), pieces.length ? pieces : "No Sled");
  };
  const targets = names.map(
    (other, to) =>
      to !== seat &&
      act(
        desk,
        "send_sled",
        { seat, to },
        { "aria-label": `To ${other}, from ${names[seat]}` },
        "To ",
        who(desk, to),
      ),
  );
  return [
    main(
      seatRow(desk, "Who sends"),
      h("section.st-panel.cp-panel", team(seat), h("div.st-picks", targets)),
    ),
    panel(
      "The other Sleds",
      names.map((_, other) => other !== seat && team(other)),
    ),
    panel(
      "At Announcement",
      act(desk, "reset_sleds", {}, {}, "Turn every Sled face up"),
      !isTeaching(desk) && ruleCard(desk.rules[desk.answers.sledRule]),
    ),
    byHand(
      desk.names.map((name, seat) => [
        counter(desk, `${name}’s Sleds`, [...COOP, "sleds", seat], { most: 4 }),
        counter(desk, `${name}’s face-down Sleds`, [...COOP, "sleds_used", seat], { most: 4 }),
      ]),
    ),
  ];
}

export const CHALLENGE = { events, tokens, pyramid, sleds };
