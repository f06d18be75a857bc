// The one note above the buttons: a refusal, an explanation, a hint, a tip or a step's outcome.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { basisLabel, ruleCard } from "./rules.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Basis, TaskFrame} from "./types.js"
 * @import {Pieces} from "./pieces.js"
 * @typedef {{name: string, about?: string, rule?: string, basis?: Basis}} About
 * @typedef {(action: string, what?: string) => void} Send
 */

/**
 * @param {string} tone
 * @param {string} symbol
 * @param {(() => void) | null} close
 * @param {...Child} body
 */
export function note(tone, symbol, close, ...body) {
  const closer = { type: "button", "aria-label": "Close", onclick: close };
  return h(
    "div.st-note",
    { class: tone, key: tone },
    icon(symbol),
    h("div.st-note-body", { tabindex: 0 }, body),
    close && h("button.st-close", closer, icon("close")),
  );
}

/**
 * @param {Pieces} ui
 * @param {TaskFrame} task
 */
function outcome(ui, task) {
  const won = task.status === "won";
  const story = ui.frame.log.filter((line) => line.fresh).slice(0, 4);
  const rules = task.rules.slice(0, won ? 2 : 1).map((id) => ui.rules[id]);
  // Where the working is just the rule, its card says it.
  const lines = (task.workings ?? story.reverse().map((line) => line.text))
    .filter((text) => !rules.some((rule) => rule.text === text))
    .map((text) => h("li", text));
  // A guided game is done once it is played out, but only a win earns the tick.
  const { result, seat } = ui.frame;
  const beaten = task.tip !== undefined && result && !result.winners.includes(seat ?? -1);
  const [tone, symbol] = !won ? ["bad", "warn"] : beaten ? ["info", "flag"] : ["good", "check"];
  return note(
    tone,
    symbol,
    null,
    h("p.st-say", task.say),
    !won && lines.length > 0 && h("ul.st-story", lines),
    h(
      "div.st-rules",
      rules.map((rule) => ruleCard(rule, !won && Boolean(task.workings))),
    ),
  );
}

/**
 * @param {Pieces} ui
 * @param {import("./types.js").Hint} hint
 * @param {() => void} close
 */
function hintNote(ui, { rule, move, label, window }, close) {
  const stepsIn = window !== null || ui.frame.windows.some((moment) => moment.move === move);
  const where = stepsIn
    ? "Use a free action first."
    : "Try the piece with the dashed blue outline.";
  const body = move ? h("p.st-say", label ?? where) : rule && ruleCard(ui.rules[rule], true);
  return note("tip", "hint", close, body);
}

/**
 * What was lost since the last choice. Once closed, it comes back only if more is lost.
 * @param {Pieces} ui
 * @param {Child} tip which must not wait behind it
 */
function lossNote({ frame, rules, local, redraw }, tip) {
  const told = frame.losses.map(({ text }) => text).join(" ");
  if (!told) local.lossesRead = "";
  if (!told || local.lossesRead === told) return null;
  const close = () => {
    local.lossesRead = told;
    redraw();
  };
  const reasons = [...new Set(frame.losses.map(({ rule }) => rule))];
  const why = h(
    "div.st-rules",
    reasons.map((id) => ruleCard(rules[id])),
  );
  return note("loss", "warn", close, h("p.st-say", told), why, tip);
}

/**
 * @param {Pieces} ui
 * @param {{about: About | null, closed: boolean, close: () => void}} screen
 * @param {Send} send
 */
export function currentNote(ui, { about, closed, close }, send) {
  const { frame, rules } = ui;
  const { task, refusal } = frame;
  if (about) {
    const large = ui.large.get(about.name);
    return note(
      "info",
      "ask",
      close,
      large && h("div.st-large", { "aria-hidden": true }, large()),
      h("p.st-say", about.name, " ", about.basis && basisLabel(about.basis)),
      about.about && h("p", about.about),
      about.rule && rules[about.rule] && ruleCard(rules[about.rule], !about.about),
    );
  }
  if (task && task.status !== "playing" && !refusal) return outcome(ui, task);
  if (!closed) {
    if (refusal) {
      const said = task?.status === "playing" && task.say && h("p", task.say);
      const rule = ruleCard(rules[refusal.rule]);
      return note("refusal", "stop", close, h("p.st-say", refusal.reason), said, rule);
    }
    if (frame.notice) return note("info", "warn", close, h("p.st-say", frame.notice));
    if (task?.hint) return hintNote(ui, task.hint, close);
    if (task?.deadEnd) {
      const back = { type: "button", "data-do": "back", onclick: () => send("back") };
      return note(
        "bad",
        "warn",
        close,
        h(
          "p.st-say",
          task.blamed
            ? `“${task.deadEnd}” put the goal out of reach.`
            : `The goal is out of reach. You could still reach it before “${task.deadEnd}”.`,
        ),
        h("button.st-button", back, icon("undo"), "Take it back"),
      );
    }
  }
  const tip = task?.tip;
  const told = tip && [h("p", tip.text), ruleCard(rules[tip.rule])];
  return (
    lossNote(ui, told) ?? (tip ? note("tip", "book", () => send("read", tip.rule), told) : null)
  );
}
