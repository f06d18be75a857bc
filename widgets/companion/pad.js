// The score pad: a page for each step, and then the breakdown.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { ruleCard } from "../shared/rules.js";
import { row, stepper, today } from "./fields.js";
import { act, answer, drawer, listed, signed, who } from "./parts.js";
import { clearTable } from "./settings.js";

/**
 * @import {Desk, Shown} from "./parts.js"
 * @import {LineDrawn, PadDrawn, PadLine, PadSheet, PlayerDrawn, ScoresDrawn} from "./types.js"
 */

/** @param {Desk} desk @param {PadSheet} sheet @param {PadLine} line */
function padLine(
  desk,
  { seat, name },
  { column, label, icon: symbol, kind, value, least, most, hint, overruled },
) {
  const enter = (/** @type {number} */ entered) =>
    desk.send("enter", { seat, column, value: entered });
  const add = (/** @type {number} */ by) => desk.send("add_to_line", { seat, column, by });
  const follow = { "aria-label": `${name}: ${label}, follow the trackers` };
  return [
    kind === "yes-no"
      ? row(
          `${name}: ${label}`,
          [
            [0, "No"],
            [1, "Yes"],
          ],
          value,
          enter,
        )
      : stepper(label, value, enter, { least, most, hint, whose: name, icon: symbol }, add),
    overruled !== null &&
      h(
        "p.cp-overruled",
        { key: column },
        h("span", `Set by hand. The trackers say ${String(overruled).replace("-", "−")}.`),
        act(desk, "follow_trackers", { seat, column }, follow, "Follow the trackers"),
      ),
  ];
}

/** @param {Desk} desk @param {PadSheet} sheet */
function page(desk, sheet) {
  const heading = sheet.shared ? sheet.name : who(desk, sheet.seat);
  const lines = sheet.lines.map((line) => padLine(desk, sheet, line));
  return h("section.st-panel.cp-panel", { key: sheet.seat }, h("b", heading), lines);
}

/** One bar a line, all on one scale, with losses to the left. @param {Desk} desk @param {PlayerDrawn[]} players @param {string[]} winners */
function chart(desk, players, winners) {
  const points = players.flatMap(({ lines }) => lines.map((line) => line.points));
  const low = Math.min(0, ...points);
  const range = Math.max(1, ...points) - low;
  const bar = (/** @type {LineDrawn} */ { label, points: n }) => {
    const style = `margin-left: ${(100 * (Math.min(0, n) - low)) / range}%; width: ${(100 * Math.abs(n)) / range}%`;
    return (
      n !== 0 &&
      h(
        "li",
        h("span", label),
        h("span.cp-axis", h("i", { class: { loss: n < 0 }, style })),
        h("b", signed(n)),
      )
    );
  };
  return [...players.entries()]
    .sort(
      ([, a], [, b]) =>
        b.total - a.total || Number(winners.includes(b.name)) - Number(winners.includes(a.name)),
    )
    .map(([seat, { name, total, lines }]) =>
      h(
        "section.st-panel.cp-score",
        { key: seat, class: `seat-${seat}` },
        h(
          "p",
          who(desk, seat),
          winners.includes(name) && icon("crown"),
          h("b.cp-total", String(total).replace("-", "−")),
        ),
        h("ul", lines.map(bar)),
      ),
    );
}

/** @param {ScoresDrawn} result @param {boolean} finished */
function headline({ winners, together }, finished) {
  if (together)
    return `You ${finished ? "" : "would "}${winners.length ? "win" : "lose"} together${finished && winners.length ? "!" : ""}`;
  if (winners.length > 1) return `${listed(winners)} ${finished ? "share" : "would share"} the win`;
  return `${winners[0]} ${finished ? "wins!" : "would win"}`;
}

const KEPT = {
  following: "This game is in Our games. Changes on the pad follow it there.",
  corrected: "This game was corrected in Our games, so changes on the pad stay here.",
};

/** @param {Shown} data @param {ScoresDrawn} scores @param {Desk} desk */
function result(data, scores, desk) {
  const { players, winners, verdict, rule, rules } = scores;
  const { finished } = desk.table.pad;
  const end = () => desk.send("end_game", { day: today() });
  const afterwards = [
    h("p.st-quiet", data.kept ? KEPT[data.kept] : "This game is not in Our games on this phone."),
    h(
      "div.st-row",
      h("a.st-button", { href: `${data.home}/history` }, icon("flag"), "Our games"),
      button(() => clearTable(data, desk), { class: "primary" }, "New game"),
    ),
  ];
  return [
    h(
      "section.st-panel.cp-ask",
      !finished && h("h3", "As the scores stand"),
      h(
        "p.cp-question.cp-headline",
        icon(winners.length ? "crown" : "flake"),
        headline(scores, finished),
      ),
      answer(desk, {
        text: verdict || "The highest total wins, so no tie-break was needed.",
        rule,
      }),
      !finished &&
        button(end, { class: "primary cp-big" }, icon("flag"), "End the game with these scores"),
      finished && afterwards,
    ),
    h("div.cp-sheets", chart(desk, players, winners)),
    drawer(
      "The rules behind each line",
      rules.map((one) => ruleCard(one)),
    ),
  ];
}

/** Each phone turns its own pages. @param {Shown} data @param {PadDrawn} drawn @param {Desk} desk */
export function scorePad(data, { steps, result: scores }, desk) {
  const { seed, pad } = desk.table;
  const { local } = desk;
  if (local.pad?.seed !== seed) {
    const linked = local.pad ? null : data.step;
    local.pad = {
      seed,
      step: Math.min(linked ?? (pad.finished ? steps.length : pad.step), steps.length),
    };
  }
  const { step } = local.pad;
  const turnTo = (/** @type {number} */ n) => () => {
    history.replaceState(null, "", `${data.home}/companion/score/${n + 1}`);
    desk.remember("pad", { seed, step: n });
    scrollTo(0, 0);
  };
  const stops = [...steps, { title: "Result" }].map(({ title }, n) =>
    button(
      turnTo(n),
      { "aria-pressed": n === step, "aria-label": `Step ${n + 1}: ${title}` },
      steps[n] ? n + 1 : icon("crown"),
    ),
  );
  const trail = h("div.st-picks", stops);
  if (!steps[step]) return [trail, result(data, scores, desk)];
  const { title, ask, rules, sheets } = steps[step];
  const next = steps[step + 1];
  return [
    trail,
    h(
      "section.st-panel.cp-ask",
      h("p.cp-question", title),
      h("p", ask),
      h(
        "div",
        rules.map((id) => ruleCard(desk.rules[id])),
      ),
    ),
    h(
      "div.cp-sheets",
      sheets.map((sheet) => page(desk, sheet)),
    ),
    button(
      turnTo(step + 1),
      { class: "primary cp-big" },
      next ? `Next: ${next.title}` : "Add it all up",
    ),
  ];
}
