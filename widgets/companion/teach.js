// Teach my table: one question, the rules that have just come up, and the tracker that it needs.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { basisLabel, ruleCard } from "../shared/rules.js";
import { canSpeak, speak } from "./device.js";
import { askedOf, stepper } from "./fields.js";
import { fitStep } from "./fit.js";
import { act, answers, main, newsKey, putNewsAway, unread } from "./parts.js";
import { tablePlan } from "./plan.js";
import { clearTable } from "./settings.js";

/**
 * @import {Child, Part} from "../shared/dom.js"
 * @import {Desk, Shown, Told, Tools} from "./parts.js"
 * @import {AimLesson, PartingLesson, PlayLesson, Rule, SetupLesson} from "./types.js"
 */

const FITS_THE_DOCK = 3;
/** @type {Record<string, string>} */
const SPOKEN_LABELS = { ruling: "Our ruling: ", practice: "Your box may differ: " };

/** @param {PlayLesson} lesson whose answers are few, and need nothing else to be done first */
const fitsTheDock = ({ tool, choices }) => !tool && choices.length <= FITS_THE_DOCK;

/** New rules get a screen of their own where they would push the controls out of view. @param {PlayLesson} lesson */
const isReading = (lesson) => lesson.rules.length > 0 && !fitsTheDock(lesson);

/**
 * What left a step no room on this phone comes first, on a screen of its own: its news, and if
 * that is not enough, half of its new rules.
 * @param {PlayLesson} lesson
 * @param {Desk} desk
 * @returns {{news: Told[], rules: RuleId[], read: () => void} | null}
 */
function prelude(lesson, desk) {
  const { local, news } = desk;
  if (unread(desk).length && local.crowded === newsKey(news))
    return { news, rules: [], read: () => putNewsAway(desk) };
  if (local.halved !== String(lesson.rules)) local.halved = local.halfRead = null;
  if (!local.halved || local.halfRead) return null;
  const rules = lesson.rules.slice(0, lesson.rules.length / 2);
  return { news: [], rules, read: () => desk.remember("halfRead", true) };
}

/** @param {PlayLesson} lesson @param {Desk} desk */
function makeRoom({ rules }, desk) {
  if (unread(desk).length) desk.remember("crowded", newsKey(desk.news));
  else if (rules.length > 1 && !desk.local.halved) desk.remember("halved", String(rules));
}

/** @param {Desk} desk @param {string} command @param {string} label */
const goOn = (desk, command, label) =>
  act(desk, command, {}, { class: "primary cp-big" }, icon("check"), label);

/** @param {PlayLesson} lesson @param {Desk} desk */
function choices({ choices: all }, desk) {
  const buttons = all.map((one, choice) =>
    act(desk, "choose", { choice }, { class: "cp-choice" }, icon(one.icon), one.label),
  );
  return h("div.cp-choices", { class: { few: all.length <= FITS_THE_DOCK } }, buttons);
}

/** Answers that go with a control stay beside it, so that they never show without it. @param {Shown} data @param {Desk} desk @param {(tool: string) => void} open */
export function dockedChoices({ lesson, tools }, desk, open) {
  if (lesson.stage === "aim")
    return goOn(desk, "next_step", lesson.set_up ? "Start playing" : "Set up the table");
  if (lesson.stage === "setup") return !lesson.instruction.count && goOn(desk, "next_step", "Done");
  if (lesson.stage === "done") {
    const onclick = () => open((tools[1] ?? tools[0]).id);
    return !desk.table.over && button(onclick, { class: "primary cp-big" }, "Go to the trackers");
  }
  if (prelude(lesson, desk)) return null;
  return isReading(lesson)
    ? goOn(desk, "understood", "Got it")
    : fitsTheDock(lesson) && choices(lesson, desk);
}

/** @param {Rule} rule */
const newRule = (rule) =>
  h(
    "li.cp-rule",
    { key: rule.id },
    h("b", rule.title),
    " ",
    basisLabel(rule.basis),
    h("p", rule.text),
  );

/** @param {Desk} desk @param {string[]} lines */
function readAloud(desk, lines) {
  const on = Boolean(desk.local.aloud);
  speak(on ? lines : []);
  if (!canSpeak()) return h("p.st-quiet", "This browser has no voice of its own to read aloud.");
  return button(() => desk.remember("aloud", !on), { "aria-pressed": on }, "Read aloud");
}

/** @param {Desk} desk @param {RuleId[]} ids */
const ruleLines = (desk, ids) =>
  ids.map((id) => desk.rules[id]).map(({ basis, text }) => (SPOKEN_LABELS[basis] ?? "") + text);

/** @param {Desk} desk @param {RuleId[]} ids */
const inFull = (desk, ids) =>
  ids.length > 0 &&
  h(
    "ul.cp-rules",
    ids.map((id) => newRule(desk.rules[id])),
  );

/** @param {string} text */
const question = (text) => h("p.cp-question", { "aria-live": "polite" }, text);

/** @param {AimLesson} lesson @param {Desk} desk */
const aim = ({ text, rules }, desk) => [
  h(
    "div.cp-step",
    h("section.st-panel.cp-ask", h("h3", "How to win"), question(text), inFull(desk, rules)),
  ),
  h("div.st-row", readAloud(desk, [text, ...ruleLines(desk, rules)])),
];

/** @param {SetupLesson} lesson @param {Desk} desk */
function setup({ instruction, steps }, desk) {
  const step = Math.min(desk.table.teaching.step + 1, steps);
  const { text, rule, looks, count } = instruction;
  const counts = count?.values.map((n, seat) =>
    stepper(
      desk.names[seat],
      n,
      (value) => desk.send("count_in_setup", { seat, value }),
      askedOf(desk.names[seat], count),
    ),
  );
  return [
    h(
      "div.cp-step",
      h(
        "section.st-panel.cp-ask",
        h("h3", `Setup: step ${step} of ${steps}`),
        h("span.cp-meter", { style: `--done: ${step / steps}` }),
        question(text),
        counts ? main(counts) : tablePlan(instruction),
      ),
      counts && goOn(desk, "next_step", "Done"),
    ),
    h("section.st-panel.cp-panel", counts && tablePlan(instruction), ruleCard(rule)),
    h(
      "div.st-row",
      readAloud(desk, [text, looks].filter(Boolean)),
      !counts && act(desk, "skip_setup", {}, {}, "We are set up"),
    ),
  ];
}

/** @param {Child} tool @returns {[Child[], Child[]]} its main part, and the rest */
function parted(tool) {
  /** @type {(child: Child) => Child[]} */
  const flat = (child) => (Array.isArray(child) ? child.flatMap(flat) : [child]);
  const isMain = (/** @type {Child} */ part) =>
    /** @type {Part | null} */ (part)?.classes === "cp-main";
  return [flat(tool).filter(isMain), flat(tool).filter((part) => !isMain(part))];
}

/** @param {Desk} desk @param {Told[]} news @param {RuleId[]} rules @param {Child} [goesOn] */
function reading(desk, news, rules, goesOn) {
  const heading = rules.length > 1 ? "First, some new rules." : "First, a new rule.";
  const told = rules.length
    ? [answers(desk, news), question(heading), inFull(desk, rules)]
    : [question("Take note."), answers(desk, news)];
  return [
    h("div.cp-step", h("section.st-panel.cp-ask", told), goesOn),
    h("div.st-row", readAloud(desk, [...news.map(({ text }) => text), ...ruleLines(desk, rules)])),
  ];
}

/** @param {PlayLesson} lesson @param {Desk} desk @param {Tools} tools */
function turn(lesson, desk, tools) {
  const first = prelude(lesson, desk);
  if (first) {
    const goesOn = button(first.read, { class: "primary cp-big" }, icon("check"), "Got it");
    return reading(desk, first.news, first.rules, goesOn);
  }
  const news = unread(desk);
  const said = news.map(({ text }) => text);
  const rules = lesson.rules.slice(desk.local.halfRead ? lesson.rules.length / 2 : 0);
  if (isReading(lesson)) return reading(desk, news, rules);
  // Beside a tracker, the question has been read already when its news comes.
  const lines =
    lesson.tool && desk.news.length && desk.local.asked === lesson.ask
      ? desk.news.map(({ text }) => text)
      : [...said, lesson.ask, ...ruleLines(desk, rules)];
  if (!desk.news.length) desk.local.asked = lesson.ask;
  const handOver = (/** @type {string} */ label) =>
    act(desk, "hand_over", {}, { class: { primary: lesson.ready } }, label);
  const ready =
    lesson.ready &&
    h(
      "section.st-panel.cp-panel",
      h("p", "You know the basics now."),
      handOver("Let the trackers take over"),
    );
  const [controls, rest] = parted(lesson.tool && tools[lesson.tool](desk));
  return [
    !lesson.tool && ready,
    h(
      "div.cp-step",
      { key: lesson.tool, class: { tooled: lesson.tool } },
      h(
        "section.st-panel.cp-ask",
        !lesson.tool && answers(desk, news),
        question(lesson.ask),
        inFull(desk, rules),
      ),
      controls,
      lesson.tool && answers(desk, news),
      !fitsTheDock(lesson) && choices(lesson, desk),
    ),
    desk.news.length > news.length && answers(desk, desk.news),
    lesson.known.length > 0 &&
      h(
        "section.st-panel.cp-known",
        lesson.known.map((id) => ruleCard(desk.rules[id])),
      ),
    rest,
    lesson.tool && ready,
    h("div.st-row", readAloud(desk, lines), !lesson.ready && handOver("Stop teaching")),
  ];
}

/** Once the game is over. @param {Shown} data @param {Desk} desk @param {(tool: string) => void} open @param {string} classes */
export function afterTheGame(data, desk, open, classes) {
  if (!data.pad) return button(() => clearTable(data, desk), { class: classes }, "New game");
  const label = desk.table.pad.finished ? "See the scores" : "Score the game";
  return button(() => open("score"), { class: classes }, label);
}

/** @param {Shown} data @param {PartingLesson} lesson @param {Desk} desk @param {(tool: string) => void} open */
function parting(data, lesson, desk, open) {
  if (desk.table.over)
    return [
      h("section.st-panel.cp-ask", question("The game is over."), answers(desk, desk.news)),
      afterTheGame(data, desk, open, "primary cp-big"),
    ];
  const heading = "Over to you. Keep these in mind.";
  return [
    h("section.st-panel.cp-ask", question(heading), inFull(desk, lesson.rules)),
    h(
      "div.st-row",
      readAloud(desk, [heading, ...ruleLines(desk, lesson.rules)]),
      act(desk, "teach_play", {}, {}, "Teach us again"),
    ),
  ];
}

/** @param {Shown} data @param {Desk} desk @param {Tools} tools @param {(tool: string) => void} open */
export function teach(data, desk, tools, open) {
  const { lesson } = data;
  if (lesson.stage === "play") {
    const first = prelude(lesson, desk);
    const asked = [lesson.ask, lesson.rules, first?.news.length, desk.local.halfRead].join(" ");
    const news = unread(desk).length ? newsKey(desk.news) : "";
    fitStep(desk, asked, news, () => first || makeRoom(lesson, desk));
  } else fitStep(desk, `${lesson.stage} ${desk.table.teaching.step}`);
  if (lesson.stage === "aim") return aim(lesson, desk);
  if (lesson.stage === "setup") return setup(lesson, desk);
  return lesson.stage === "play" ? turn(lesson, desk, tools) : parting(data, lesson, desk, open);
}
