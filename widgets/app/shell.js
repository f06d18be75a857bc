// The app's one widget. The address after `#` says which page to ask Python for.

import { h, patch } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { followOutbox } from "../shared/outbox.js";
import { alertNote, mount, slot } from "../shared/page.js";
import { gamePage } from "./game.js";
import { homePage } from "./home.js";
import { learnerKey, ONLY_BROWSER } from "./learner.js";
import { rulesPage } from "./rules.js";
import { setupPage } from "./setup.js";
import { startPage } from "./start.js";
import { stepDots, stepPage } from "./step.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {ShellDrawn, ShellPages, StepDrawn, Who} from "./types.js"
 *
 * @typedef {object} Shell
 * @property {boolean} alone on a published site, with no other devices
 * @property {Record<string, any>} local a page's own memory, such as a half-filled form
 * @property {() => void} redraw
 * @property {(action: string, data?: unknown) => void} send
 */

/** @type {{[Kind in keyof ShellPages]: (data: ShellPages[Kind], shell: Shell, who: Who | null) => Child}} */
const PAGES = {
  home: homePage,
  game: gamePage,
  start: startPage,
  step: stepPage,
  setup: setupPage,
  rules: rulesPage,
  problem: ({ problem, onward: { label, href } = { label: "All games", href: "#/" } }) =>
    h("div.st-column", h("p.app-lead", problem), h("a.st-button.primary", { href }, label)),
};

/** @param {ShellDrawn} page */
function header({ up, heading, kind, data, who }) {
  if (!up && kind !== "step") return null; // a lesson that is served alone has nothing above it
  return h(
    "header.app-header",
    up &&
      h("a.app-up", { href: up.href, "aria-label": up.label }, icon("back"), h("span", up.label)),
    h("h1", { tabindex: -1 }, heading),
    who?.shared &&
      h(
        "a.app-who",
        { href: "#/learners", "aria-label": `${who.name}: change learner` },
        icon("person"),
        h("span", who.name),
      ),
    kind === "step" && stepDots(/** @type {StepDrawn} */ (data)),
  );
}

/** @param {import("../shared/types.js").RenderProps} props */
async function render({ model, el, host, signal }) {
  const root = Object.assign(document.createElement("div"), { className: "st app" });
  const alone = Boolean(model.get("alone"));
  root.toggleAttribute("data-alone", alone);
  const learner = alone ? ONLY_BROWSER : await learnerKey(signal);
  if (!learner || signal.aborted) return;
  const site = location.origin + location.pathname;
  let mounted = new AbortController();
  let problem = "";
  /** @type {ShellDrawn} */
  let page;

  const outbox = followOutbox(model, signal);
  /** @type {Shell} */
  const shell = {
    alone,
    local: {},
    // A page that was asked for is asked for again after a reconnect, so that is no loss.
    send: (action, data) =>
      outbox.post({ do: action, learner, site, address: location.hash, data }, action !== "open"),
    redraw() {
      const close = () => {
        problem = "";
        shell.redraw();
      };
      const main = h(
        "main.app-main",
        { key: page.count, class: `app-${page.kind}` },
        PAGES[/** @type {keyof ShellPages} */ (page.kind)]?.(
          /** @type {never} */ (page.data),
          shell,
          page.who,
        ),
        slot(),
      );
      patch(root, [header(page), main, alertNote(problem, close)]);
    },
  };

  function show() {
    const answer = model.get("page");
    // A page that was asked for before the last tap is no longer wanted.
    if (answer.asked !== location.hash) return;
    page = answer;
    if (page.address) history.replaceState(null, "", page.address);
    document.title = page.up ? `${page.heading} · Snowtutor` : page.heading;
    mounted.abort();
    mounted = new AbortController();
    [shell.local, problem] = [{}, ""];
    shell.redraw();
    root.dataset.address = location.hash;
    root.dataset.kind = page.kind;
    scrollTo(0, 0);
    // A new document is read from its top anyway, and focusing would hold its board up with a layout.
    if (page.count > 1) root.querySelector("h1")?.focus({ preventScroll: true });
    mount(host, model.get("widget"), root.querySelector(".st-slot"), mounted.signal);
  }

  /** @param {{go?: string | null, call?: string, problem?: string}} answer */
  function hear(answer) {
    if (answer.call) return void (location.hash = answer.call); // the teacher has begun to lead
    if (answer.go === location.hash) shell.send("open");
    else if (answer.go) location.hash = answer.go;
    problem = answer.problem ?? "";
    shell.redraw();
  }

  const linked = new URLSearchParams(location.search).get("go"); // from a JupyterHub link
  if (linked) history.replaceState(null, "", `${site}#${linked}`);
  el.append(root);
  model.on("change:page", show);
  model.on("msg:custom", hear);
  addEventListener("hashchange", () => shell.send("open"), { signal });
  signal.addEventListener("abort", () => {
    mounted.abort();
    model.off("change:page", show);
    model.off("msg:custom", hear);
    root.remove();
  });
  shell.send("open");
}

export default { render };
