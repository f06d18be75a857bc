// The Project die table, with the rows lit that the die in hand would use.

import { h } from "../shared/dom.js";
import { basisTag } from "../shared/rules.js";
import { heldDie } from "./tray.js";

/**
 * @import {Pieces} from "../shared/pieces.js"
 * @import {View} from "./types.js"
 */

/**
 * Only a notebook's part has room for it.
 * @param {View} view
 * @param {Pieces} ui
 */
export function dieTable(view, ui) {
  if (!ui.frame.part) return null;
  const ways = Object.entries(view.reach[heldDie(view, ui) ?? ""] ?? {}).flatMap(([space, way]) => {
    const reach = ui.held("snowman") ? way.with_snowman : way;
    return reach?.reach.length ? [{ ...reach, space: space.slice(-1).toUpperCase() }] : [];
  });
  const rows = view.die_rules.map((rule) => {
    const { title, text, basis } = ui.rules[rule];
    const uses = ways.filter((way) => way.rule === rule);
    const marks = uses.map(({ space, value }) => `${value} at ${space}`).join(", ");
    const mark = rule === view.die_rule ? "The die that was placed" : marks && `Your die: ${marks}`;
    return ui.piece(
      "button.sp-die-row",
      { key: rule, name: mark ? `${title}. ${mark}` : title, rule, class: { on: mark } },
      h("b", title, " ", basisTag(basis)),
      h("span", text),
      mark && h("b.sp-die-use", mark),
    );
  });
  return ui.area("die-table", "section.st-panel.sp-die-table", {}, rows);
}
