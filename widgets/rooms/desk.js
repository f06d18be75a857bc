// One class, as its teacher sees it.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, form, textField } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { invitation } from "./invitation.js";
import { seating } from "./seating.js";
import { syllabus } from "./syllabus.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {DeskDrawn, LearnerRow} from "./types.js"
 */

const ROWS_AT_ONCE = 40;

/**
 * @param {LearnerRow} learner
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
  const words = {
    question: `Remove ${name}?`,
    loss: "Their results in this class are erased.",
    yes: "Remove",
  };
  const remove = button(() => askFirst(words, () => page.send("remove", id)), {}, "Remove");
  const buttons = h(
    "div.st-row",
    h("button.st-button.primary", "Rename"),
    remove,
    button(close, {}, "Close"),
  );
  return h(
    "div",
    { key: id },
    form(rename, textField("Name", "name", { value: name, maxlength: 30 }), buttons),
  );
}

/**
 * Those who are stuck come first. A large class shows a screenful at a time.
 * @param {DeskDrawn} desk
 * @param {Page} page
 */
function grid({ learners, assignments }, page) {
  const { local, redraw } = page;
  /** @type {(key: string, value: unknown) => () => void} */
  const setting = (key, value) => () => {
    local[key] = value;
    redraw();
  };
  const shown = learners
    .toSorted((a, b) => Number(b.stuck) - Number(a.stuck))
    .slice(0, local.rows ?? ROWS_AT_ONCE);
  const rows = shown.map(({ id, name, place, stuck, done }) =>
    h(
      "tr",
      { key: id, class: { stuck } },
      h(
        "th",
        { scope: "row" },
        h("button", { type: "button", onclick: setting("managing", id) }, name),
      ),
      h("td.rm-place", stuck && h("b", icon("warn"), "Stuck "), place),
      assignments.map(({ steps }, n) =>
        h(
          "td.rm-cell",
          { style: `--share: ${done[n] / steps}` },
          done[n] === steps ? "Done" : `${done[n]}/${steps}`,
        ),
      ),
    ),
  );
  const heads = ["Learner", "Where", ...assignments.map(({ title }) => title)].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const managed = learners.find(({ id }) => id === local.managing);
  const table = h("table", h("thead", h("tr", heads)), h("tbody", rows));
  return h(
    "section.st-panel.st-card",
    h("h2", learners.length === 1 ? "1 learner" : `${learners.length} learners`),
    rows.length ? h("div.rm-grid", table) : h("p.st-quiet", "They will appear here as they join."),
    shown.length < learners.length &&
      button(setting("rows", shown.length + ROWS_AT_ONCE), {}, "Show more"),
    managed
      ? manage(managed, page)
      : rows.length > 0 && h("p.st-quiet", "Tap a name to rename or remove."),
  );
}

/**
 * @param {DeskDrawn["claims"]} claims
 * @param {Page} page
 */
function returning(claims, page) {
  const rows = claims.map(({ name, number }) => {
    const loss = "That device gets their results and all their progress.";
    const words = { question: `Does ${name}’s screen show ${number}?`, loss, yes: "Reconnect" };
    return h(
      "li",
      { key: number },
      h("span", h("b", name), h("small", `Number ${number}`)),
      button(() => askFirst(words, () => page.send("vouch", number)), {}, "Reconnect"),
      button(() => page.send("refuse", number), {}, "Not them"),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "section.st-panel.st-card.rm-shelf",
      { key: "claims" },
      h("h2", "Asking for their record back"),
      h("ul", rows),
    )
  );
}

/** @param {DeskDrawn["hardest"]} hardest */
function hardRules(hardest) {
  const rows = hardest.map(({ title, learners, times, href }) =>
    h(
      "li",
      h(
        "span",
        h("b", title),
        h("small", `${learners} ${learners === 1 ? "learner" : "learners"}, ${times}×`),
      ),
      h("a.st-button", { href }, "Project it"),
    ),
  );
  return (
    rows.length > 0 &&
    h("section.st-panel.st-card.rm-shelf.rm-hardest", h("h2", "Most often wrong"), h("ul", rows))
  );
}

/**
 * @param {DeskDrawn} desk
 * @param {Page} page
 */
function draw(desk, page) {
  const leading =
    desk.mode !== "free" &&
    button(
      () => page.send("free"),
      { class: "primary" },
      "The class is watching you. Let them work",
    );
  // A full class pushes the list of what to present out of sight.
  const first = desk.games[page.local.game ?? 0]?.items[0];
  const begin =
    first &&
    desk.learners.length > 0 &&
    !desk.tables.length &&
    h("a.st-button.primary", { href: first.present }, icon("play"), `Present “${first.title}”`);
  const deleting = {
    question: "Delete this class?",
    loss: "Its learners and all their results are erased.",
    yes: "Delete class",
  };
  const upkeep = h(
    "div.st-row",
    button(() => page.send("export"), {}, "Export results"),
    button(() => askFirst(deleting, () => page.send("delete")), {}, "Delete class"),
  );
  const assigned = desk.assignments.map(({ address }) => address);
  return h(
    "div.rm-two",
    h(
      "div.rm-stack",
      invitation(desk.code, desk.link),
      leading || begin,
      hardRules(desk.hardest),
      upkeep,
    ),
    h(
      "div.rm-stack",
      returning(desk.claims, page),
      grid(desk, page),
      seating(desk, page),
      syllabus(desk.games, page, assigned),
    ),
  );
}

export default pageWidget(draw);
