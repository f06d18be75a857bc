// The line on top that says what to do, and the buttons at the bottom.

import { adviceButton } from "./advice.js";
import { h } from "./dom.js";
import { drillButtons } from "./drill.js";
import { icon } from "./icons.js";
import { note } from "./notes.js";
import { showMore } from "./sight.js";

/**
 * @import {Child, Props} from "./dom.js"
 * @import {Pieces} from "./pieces.js"
 * @import {Send} from "./notes.js"
 * @import {Frame} from "./types.js"
 */

const VERDICTS = { playing: "", won: "Done!", lost: "Not this time." };
const NEWS_LETTERS = 100; // two lines on a phone

/**
 * The latest whole sentences that fit. Until something happens, a guided game's goal.
 * @param {Frame} frame
 */
function news({ log, task }) {
  const [latest, ...earlier] = log.filter((line) => line.fresh).map((line) => line.text);
  let text = latest ?? task?.text ?? log[0]?.text ?? "";
  for (const line of earlier) {
    if (line.length + text.length >= NEWS_LETTERS) break;
    text = `${line} ${text}`;
  }
  return text;
}

/** @param {Pieces} ui */
export function topBar({ frame }) {
  const { task } = frame;
  const isStep = task && task.tip === undefined;
  return h(
    "div.st-top",
    { class: { mine: frame.moves.length > 0 } },
    isStep && h("p.st-goal", icon(task.choices ? "ask" : "flag"), task.text),
    !task?.choices && h("p.st-prompt", (isStep && VERDICTS[task.status]) || frame.prompt),
    !isStep && h("p.st-news", news(frame)),
  );
}

/**
 * @param {Send} send
 * @param {string} action
 * @param {Props & {what?: string}} props
 * @param {...Child} children
 */
export function commandButton(send, action, { what, ...props }, ...children) {
  const wiring = { type: "button", "data-do": action, "data-what": what, onclick: () => send(action, what) };
  return h("button.st-button", { key: `${action} ${what}`, ...wiring, ...props }, children);
}

/**
 * Whatever must be decided and has no piece of its own.
 * @param {Pieces} ui
 * @param {Send} send
 */
export function choices(ui, send) {
  const { task, drill, onward, handover, proposal, names, result, moves } = ui.frame;
  const primary = { class: "primary" };
  // A drill has shown its answer either way, so it leads on and is not tried again.
  const finished = drill ? task?.status !== "playing" : task ? task.status === "won" : result;
  const buttons = [
    task?.status === "playing" &&
      task.choices?.map((what) => commandButton(send, "answer", { what, class: "lit" }, what)),
    drillButtons(ui, send),
    task && !drill && task.status !== "playing" &&
      commandButton(send, "retry", finished ? {} : primary, icon("retry"), "Try again"),
    finished && onward &&
      h("a.st-button.primary", { href: onward.href, "data-do": "onward" }, onward.label, icon("next")),
    handover !== null &&
      commandButton(send, "cover", primary, icon("hidden"), `Hide, and pass to ${names[handover]}`),
    proposal && commandButton(send, "accept", primary, proposal),
    moves
      .filter(({ move }) => !ui.placed.has(move))
      .map(({ move, label }) =>
        ui.piece("button.st-button", { key: move, move, name: label }, label),
      ),
  ];
  return h("div.st-choices", buttons);
}

/**
 * One row for each moment, the latest first, with the seats that could act in it.
 * @param {Frame} frame
 * @param {Send} send
 * @param {number | null} hinted
 */
function moments({ windows, names }, send, hinted) {
  /** @type {Frame["windows"][]} */
  const rows = [];
  for (const window of windows) {
    const same = rows[0]?.[0].text === window.text && rows[0].every(({ seat }) => seat !== window.seat);
    if (same) rows[0].push(window);
    else rows.unshift([window]);
  }
  return rows.map((row) => {
    const seats = row.map(({ place, seat, text }) => {
      const props = { what: String(place), "data-seat": seat, class: [`seat-${seat}`, { hinted: place === hinted }] };
      return commandButton(send, "window", props, names[seat], h("span.st-unseen", `, ${text}`));
    });
    const { text, past } = row[row.length - 1];
    return h("div.st-moment", h("p", h("b", past ? "Go back" : "Now"), text), seats);
  });
}

/**
 * The windows for free actions that went by. They stay one tap away, and never ask.
 * @param {Pieces} ui
 * @param {Send} send
 */
function freeActions({ frame, local, redraw, anyTime }, send) {
  if (frame.task?.choices || !(anyTime || frame.windows.length)) return {};
  const hinted = frame.task?.hint?.move ? frame.task.hint.window : null;
  const open = local.windowsAt === frame.position;
  const onclick = () => {
    local.windowsAt = open ? null : frame.position;
    redraw();
  };
  const props = { onclick, "aria-expanded": open, class: { ready: frame.windows.length > 0, hinted: hinted !== null && !open } };
  const lead = frame.windows.length
    ? "Who steps in, and when?"
    : "Nobody can step in just now. Your own free actions are lit, and Undo leads to earlier moments.";
  return {
    button: commandButton(send, "free", props, icon("bolt"), h("span", "Free action")),
    list: open && note("info", "bolt", onclick, h("p.st-say", lead), moments(frame, send, hinted)),
  };
}

/**
 * @param {Pieces} ui
 * @param {Send} send
 * @param {{asking: boolean, toggle: () => void}} explainer
 */
export function tools(ui, send, { asking, toggle }) {
  const { undo, task, moves } = ui.frame;
  if (task?.status === "won" || task?.workings) return null;
  const free = freeActions(ui, send);
  const ask = { onclick: toggle, "aria-pressed": asking, "aria-label": "Explain a piece" };
  return [
    free.list,
    h(
      "div.st-tools",
      !task?.choices &&
        commandButton(
          send,
          "undo",
          { class: "undo", disabled: !undo },
          icon("undo"),
          h("span", undo ? `Undo: ${undo}` : "Undo"),
        ),
      !undo && task && h("button.st-button.st-more", { key: "more", type: "button", "aria-label": "More below", onclick: showMore }, icon("next"), h("span", "More below")),
      free.button,
      adviceButton(ui.frame, send),
      task && !task.choices &&
        commandButton(send, "hint", { disabled: !moves.length }, icon("hint"), "Hint"),
      commandButton(send, "ask", ask, icon("ask"), h("span.wide", "Explain")),
    ),
  ];
}
