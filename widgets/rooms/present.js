// Presenter mode: a board that fills the screen, and the teacher's controls below it.

import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { prose } from "../shared/prose.js";
import { answerBars } from "./answers.js";

/**
 * @import {Page} from "../shared/page.js"
 * @typedef {{code: string, name: string, mode: string, revealed: boolean, learners: number, answers: import("./answers.js").Group[]}} Lectern
 *
 * @typedef {object} Show
 * @property {string} heading
 * @property {string} count
 * @property {string} caption
 * @property {string} ending
 * @property {string} notes
 * @property {string} tool
 * @property {number | string} hand
 * @property {number} pause
 * @property {boolean} whatIf
 * @property {string[]} names
 * @property {boolean} dice
 * @property {number | null} roll
 * @property {{title: string, names: string[]}[]} decks
 * @property {Lectern | null} lectern
 */

/** @type {Record<string, string>} a clicker sends Page Up and Page Down */
const KEYS = { ArrowRight: "forward", PageDown: "forward", ArrowLeft: "back", PageUp: "back" };
/** @type {[number, string][]} */
const SPEEDS = [[0, "Stop"], [2500, "Slow"], [1000, "Steady"], [250, "Fast"]];
// The room that a board is laid out in before it is scaled to the screen.
const [BOARD_WIDTH, BOARD_HEIGHT] = [1130, 690];

/**
 * @param {Show} show
 * @param {Page} page
 */
function stagecraft({ hand, names, pause, dice, roll, decks }, { send }) {
  /** @type {[number | string, string][]} */
  const hands = [["turn", "Whoever plays"], ...names.map((name, seat) => /** @type {[number, string]} */ ([seat, name])), ["none", "Hidden"]];
  const draws = decks.map(({ title, names: cards }) => {
    const onchange = (/** @type {Event} */ event) => send("draw", [title, /** @type {HTMLSelectElement} */ (event.target).value]);
    const options = [h("option", { value: "", disabled: true, selected: true }, "Choose a card"), cards.map((name) => h("option", name))];
    return h("label.st-field", { key: title }, h("span", `Next from: ${title}`), h("select", { onchange }, options));
  });
  return h(
    "div.rm-drawer",
    picker("Hand on show", hands, hand, (value) => send("set", { hand: value })),
    picker("Let bots play on", SPEEDS, pause, (value) => send("set", { pause: value })),
    dice && picker("Next roll", [1, 2, 3, 4, 5, 6].map((face) => [face, String(face)]), roll, (face) => send("roll", face)),
    draws,
  );
}

/**
 * @param {Lectern} lectern
 * @param {Page} page
 */
function classControls({ mode, revealed, learners, answers }, { send }) {
  const answered = answers.reduce((sum, { count }) => sum + count, 0);
  return [
    button(() => send(mode === "follow" ? "free" : "follow"), { "aria-pressed": mode === "follow" }, "Follow me"),
    button(() => send(mode === "ask" ? "free" : "ask"), { "aria-pressed": mode === "ask" }, "Your move"),
    mode === "ask" && !revealed && button(() => send("reveal"), { class: "primary" }, `Reveal (${answered} of ${learners})`),
  ];
}

/**
 * @param {Show} show
 * @param {Page} page
 */
function draw(show, page) {
  const { local, send, redraw } = page;
  const { lectern, tool } = show;
  /** @type {(name: string, label: string) => import("../shared/dom.js").Child} */
  const drawer = (name, label) => {
    const toggle = () => {
      local.drawer = local.drawer === name ? null : name;
      redraw();
    };
    return button(toggle, { "aria-pressed": local.drawer === name }, label);
  };
  /** @type {(name: string, label: string) => import("../shared/dom.js").Child} */
  const toolButton = (name, label) =>
    button(() => send("set", { tool: tool === name ? "play" : name }), { "aria-pressed": tool === name }, label);
  const asking = lectern?.mode === "ask";
  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  const controls = h(
    "div.rm-controls",
    h("a.st-button", { href: lectern ? `#/teach/${lectern.code}` : "#/teach", "aria-label": "Stop presenting" }, icon("close")),
    button(() => send("back"), { "aria-label": "Step back" }, icon("back")),
    button(() => send("forward"), { "aria-label": "Step forward", class: "primary" }, icon("next")),
    toolButton("point", "Point"),
    toolButton("mark", "Mark"),
    button(() => send("what-if"), { "aria-pressed": show.whatIf }, show.whatIf ? "Return" : "What if…"),
    drawer("stage", "Hands, draws, bots"),
    show.notes && drawer("notes", "Notes"),
    lectern && classControls(lectern, page),
    asking && !lectern.revealed && drawer("answers", "Peek"),
    document.fullscreenEnabled && button(fullScreen, {}, "Full screen"),
  );
  return h(
    "div.rm-show",
    { class: { "what-if": show.whatIf } },
    h("header", h("h1", { tabindex: -1 }, show.heading), h("p", { role: "status" }, show.ending || show.caption), h("small", show.count)),
    h("div.rm-stage", slot()),
    h(
      "footer",
      asking && (lectern.revealed || local.drawer === "answers") && h("div.rm-drawer", answerBars(lectern.answers)),
      local.drawer === "stage" && stagecraft(show, page),
      local.drawer === "notes" && h("div.rm-drawer.rm-notes", prose(show.notes)),
      controls,
    ),
  );
}

/** @param {Page} page */
function start({ root, send, signal }) {
  const fit = () => {
    const scale = Math.min(innerWidth / BOARD_WIDTH, innerHeight / BOARD_HEIGHT);
    root.style.setProperty("--zoom", String(Math.max(1, scale)));
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!KEYS[event.key] || event.altKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    event.stopPropagation(); // a map would take the arrows for its own
    send(KEYS[event.key]);
  };
  fit();
  addEventListener("resize", fit, { signal });
  addEventListener("keydown", press, { signal, capture: true });
}

export default pageWidget(draw, start);
