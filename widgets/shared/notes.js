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
  const lines = (task.workings ?? story.reverse().map((line) => line.text)).map((text) => h("li", text));
  return note(
    won ? "good" : "bad",
    won ? "check" : "warn",
    null,
    h("p.st-say", task.say),
    !won && lines.length > 0 && h("ul.st-story", lines),
    h("div.st-rules", task.rules.slice(0, won ? 2 : 1).map((id) => ruleCard(ui.rules[id], !won && Boolean(task.workings)))),
  );
}

/**
 * @param {Pieces} ui
 * @param {import("./types.js").Hint} hint
 * @param {() => void} close
 */
function hintNote(ui, { rule, move, label, window }, close) {
  const where = window === null ? "Try the piece with the dashed blue outline." : "Use a free action first.";
  const body = move ? h("p.st-say", label ?? where) : rule && ruleCard(ui.rules[rule], true);
  return note("tip", "hint", close, body);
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
    return note(
      "info",
      "ask",
      close,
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
        h("p.st-say", task.blamed ? `“${task.deadEnd}” put the goal out of reach.` : `The goal is out of reach. You could still reach it before “${task.deadEnd}”.`),
        h("button.st-button", back, icon("undo"), "Take it back"),
      );
    }
  }
  const tip = task?.tip;
  if (!tip) return null;
  const read = () => send("read", tip.rule);
  return note("tip", "book", read, h("p", tip.text), ruleCard(rules[tip.rule]));
}
