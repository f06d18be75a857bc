// Presenter mode: a board that fills the screen, and the teacher's controls below it.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";
import { defineIcons, icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { prose } from "../shared/prose.js";
import { answerBars, theAnswer } from "./answers.js";
import { spaced } from "./invitation.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {LecternPicture, ShowDrawn} from "./types.js"
 */

/** @type {Record<string, string>} a clicker sends Page Up and Page Down */
const CLICKER = { ArrowRight: "forward", PageDown: "forward", ArrowLeft: "back", PageUp: "back" };
/** @type {[number, string][]} */
const SPEEDS = [
  [0, "Stop"],
  [2500, "Slow"],
  [1000, "Steady"],
  [250, "Fast"],
];
const CLOSING = {
  question: "Close the question?",
  loss: "You have not revealed the answers, and they will be lost.",
  yes: "Close it",
};
const SHOWING = {
  question: "Give the class the hidden hand?",
  loss: "They need it to choose a move. It stays hidden on this screen.",
  yes: "Give it",
};
defineIcons({ screen: '<path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/>' });

// The room that a board is laid out in before it is scaled to the screen.
const [BOARD_WIDTH, BOARD_HEIGHT] = [1280, 760];

/**
 * @param {ShowDrawn} show
 * @param {Page} page
 */
function stagecraft({ hand, names, pause, dice, roll, decks }, { send }) {
  /** @type {[number | string, string][]} */
  const hands = [
    ["turn", "Whoever plays"],
    ...names.map((name, seat) => /** @type {[number, string]} */ ([seat, name])),
    ["none", "Hidden"],
  ];
  const draws = decks.map(({ title, names: cards }) => {
    const onchange = (/** @type {Event} */ event) =>
      send("draw", [title, /** @type {HTMLSelectElement} */ (event.target).value]);
    const options = [
      h("option", { value: "", disabled: true, selected: true }, "Choose a card"),
      cards.map((name) => h("option", name)),
    ];
    return h(
      "label.st-field",
      { key: title },
      h("span", `Next from: ${title}`),
      h("select", { onchange, "data-stored": "" }, options),
    );
  });
  return h(
    "div.rm-drawer",
    picker("Hand on show", hands, hand, (value) => send("set", { hand: value })),
    picker("Let bots play on", SPEEDS, pause, (value) => send("set", { pause: value })),
    dice &&
      picker(
        "Next roll",
        [1, 2, 3, 4, 5, 6].map((face) => [face, String(face)]),
        roll,
        (face) => send("roll", face),
      ),
    draws,
  );
}

/** @param {LecternPicture} lectern */
const answered = ({ answers }) => answers.reduce((sum, { count }) => sum + count, 0);

/**
 * What each letter does just now. Each also has a button.
 * @param {ShowDrawn} show
 * @param {Page} page
 * @returns {Record<string, (() => void) | null>}
 */
function letters(show, { send }) {
  const { lectern } = show;
  const open = lectern?.mode === "ask" && !lectern.revealed;
  const leaving = (/** @type {() => void} */ act) => () =>
    open && answered(lectern) > 0 ? askFirst(CLOSING, act) : act();
  const ask = () =>
    show.asksForHand ? askFirst(SHOWING, () => send("ask", "with the hand")) : send("ask");
  return {
    n: leaving(() => send("next")),
    l: show.offLine ? () => send("rejoin") : null,
    w: () => send("what-if"),
    h: () => send("set", { hand: show.hand === "none" ? "turn" : "none" }),
    f: lectern && leaving(() => send(lectern.mode === "follow" ? "free" : "follow")),
    y: lectern && (open ? leaving(() => send("follow")) : ask),
    x: leaving(() => (location.hash = show.exit)),
  };
}

/** @param {LecternPicture} lectern */
function attendance(lectern) {
  const { name, code, mode, connected, learners } = lectern;
  const doing =
    mode === "ask"
      ? `${answered(lectern)} answered`
      : mode === "follow"
        ? "watching"
        : "not following";
  return h(
    "div.rm-class",
    h("span", `${name} · `, h("b", spaced(code))),
    h("span", { role: "status" }, `${connected} of ${learners} connected · `, h("b", doing)),
  );
}

/**
 * @param {ShowDrawn} show
 * @param {Page} page
 */
function draw(show, page) {
  const { local, send, redraw } = page;
  const { lectern, tool } = show;
  const keys = (local.keys = letters(show, page));
  /** @type {(letter: string, label: string, pressed?: boolean) => import("../shared/dom.js").Child} */
  const keyed = (letter, label, pressed) => {
    const [act, key] = [keys[letter], letter.toUpperCase()];
    const props = { key, "aria-pressed": pressed, "aria-keyshortcuts": key };
    return act && button(act, props, label, h("kbd", { "aria-hidden": "true" }, key));
  };
  /** @type {(name: string, label: string) => import("../shared/dom.js").Child} */
  const drawer = (name, label) => {
    const toggle = () => {
      local.drawer = local.drawer === name ? null : name;
      redraw();
    };
    return button(toggle, { key: name, "aria-pressed": local.drawer === name }, label);
  };
  /** @type {(name: string, label: string) => import("../shared/dom.js").Child} */
  const toolButton = (name, label) =>
    button(
      () => send("set", { tool: tool === name ? "play" : name }),
      { "aria-pressed": tool === name },
      label,
    );
  const asking = lectern?.mode === "ask";
  const open = asking && !lectern.revealed;
  if (!open && local.drawer === "answers") local.drawer = null; // the next ones stay unseen
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const controls = h(
    "div.rm-controls",
    button(() => send("back"), { "aria-label": "Step back", "data-again": "back" }, icon("back")),
    button(
      () => send("forward"),
      { "data-again": "forward", class: "primary rm-forward", "aria-keyshortcuts": "PageDown" },
      show.forward,
      icon("next"),
    ),
    keyed("n", show.onward),
    toolButton("point", "Point"),
    toolButton("mark", "Mark"),
    keyed("w", show.whatIf ? "Return" : "What if…", show.whatIf),
    keyed("h", "Hide hands", show.hand === "none"),
    drawer("stage", "Hands, draws, bots"),
    show.notes && drawer("notes", "Notes"),
    keyed("f", "Follow me", lectern?.mode === "follow"),
    keyed("y", "Your move", open),
  );
  const aside = h(
    "div.rm-aside",
    keyed("l", "Back to the lesson’s line"),
    open && answered(lectern) > 0 && drawer("answers", "Peek"),
  );
  // A step's answer is its moves. A question's is marked among its choices.
  const moves = lectern?.right && !show.right && theAnswer(lectern.right);
  return h(
    "div.rm-show",
    { class: { "what-if": show.whatIf, told: show.ending } },
    h(
      "header",
      button(
        () => keys.x?.(),
        { "aria-label": "Stop presenting", "aria-keyshortcuts": "X", class: "rm-corner" },
        icon("close"),
      ),
      h("div", h("h1", { tabindex: -1 }, show.heading), h("small", show.count)),
      h("p", { role: "status" }, show.ending || show.caption),
      lectern && attendance(lectern),
      aside,
      document.fullscreenEnabled &&
        button(fullScreen, { "aria-label": "Full screen", class: "rm-corner" }, icon("screen")),
    ),
    h(
      "ul.rm-choices",
      show.choices.map((choice) =>
        h(
          "li",
          { class: { right: choice === show.right } },
          choice === show.right && [icon("check"), h("span.st-unseen", "Right: ")],
          choice,
        ),
      ),
    ),
    h("div.rm-stage", slot()),
    h(
      "footer",
      asking &&
        (lectern.revealed || local.drawer === "answers") &&
        h("div.rm-drawer.rm-reveal", moves, answerBars(lectern.answers, show.right)),
      local.drawer === "stage" && stagecraft(show, page),
      local.drawer === "notes" && h("div.rm-drawer.rm-notes", prose(show.notes)),
      controls,
    ),
  );
}

/** @param {Page} page */
function start({ root, local, send, signal }) {
  const fit = () => {
    const scale = Math.min(innerWidth / BOARD_WIDTH, innerHeight / BOARD_HEIGHT);
    root.style.setProperty("--zoom", String(Math.max(1, scale)));
  };
  let leaving = false;
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, altKey, ctrlKey, metaKey, repeat } = event;
    const act = CLICKER[key] ? () => send(CLICKER[key]) : local.keys[key.toLowerCase()];
    if (!act || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    // A menu or a map that has the focus would take these keys for its own.
    event.preventDefault();
    event.stopPropagation();
    if (!repeat && !leaving) act();
  };
  addEventListener("hashchange", () => (leaving = true), { signal });
  fit();
  addEventListener("resize", fit, { signal });
  addEventListener("keydown", press, { signal, capture: true });
}

export default pageWidget(draw, start);
