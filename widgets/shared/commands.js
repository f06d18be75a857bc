// A board's commands go out one at a time, as each is meant for one position. A tap that comes
// before the last one's answer waits for it, and then counts if its piece still means the same.

import { followOutbox } from "./outbox.js";
import { againOf, swallow, tapOn } from "./taps.js";

/**
 * @import {Frame, Model} from "./types.js"
 * @typedef {{control: HTMLElement, meaning: string | null, move: string | null, frame: Frame}} Tap
 */

const BUTTONS = "button[data-do], [data-step-in]";
const SLOW_MS = 600;
const PATIENCE_MS = 15_000;
const OVERTAKEN = "The board changed before your last tap, so it was not played.";

/** @param {HTMLElement} control */
const meaningOf = (control) => againOf(control) ?? control.dataset.name ?? control.textContent;

export class Commands {
  #outbox;
  /** The tap behind the command that is on its way. @type {Tap | null} */
  #sent = null;
  /** @type {Tap[]} */
  #held = [];
  /** @type {Tap | null} */
  #latest = null;
  /** @type {number[]} */
  #timers = [];

  /**
   * @param {Model} model
   * @param {{frame: Frame, root: HTMLElement, tell: (notice: string) => void}} screen
   * @param {AbortSignal} signal
   */
  constructor(model, screen, signal) {
    this.screen = screen;
    // Before the outbox's own listener: a board also ends when its own command replaces it.
    signal.addEventListener("abort", () => {
      this.#timers.forEach(clearTimeout);
      if (document.documentElement.dataset.connection !== "live") return;
      this.#held = [];
      this.#outbox.forget();
    });
    const how = { held: () => this.#held.length, onAnswer: () => this.#carryOn() };
    this.#outbox = followOutbox(model, signal, how);
  }

  get busy() {
    return this.#outbox.waiting;
  }

  start() {
    this.screen.root.addEventListener("click", (event) => this.#hold(event), { capture: true });
  }

  /**
   * @param {string} action
   * @param {string} what
   */
  send(action, what) {
    const byPerson = action !== "tick";
    this.#sent = byPerson ? this.#latest : null;
    const { root } = this.screen;
    root.toggleAttribute("data-sending", true);
    this.#timers.forEach(clearTimeout);
    this.#timers = [
      window.setTimeout(() => root.toggleAttribute("data-slow", byPerson), SLOW_MS),
      window.setTimeout(() => this.#giveUp(), PATIENCE_MS),
    ];
    this.#outbox.post({ do: action, what, position: this.screen.frame.position }, byPerson);
  }

  /** @param {MouseEvent} event */
  #hold(event) {
    // While only a rival is thinking, the pieces can still be looked at.
    const waiting = this.busy && !this.#outbox.owed ? BUTTONS : `${BUTTONS}, [data-name]`;
    const control = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (event.target).closest(waiting)
    );
    const move = control?.matches(".lit") ? control.getAttribute("data-move") : null;
    const tap = control && { control, meaning: meaningOf(control), move, frame: this.screen.frame };
    this.#latest = tap;
    if (!tap || !this.busy) return;
    swallow(event);
    // Tapping once more because nothing has happened yet asks for the same thing, not for two.
    const before = this.#held.at(-1) ?? this.#sent;
    const insisting =
      before?.control === control && before.meaning === tap.meaning && againOf(control) === null;
    if (!insisting) this.#held.push(tap);
  }

  /** @param {Tap} tap */
  #stands({ control, meaning, move, frame }) {
    const now = this.screen.frame;
    if (!control.isConnected || now.seat !== frame.seat) return false;
    if (now.position === frame.position) return true;
    if (meaningOf(control) !== meaning) return false;
    return (
      !move ||
      (control.matches(".lit") && (againOf(control) !== null || control.dataset.move === move))
    );
  }

  #carryOn() {
    this.#rest();
    while (!this.busy && this.#held.length) {
      const tap = /** @type {Tap} */ (this.#held.shift());
      if (this.#stands(tap)) tapOn(tap.control);
      else {
        this.#held = []; // they were counting on it
        this.screen.tell(OVERTAKEN);
      }
    }
  }

  #giveUp() {
    this.#outbox.giveUp();
    this.#held = [];
    this.#rest();
  }

  #rest() {
    this.#sent = null;
    this.screen.root.toggleAttribute("data-sending", false);
    this.screen.root.toggleAttribute("data-slow", false);
    this.#timers.forEach(clearTimeout);
  }
}
