// The map of what a learner knows.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { badge, LEVELS, ruleRow } from "./levels.js";

/**
 * @import {Level} from "./levels.js"
 * @import {KnowDrawn, TopicEntry} from "./types.js"
 */

const ORDER = /** @type {Level[]} */ (Object.keys(LEVELS));

/** @param {KnowDrawn} known */
function overview({ counts, weak, practise, ready }) {
  const [solid, begun, shaky, unseen] = ORDER.map((level) => counts[level]);
  const total = solid + begun + shaky + unseen;
  const style = `--solid: ${solid / total}turn; --seen: ${1 - unseen / total}turn`;
  const nothing =
    unseen < total
      ? "No rule needs practice just now."
      : "Lessons, drills, puzzles and games fill this map.";
  return h(
    "section.st-panel.pr-overview",
    h("div.pr-ring", { style }, h("p", h("b", solid), h("small", `of ${total} solid`))),
    h(
      "ul.pr-key",
      ORDER.map((level) => h("li", badge(level), h("b", counts[level]), LEVELS[level])),
    ),
    h(
      "div.pr-offers",
      h(
        "p.st-quiet",
        "A rule is solid once you get it right twice in a row. Left alone for long, it fades.",
      ),
      h(
        "div.st-row",
        weak
          ? h(
              "a.st-button.primary",
              { href: practise },
              icon("retry"),
              shaky ? "Practise my weak rules" : "Practise what I know",
            )
          : h("p", nothing),
        ready && h("a.st-button", { href: ready }, icon("flag"), "Ready for the table?"),
      ),
    ),
  );
}

/** @param {TopicEntry} topic */
function topicCard({ name, rules }) {
  const tally = ORDER.map(
    (level) =>
      `${rules.filter((one) => one.level === level).length} ${LEVELS[level].toLowerCase()}`,
  );
  const comb = h(
    "span.pr-comb",
    { role: "img", "aria-label": tally.join(", ") },
    rules.map(({ level }) => badge(level)),
  );
  return h(
    "details.st-panel.pr-topic",
    { key: name },
    h("summary", h("b", name), comb),
    rules.map((rule) => ruleRow(rule)),
  );
}

export default pageWidget((/** @type {KnowDrawn} */ known) => [
  overview(known),
  h("div.pr-topics", known.topics.map(topicCard)),
]);
