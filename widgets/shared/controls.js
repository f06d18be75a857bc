// The line on top that says what to do, and the buttons at the bottom.

import { adviceButton } from "./advice.js";
import { askFirst } from "./confirm.js";
import { h } from "./dom.js";
import { drillButtons } from "./drill.js";
import { icon } from "./icons.js";
import { note } from "./notes.js";
import { showMore } from "./sight.js";

/**
 * @import {Child, Props} from "./dom.js"
 * @import {Pieces} from "./pieces.js"
 * @import {Send} from "./notes.js"
 * @import {Frame, Moment} from "./types.js"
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
  const wiring = {
    type: "button",
    "data-do": action,
    "data-what": what,
    onclick: () => send(action, what),
  };
  return h("button.st-button", { key: `${action} ${what}`, ...wiring, ...props }, children);
}

/**
 * Whatever must be decided and has no piece of its own.
 * @param {Pieces} ui
 * @param {Send} send
 */
export function choices(ui, send) {
  const { task, drill, onward, handover, proposal, names, result, moves, kept } = ui.frame;
  const primary = { class: "primary" };
  // A drill has shown its answer either way, so it leads on and is not tried again.
  const finished = drill ? task?.status !== "playing" : task ? task.status === "won" : result;
  const startAgain = () =>
    askFirst(
      {
        question: "Start this game again?",
        loss: "The finished game is erased.",
        yes: "Start again",
      },
      () => send("retry"),
    );
  const buttons = [
    task?.status === "playing" &&
      task.choices?.map((what) => commandButton(send, "answer", { what, class: "lit" }, what)),
    drillButtons(ui, send),
    task &&
      !drill &&
      task.status !== "playing" &&
      commandButton(
        send,
        "retry",
        {
          ...(finished ? {} : primary),
          ...(task.tip !== undefined && !kept && { onclick: startAgain }),
        },
        icon("retry"),
        "Try again",
      ),
    finished &&
      onward &&
      h(
        "a.st-button.primary",
        { href: onward.href, "data-do": "onward" },
        onward.label,
        icon("next"),
      ),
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
 * One row for each moment, the latest first, with the seats that can act in it.
 * @param {Frame} frame
 * @param {Send} send
 * @param {(moment: Moment) => boolean} isHinted
 */
function moments({ windows, names }, send, isHinted) {
  /** @type {Moment[][]} */
  const rows = [];
  for (const window of windows) {
    const same =
      rows[0]?.[0].text === window.text && rows[0].every(({ seat }) => seat !== window.seat);
    if (same) rows[0].push(window);
    else rows.unshift([window]);
  }
  return rows.map((row) => {
    const seats = row.map((moment) => {
      const { place, move, seat, text } = moment;
      const props = {
        what: move ?? String(place),
        "data-seat": seat,
        class: [`seat-${seat}`, { hinted: isHinted(moment) }],
      };
      return commandButton(
        send,
        move ? "move" : "window",
        props,
        names[seat],
        h("span.st-unseen", `, ${text || "now"}`),
      );
    });
    const { text, past } = row[0];
    return h("div.st-moment", h("p", h("b", past ? "Go back" : "Now"), text), seats);
  });
}

/**
 * Stepping in for a free action: now, or at a moment that went by. It stays one tap away.
 * @param {Pieces} ui
 * @param {Send} send
 */
function freeActions({ frame, local, redraw, anyTime }, send) {
  if (frame.task?.choices || frame.task?.script || !(anyTime || frame.windows.length)) return {};
  const hint = frame.task?.hint?.move ? frame.task.hint : null;
  const isHinted = (/** @type {Moment} */ { place, move }) =>
    Boolean(hint && (hint.move === move || (place !== null && hint.window === place)));
  const open = local.windowsAt === frame.position;
  const onclick = () => {
    local.windowsAt = open ? null : frame.position;
    redraw();
  };
  const props = {
    onclick,
    "aria-expanded": open,
    class: { ready: frame.windows.length > 0, hinted: !open && frame.windows.some(isHinted) },
  };
  const lead = frame.windows.length
    ? "Who steps in, and when?"
    : "There is no free action to step in for just now. Any that you can take here are lit.";
  return {
    button: commandButton(send, "free", props, icon("bolt"), h("span", "Free action")),
    list:
      open && note("info", "bolt", onclick, h("p.st-say", lead), moments(frame, send, isHinted)),
  };
}

/**
 * @param {Pieces} ui
 * @param {Send} send
 * @param {{asking: boolean, toggle: () => void, key: Child}} explainer
 */
export function tools(ui, send, { asking, toggle, key }) {
  const { undo, noUndo, task, moves } = ui.frame;
  if (task?.status === "won" || task?.workings) return {};
  const free = freeActions(ui, send);
  ui.local.triedExplain ||= asking;
  const hinted = task?.script?.explain && !ui.local.triedExplain;
  const ask = { onclick: toggle, "aria-pressed": asking, class: { hinted } };
  return {
    list: free.list,
    row: h(
      "div.st-tools",
      !task?.choices &&
        commandButton(
          send,
          "undo",
          { class: "undo", disabled: !undo },
          icon("undo"),
          h("span", undo ? `Undo: ${undo}` : noUndo ? `No Undo: ${noUndo}` : "Undo"),
        ),
      !undo &&
        task &&
        h(
          "button.st-button.st-more",
          { key: "more", type: "button", "aria-label": "More below", onclick: showMore },
          icon("next"),
          h("span", "More below"),
        ),
      free.button,
      adviceButton(ui.frame, send),
      task &&
        !task.choices &&
        commandButton(send, "hint", { disabled: !moves.length }, icon("hint"), h("span", "Hint")),
      !task?.choices && key,
      commandButton(send, "ask", ask, icon("ask"), h("span", "Explain")),
    ),
  };
}
