// The middle of the table: scroll pool, forest, Guardians, display and achievements.

import { h } from "../shared/dom.js";
import { basisTag } from "../shared/rules.js";
import { symbol } from "./art.js";
import { looseCard } from "./holdings.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {View} from "./types.js"
 */

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function middle({ pool, forest, guardians, basic, last_round }, ui) {
  /** @type {(id: string, title: string, what: string, n: number, rule: RuleId) => import("../shared/dom.js").Child} */
  const pile = (id, title, what, n, rule) =>
    ui.piece(
      "button.sc-pile",
      { key: id, name: `${title}: ${n}`, rule, class: id, "data-fly": id },
      symbol(what),
      h("span", h("b.st-pop", { key: n }, n), h("small", title)),
    );
  return ui.area(
    "middle",
    "div.sc-middle",
    {},
    pile(
      "pool",
      last_round ? "Last round!" : "Scroll pool",
      "scroll",
      pool,
      "snowcrest.end.trigger",
    ),
    pile("forest", "Forest", "juniper", forest.juniper, "snowcrest.forest.take"),
    !basic &&
      pile("guardians", "Guardians", "guardian", guardians, "snowcrest.veneration.guardian"),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function display(view, ui) {
  const cards = view.display.map((id, slot) =>
    id ? looseCard(view, ui, id, "add") : h("span.sc-card.sc-empty", { key: slot }),
  );
  const heading = h("h3", "Display", basisTag(ui.packBasis));
  return ui.area("display", "section.st-panel", {}, heading, h("div.sc-cards", cards));
}

/** @type {(name: string, goal: {n: number, what: string}[]) => import("../shared/dom.js").Child} */
const largeAchievement = (name, goal) =>
  h(
    "div.sc.st-inset",
    h(
      "div.sc-award",
      symbol("medal"),
      h("b", name),
      h(
        "span",
        goal.map(({ n, what }) => h("span.sc-amount", n, symbol(what))),
      ),
    ),
  );

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function achievements(view, ui) {
  const won = view.players[view.seat].achievements;
  if (!view.achievements.length && !won.length) return null;
  /** @type {RuleId} */
  const rule = "snowcrest.achievement.claim";
  const open = view.achievements.map(({ id, name, text, note, basis, goal }) =>
    ui.piece(
      "button.sc-achievement",
      {
        key: id,
        name,
        about: `${text} ${note}`,
        basis,
        rule,
        large: () => largeAchievement(name, goal),
      },
      symbol("medal"),
      h("span.sc-words", h("b", name), h("small", text)),
      h(
        "span.sc-needs",
        goal.map(({ n, what, have }) =>
          h("span.sc-amount", `${have[view.seat]}/${n}`, symbol(what)),
        ),
      ),
    ),
  );
  const mine = won.length > 0 && h("p.st-quiet", `Yours: ${won.join(", ")}`);
  return ui.area(
    "achievements",
    "section.st-panel",
    {},
    h("h3", "Achievements"),
    h("div.sc-awards", open),
    mine,
  );
}
