// On a class's desk: seating the class at shared tables, and the way to watch each.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {DeskDrawn, TableRow} from "./types.js"
 */

const CLOSING = {
  question: "Close all the tables?",
  loss: "Unfinished games are erased, and the learners come back to the class.",
  yes: "Close them",
};
const USUAL_SIZE = 3;

/** @param {TableRow} table */
const row = ({ code, name, people, empty, over }) =>
  h(
    "li",
    { key: code },
    h(
      "span",
      h("b", name),
      h("small", people.join(", "), over ? " · Finished" : empty > 0 && " · A seat is empty"),
    ),
    h("a.st-button", { href: `#/table/${code}`, "aria-label": `Watch ${name}` }, "Watch"),
  );

/**
 * @param {DeskDrawn} seating
 * @param {Page} page
 */
function offer({ rulesets, unseated }, { local, redraw, send }) {
  const { id, players, pack, houseRules } =
    rulesets.find((one) => one.id === local.ruleset) ?? rulesets[0];
  const size = [local.size, USUAL_SIZE].find((n) => players.includes(n)) ?? players.at(-1);
  const own = local.own ?? true;
  /** @type {(key: string) => (value: unknown) => void} */
  const choose = (key) => (value) => {
    local[key] = value;
    redraw();
  };
  return h(
    "div.rm-stack",
    picker(
      "Game to play",
      rulesets.map((one) => [one.id, one.title]),
      id,
      choose("ruleset"),
    ),
    picker(
      "Most at a table",
      players.map((n) => [n, String(n)]),
      size,
      choose("size"),
    ),
    pack &&
      picker(
        "Cards",
        [
          [true, pack],
          [false, "Our practice cards"],
        ],
        own,
        choose("own"),
      ),
    houseRules.length > 0 && h("p.st-quiet", `With your house rules on: ${houseRules.join("; ")}.`),
    button(
      () => send("seat", { ruleset: id, size, own }),
      { class: "primary", disabled: !unseated.length },
      unseated.length
        ? `Seat ${unseated.length === 1 ? unseated[0] : `${unseated.length} learners`}`
        : "Nobody is connected yet",
    ),
  );
}

/**
 * @param {DeskDrawn} data
 * @param {Page} page
 */
export function seating(data, page) {
  const { rulesets, tables, unseated } = data;
  const more = tables.length ? "Seat the latecomers" : "Seat the class at tables";
  return (
    (rulesets.length > 0 || tables.length > 0) &&
    h(
      "section.st-panel.st-card.rm-shelf.rm-tables",
      { key: "tables" },
      tables.length > 0 && [h("h2", "Tables"), h("ul", tables.map(row))],
      rulesets.length > 0 &&
        (!tables.length || unseated.length > 0) &&
        h("details", { key: more }, h("summary", more), offer(data, page)),
      tables.length > 0 &&
        button(() => askFirst(CLOSING, () => page.send("close-tables")), {}, "Close the tables"),
    )
  );
}
