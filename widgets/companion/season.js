// New Season's trackers, which New Challenge uses too.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { ruleCard } from "../shared/rules.js";
import { symbol } from "../snow_planner/art.js";
import {
  act, answers, byHand, counter, cube, dieFaces, drawer, everyone, heap, isTeaching, nameField, panel, pick, piece, row,
  seatRow, span, stepper, toggle, who,
} from "./parts.js";
import { once } from "./taps.js";

/** @import {Desk, Tool} from "./parts.js" */

export const COLOURS = ["blue", "orange", "green"];

/** A Project's back. @param {{colour: string, window: string}} project */
export const back = ({ colour, window }) => [symbol(`${colour}-house`), window && symbol(`${window}-window`)];

/** @param {Desk} desk @param {import("./parts.js").Path} project */
export const windowRow = (desk, project) =>
  pick(desk, "Its Window", [...project, "window"], [
    ["", "None"],
    ...COLOURS.map((colour) => /** @type {any} */ ([colour, symbol(`${colour}-window`), `${colour} Window`])),
  ]);

/** @param {Desk} desk */
function snowman(desk) {
  const openings = desk.names.map((name, seat) =>
    stepper(`${name}’s Opening Guest`, desk.play.hotels[seat].opening, (number) => desk.send("set_opening", { seat, number }), { least: 1, most: 4 }),
  );
  return [
    panel(
      "The Snowman",
      h("p.cp-snowman", symbol("snowman"), h("b", who(desk, desk.play.snowman))),
      answers(desk, [desk.answers.snowman]),
      h("div.st-row", act(desk, "use_snowman", { phase: "main" }, {}, "Main: +1 on a die"), act(desk, "use_snowman", { phase: "cleaning" }, {}, "Cleaning: 1 point")),
    ),
    drawer(
      "Opening Guest numbers and holder",
      openings,
      pick(desk, "Who holds the Snowman", ["play", "snowman"], everyone(desk)),
      desk.play.snowman_waits === desk.table.round && button(() => desk.correct(["play", "snowman_waits"], 0, "The Snowman’s wait"), {}, "It need not wait"),
    ),
  ];
}

/** @type {Tool} */
function round(desk) {
  const { table, play, answers: worked } = desk;
  const rounds = span(1, worked.rounds).map((n) => h("span", { class: { here: n === table.round, past: n < table.round } }, n));
  const phases = worked.phases.map((/** @type {string} */ phase, /** @type {number} */ n) =>
    button(() => desk.correct(["play", "phase"], n, "Go to another phase"), { "aria-pressed": n === play.phase }, phase),
  );
  const order = play.order.map((/** @type {number} */ seat, /** @type {number} */ place) =>
    h("div.cp-line", { key: seat }, h("b", place + 1), who(desk, seat), place > 0 && act(desk, "move_up", { seat }, { "aria-label": `Move up: ${desk.names[seat]}` }, "Move up")),
  );
  return [
    !isTeaching(desk) &&
      panel(
        "Round and phase",
        h("div.cp-track", { role: "img", "aria-label": `Round ${table.round}` }, rounds),
        h("div.st-picks", phases),
        answers(desk, [worked.guide]),
        h("div", worked.phaseRules.map((/** @type {string} */ id) => ruleCard(desk.rules[id], true))),
      ),
    play.snowman !== null && snowman(desk),
    panel("Turn order", order),
  ];
}

/** @type {Tool} */
function die(desk) {
  const { reach, verdict } = desk.answers.die;
  const cards = ["a", "b", "c", "deck"].map((place) => {
    const lit = reach.includes(place);
    return h("span.cp-project", { class: { lit, pile: place === "deck" } }, lit ? symbol("project") : icon("stop"), place === "deck" ? "Deck" : place.toUpperCase());
  });
  return panel(
    "Your die",
    pick(desk, "The die’s face", ["play", "die", "face"], dieFaces()),
    pick(desk, "At the space of", ["play", "die", "slot"], ["a", "b", "c"].map((slot) => [slot, `Project ${slot.toUpperCase()}`])),
    counter(desk, "The space’s modifier", ["play", "die", "modifier"], { least: -5, most: 5 }),
    desk.play.snowman !== null && toggle(desk, "With the Snowman", ["play", "die", "snowman"]),
    h("div.cp-projects", { "aria-hidden": true }, cards),
    answers(desk, verdict),
  );
}

/** @type {Tool} */
function projects(desk) {
  const { seat } = desk;
  const built = desk.play.hotels[seat].projects;
  // The choice lapses with the Hotel or its list, so that it never slides on to another Project.
  const list = `${seat} ${built.length}`;
  const chosen = desk.local.project?.list === list ? desk.local.project.n : null;
  const backs = built.map((/** @type {any} */ project, /** @type {number} */ n) =>
    piece("cp-back", `${project.colour} Project, ${project.window || "no"} Window`, () => desk.remember("project", n === chosen ? null : { list, n }), { "aria-pressed": n === chosen }, back(project)),
  );
  const houses = COLOURS.map((colour) => h("b", desk.answers.houses[seat][colour], symbol(`${colour}-house`), h("span.st-unseen", colour)));
  return panel(
    "Projects and House icons",
    h("div.st-picks", COLOURS.map((colour) => act(desk, "add_project", { seat, colour }, { "aria-label": `Add a Project: ${colour}` }, "+", symbol(`${colour}-house`)))),
    built.length > 0 && [h("div.cp-backs", backs), chosen === null && h("p.st-quiet", "Tap a Project to give it a Window.")],
    chosen !== null && [windowRow(desk, ["play", "hotels", seat, "projects", chosen]), act(desk, "remove_project", { seat, project: chosen }, {}, "Remove it")],
    h("p.cp-spread", "House icons", houses),
    ruleCard(desk.rules[desk.answers.housesRule]),
  );
}

/** @type {Tool} */
function lanes(desk) {
  const { seat, play } = desk;
  const { steps } = play.hotels[seat];
  const why = desk.local.why ?? "guest";
  const rows = Object.keys(steps).map((colour) => {
    const end = colour === "purple" ? play.purple_end : play.track_end;
    const spaces = span(0, Math.max(end || 5, steps[colour])).map((n) => h("span", { class: { here: n === steps[colour] } }, n === steps[colour] && n));
    const advance = () => {
      desk.local.why = "guest";
      desk.send("advance", { seat, colour, why });
    };
    return piece("cp-lane", `Advance ${colour}, now on ${steps[colour]}`, advance, { class: colour }, symbol(`${colour}-guest`), h("span.cp-track", spaces), h("b", "+"));
  });
  const told = play.track_end && play.purple_end;
  return [
    seatRow(desk, "Whose Hotel"),
    panel(
      "Score Tracks",
      row("What moves it", [["guest", "A Guest"], ["vip", "A VIP"], ["promotion", "Promotion 22"]], why, (value) => desk.remember("why", value)),
      rows,
      !told && h("p.st-quiet", "Say below how long your tracks are, so that cubes stop at the end."),
    ),
    drawer("How long are your tracks?", counter(desk, "Blue, orange and green", ["play", "track_end"], { hint: "spaces after 0" }), counter(desk, "Purple", ["play", "purple_end"], { hint: "spaces after 0" })),
    byHand(Object.keys(steps).map((colour) => counter(desk, `${colour} track`, ["play", "hotels", seat, "steps", colour], { whose: desk.names[seat] }))),
  ];
}

/** @type {Tool} */
const tracks = (desk) => [lanes(desk), projects(desk)];

/** @type {Tool} */
function works(desk) {
  const { play, names } = desk;
  /** @type {number[]} */
  const seats = desk.local.finishers?.turn === desk.local.turn ? desk.local.finishers.seats : [desk.seat];
  const choose = (/** @type {number[]} */ chosen) => desk.remember("finishers", { turn: desk.local.turn, seats: chosen });
  const people = names.map((_, seat) => {
    const on = seats.includes(seat);
    return button(() => choose(on ? seats.filter((other) => other !== seat) : [...seats, seat]), { "aria-pressed": on }, who(desk, seat));
  });
  const milestones = play.milestones.map((/** @type {any} */ { name, finishers }, /** @type {number} */ milestone) => {
    const ranks = span(0, play.ranks - 1).map((rank) => {
      const seat = finishers[rank];
      const holder = seat === undefined ? "free" : seat < 0 ? "blocked" : names[seat];
      return h("span.cp-rank", { role: "img", "aria-label": `Rank ${rank + 1}: ${holder}` }, h("small", rank + 1), seat >= 0 ? cube(desk, seat) : seat < 0 && icon("stop"));
    });
    const place = { type: "button", disabled: !seats.length, "aria-label": `Met ${name}`, onclick: once(() => desk.send("finish", { milestone, seats })) };
    return h("div.cp-milestone", h("b", name), ranks, h("button.st-button", place, "Met"));
  });
  const tiles = names.map((name, seat) => play.hotels[seat].tiles > 0 && h("div.cp-line", who(desk, seat), heap("sp-tile", play.hotels[seat].tiles), act(desk, "use_tile", { seat }, { "aria-label": `Use ${name}’s tile` }, "Use")));
  return [
    panel(
      "Milestones",
      h("fieldset.st-field.cp-row", h("legend", "Who met it (several, if at once)"), h("div.st-picks", people)),
      milestones,
      desk.answers.reminder && act(desk, "block_ranks", {}, {}, icon("stop"), "Block the ranks now"),
    ),
    panel(`${play.tiles} Bonus tiles face down`, heap("sp-tile", play.tiles), tiles),
    drawer(
      "What does your board print?",
      counter(desk, "Ranks on a Milestone", ["play", "ranks"], { least: 1, most: 3 }),
      span(1, play.ranks).map((rank) => counter(desk, `Points for rank ${rank}`, ["play", "rank_points", rank - 1])),
      play.milestones.map((/** @type {any} */ _, /** @type {number} */ n) => nameField(desk, `Name of Milestone ${n + 1}`, ["play", "milestones", n, "name"])),
    ),
    byHand(
      play.milestones.map((/** @type {any} */ { name, finishers }, /** @type {number} */ milestone) => finishers.length > 0 && act(desk, "lift_cube", { milestone }, {}, `Take the last cube off ${name}`)),
      counter(desk, "Bonus tiles face down", ["play", "tiles"]),
      names.map((name, seat) => counter(desk, `${name}’s tiles`, ["play", "hotels", seat, "tiles"])),
      play.coop && toggle(desk, "The ranks have been blocked", ["play", "coop", "blocked"]),
    ),
  ];
}

/** @type {Tool} */
function goals(desk) {
  /** @type {(number | null)[]} */
  const owners = desk.play.goals;
  const cards = owners.map((owner, goal) =>
    piece(
      "cp-project",
      `Goal ${goal + 1}, ${owner === null ? "not played" : `played by ${desk.names[owner]}`}`,
      () => desk.send("play_goal", { seat: desk.seat, goal }),
      { class: { lit: owner === null && desk.answers.goalsLeft } },
      symbol("goal"),
      owner === null ? goal + 1 : cube(desk, owner),
    ),
  );
  return [
    seatRow(desk, "Who plays it"),
    panel("The face-up Goals", h("div.cp-projects", cards), answers(desk, [desk.answers.goals])),
    byHand(owners.map((_, goal) => pick(desk, `Goal ${goal + 1}`, ["play", "goals", goal], [[null, "Nobody"], ...everyone(desk)]))),
  ];
}

export const SEASON = { round, die, tracks, works, goals, lanes, projects };
