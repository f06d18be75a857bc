// Teach my table: one question, the rules that have just come up, and the tracker that it needs.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { basisLabel, ruleCard } from "../shared/rules.js";
import { canSpeak, speak } from "./device.js";
import { act, answers } from "./parts.js";

/** @import {Desk, Said, Tool} from "./parts.js" */

const FITS_THE_DOCK = 3;
/** @type {Record<string, string>} */
const SPOKEN_LABELS = { ruling: "Our ruling: ", practice: "Your box may differ: " };

/**
 * A few answers go under the thumb, where a tall tracker cannot push them away. Of many, only
 * those that move the game on go there.
 * @param {{label: string, icon: string, onward: boolean}[]} all
 * @param {Desk} desk
 * @param {boolean} docked
 */
function choices(all, desk, docked) {
  const here = [...all.entries()].filter(([, { onward }]) => docked === (onward || all.length <= FITS_THE_DOCK));
  const buttons = here.map(([choice, one]) => act(desk, "choose", { choice }, { class: "cp-choice" }, icon(one.icon), one.label));
  return here.length > 0 && h("div.cp-choices", buttons);
}

/** @param {any} lesson @param {Desk} desk */
export function dockedChoices(lesson, desk) {
  if (lesson.stage === "setup") return act(desk, "next_step", {}, { class: "primary cp-big" }, icon("check"), "Done");
  return choices(lesson.choices ?? [], desk, true);
}

/** @param {import("../shared/types.js").Rule} rule */
const newRule = (rule) => h("li.cp-rule", { key: rule.id }, h("b", rule.title), " ", basisLabel(rule.basis), h("p", rule.text));

/** @param {Desk} desk @param {string[]} lines */
function readAloud(desk, lines) {
  const on = Boolean(desk.local.aloud);
  speak(on ? lines : []);
  if (!canSpeak()) return h("p.st-quiet", "This browser has no voice of its own to read aloud.");
  return button(() => desk.remember("aloud", !on), { "aria-pressed": on }, "Read aloud");
}

/** @param {Desk} desk @param {string[]} ids */
const ruleLines = (desk, ids) =>
  ids.map((id) => desk.rules[id]).map(({ basis, text }) => (SPOKEN_LABELS[basis] ?? "") + text);

/** @param {any} lesson @param {Desk} desk */
function setup(lesson, desk) {
  const step = desk.table.teaching.step + 1;
  return [
    h(
      "section.st-panel.cp-ask",
      h("h3", `Setup: step ${step} of ${lesson.steps}`),
      h("span.cp-meter", { style: `--done: ${step / lesson.steps}` }),
      h("p.cp-question", { "aria-live": "polite" }, lesson.ask),
      ruleCard(desk.rules[lesson.rule]),
    ),
    h("div.st-row", readAloud(desk, [lesson.ask]), act(desk, "teach_play", {}, {}, "We are set up")),
  ];
}

/** @param {any} lesson @param {Desk} desk @param {Record<string, Tool>} tools */
function turn(lesson, desk, tools) {
  /** @type {Said[]} */
  const news = desk.table.news;
  const said = news.map(({ text }) => text);
  // Beside a tracker, the question has been read already when its news comes.
  const lines = lesson.tool && said.length && desk.local.asked === lesson.ask ? said : [...said, lesson.ask, ...ruleLines(desk, lesson.rules)];
  if (!said.length) desk.local.asked = lesson.ask;
  const handOver = (/** @type {string} */ label) => act(desk, "hand_over", {}, { class: { primary: lesson.ready } }, label);
  return [
    lesson.ready && h("section.st-panel.cp-panel", h("p", "You know the basics now."), handOver("Let the trackers take over")),
    h(
      "section.st-panel.cp-ask",
      !lesson.tool && answers(desk, news),
      h("p.cp-question", { "aria-live": "polite" }, lesson.ask),
      lesson.rules.length > 0 && h("ul.cp-rules", lesson.rules.map((/** @type {string} */ id) => newRule(desk.rules[id]))),
      lesson.known.map((/** @type {string} */ id) => ruleCard(desk.rules[id])),
    ),
    lesson.tool && h("div.cp-tool", { key: lesson.tool }, tools[lesson.tool](desk)),
    choices(lesson.choices, desk, false),
    h("div.st-row", readAloud(desk, lines), !lesson.ready && handOver("Stop teaching")),
  ];
}

/** @param {any} data @param {Desk} desk @param {(tool: string) => void} open */
function parting({ lesson, pad, tools }, desk, open) {
  const { over } = desk.table;
  const heading = over ? "The game is over." : "Over to you. Keep these in mind.";
  const [tool, label] = over && pad ? ["score", "Score the game"] : [tools[over ? 2 : 1].id, "Go to the trackers"];
  return [
    h(
      "section.st-panel.cp-ask",
      h("p.cp-question", heading),
      !over && h("ul.cp-rules", lesson.rules.map((/** @type {string} */ id) => newRule(desk.rules[id]))),
    ),
    button(() => open(tool), { class: "primary cp-big" }, label),
    !over && h("div.st-row", readAloud(desk, [heading, ...ruleLines(desk, lesson.rules)]), act(desk, "teach_play", {}, {}, "Teach us again")),
  ];
}

/** @param {any} data @param {Desk} desk @param {Record<string, Tool>} tools @param {(tool: string) => void} open */
export function teach(data, desk, tools, open) {
  const { lesson } = data;
  const question = `${lesson.stage} ${lesson.ask}`;
  if (desk.local.question !== question) scrollTo(0, 0);
  desk.local.question = question;
  if (lesson.stage === "setup") return setup(lesson, desk);
  return lesson.stage === "play" ? turn(lesson, desk, tools) : parting(data, desk, open);
}
