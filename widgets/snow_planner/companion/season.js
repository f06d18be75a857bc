// New Season's trackers, which New Challenge uses too.

import { h } from "../../shared/dom.js";
import { button } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { ruleCard } from "../../shared/rules.js";
import { symbol } from "../art.js";
import { row, stepper } from "../../companion/fields.js";
import {
  act,
  answers,
  byHand,
  correct,
  counter,
  cube,
  dieFaces,
  drawer,
  everyone,
  heap,
  isTeaching,
  main,
  nameInput,
  option,
  panel,
  pick,
  piece,
  seatRow,
  span,
  toggle,
  who,
} from "../../companion/parts.js";

/**
 * @import {SeasonAnswers, Play} from "./types.js"
 * @typedef {import("../../companion/parts.js").Desk<Play, SeasonAnswers>} Desk
 * @typedef {(desk: Desk) => import("../../shared/dom.js").Child} Tool
 */

export const COLOURS = ["blue", "orange", "green"];

/** A Project's back. @param {{colour: string, window: string}} project */
export const back = ({ colour, window }) => [
  symbol(`${colour}-house`),
  window && symbol(`${window}-window`),
];

/**
 * @param {Desk} desk
 * @param {readonly ["play", "hotels", number, "projects", number] | readonly ["play", "coop", "spaces", number, number]} project
 */
export const windowRow = (desk, project) =>
  pick(
    desk,
    "Its Window",
    [...project, "window"],
    [
      ["", "None"],
      ...COLOURS.map((colour) => option(colour, symbol(`${colour}-window`), `${colour} Window`)),
    ],
  );

/** @param {Desk} desk @param {number} holder */
function snowman(desk, holder) {
  const openings = desk.names.map((name, seat) =>
    stepper(
      `${name}’s Opening Guest`,
      desk.play.hotels[seat].opening,
      (number) => desk.send("set_opening", { seat, number }),
      { least: 1, most: 4 },
    ),
  );
  return [
    panel(
      "The Snowman",
      h("p.cp-snowman", symbol("snowman"), h("b", who(desk, holder))),
      answers(desk, [desk.answers.snowman]),
      h(
        "div.st-row",
        act(desk, "use_snowman", { phase: "main" }, {}, "Main: +1 on a die"),
        act(desk, "use_snowman", { phase: "cleaning" }, {}, "Cleaning: 1 point"),
      ),
    ),
    drawer(
      "Opening Guest numbers and holder",
      openings,
      pick(desk, "Who holds the Snowman", ["play", "snowman"], everyone(desk)),
      desk.play.snowman_waits === desk.table.round &&
        button(
          () => correct(desk, ["play", "snowman_waits"], 0, "The Snowman’s wait"),
          {},
          "It need not wait",
        ),
    ),
  ];
}

/** @type {Tool} */
function round(desk) {
  const { table, play, answers: worked } = desk;
  const rounds = span(1, desk.status.rounds ?? 0).map((n) =>
    h("span", { class: { here: n === table.round, past: n < table.round } }, n),
  );
  const phases = worked.phases.map((phase, n) =>
    button(
      () => correct(desk, ["play", "phase"], n, "Go to another phase"),
      { "aria-pressed": n === play.phase },
      phase,
    ),
  );
  const order = play.order.map((seat, place) =>
    h(
      "div.cp-line",
      { key: seat },
      h("b", place + 1),
      who(desk, seat),
      place > 0 &&
        act(desk, "move_up", { seat }, { "aria-label": `Move up: ${desk.names[seat]}` }, "Move up"),
    ),
  );
  return [
    !isTeaching(desk) &&
      panel(
        "Round and phase",
        h("div.cp-track", { role: "img", "aria-label": `Round ${table.round}` }, rounds),
        h("div.st-picks", phases),
        answers(desk, [worked.guide]),
        h(
          "div",
          worked.phaseRules.map((id) => ruleCard(desk.rules[id], true)),
        ),
      ),
    play.snowman !== null && snowman(desk, play.snowman),
    main(panel("Turn order", order)),
  ];
}

/** @type {Tool} */
function die(desk) {
  const { reach, verdict } = desk.answers.die;
  const cards = ["a", "b", "c", "deck"].map((place) => {
    const lit = reach.includes(place);
    return h(
      "span.cp-card",
      { class: { lit, pile: place === "deck" } },
      lit ? symbol("project") : icon("stop"),
      place === "deck" ? "Deck" : place.toUpperCase(),
    );
  });
  return main(
    panel(
      "Your die",
      pick(desk, "The die’s face", ["play", "die", "face"], dieFaces()),
      pick(
        desk,
        "At the space of",
        ["play", "die", "slot"],
        ["a", "b", "c"].map((slot) => [slot, `Project ${slot.toUpperCase()}`]),
      ),
      counter(desk, "The space’s modifier", ["play", "die", "modifier"], { least: -5, most: 5 }),
      desk.play.snowman !== null && toggle(desk, "With the Snowman", ["play", "die", "snowman"]),
      h("div.cp-cards.cp-reach", { "aria-hidden": true }, cards),
      answers(desk, verdict),
    ),
  );
}

/** @type {Tool} */
function projects(desk) {
  const { seat } = desk;
  const built = desk.play.hotels[seat].projects;
  // The choice lapses with the Hotel or its list, so that it never slides on to another Project.
  const list = `${seat} ${built.length}`;
  const chosen = desk.local.project?.list === list ? desk.local.project.n : null;
  const backs = built.map((project, n) =>
    piece(
      "cp-back",
      `Project ${n + 1}: ${project.colour}, ${project.window || "no"} Window`,
      () => desk.remember("project", n === chosen ? null : { list, n }),
      { "aria-pressed": n === chosen },
      back(project),
    ),
  );
  const houses = COLOURS.map((colour) =>
    h(
      "b",
      desk.answers.houses[seat][colour],
      symbol(`${colour}-house`),
      h("span.st-unseen", colour),
    ),
  );
  return main(
    panel(
      "Projects and House icons",
      h(
        "div.st-picks",
        COLOURS.map((colour) =>
          act(
            desk,
            "add_project",
            { seat, colour },
            { "aria-label": `Add a Project: ${colour}`, "data-again": `project ${seat} ${colour}` },
            "+",
            symbol(`${colour}-house`),
          ),
        ),
      ),
      built.length > 0 && [
        h("div.cp-backs.cp-long", backs),
        chosen === null && h("p.st-quiet", "Tap a Project to give it a Window."),
      ],
      chosen !== null && [
        windowRow(desk, ["play", "hotels", seat, "projects", chosen]),
        act(desk, "remove_project", { seat, project: chosen }, {}, "Remove it"),
      ],
      h("p.cp-spread", "House icons", houses),
      !isTeaching(desk) && ruleCard(desk.rules[desk.answers.housesRule]),
    ),
  );
}

/** @type {Tool} */
function lanes(desk) {
  const { seat, play } = desk;
  const { steps } = play.hotels[seat];
  // The choice lasts until a cube moves, so that a refused step can go to another track.
  const cubes = `${seat} ${Object.values(steps)}`;
  const why = desk.local.why?.cubes === cubes ? desk.local.why.value : "guest";
  const rows = Object.keys(steps).map((colour) => {
    const end = colour === "purple" ? play.purple_end : play.track_end;
    const spaces = span(0, Math.max(end || 5, steps[colour])).map((n) =>
      h("span", { class: { here: n === steps[colour] } }, n === steps[colour] && n),
    );
    const advance = () => {
      if (why !== "promotion") desk.local.why = null;
      desk.send("advance", { seat, colour, why });
    };
    return piece(
      "cp-lane",
      `Advance ${colour}, now on ${steps[colour]}`,
      advance,
      { class: colour, "data-again": why === "guest" ? `lane ${seat} ${colour}` : undefined },
      symbol(`${colour}-guest`),
      h("span.cp-track", spaces),
      h("b", "+"),
    );
  });
  const untold = Object.entries(steps).some(
    ([colour, n]) => n && !(colour === "purple" ? play.purple_end : play.track_end),
  );
  return [
    seatRow(desk, "Whose Hotel"),
    main(
      panel(
        "Score Tracks",
        row(
          "What moves it",
          [
            ["guest", "A Guest"],
            ["vip", "A VIP"],
            ["promotion", "Promotion 22"],
          ],
          why,
          (value) => desk.remember("why", { value, cubes }),
        ),
        rows,
      ),
    ),
    untold &&
      h("p.st-quiet", "Is a cube at the end of its track? Say so below, and it stops there."),
    drawer(
      "How long are your tracks?",
      counter(desk, "Blue, orange and green", ["play", "track_end"], { hint: "spaces after 0" }),
      counter(desk, "Purple", ["play", "purple_end"], { hint: "spaces after 0" }),
    ),
    byHand(
      Object.keys(steps).map((colour) =>
        counter(desk, `${colour} track`, ["play", "hotels", seat, "steps", colour], {
          whose: desk.names[seat],
        }),
      ),
    ),
  ];
}

/** @type {Tool} */
const tracks = (desk) => [lanes(desk), projects(desk)];

/** @type {Tool} */
function works(desk) {
  const { play, names } = desk;
  /** @type {number[]} */
  const seats =
    desk.local.finishers?.turn === desk.local.turn ? desk.local.finishers.seats : [desk.seat];
  const choose = (/** @type {number[]} */ chosen) =>
    desk.remember("finishers", { turn: desk.local.turn, seats: chosen });
  const people = names.map((_, seat) => {
    const on = seats.includes(seat);
    return button(
      () => choose(on ? seats.filter((other) => other !== seat) : [...seats, seat]),
      { "aria-pressed": on, "aria-label": `Who met it: ${names[seat]}` },
      who(desk, seat),
    );
  });
  const milestones = play.milestones.map(({ name, finishers }, milestone) => {
    const ranks = span(0, play.ranks - 1).map((rank) => {
      const seat = finishers[rank];
      const holder = seat === undefined ? "free" : seat < 0 ? "blocked" : names[seat];
      return h(
        "span.cp-rank",
        { role: "img", "aria-label": `Rank ${rank + 1}: ${holder}` },
        h("small", rank + 1),
        seat >= 0 ? cube(desk, seat) : seat < 0 && icon("stop"),
      );
    });
    const place = {
      type: "button",
      disabled: !seats.length,
      "aria-label": `Met ${name}`,
      onclick: () => desk.send("finish", { milestone, seats }),
    };
    return h(
      "div.cp-milestone",
      nameInput(desk, `Name of Milestone ${milestone + 1}`, [
        "play",
        "milestones",
        milestone,
        "name",
      ]),
      ranks,
      h("button.st-button", place, "Met"),
    );
  });
  const tiles = names.map(
    (name, seat) =>
      play.hotels[seat].tiles > 0 &&
      h(
        "div.cp-line",
        who(desk, seat),
        heap("sp-tile", play.hotels[seat].tiles),
        act(desk, "use_tile", { seat }, { "aria-label": `Use ${name}’s tile` }, "Use"),
      ),
  );
  return [
    main(
      panel(
        "Milestones",
        h(
          "fieldset.st-field.cp-row",
          h("legend", "Who met it (several, if at once)"),
          h("div.st-picks", people),
        ),
        milestones,
        desk.status.reminder &&
          act(desk, "block_ranks", {}, {}, icon("stop"), "Block the ranks now"),
      ),
    ),
    panel(`${play.tiles} Bonus tiles face down`, heap("sp-tile", play.tiles), tiles),
    drawer(
      "What does your board print?",
      counter(desk, "Ranks on a Milestone", ["play", "ranks"], { least: 1, most: 3 }),
      span(1, play.ranks).map((rank) =>
        counter(desk, `Points for rank ${rank}`, ["play", "rank_points", rank - 1]),
      ),
    ),
    byHand(
      play.milestones.map(
        ({ name, finishers }, milestone) =>
          finishers.length > 0 &&
          act(desk, "lift_cube", { milestone }, {}, `Take the last cube off ${name}`),
      ),
      counter(desk, "Bonus tiles face down", ["play", "tiles"]),
      names.map((name, seat) =>
        counter(desk, `${name}’s tiles`, ["play", "hotels", seat, "tiles"]),
      ),
      play.coop && toggle(desk, "The ranks have been blocked", ["play", "coop", "blocked"]),
    ),
  ];
}

/** @type {Tool} */
function goals(desk) {
  const owners = desk.play.goals;
  const cards = owners.map((owner, goal) =>
    piece(
      "cp-card",
      `Goal ${goal + 1}, ${owner === null ? "not played" : `played by ${desk.names[owner]}`}`,
      () => desk.send("play_goal", { seat: desk.seat, goal }),
      { class: { lit: owner === null && desk.answers.goalsLeft } },
      symbol("goal"),
      owner === null ? goal + 1 : cube(desk, owner),
    ),
  );
  return [
    main(
      seatRow(desk, "Who plays it"),
      panel("The face-up Goals", h("div.cp-cards", cards), answers(desk, [desk.answers.goals])),
    ),
    byHand(
      owners.map((_, goal) =>
        pick(
          desk,
          `Goal ${goal + 1}`,
          ["play", "goals", goal],
          [[null, "Nobody"], ...everyone(desk)],
        ),
      ),
    ),
  ];
}

export const SEASON = { round, die, tracks, works, goals, lanes, projects };
