// The score pad: a page for each step, and then the breakdown.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { ruleCard } from "../shared/rules.js";
import { act, answer, drawer, row, signed, stepper, who } from "./parts.js";

/**
 * @import {Desk} from "./parts.js"
 * @typedef {{name: string, total: number, lines: [string, number, string][]}} Score
 */

/** @type {Record<string, string>} */
const ICONS = {
  scrolls: "sc-scroll", buildings: "sc-building", omen_track: "sc-omen", black_omens: "sc-black",
  barley: "sc-barley", bells: "sc-bell", bowls: "sc-bowl", gold: "sc-gold", juniper: "sc-juniper",
  points: "sp-point", public_works: "sp-works", hotel_windows: "sp-hotel-window", total_windows: "sp-window",
  guests: "sp-guest", opening_guest: "sp-vip", empty_spaces: "sp-pyramid", missing_windows: "sp-window",
};

/** @param {string} column */
const iconOf = (column) => ICONS[column] ?? `sp-${column.replace("_track", "-guest").replace("_houses", "-house")}`;

/** @param {Desk} desk @param {any} sheet */
function page(desk, { seat, name, lines }) {
  const fields = lines.map((/** @type {any} */ { column, label, kind, value, least, most, hint }) => {
    const enter = (/** @type {number} */ entered) => desk.send("enter", { seat, column, value: entered });
    if (kind === "yes-no") return row(label, [[0, "No", `${name}: ${label}, no`], [1, "Yes", `${name}: ${label}, yes`]], value, enter);
    return stepper(label, value, enter, { least, most, hint, whose: name, icon: iconOf(column) });
  });
  const heading = name === desk.names[seat] ? who(desk, seat) : name;
  return h("section.st-panel.cp-panel", { key: name }, h("b", heading), fields);
}

/** One bar a line, all on one scale, with losses to the left. @param {Desk} desk @param {Score[]} players @param {string[]} winners */
function chart(desk, players, winners) {
  const points = players.flatMap(({ lines }) => lines.map((line) => line[1]));
  const low = Math.min(0, ...points);
  const range = Math.max(1, ...points) - low;
  const bar = (/** @type {Score["lines"][0]} */ [label, n]) => {
    const style = `margin-left: ${(100 * (Math.min(0, n) - low)) / range}%; width: ${(100 * Math.abs(n)) / range}%`;
    return n !== 0 && h("li", h("span", label), h("span.cp-axis", h("i", { class: { loss: n < 0 }, style })), h("b", signed(n)));
  };
  return [...players.entries()]
    .sort(([, a], [, b]) => b.total - a.total || Number(winners.includes(b.name)) - Number(winners.includes(a.name)))
    .map(([seat, { name, total, lines }]) =>
      h(
        "section.st-panel.cp-score",
        { key: seat, class: `seat-${seat}` },
        h("p", who(desk, seat), winners.includes(name) && icon("crown"), h("b.cp-total", String(total).replace("-", "−"))),
        h("ul", lines.map(bar)),
      ),
    );
}

/** @param {any} data @param {Desk} desk */
function result({ pad, home }, desk) {
  /** @type {{players: Score[], winners: string[], verdict: string, rule: string, average: number | null}} */
  const { players, winners, verdict, rule, average } = pad.result;
  const together = winners.length ? "You win together!" : "You lose together";
  const headline = average !== null ? together : `${new Intl.ListFormat("en-GB").format(winners)} ${winners.length > 1 ? "share the win" : "wins!"}`;
  const used = new Set(players.flatMap(({ lines }) => lines.map((line) => line[2])));
  return [
    h(
      "section.st-panel.cp-ask",
      h("p.cp-question.cp-headline", icon(winners.length ? "crown" : "flake"), headline),
      answer(desk, { text: verdict || "The highest total wins, so no tie-break was needed.", rule }),
    ),
    h("div.cp-sheets", chart(desk, players, winners)),
    drawer("The rules behind each line", [...used].map((id) => ruleCard(desk.rules[id]))),
    h("div.st-row", h("a.st-button", { href: `${home}/history` }, icon("flag"), "Our games"), act(desk, "clear", {}, { class: "primary" }, "New game")),
  ];
}

/** @param {any} data @param {Desk} desk */
export function scorePad(data, desk) {
  const { pad } = data;
  const { step } = desk.table.pad;
  if (desk.local.padStep !== step) scrollTo(0, 0);
  desk.local.padStep = step;
  const steps = [...pad.steps, "Result"].map((title, n) =>
    act(desk, "turn_to", { step: n }, { "aria-pressed": n === step, "aria-label": `Step ${n + 1}: ${title}` }, n < pad.steps.length ? n + 1 : icon("crown")),
  );
  const trail = h("div.st-picks", steps);
  if (pad.result) return [trail, result(data, desk)];
  const next = pad.steps[step + 1];
  return [
    trail,
    h("section.st-panel.cp-ask", h("p.cp-question", pad.steps[step]), h("p", pad.ask), h("div", pad.rules.map((/** @type {string} */ id) => ruleCard(desk.rules[id])))),
    h("div.cp-sheets", pad.sheets.map((/** @type {any} */ sheet) => page(desk, sheet))),
    act(desk, "turn_to", { step: step + 1 }, { class: "primary cp-big" }, next ? `Next: ${next}` : "Add it all up"),
  ];
}
