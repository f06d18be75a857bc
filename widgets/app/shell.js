// The app's one widget. The address after `#` says which page to ask Python for.

import { h, patch } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { alertNote, mount, slot } from "../shared/page.js";
import { gamePage } from "./game.js";
import { homePage } from "./home.js";
import { learnerKey } from "./learner.js";
import { rulesPage } from "./rules.js";
import { setupPage } from "./setup.js";
import { stepDots, stepPage } from "./step.js";

/**
 * @import {Child} from "../shared/dom.js"
 *
 * @typedef {object} Page
 * @property {number} count
 * @property {string} asked the address that it answers
 * @property {string | null} address its exact address, if that differs
 * @property {string} kind
 * @property {string} heading
 * @property {{label: string, href: string} | null} up
 * @property {any} data
 *
 * @typedef {object} Shell
 * @property {Record<string, any>} local a page's own memory, such as a half-filled form
 * @property {() => void} redraw
 * @property {(action: string, data?: unknown) => void} send
 */

/** @type {Record<string, (data: any, shell: Shell) => Child>} */
const PAGES = {
  home: homePage,
  game: gamePage,
  step: stepPage,
  setup: setupPage,
  rules: rulesPage,
  problem: ({ problem }) =>
    h("div.st-column", h("p.app-lead", problem), h("a.st-button", { href: "#/" }, "All games")),
};

/** @param {Page} page */
function header({ up, heading, kind, data }) {
  if (!up) return null;
  return h(
    "header.app-header",
    h("a.app-up", { href: up.href, "aria-label": up.label }, icon("back"), h("span", up.label)),
    h("h1", { tabindex: -1 }, heading),
    kind === "step" && stepDots(data),
  );
}

/** @param {import("../shared/types.js").RenderProps} props */
function render({ model, el, host, signal }) {
  const root = Object.assign(document.createElement("div"), { className: "st app" });
  const learner = learnerKey();
  const site = location.origin + location.pathname;
  let mounted = new AbortController();
  let problem = "";
  /** @type {Page} */
  let page;

  /** @type {Shell} */
  const shell = {
    local: {},
    send: (action, data) => model.send({ do: action, learner, site, address: location.hash, data }),
    redraw() {
      const close = () => {
        problem = "";
        shell.redraw();
      };
      const main = h(
        "main.app-main",
        { key: page.count, class: `app-${page.kind}` },
        PAGES[page.kind]?.(page.data, shell),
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
    scrollTo(0, 0);
    root.querySelector("h1")?.focus({ preventScroll: true });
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
