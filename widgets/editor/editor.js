// The position editor: a board whose pieces open their fields in a sheet beside or below it.

import { otherNetwork } from "../rooms/invitation.js";
import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, picker, textField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { qrCode } from "../shared/qr.js";
import { fieldOf, menu } from "./fields.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {EditorDrawn} from "./types.js"
 */

const ANYWAY = {
  question: "Assign it anyway?",
  loss: "The solver found that it does not work as a puzzle.",
  yes: "Assign",
};
const TABS = [
  ["turn", "Table"],
  ["aim", "Goal"],
  ["share", "Share"],
];

/** @param {string | null} part */
const onBoard = (part) => `.ed-board :is([data-edit="${part}"], [data-area="${part}"])`;

/**
 * A button for slow work. It says so until the next data arrives.
 * @param {EditorDrawn} bench
 * @param {Page} page
 * @param {string} action
 * @param {string} label
 * @param {string} [data]
 */
function slow(bench, { local, send, redraw }, action, label, data) {
  const busy = local.asked === bench;
  const ask = () => {
    if (busy) return;
    local.asked = bench;
    send(action, data);
    redraw();
  };
  return button(
    ask,
    { class: { primary: action === "solve" }, "aria-disabled": busy },
    busy ? "Searching…" : label,
  );
}

/**
 * @param {EditorDrawn} bench
 * @param {Page} page
 */
function solving(bench, page) {
  const { goal, rivals, finding } = bench;
  const firsts = finding?.first_moves.map(([label, n]) =>
    h("li", `${label} (${n} ${n > 1 ? "choices" : "choice"})`),
  );
  const found = finding && [
    h("p", h("b", finding.say)),
    finding.solvable && [h("p", "First moves that are known to work:"), h("ul", firsts)],
    finding.warning && h("p", icon("warn"), " ", finding.warning),
  ];
  return [
    goal && slow(bench, page, "solve", "Can it be solved?"),
    h("div.ed-finding", { role: "status", class: { good: finding?.solvable } }, found),
    goal &&
      h(
        "p.st-quiet",
        "The solver sees hidden cards and dice.",
        rivals && " Rivals take what looks best at a glance.",
      ),
  ];
}

/**
 * @param {EditorDrawn} bench
 * @param {Page} page
 */
function sharing(bench, page) {
  const { words, link, play, present, classes, doubted, news, goal, finding } = bench;
  const { local, send, redraw } = page;
  if (!link) return null;
  /** @type {(name: string, label: string) => import("../shared/dom.js").Child} */
  const typed = (name, label) => {
    const [value, maxlength] = words[name];
    // While it is being typed in, a late answer must not overwrite it.
    const oninput = (/** @type {Event} */ { target }) => {
      local.typing = { [name]: /** @type {HTMLInputElement} */ (target).value };
      send("write", [name, local.typing[name]]);
    };
    return textField(label, name, { value: local.typing?.[name] ?? value, maxlength, oninput });
  };
  const copy = async () => {
    page.root.querySelector(/** @type {"input"} */ ("[name=link]"))?.select();
    // A class's plain http address has no clipboard, but the link is then selected.
    local.copied = await navigator.clipboard?.writeText(link.url).then(
      () => link.url,
      () => null,
    );
    redraw();
  };
  return [
    typed("title", "Title"),
    typed("text", "A few words for the learner"),
    h(
      "div.st-row",
      h("a.st-button.primary", { href: play }, "Try it"),
      h("a.st-button", { href: present }, "Present"),
    ),
    textField("Link", "link", { value: link.url, readonly: true }),
    h(
      "div.st-row",
      button(
        copy,
        {},
        local.copied === link.url
          ? "Copied"
          : navigator.clipboard
            ? "Copy the link"
            : "Select the link",
      ),
      goal && slow(bench, page, "export", "Save as a notebook"),
      goal && bench.canKeep && slow(bench, page, "keep", "Add to my puzzles"),
    ),
    finding?.solvable === false && h("p", icon("warn"), " ", finding.say),
    classes.map(({ code, name }) =>
      code === doubted
        ? button(
            () => askFirst(ANYWAY, () => send("assign-anyway", code)),
            {},
            `Assign to ${name} anyway`,
          )
        : slow(bench, page, "assign", `Assign to ${name}`, code),
    ),
    h("p.ed-news", { role: "status" }, news),
    qrCode(link),
    otherNetwork(link),
    link.local &&
      h(
        "p.st-quiet",
        "Only this computer can open the link. To let phones in, start Snowtutor with “--lan”.",
      ),
  ];
}

/**
 * @param {EditorDrawn} bench
 * @param {Page} page
 */
function sheet(bench, page) {
  const { open, heading, fields, problem } = bench;
  const { send } = page;
  return h(
    "section.st-panel.ed-sheet",
    { key: open, "aria-label": heading },
    h(
      "header",
      h("h2", { tabindex: -1 }, heading),
      button(() => send("open", []), { "aria-label": "Close" }, icon("close")),
      h("p.ed-problem", { role: "alert" }, problem),
    ),
    fields.map((field) =>
      fieldOf(field, (answer) => send("answer", { part: open, label: field.label, answer })),
    ),
    open === "aim" && solving(bench, page),
    open === "turn" && button(() => send("clear"), {}, icon("retry"), "Start again"),
    sharing(bench, page),
  );
}

/**
 * @param {EditorDrawn} bench
 * @param {Page} page
 */
function draw(bench, page) {
  const { names, seat, canUndo, open, goal, problem } = bench;
  const { send, local, root } = page;
  if (open !== local.open) {
    Object.assign(local, { open, typing: null });
    requestAnimationFrame(() => reveal(root, open));
  }
  const undo = () => {
    local.typing = null;
    send("undo");
  };
  const tabs = TABS.map(([key, label]) =>
    button(() => send("open", open === key ? [] : [key]), { "aria-pressed": open === key }, label),
  );
  const whose = /** @type {[number, string][]} */ ([...names.entries()]);
  const tools = h(
    "div.ed-tools",
    h("div.st-row", button(undo, { "aria-disabled": !canUndo }, icon("undo"), "Undo"), tabs),
    h(
      "div.st-field",
      menu(
        [["", "Tap a piece to change it, or choose…"], ...bench.menu],
        "",
        (key) => send("open", [key]),
        { "aria-label": "Part to change" },
      ),
    ),
    names.length > 1 &&
      picker("Side on show", whose, seat, (other) => send("open", [`seat ${other}`, open ?? ""])),
    goal && h("p.st-goal", icon("flag"), goal),
    !open && h("p.ed-problem", { role: "alert" }, problem),
  );
  const chosen = `${onBoard(open)} { outline: 4px solid var(--brand); outline-offset: 1px; }`;
  return h(
    "div.ed",
    { class: { open } },
    h("div.ed-side", tools, open && sheet(bench, page)),
    h("div.ed-board", slot()),
    h("style", chosen),
  );
}

/**
 * A part that was chosen from the list may lie behind another panel.
 * @param {HTMLElement} root
 * @param {string | null} part
 */
function uncover(root, part) {
  const piece = root.querySelector(onBoard(part));
  const panel = piece?.getClientRects().length
    ? null
    : piece?.closest("[data-panel]")?.getAttribute("data-panel");
  if (panel)
    /** @type {HTMLElement | null} */ (
      root.querySelector(`.ed-board button[data-tab="${panel}"]`)
    )?.click();
  return root.querySelector(onBoard(part));
}

/**
 * Take the keyboard to a sheet that has opened. On a phone it must not cover what it changes.
 * @param {HTMLElement} root
 * @param {string | null} part
 */
function reveal(root, part) {
  const opened = root.querySelector(".ed-sheet");
  if (!opened) return;
  const piece = document.activeElement?.closest(".ed-board .st-piece") ?? uncover(root, part);
  const covered = piece
    ? piece.getBoundingClientRect().bottom + 12 - opened.getBoundingClientRect().top
    : 0;
  if (covered > 0 && getComputedStyle(opened).position === "fixed") scrollBy(0, covered);
  opened.querySelector("h2")?.focus({ preventScroll: true });
}

/** @param {Page} page */
function start({ root, send, signal }) {
  /** @param {MouseEvent} event */
  const tap = (event) => {
    const target = /** @type {Element} */ (event.target);
    // Buttons that are not pieces, such as tabs and zoom, still work the board.
    if (!target.closest(".ed-board .st-table") || target.closest("button:not(.st-piece), summary"))
      return;
    event.stopPropagation();
    const around = event.composedPath().filter((one) => one instanceof Element);
    send(
      "open",
      around.flatMap((one) => one.getAttribute("data-edit") ?? one.getAttribute("data-area") ?? []),
    );
  };
  root.addEventListener("click", tap, { capture: true, signal });
  root.addEventListener("keydown", ({ key }) => key === "Escape" && send("open", []), { signal });
}

export default pageWidget(draw, start);
