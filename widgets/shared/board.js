// The frame around every game's board. A game supplies `draw`; taps, notes, buttons, pacing and
// the final score are the same for all.

import { adviceNote } from "./advice.js";
import { choices, commandButton, tools, topBar } from "./controls.js";
import { h, patch } from "./dom.js";
import { setAside } from "./drill.js";
import { icon } from "./icons.js";
import { markOf, showMarks } from "./marks.js";
import { isStill, withMotion } from "./motion.js";
import { currentNote, note } from "./notes.js";
import { Pieces } from "./pieces.js";
import { replayBar, reviewCard } from "./review.js";
import { scoreCard } from "./score.js";
import { bringForward, firstSight } from "./sight.js";

/**
 * @import {Child} from "./dom.js"
 * @import {About} from "./notes.js"
 * @import {Frame, Model, RenderProps, Rule} from "./types.js"
 * @typedef {(view: any, ui: Pieces) => Child} Draw
 */

const RIVAL_PAUSE_MS = 750;
const DOUBLE_TAP_MS = 300;

class Screen {
  /**
   * @param {Model} model
   * @param {Record<string, Rule>} rules
   * @param {Draw} draw
   */
  constructor(model, rules, draw) {
    this.model = model;
    this.rules = rules;
    this.draw = draw;
    this.root = Object.assign(document.createElement("div"), { className: "st st-board" });
    /** @type {Frame} */
    this.frame = JSON.parse(model.get("frame"));
    /** @type {Record<string, any>} */
    this.local = {};
    /** @type {About | null} */
    this.about = null;
    this.asking = false;
    this.closed = false;
    this.lastTap = { move: "", time: 0 };
    this.timer = 0;
    this.root.addEventListener("click", (event) => this.mark(event), { capture: true });
    this.root.addEventListener("click", (event) => this.tap(event));
    this.root.addEventListener("contextmenu", (event) => this.tap(event));
    this.root.addEventListener("keydown", (event) => this.press(event));
  }

  /** @type {import("./notes.js").Send} */
  send = (action, what = "") => {
    this.model.send({ do: action, what, position: this.frame.position });
  };

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape") this.close();
    if ((event.key === "Enter" || event.key === " ") && target.matches("[role=button]")) {
      event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  /** @param {MouseEvent} event while a teacher points, a tap marks a piece and plays nothing */
  mark(event) {
    const piece = /** @type {Element} */ (event.target).closest("[data-name]");
    if (!piece || !this.frame.marking || this.frame.watching) return;
    event.stopPropagation();
    this.send("mark", markOf(this.root, piece));
  }

  /** @param {MouseEvent} event a click, or the long press that asks what a piece is */
  tap(event) {
    const piece = /** @type {Element} */ (event.target).closest("[data-name]");
    if (!piece || event.defaultPrevented) return;
    const { move, slot, starts, pick, ...about } = /** @type {HTMLElement} */ (piece).dataset;
    const { task } = this.frame;
    if (pick && !this.asking && event.type === "click") return this.send("pick", pick);
    const onlyLooking = this.frame.watching || (task && (task.choices || task.status !== "playing"));
    const explaining = this.asking || onlyLooking || event.type === "contextmenu";
    if (slot && starts && !explaining) return this.pickUp(slot, starts.split(";")[0]);
    if (!move || explaining) {
      event.preventDefault();
      this.about = /** @type {About} */ (about);
      this.asking = false;
      return this.redraw();
    }
    // The answer often lands between the two halves of a double tap.
    const again = move === this.lastTap.move && event.timeStamp - this.lastTap.time < DOUBLE_TAP_MS;
    if (again && event.detail > 1) return;
    this.lastTap = { move, time: event.timeStamp };
    this.send("move", move);
  }

  /**
   * @param {string} slot
   * @param {string} piece picking it up again puts it down
   */
  pickUp(slot, piece) {
    const { held = {} } = this.local;
    this.local.held = { ...held, [slot]: held[slot] === piece ? null : piece };
    this.dismiss();
    requestAnimationFrame(() => bringForward(this.root));
  }

  close = () => {
    this.closed = !this.about;
    this.about = null;
    this.asking = false;
    this.redraw();
  };

  /** Redraw without an explanation or a refusal, once the learner has turned to something else. */
  dismiss = () => {
    this.about = null;
    this.closed ||= Boolean(this.frame.refusal);
    this.redraw();
  };

  /** @param {Frame} frame */
  show(frame) {
    const moved = frame.position !== this.frame.position;
    // The quiet check for a dead end must not take away what the learner is reading.
    if (moved || !this.frame.waiting || frame.refusal || frame.task?.deadEnd) {
      this.about = null;
      this.closed = false;
    }
    this.frame = frame;
    if (moved) this.local.held = {};
    if (moved) withMotion(this.root, this.redraw);
    else this.redraw();
    if (moved || frame.task?.hint || frame.coach?.advice || frame.marks?.length) requestAnimationFrame(() => bringForward(this.root));
    clearTimeout(this.timer);
    const pause = frame.moves.length || frame.result || isStill() ? RIVAL_PAUSE_MS / 5 : RIVAL_PAUSE_MS;
    if (frame.waiting) this.timer = window.setTimeout(this.tick, frame.pause || pause);
  }

  /** Rivals wait while the learner looks through the free actions. */
  tick = () => {
    if (this.local.windowsAt !== this.frame.position) this.send("tick");
    else this.timer = window.setTimeout(this.tick, RIVAL_PAUSE_MS);
  };

  redraw = () => {
    const { frame, root, send } = this;
    const play = (/** @type {string} */ move) => send("move", move);
    const reopen = (/** @type {number} */ place) => send("window", String(place));
    const board = { redraw: this.redraw, play, reopen, dismiss: this.dismiss };
    const ui = new Pieces(frame, this.rules, this.local, board);
    const hadFocus = root.contains(document.activeElement);
    patch(root, [frame.view ? this.table(ui) : this.curtain(), this.announcement()]);
    root.dataset.revision = String(frame.revision);
    root.dataset.status = frame.task?.status ?? (frame.result ? "over" : "playing");
    root.toggleAttribute("data-waiting", frame.waiting);
    root.classList.toggle("drilling", Boolean(frame.drill));
    root.classList.toggle("asking", this.asking);
    root.classList.toggle("hands-hidden", Boolean(frame.handsHidden));
    if (frame.drill && frame.task) setAside(root, frame.task.focus);
    if (frame.marks) showMarks(root, frame.marks);
    if (hadFocus && !root.contains(document.activeElement)) {
      const next = root.querySelector(".primary") ?? root.querySelector(".lit, .st-table");
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  };

  /** @param {Pieces} ui */
  table(ui) {
    const { frame, send, asking } = this;
    const board = this.draw(frame.view, ui);
    const toggle = () => {
      this.asking = !asking;
      this.about = null;
      this.redraw();
    };
    const advice = !this.closed && frame.coach?.advice && adviceNote(frame.coach.advice, send, this.close);
    const invitation = h("p.st-say", "Tap anything to see what it is. Nothing will be played.");
    return [
      topBar(ui),
      frame.result && h("div.st-ending", scoreCard(frame.result, ui), reviewCard(frame, send)),
      h("div.st-table", { tabindex: -1 }, board),
      h(
        "div.st-dock",
        { class: { question: frame.task?.choices && frame.task.status === "playing" } },
        asking ? note("info", "ask", this.close, invitation) : (currentNote(ui, this, send) ?? advice),
        replayBar(frame, send),
        !frame.watching && [choices(ui, send), tools(ui, send, { asking, toggle })],
      ),
    ];
  }

  curtain() {
    const name = this.frame.names[this.frame.handover ?? 0];
    const waiting = this.frame.handover === null;
    return h(
      "div.st-curtain",
      icon("hidden"),
      h("h2", waiting ? this.frame.prompt : `Pass the device to ${name}`),
      h("p", "Hands are hidden until they are ready."),
      !waiting && commandButton(this.send, "reveal", { class: "primary" }, `I am ${name}`),
    );
  }

  announcement() {
    const { log, refusal, notice, task, prompt } = this.frame;
    const news = log.filter((line) => line.fresh).map((line) => line.text);
    const said = refusal?.reason ?? (notice || task?.hint?.label || this.frame.coach?.advice?.label || news.reverse().join(" "));
    const words = this.about ? [this.about.name, this.about.about] : [said, task?.say, prompt];
    return h("p.st-unseen", { role: "status" }, words.filter(Boolean).join(" "));
  }
}

/**
 * A game's `board.js` exports this as its default.
 * @param {Draw} draw
 */
export function boardWidget(draw) {
  return {
    /** @param {RenderProps} props */
    async render({ model, el, host, signal }) {
      const rules = (await host.getModel(model.get("rulebook"))).get("rules");
      if (signal.aborted) return;
      const screen = new Screen(model, rules, draw);
      const show = () => screen.show(JSON.parse(model.get("frame")));
      el.append(screen.root);
      show();
      requestAnimationFrame(() => firstSight(screen.root, signal));
      model.on("change:frame", show);
      signal.addEventListener("abort", () => {
        model.off("change:frame", show);
        clearTimeout(screen.timer);
        screen.root.remove();
      });
    },
  };
}
