// One class, as its teacher sees it.

import { h } from "../shared/dom.js";
import { button, form, textField, wary } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { invitation } from "./invitation.js";
import { syllabus } from "./syllabus.js";

/**
 * @import {Page} from "../shared/page.js"
 * @typedef {{id: number, name: string, place: string, stuck: boolean, done: number[]}} Learner
 *
 * @typedef {object} Desk
 * @property {string} code
 * @property {string} mode
 * @property {import("../shared/qr.js").Link} link
 * @property {{address: string, title: string, steps: number}[]} assignments
 * @property {Learner[]} learners
 * @property {{title: string, learners: number, times: number, href: string}[]} hardest
 * @property {import("./syllabus.js").Game[]} games
 */

const ROWS_AT_ONCE = 40;

/**
 * @param {Learner} learner
 * @param {Page} page
 */
function manage({ id, name }, page) {
  const close = () => {
    page.local.managing = null;
    page.redraw();
  };
  const rename = (/** @type {Record<string, string>} */ fields) => {
    page.send("rename", { member: id, name: fields.name });
    close();
  };
  const remove = wary(page, `remove ${id}`, ["Remove", "Tap again to erase their results"], () => page.send("remove", id));
  const buttons = h("div.st-row", h("button.st-button.primary", "Rename"), remove, button(close, {}, "Close"));
  return h("div", { key: id }, form(rename, textField("Name", "name", { value: name, maxlength: 30 }), buttons));
}

/**
 * Those who are stuck come first. A large class shows a screenful at a time.
 * @param {Desk} desk
 * @param {Page} page
 */
function grid({ learners, assignments }, page) {
  const { local, redraw } = page;
  /** @type {(key: string, value: unknown) => () => void} */
  const setting = (key, value) => () => {
    local[key] = value;
    redraw();
  };
  const shown = learners.toSorted((a, b) => Number(b.stuck) - Number(a.stuck)).slice(0, local.rows ?? ROWS_AT_ONCE);
  const rows = shown.map(({ id, name, place, stuck, done }) =>
    h(
      "tr",
      { key: id, class: { stuck } },
      h("th", { scope: "row" }, h("button", { type: "button", onclick: setting("managing", id) }, name)),
      h("td.rm-place", stuck && h("b", icon("warn"), "Stuck "), place),
      assignments.map(({ steps }, n) =>
        h("td.rm-cell", { style: `--share: ${done[n] / steps}` }, done[n] === steps ? "Done" : `${done[n]}/${steps}`),
      ),
    ),
  );
  const heads = ["Learner", "Where", ...assignments.map(({ title }) => title)].map((title) => h("th", { scope: "col" }, title));
  const managed = learners.find(({ id }) => id === local.managing);
  const table = h("table", h("thead", h("tr", heads)), h("tbody", rows));
  return h(
    "section.st-panel.st-card",
    h("h2", learners.length === 1 ? "1 learner" : `${learners.length} learners`),
    rows.length ? h("div.rm-grid", table) : h("p.st-quiet", "They will appear here as they join."),
    shown.length < learners.length && button(setting("rows", shown.length + ROWS_AT_ONCE), {}, "Show more"),
    managed ? manage(managed, page) : rows.length > 0 && h("p.st-quiet", "Tap a name to rename or remove."),
  );
}

/** @param {Desk["hardest"]} hardest */
function hardRules(hardest) {
  const rows = hardest.map(({ title, learners, times, href }) =>
    h(
      "li",
      h("span", h("b", title), h("small", `${learners} ${learners === 1 ? "learner" : "learners"}, ${times}×`)),
      h("a.st-button", { href }, "Project it"),
    ),
  );
  return rows.length > 0 && h("section.st-panel.st-card.rm-shelf.rm-hardest", h("h2", "Most often wrong"), h("ul", rows));
}

/**
 * @param {Desk} desk
 * @param {Page} page
 */
function draw(desk, page) {
  const leading =
    desk.mode !== "free" &&
    button(() => page.send("free"), { class: "primary" }, "The class is watching you. Let them work");
  const upkeep = h(
    "div.st-row",
    button(() => page.send("export"), {}, "Export results"),
    wary(page, "delete", ["Delete class", "Tap again to erase the class and its results"], () => page.send("delete")),
  );
  const assigned = desk.assignments.map(({ address }) => address);
  return h(
    "div.rm-two",
    h("div.rm-stack", invitation(desk.code, desk.link), leading, hardRules(desk.hardest), upkeep),
    h("div.rm-stack", grid(desk, page), syllabus(desk.games, page, assigned)),
  );
}

export default pageWidget(draw);
