// Expedition's trackers.

import { FATES, portrait, symbol } from "../expedition/art.js";
import "../expedition/drawings.js";
import { h } from "../shared/dom.js";
import { form, textField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { ruleCard } from "../shared/rules.js";
import { act, answers, byHand, counter, dieFaces, drawer, heap, isTeaching, nameField, panel, pick, piece, row, seatRow, span } from "./parts.js";

/** @import {Desk, Tool} from "./parts.js" */

const DAY = ["play", "day"];

/** @param {Desk} desk @param {number} seat */
const stores = (desk, seat) =>
  ["Supplies", "Tools", "Luck"].map((name) => counter(desk, name, ["play", "squads", seat, name.toLowerCase()], { most: 999, icon: `ex-${name.toLowerCase()}` }));

/** @type {Tool} */
function deck(desk) {
  const own = ["play", "squads", desk.seat];
  const { cards, single_use: singles } = desk.play.squads[desk.seat];
  const fan = span(1, Math.min(cards, 40)).map((n) => h("span", { class: { single: n <= singles } }, n <= singles && "1×"));
  return [
    seatRow(desk, "Whose deck"),
    panel(
      "Your action cards",
      h("div.cp-fan", { "aria-hidden": true }, fan),
      counter(desk, "Cards", [...own, "cards"], { icon: "ex-card", hint: "without skill cards" }),
      counter(desk, "Single-use", [...own, "single_use"], { icon: "ex-dynamite", hint: "among them", most: cards }),
      answers(desk, [desk.answers.decks[desk.seat]]),
    ),
  ];
}

/** @param {string} what @param {number} now @param {number} most */
const gauge = (what, now, most) => h("span.cp-gauge", { class: what, style: `--most: ${most}; --now: ${now}` });

/** @type {Tool} */
function squad(desk) {
  const { seat } = desk;
  const own = ["play", "squads", seat];
  /** @type {{companions: any[], lead: number, fate: string}} */
  const { companions, lead, fate } = desk.play.squads[seat];
  const cards = companions.map(({ name, spirit, most_spirit: most, frost }, n) => {
    const appoint = () => desk.correct([...own, "lead"], n, `${name} takes the Lead`);
    return h(
      "section.st-panel.cp-panel.cp-companion",
      { key: n, class: { dead: !spirit } },
      h("p.cp-line", portrait({ name }), h("b.cp-who", name), spirit > 0 && piece("st-button", `Lead: ${name}`, appoint, { "aria-pressed": n === lead }, symbol("lead"), "Lead")),
      counter(desk, "Spirit", [...own, "companions", n, "spirit"], { most, whose: name, icon: "ex-spirit" }),
      gauge("spirit", spirit, most),
      counter(desk, "Frost", [...own, "companions", n, "frost"], { least: 1, most: 10, whose: name, icon: "ex-frost" }),
      gauge("frost", frost, 10),
    );
  });
  const recruit = h(
    "div",
    { key: `recruit ${seat} ${companions.length}` },
    form(
      ({ name, spirit }) => desk.send("add_companion", { seat, name, spirit: Number(spirit) }),
      h("div.cp-pair", textField("Companion", "name", { required: true, maxlength: 30 }), textField("Full Spirit", "spirit", { required: true, type: "number", inputmode: "numeric", min: 1, max: 99 })),
      h("button.st-button", { type: "submit" }, symbol("companion"), "Add to the squad"),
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
    fate && h("p.st-panel.cp-question.cp-headline", symbol(fate === "won" ? "flag" : "frost"), FATES[fate]),
    h("div.cp-sheets", cards),
    packing || !companions.length ? panel("Add a companion", recruit) : drawer("Add a companion", recruit),
    panel("Stores", stores(desk, seat), answers(desk, desk.answers.squads[seat])),
    !fate && !packing && act(desk, "reach_goal", { seat }, {}, symbol("flag"), "This squad met the goal"),
    byHand(
      counter(desk, "Extra Supplies a meal", [...own, "extra_meal"], { least: -9, most: 9, hint: "from traits or weather" }),
      corrections,
      pick(desk, "The squad’s fate", [...own, "fate"], [["", "On the trail"], ...["won", "starved", "lost", "late"].map((id) => /** @type {any} */ ([id, FATES[id]]))]),
    ),
  ];
}

/** @type {Tool} */
const path = (desk) =>
  panel(
    `Movement: ${desk.answers.ap} AP left`,
    counter(desk, "AP of the path", [...DAY, "path_ap"], { least: 1, icon: "ex-move" }),
    counter(desk, "Frost of its cells", [...DAY, "frost"], { icon: "ex-frost" }),
    !isTeaching(desk) && h("div.st-row", act(desk, "stay", {}, {}, "Stay put"), act(desk, "move", {}, { class: { primary: !desk.play.day.went } }, symbol("move"), "Move")),
  );

/** @type {Tool} */
function die(desk) {
  const { day, rolls } = desk.play;
  const face = h("span.cp-die.cp-rolled", { key: rolls }, day.die ? icon(`sp-face-${day.die}`) : "?");
  const luck = desk.play.squads[desk.table.seat].luck;
  return [
    panel(
      "The AP die",
      h("div.cp-line", face, heap("ex-ap", desk.answers.ap), act(desk, "roll", {}, { class: { primary: !day.die } }, day.die ? [symbol("luck"), `Reroll (${luck})`] : "Roll")),
      row(day.die ? "Or tap your own reroll" : "Or tap your own roll", dieFaces(), day.die, (value) => value !== day.die && desk.send("roll", { face: value })),
      answers(desk, [desk.answers.die]),
      day.die && act(desk, "spend_ap", {}, {}, symbol("ap"), "Spend 1 AP"),
    ),
    day.die && !isTeaching(desk) && path(desk),
    byHand(
      pick(desk, "The die shows", [...DAY, "die"], dieFaces()),
      counter(desk, "Extra AP", [...DAY, "ap_change"], { least: -9, most: 9, hint: "from cards or Frost" }),
      counter(desk, "AP spent", [...DAY, "spent"]),
      pick(desk, "This turn so far", [...DAY, "went"], [["", "Preparing"], ["move", "Moved"], ["stay", "Stayed"], ["camp", "Camped"]]),
    ),
  ];
}

/** @type {Tool} */
function dispose(desk) {
  const singleUse = Boolean(desk.local.singleUse);
  const card = (/** @type {string} */ kind, /** @type {string} */ name) => {
    const [what, n] = desk.answers.disposal[kind] ?? [];
    const gain = what && h("span", `+${n} `, symbol(what), h("span.st-unseen", what));
    return act(desk, "dispose", { kind, single_use: singleUse }, { class: ["cp-project", { lit: what }] }, symbol(kind), name, gain);
  };
  return panel(
    "Dispose",
    row("The card is", [[false, "Reusable"], [true, "Single-use"]], singleUse, (value) => desk.remember("singleUse", value)),
    h("div.cp-projects", card("provision", "Provision"), card("equipment", "Equipment"), card("skill", "Skill or Injury")),
  );
}

/** @type {Tool} */
const pitch = (desk) =>
  panel(
    "Camp",
    counter(desk, "Tools for this cell", ["play", "camp_tools"], { icon: "ex-tools", hint: "as your game prints" }),
    counter(desk, "Cards discarded", [...DAY, "discards"], { most: 5, icon: "ex-card" }),
    answers(desk, desk.answers.camp),
    !isTeaching(desk) && act(desk, "make_camp", {}, { class: { primary: desk.answers.camp[0].tone === "good" } }, symbol("camp"), "Make Camp"),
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
    desk.answers.practice.map((/** @type {string} */ id) => ruleCard(desk.rules[id])),
  ),
];

export const EXPEDITION = { deck, squad, die, camp, path, pitch, dispose };
