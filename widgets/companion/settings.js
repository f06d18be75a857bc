// What belongs to the whole table: turn and names, options, and clearing it.

import { askFirst } from "../shared/confirm.js";
import { button } from "../shared/forms.js";
import { row } from "./fields.js";
import { counter, drawer, everyone, listed, nameField, pick, toggle } from "./parts.js";

/**
 * @import {Desk, Shown} from "./parts.js"
 * @import {OptionDrawn} from "./types.js"
 */

/** @param {unknown} value */
const wording = (value) =>
  value === true
    ? "Yes"
    : value === false
      ? "No"
      : String(value).replace(/^./, (c) => c.toUpperCase());

/** @param {OptionDrawn[]} options @param {(name: string, value: unknown) => void} choose */
export function optionRows(options, choose) {
  return options.map(({ name, title, values, description, chosen }) =>
    row(
      title,
      values.map((value) => [value, wording(value)]),
      chosen,
      (value) => choose(name, value),
      description,
    ),
  );
}

/** Only a finished game on one phone is cleared without a question. @param {Shown} data @param {Desk} desk */
export function clearTable({ room, pad }, desk) {
  const { finished } = desk.table.pad;
  const clear = () => desk.send("clear");
  if (finished && !room) return clear();
  const losses = [
    room && "It goes from every phone at this shared table.",
    pad && !finished && "It will not be in Our games.",
    "Undo can bring it back.",
  ];
  const question = `Clear the game of ${listed(desk.names)}?`;
  askFirst({ question, loss: losses.filter(Boolean).join(" "), yes: "Clear the table" }, clear);
}

/** @param {Shown} data @param {Desk} desk */
export const tableSettings = (data, desk) => [
  drawer(
    "Turn, names and new game",
    pick(desk, "Whose turn", ["seat"], everyone(desk)),
    counter(desk, "Round number", ["round"], { least: 1, most: desk.status.rounds ?? 999 }),
    desk.names.map((_, seat) => nameField(desk, `Name ${seat + 1}`, ["names", seat])),
    toggle(desk, "The game is over", ["over"]),
    button(() => clearTable(data, desk), {}, "Clear the table for a new game"),
  ),
  drawer(
    "Options and house rules",
    optionRows(data.options, (name, value) => desk.send("set_option", { name, value })),
  ),
];
