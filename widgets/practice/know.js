// The map of what a learner knows.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { badge, LEVELS, ruleRow } from "./levels.js";

/**
 * @import {Entry, Level} from "./levels.js"
 * @typedef {{name: string, rules: Entry[]}} Topic
 * @typedef {{topics: Topic[], counts: Partial<Record<Level, number>>, weak: number, practise: string, ready: string}} Known
 */

const ORDER = /** @type {Level[]} */ (Object.keys(LEVELS));

/** @param {Known} known */
function overview({ counts, weak, practise, ready }) {
  const [solid, shaky, unseen] = ORDER.map((level) => counts[level] ?? 0);
  const total = solid + shaky + unseen;
  const style = `--solid: ${solid / total}turn; --seen: ${(solid + shaky) / total}turn`;
  const nothing = solid + shaky ? "No rule needs practice just now." : "Lessons, drills, puzzles and games fill this map.";
  return h(
    "section.st-panel.pr-overview",
    h("div.pr-ring", { style }, h("p", h("b", solid), h("small", `of ${total} solid`))),
    h("ul.pr-key", ORDER.map((level) => h("li", badge(level), h("b", counts[level] ?? 0), LEVELS[level]))),
    h(
      "div.pr-offers",
      h("p.st-quiet", "A rule is solid once you get it right twice in a row. Left alone for long, it fades."),
      h(
        "div.st-row",
        weak ? h("a.st-button.primary", { href: practise }, icon("retry"), "Practise my weak rules") : h("p", nothing),
        h("a.st-button", { href: ready }, icon("flag"), "Ready for the table?"),
      ),
    ),
  );
}

/** @param {Topic} topic */
function topicCard({ name, rules }) {
  const tally = ORDER.map((level) => `${rules.filter((one) => one.level === level).length} ${level}`);
  const comb = h("span.pr-comb", { role: "img", "aria-label": tally.join(", ") }, rules.map(({ level }) => badge(level)));
  return h("details.st-panel.pr-topic", { key: name }, h("summary", h("b", name), comb), rules.map((rule) => ruleRow(rule)));
}

export default pageWidget((/** @type {Known} */ known) => [overview(known), h("div.pr-topics", known.topics.map(topicCard))]);
