// The frame around every game's board. A game supplies `draw`; taps, notes, buttons, pacing and
// the final score are the same for all.

import { adviceNote } from "./advice.js";
import { Commands } from "./commands.js";
import { choices, commandButton, tools, topBar } from "./controls.js";
import { h, patch } from "./dom.js";
import { drillButtons, setAside } from "./drill.js";
import { icon } from "./icons.js";
import { settleIn } from "./jupyter.js";
import { markOf, showMarks } from "./marks.js";
import { flyFrom, isStill, placesIn, skipEntrances } from "./motion.js";
import { currentNote, note } from "./notes.js";
import { hasLitPiece, partOf } from "./part.js";
import { Pieces } from "./pieces.js";
import { onLongPress } from "./press.js";
import { replayBar, reviewCard } from "./review.js";
import { scoreCard } from "./score.js";
import { bringForward, firstSight, fit, foldProse, reveal, toTop } from "./sight.js";
import { tapOn } from "./taps.js";

/**
 * @import {Child} from "./dom.js"
 * @import {About} from "./notes.js"
 * @import {Frame, Model, RenderProps, Rule} from "./types.js"
 * @typedef {(view: any, ui: Pieces) => Child} Draw
 * @typedef {{draw: Draw, key?: Draw}} Look
 */

const RIVAL_PAUSE_MS = 750;

class Screen {
  /**
   * @param {Model} model
   * @param {Record<string, Rule>} rules
   * @param {Look} look
   * @param {AbortSignal} signal
   */
  constructor(model, rules, { draw, key }, signal) {
    this.rules = rules;
    this.draw = draw;
    this.key = key;
    this.keyOpen = false;
    this.screen = "";
    this.root = Object.assign(document.createElement("div"), { className: "st st-board" });
    /** @type {Frame} */
    this.frame = JSON.parse(model.get("frame"));
    this.seat = this.frame.seat; // the one last drawn
    /** @type {Record<string, any>} */
    this.local = {};
    /** @type {About | null} */
    this.about = null;
    this.asking = false;
    this.closed = false;
    this.inUse = false; // whether the last move was made here
    this.told = "";
    this.timer = 0;
    /** Where the pieces lay when a command left. @type {import("./motion.js").Places | null} */
    this.places = null;
    this.measuring = 0;
    this.commands = new Commands(model, this, signal);
  }

  listen() {
    // In this order: a long press is no tap, and a tap may have to wait before it marks or plays.
    onLongPress(this.root, "[data-name]", (piece) => this.explain(piece));
    this.commands.start();
    this.root.addEventListener("click", (event) => this.mark(event), { capture: true });
    this.root.addEventListener("click", (event) => this.tap(event));
    this.root.addEventListener("keydown", (event) => this.press(event));
  }

  /** @type {import("./notes.js").Send} */
  send = (action, what = "") => {
    this.told = "";
    this.keyOpen = false;
    this.commands.send(action, what);
    // Measuring can wait until the command is on its way.
    this.measuring = window.setTimeout(() => (this.places = placesIn(this.root)), 2);
  };

  /** @param {string} notice about a tap that was not sent; it outlasts the rivals' moves */
  tell(notice) {
    this.told = this.frame.notice = notice;
    this.about = null;
    this.closed = false;
    this.redraw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape") {
      this.local.windowsAt = null;
      this.close();
    }
    if ((event.key === "Enter" || event.key === " ") && target.matches("[role=button]")) {
      event.preventDefault();
      tapOn(target);
    }
  }

  /** @param {MouseEvent} event while a teacher points, a tap marks a piece and plays nothing */
  mark(event) {
    const piece = /** @type {Element} */ (event.target).closest("[data-name]");
    if (!piece || !this.frame.marking || this.frame.watching) return;
    event.stopPropagation();
    this.send("mark", markOf(this.root, piece));
  }

  /** @param {MouseEvent} event */
  tap(event) {
    const piece = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (event.target).closest("[data-name]")
    );
    if (!piece || event.defaultPrevented) return;
    const { move, slot, starts, pick } = piece.dataset;
    const { task } = this.frame;
    if (pick && !this.asking) return this.send("pick", pick);
    const onlyLooking =
      this.frame.watching || (task && (task.choices || task.status !== "playing"));
    if (this.asking || onlyLooking) this.explain(piece);
    else if (slot && starts) this.pickUp(slot, starts.split(";")[0]);
    else if (move) this.send("move", move);
    else this.explain(piece);
  }

  /** @param {HTMLElement} piece */
  explain(piece) {
    this.about = /** @type {About} */ ({ ...piece.dataset });
    this.asking = this.keyOpen = false;
    this.redraw();
  }

  /**
   * @param {string} slot
   * @param {string} piece picking it up again puts it down
   */
  pickUp(slot, piece) {
    const { held = {} } = this.local;
    this.local.held = { ...held, [slot]: held[slot] === piece ? null : piece };
    this.dismiss();
    this.bringForward();
  }

  bringForward() {
    if (this.frame.part) return;
    const { task } = this.frame;
    const begun =
      task &&
      (task.started || task.status !== "playing" || Object.keys(this.local.held ?? {}).length);
    requestAnimationFrame(() => {
      if (begun) foldProse(this.root);
      bringForward(this.root);
    });
  }

  close = () => {
    this.closed = !this.about && !this.keyOpen;
    this.told = "";
    this.about = null;
    this.asking = this.keyOpen = false;
    this.redraw();
  };

  /** Redraw without an explanation or a refusal, once the learner has turned to something else. */
  dismiss = () => {
    this.about = null;
    this.keyOpen = false;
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
    frame.notice ||= this.told;
    if (moved) this.local.held = {};
    if (moved) this.inUse = this.commands.busy;
    // When the screen turns to another seat, its pieces are only shown: they were not just gained.
    const turned = frame.seat !== this.seat;
    const places = moved && !turned && (this.places ?? placesIn(this.root));
    this.redraw();
    if (places) flyFrom(this.root, places);
    if (turned) requestAnimationFrame(() => skipEntrances(this.root));
    // In a notebook, a move that was made elsewhere must not scroll the page to this board.
    const played = moved && (this.inUse || !this.root.closest(".st-wide"));
    const pointed = frame.task?.hint || (frame.task?.script && frame.notice) || frame.coach?.advice;
    if (played || pointed || frame.marks?.length) this.bringForward();
    clearTimeout(this.timer);
    const pause =
      frame.moves.length || frame.result || isStill() ? RIVAL_PAUSE_MS / 5 : RIVAL_PAUSE_MS;
    if (frame.waiting) this.timer = window.setTimeout(this.tick, frame.pause || pause);
  }

  /** Rivals wait while the learner looks through the free actions. */
  tick = () => {
    if (this.commands.busy) this.timer = window.setTimeout(this.tick, RIVAL_PAUSE_MS / 5);
    else if (this.local.windowsAt !== this.frame.position) this.commands.send("tick", "");
    else this.timer = window.setTimeout(this.tick, RIVAL_PAUSE_MS);
  };

  /** @type {(selector: string, above?: string) => void} */
  reveal = (selector, above) =>
    void requestAnimationFrame(() => reveal(this.root, selector, above));

  redraw = () => {
    const { frame, root, send } = this;
    const play = (/** @type {string} */ move) => send("move", move);
    const board = { redraw: this.redraw, play, dismiss: this.dismiss, reveal: this.reveal };
    const ui = new Pieces(frame, this.rules, this.local, board);
    this.places = null;
    clearTimeout(this.measuring);
    const hadFocus = root.contains(document.activeElement);
    const content = frame.part
      ? this.part(ui, frame.part)
      : [frame.view ? this.table(ui) : this.curtain(), this.announcement()];
    patch(root, content, frame.seat !== this.seat);
    this.seat = frame.seat;
    const screen = [ui.screen, frame.seat, Boolean(frame.result)].join();
    const isNew = this.screen !== "" && this.screen !== screen;
    this.screen = screen;
    requestAnimationFrame(() => {
      if (isNew) toTop(root);
      fit(root);
    });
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
      this.keyOpen = false;
      this.about = null;
      this.redraw();
    };
    const advice =
      !this.closed && frame.coach?.advice && adviceNote(frame.coach.advice, send, this.close);
    const toggleKey = () => {
      [this.keyOpen, this.asking, this.about] = [!this.keyOpen, false, null];
      this.redraw();
    };
    const keyProps = { onclick: toggleKey, "aria-pressed": this.keyOpen };
    const key = this.key && commandButton(send, "key", keyProps, icon("key"), h("span", "Key"));
    const invitation = [
      h("p.st-say", "Tap any card or icon to see what it is. Nothing will be played."),
      frame.task?.choices && key, // a question's answers take its place below
    ];
    const told = this.keyOpen
      ? note("key", "key", this.close, this.key?.(frame.view, ui))
      : asking
        ? note("info", "ask", this.close, invitation)
        : (currentNote(ui, this, send) ?? advice);
    const ending =
      frame.result && h("div.st-ending", scoreCard(frame.result, ui), reviewCard(frame, send));
    const { list, row } = frame.watching ? {} : tools(ui, send, { asking, toggle, key });
    return [
      topBar(ui),
      h("div.st-table", { tabindex: -1 }, ending, board, h("div.st-spacer")),
      h(
        "div.st-dock",
        { class: { question: frame.task?.choices && frame.task.status === "playing" } },
        h("div.st-notes", told, list),
        replayBar(frame, send),
        this.playOn(),
        frame.watching
          ? frame.drill && h("div.st-choices", drillButtons(ui, send))
          : choices(ui, send),
        row,
      ),
    ];
  }

  /**
   * A page may hold many parts, so only the one in use asks, tells and announces.
   * @param {Pieces} ui
   * @param {string[]} areas
   */
  part(ui, areas) {
    const { frame, send, inUse } = this;
    const part = partOf(this.draw(frame.view, ui), areas, ui);
    // What was begun here can be finished here, with buttons for the pieces that lie elsewhere.
    if (!hasLitPiece(part)) ui.placed.clear();
    const speaks = inUse || this.about || frame.refusal || frame.notice;
    return [
      h("div.st-table", { tabindex: -1 }, part),
      h(
        "div.st-part-dock",
        speaks && currentNote(ui, this, send),
        (inUse || frame.paused) && h("p.st-prompt", frame.prompt),
        this.playOn(),
        inUse && choices(ui, send),
      ),
      speaks ? this.announcement() : h("p.st-unseen", { role: "status" }),
    ];
  }

  playOn() {
    const { frame, send } = this;
    return frame.paused && commandButton(send, "play-on", {}, "Let the bot play on from here");
  }

  curtain() {
    const name = this.frame.names[this.frame.handover ?? 0];
    const waiting = this.frame.handover === null;
    return h(
      "div.st-curtain",
      icon("hidden"),
      h("h2", waiting ? this.frame.prompt : `Pass the device to ${name}`),
      h(
        "p",
        this.frame.watching ? "This is done in private." : "Hands are hidden until they are ready.",
      ),
      !waiting && commandButton(this.send, "reveal", { class: "primary" }, `I am ${name}`),
    );
  }

  announcement() {
    const { log, refusal, notice, task, prompt } = this.frame;
    const news = log.filter((line) => line.fresh).map((line) => line.text);
    const said =
      refusal?.reason ??
      (notice || task?.hint?.label || this.frame.coach?.advice?.label || news.reverse().join(" "));
    const words = this.about ? [this.about.name, this.about.about] : [said, task?.say, prompt];
    return h("p.st-unseen", { role: "status" }, words.filter(Boolean).join(" "));
  }
}

/**
 * A game's `board.js` exports this as its default.
 * @param {Draw} draw
 * @param {Draw} [key] what its icons mean: see key.js
 */
export function boardWidget(draw, key) {
  return {
    /** @param {RenderProps} props */
    async render({ model, el, host, signal }) {
      const rules = (await host.getModel(model.get("rulebook"))).get("rules");
      if (signal.aborted) return;
      const screen = new Screen(model, rules, { draw, key }, signal);
      const show = () => screen.show(JSON.parse(model.get("frame")));
      el.append(screen.root);
      settleIn(screen.root);
      show();
      screen.listen();
      requestAnimationFrame(() => {
        skipEntrances(screen.root);
        firstSight(screen.root, signal);
      });
      addEventListener("resize", () => fit(screen.root), { signal });
      model.on("change:frame", show);
      signal.addEventListener("abort", () => {
        model.off("change:frame", show);
        clearTimeout(screen.timer);
        screen.root.remove();
      });
    },
  };
}
