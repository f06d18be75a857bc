// Commands on their way to Python, from a board, a page or the shell. Each is answered, sent again
// after a reconnect, or owned up to.

import { h, patch } from "./dom.js";
import { note } from "./notes.js";

/**
 * @import {Model} from "./types.js"
 * @typedef {{screen: string, number: number, after: number}} Tap `after` had been answered when it was made
 * @typedef {{message: {tap: Tap}, byPerson: boolean}} Letter
 * @typedef {{screen: string, made: number, answered: number, unanswered: Letter[]}} Mail
 */

/** What a lost connection left for the next drawing of its page. @type {{resumes: string, mail: Mail} | null} */
let parked = null;
const notice = Object.assign(document.createElement("div"), { className: "st st-alert" });
notice.setAttribute("role", "alert");

/** It stands outside every page, since the one that was tapped has gone. @param {number} count */
function sayUnanswered(count) {
  if (!count) return;
  const taps = count === 1 ? "tap" : `${count} taps`;
  const text = `Your last ${taps} got no answer, and may not have counted. Please check.`;
  document.body.append(notice);
  patch(
    notice,
    note("bad", "warn", () => notice.remove(), h("p.st-say", text)),
  );
}

/** @param {Mail} mail */
const tapsIn = (mail) => mail.unanswered.filter(({ byPerson }) => byPerson).length;

/** @param {string | null} resumes */
function unpark(resumes) {
  const last = parked;
  parked = null;
  if (last?.resumes === resumes) return last.mail;
  if (last) sayUnanswered(tapsIn(last.mail));
  return null;
}

addEventListener("hashchange", () => {
  notice.remove();
  unpark(null);
});

/**
 * @param {Model} model
 * @param {AbortSignal} signal ends with the screen, or with its connection
 * @param {object} [how]
 * @param {string | null} [how.resumes] from a page: its name, if Python knows a command that it has already applied
 * @param {() => number} [how.held] how many more taps wait to become commands
 */
export function openOutbox(model, signal, { resumes, held = () => 0 } = {}) {
  const screen = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  /** @type {Mail} */
  const mail = (resumes !== undefined && unpark(resumes)) || {
    screen,
    made: 0,
    answered: 0,
    unanswered: [],
  };
  const outbox = {
    screen: mail.screen,
    get waiting() {
      return mail.unanswered.length > 0;
    },
    /** The person's own taps that have no answer yet. */
    get owed() {
      return tapsIn(mail) + held();
    },
    /** @param {object} command */
    post(command, byPerson = true) {
      const tap = { screen: mail.screen, number: ++mail.made, after: mail.answered };
      const message = { ...command, tap };
      mail.unanswered.push({ message, byPerson });
      model.send(message);
    },
    /** Python answers in order. @param {number} number */
    answered(number) {
      mail.answered = Math.max(mail.answered, number);
      mail.unanswered = mail.unanswered.filter(({ message }) => message.tap.number > number);
    },
    forget() {
      mail.unanswered = [];
    },
    giveUp() {
      sayUnanswered(outbox.owed);
      outbox.forget();
    },
  };
  let left = false;
  addEventListener("hashchange", () => (left = true), { signal });
  signal.addEventListener("abort", () => {
    if (resumes && !left) parked = { resumes, mail };
    else outbox.giveUp();
  });
  for (const { message } of mail.unanswered) model.send(message);
  return outbox;
}

/**
 * The outbox of an `Answering` widget: snowtutor/widgets/answering.py is the other side.
 * @param {Model} model
 * @param {AbortSignal} signal
 * @param {{held?: () => number, onAnswer?: () => void}} [how]
 */
export function followOutbox(model, signal, { held, onAnswer } = {}) {
  const outbox = openOutbox(model, signal, { held });
  function hear() {
    const { screen, number } = model.get("answered");
    if (screen !== outbox.screen || !outbox.waiting) return; // one model may have several views
    outbox.answered(number);
    if (!outbox.waiting) onAnswer?.();
  }
  model.on("change:answered", hear);
  signal.addEventListener("abort", () => model.off("change:answered", hear));
  return outbox;
}
