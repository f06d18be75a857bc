// Expedition's trackers.

import { FATES, WORDS, portrait, symbol } from "../art.js";
import "../drawings.js";
import { h } from "../../shared/dom.js";
import { form, textField } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { ruleCard } from "../../shared/rules.js";
import { row } from "../../companion/fields.js";
import {
  act,
  answers,
  byHand,
  correct,
  counter,
  dieFaces,
  drawer,
  heap,
  isTeaching,
  listed,
  main,
  nameField,
  option,
  panel,
  pick,
  piece,
  seatRow,
  span,
} from "../../companion/parts.js";

/**
 * @import {Answers, Play} from "./types.js"
 * @typedef {import("../../companion/parts.js").Desk<Play, Answers>} Desk
 * @typedef {(desk: Desk) => import("../../shared/dom.js").Child} Tool
 */

const DAY = /** @type {const} */ (["play", "day"]);
const STORES = /** @type {const} */ (["supplies", "tools", "luck"]);

/** @param {Desk} desk @param {number} seat */
const stores = (desk, seat) =>
  STORES.map((store) =>
    counter(desk, WORDS[store], ["play", "squads", seat, store], {
      most: 999,
      icon: `ex-${store}`,
    }),
  );

/** @type {Tool} */
function deck(desk) {
  const own = /** @type {const} */ (["play", "squads", desk.seat]);
  const { cards, single_use: singles } = desk.play.squads[desk.seat];
  const fan = span(1, Math.min(cards, 40)).map((n) =>
    h("span", { class: { single: n <= singles } }, n <= singles && "1×"),
  );
  return [
    seatRow(desk, "Whose deck"),
    panel(
      "Your action cards",
      h("div.cp-fan", { "aria-hidden": true }, fan),
      counter(desk, "Cards", [...own, "cards"], { icon: "ex-card", hint: "without skill cards" }),
      counter(desk, "Single-use", [...own, "single_use"], {
        icon: "ex-dynamite",
        hint: "among them",
        most: cards,
      }),
      answers(desk, [desk.answers.decks[desk.seat]]),
    ),
  ];
}

/** @param {string} what @param {number} now @param {number} most */
const gauge = (what, now, most) =>
  h("span.cp-gauge", { class: what, style: `--most: ${most}; --now: ${now}` });

/** @param {Desk} desk @param {number} n */
function vitals(desk, n) {
  const { name, spirit, most_spirit: most, frost } = desk.play.squads[desk.seat].companions[n];
  const own = /** @type {const} */ (["play", "squads", desk.seat, "companions", n]);
  return [
    counter(desk, "Spirit", [...own, "spirit"], { most, whose: name, icon: "ex-spirit" }),
    gauge("spirit", spirit, most),
    counter(desk, "Frost", [...own, "frost"], {
      least: 1,
      most: 10,
      whose: name,
      icon: "ex-frost",
    }),
    gauge("frost", frost, 10),
  ];
}

/** @param {Desk} desk @param {number} n @param {boolean} named */
function leadButton(desk, n, named) {
  const { companions, lead } = desk.play.squads[desk.seat];
  const { name, spirit } = companions[n];
  const appoint = () =>
    correct(desk, ["play", "squads", desk.seat, "lead"], n, `${name} takes the Lead`);
  return (
    spirit > 0 &&
    piece(
      "st-button",
      `Lead: ${name}`,
      appoint,
      { "aria-pressed": n === lead },
      icon("crown"),
      named ? name : "Lead",
    )
  );
}

/** @type {Tool} */
const leads = (desk) =>
  main(
    panel(
      "The Lead",
      h(
        "div.st-picks",
        desk.play.squads[desk.seat].companions.map((_, n) => leadButton(desk, n, true)),
      ),
    ),
  );

/** The squad sheet, one companion at a time. @type {Tool} */
function changes(desk) {
  const { companions, lead } = desk.play.squads[desk.seat];
  const chosen = Math.min(desk.local.companion ?? lead, companions.length - 1);
  /** @type {[number, string][]} */
  const names = companions.map(({ name }, n) => [n, name]);
  return main(
    h(
      "section.st-panel.cp-panel.cp-member",
      chosen >= 0 && [
        row("Companion", names, chosen, (n) => desk.remember("companion", n)),
        vitals(desk, chosen),
      ],
      stores(desk, desk.seat),
    ),
  );
}

/** @param {Desk} desk */
function recruitForm(desk) {
  const { seat } = desk;
  const { companions } = desk.play.squads[seat];
  return h(
    "div",
    { key: `recruit ${seat} ${companions.length}` },
    form(
      ({ name, spirit }) => desk.send("add_companion", { seat, name, spirit: Number(spirit) }),
      h(
        "div.cp-pair",
        textField("Companion", "name", { required: true, maxlength: 30 }),
        textField("Full Spirit", "spirit", {
          required: true,
          type: "number",
          inputmode: "numeric",
          min: 1,
          max: 99,
        }),
      ),
      h("button.st-button", { type: "submit" }, symbol("companion"), "Add to the squad"),
    ),
  );
}

/** @type {Tool} */
function recruit(desk) {
  const names = desk.play.squads[desk.seat].companions.map(({ name }) => name);
  return main(
    panel(names.length ? `So far: ${listed(names)}` : "Add a companion", recruitForm(desk)),
  );
}

/** @type {Tool} */
const pack = (desk) =>
  main(panel("Stores", stores(desk, desk.seat), answers(desk, desk.answers.squads[desk.seat])));

/** @type {Tool} */
function squad(desk) {
  const { seat } = desk;
  const own = /** @type {const} */ (["play", "squads", seat]);
  const { companions, fate } = desk.play.squads[seat];
  const cards = companions.map(({ name, spirit }, n) =>
    h(
      "section.st-panel.cp-panel.cp-member",
      { key: n, class: { dead: !spirit } },
      h("p.cp-line", portrait({ name }), h("b.cp-who", name), leadButton(desk, n, false)),
      vitals(desk, n),
    ),
  );
  const corrections = companions.map(({ name }, n) => [
    nameField(desk, `Name of companion ${n + 1}`, [...own, "companions", n, "name"]),
    counter(desk, `${name}’s full Spirit`, [...own, "companions", n, "most_spirit"], { least: 1 }),
    act(desk, "remove_companion", { seat, companion: n }, {}, `Remove ${name}`),
  ]);
  const packing = desk.table.round === 1 && !desk.play.day.die;
  return [
    seatRow(desk, "Whose squad"),
    fate &&
      h(
        "p.st-panel.cp-question.cp-headline",
        symbol(fate === "won" ? "flag" : "frost"),
        FATES[fate],
      ),
    h("div.cp-sheets", cards),
    packing || !companions.length
      ? panel("Add a companion", recruitForm(desk))
      : drawer("Add a companion", recruitForm(desk)),
    pack(desk),
    !fate &&
      !packing &&
      act(desk, "reach_goal", { seat }, {}, symbol("flag"), "This squad met the goal"),
    byHand(
      counter(desk, "Extra Supplies a meal", [...own, "extra_meal"], {
        least: -9,
        most: 9,
        hint: "from traits or weather",
      }),
      counter(desk, "Extra Spirit to lead", [...own, "extra_spirit"], {
        least: -9,
        most: 9,
        hint: "from cards or Injuries",
      }),
      counter(desk, "Extra AP to Sort gear", [...own, "extra_sort"], {
        least: -9,
        most: 9,
        hint: "from the weather",
      }),
      corrections,
      pick(
        desk,
        "The squad’s fate",
        [...own, "fate"],
        [
          ["", "On the trail"],
          ...["won", "starved", "lost", "late"].map((id) => option(id, FATES[id])),
        ],
      ),
    ),
  ];
}

/** @type {Tool} */
const path = (desk) =>
  main(
    panel(
      `Movement: ${desk.answers.ap} AP left`,
      counter(desk, "AP of the path", [...DAY, "path_ap"], { least: 1, icon: "ex-move" }),
      counter(desk, "Frost of its cells", [...DAY, "frost"], { icon: "ex-frost" }),
      !isTeaching(desk) &&
        h(
          "div.st-row",
          act(desk, "stay", {}, {}, "Stay put"),
          act(
            desk,
            "move",
            {},
            { class: { primary: !desk.play.day.went } },
            symbol("move"),
            "Move",
          ),
        ),
    ),
  );

/** @type {Tool} */
function die(desk) {
  const { day, rolls } = desk.play;
  const face = h(
    "span.cp-die.cp-rolled",
    { key: rolls },
    day.die ? icon(`cp-face-${day.die}`) : "?",
  );
  const luck = desk.play.squads[desk.table.seat].luck;
  return [
    main(
      panel(
        "The AP die",
        h(
          "div.cp-line",
          face,
          heap("ex-ap", desk.answers.ap),
          act(
            desk,
            "roll",
            {},
            { class: { primary: !day.die } },
            day.die ? [symbol("luck"), `Reroll (${luck})`] : "Roll",
          ),
        ),
        row(
          day.die ? "Or tap your own reroll" : "Or tap your own roll",
          dieFaces(),
          day.die,
          (value) => value !== day.die && desk.send("roll", { face: value }),
        ),
        answers(desk, [desk.answers.die]),
        day.die &&
          act(desk, "spend_ap", {}, { "data-again": "spend AP" }, symbol("ap"), "Spend 1 AP"),
      ),
    ),
    day.die && !isTeaching(desk) && path(desk),
    byHand(
      pick(desk, "The die shows", [...DAY, "die"], dieFaces()),
      counter(desk, "Extra AP on the roll", [...DAY, "ap_change"], {
        least: -9,
        most: 9,
        hint: "from cards in hand, or Frost",
      }),
      counter(desk, "AP gained since", [...DAY, "gained"], { hint: "from cards played" }),
      counter(desk, "AP spent", [...DAY, "spent"]),
      pick(
        desk,
        "This turn so far",
        [...DAY, "went"],
        [
          ["", "Preparing"],
          ["move", "Moved"],
          ["stay", "Stayed"],
          ["camp", "Camped"],
        ],
      ),
    ),
  ];
}

/** @type {Tool} */
function dispose(desk) {
  const singleUse = Boolean(desk.local.singleUse);
  const card = (/** @type {string} */ kind, /** @type {string} */ name) => {
    const [what, n] = desk.answers.disposal[kind] ?? [];
    const gain = what && h("span", `+${n} `, symbol(what), h("span.st-unseen", what));
    return act(
      desk,
      "dispose",
      { kind, single_use: singleUse },
      { class: ["cp-card", { lit: what }], "data-again": `dispose ${kind}` },
      symbol(kind),
      name,
      gain,
    );
  };
  return main(
    panel(
      "Dispose",
      row(
        "The card is",
        [
          [false, "Reusable"],
          [true, "Single-use"],
        ],
        singleUse,
        (value) => desk.remember("singleUse", value),
      ),
      h(
        "div.cp-cards.cp-disposal",
        card("provision", "Provision"),
        card("equipment", "Equipment"),
        card("skill", "Skill"),
        card("injury", "Injury"),
      ),
    ),
  );
}

/** @type {Tool} */
const pitch = (desk) =>
  main(
    panel(
      "Camp",
      counter(desk, "Tools for this cell", ["play", "camp_tools"], {
        icon: "ex-tools",
        hint: "as your game prints",
      }),
      counter(desk, "Cards discarded", [...DAY, "discards"], { most: 5, icon: "ex-card" }),
      answers(desk, desk.answers.camp),
      !isTeaching(desk) &&
        act(
          desk,
          "make_camp",
          {},
          { class: { primary: desk.answers.canCamp } },
          symbol("camp"),
          "Make Camp",
        ),
    ),
  );

/** @type {Tool} */
const camp = (desk) => [
  pitch(desk),
  dispose(desk),
  panel(`${desk.names[desk.table.seat]}’s stores`, stores(desk, desk.table.seat)),
  drawer(
    "Use your own numbers",
    counter(desk, "Spirit from a Camp", ["play", "rest_spirit"], { least: 1 }),
    counter(desk, "Frost shed in a Camp", ["play", "rest_frost"], { least: 1 }),
    counter(desk, "Spirit drained at Frost 10", ["play", "drain"], { least: 1 }),
    desk.answers.practice.map((id) => ruleCard(desk.rules[id])),
  ),
];

export const TOOLS = {
  deck,
  squad,
  die,
  camp,
  path,
  pitch,
  dispose,
  recruit,
  stores: pack,
  leads,
  changes,
};
