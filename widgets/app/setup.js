// The form that starts a game of free play.

import { h } from "../shared/dom.js";
import { button, picker, wary } from "../shared/forms.js";
import { icon } from "../shared/icons.js";

/**
 * @import {Shell} from "./shell.js"
 * @typedef {boolean | string | number} Value
 * @typedef {{name: string, title: string, description: string, values: Value[], default: Value, players: number[]}} Option
 * @typedef {{id: string, title: string, players: number[], seatWord: string, names: string[], together: boolean, options: Option[]}} Ruleset
 * @typedef {{id: string, title: string, blurb: string, resume: string | null}} Preset
 * @typedef {{rulesets: Ruleset[], bots: {id: string, label: string}[], resume: string | null, presets: Preset[], pack: string | null}} Setup
 */

/** @param {Value} value */
function wording(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const words = String(value).replace(/[-_]/g, " ");
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * @param {Preset} preset
 * @param {boolean} own
 * @param {Shell} shell
 */
function presetCard({ id, title, blurb, resume }, own, shell) {
  const begin = () => shell.send("preset", { id, own });
  const buttons = resume
    ? [
        h("a.st-button.primary", { href: resume }, "Continue"),
        wary(shell, id, ["Start again", "Tap again to erase it and begin"], begin),
      ]
    : button(begin, { class: "primary", "data-preset": id }, "Begin");
  return h("section.st-panel.st-card", h("h2", title), h("p", blurb), h("div.st-row", buttons));
}

/**
 * @param {Setup} setup
 * @param {Shell} shell
 */
export function setupPage({ rulesets, bots, resume, presets, pack }, shell) {
  const { local } = shell;
  /** @type {(key: string) => (value: unknown) => void} */
  const set = (key) => (value) => {
    local[key] = value;
    shell.redraw();
  };
  /** @type {Ruleset} */
  const ruleset = local.ruleset ?? rulesets[0];
  const count = local.count ?? ruleset.players[0];
  /** @type {string[]} */
  const seats = Array.from(
    { length: count },
    (_, seat) => local[`seat ${seat}`] ?? (seat === 0 || ruleset.together ? "person" : "greedy"),
  );
  const options = Object.fromEntries(
    ruleset.options
      .filter(({ players }) => players.includes(count))
      .map(({ name, default: usual }) => [name, local[`option ${name}`] ?? usual]),
  );
  /** @type {[string, string][]} */
  const sitters = [{ id: "person", label: "Person" }, { id: "guest", label: "Another device" }, ...bots].map(({ id, label }) => [id, label]);
  const optionFields = ruleset.options.map(({ name, title, description, values, players }) =>
    name in options
      ? picker(title, values.map((v) => [v, wording(v)]), options[name], set(`option ${name}`), description)
      : h("p.st-quiet", `${title}: needs ${players.join(" or ")} ${ruleset.seatWord}s.`),
  );
  const sharing = seats.filter((seat) => seat === "person").length > 1 && !ruleset.together;
  const own = Boolean(pack) && (local.own ?? true);
  const start = () => shell.send("start", { ruleset: ruleset.id, seats, options, own });
  return h(
    "div.st-column",
    resume &&
      h(
        "section.st-panel.st-card",
        h("h2", "You have a game in play"),
        h("a.st-button.primary", { href: resume }, "Resume game"),
      ),
    pack && h("section.st-panel.st-card", picker("Cards", [[true, pack], [false, "Our practice cards"]], own, set("own"))),
    presets.map((preset) => presetCard(preset, own, shell)),
    h(
      "section.st-panel.st-card",
      h("h2", "A new game"),
      rulesets.length > 1 && picker("Rules", rulesets.map((one) => [one, one.title]), ruleset, set("ruleset")),
      picker(`${wording(ruleset.seatWord)}s`, ruleset.players.map((n) => [n, String(n)]), count, set("count")),
      count > 1 && seats.map((who, seat) => h("div.app-seat", picker(ruleset.names[seat], sitters, who, set(`seat ${seat}`)))),
      seats.includes("guest") && h("p.st-quiet", "You will get a code for the others to join with."),
      sharing && h("p.st-quiet", "Pass this device round. Hands are hidden between turns."),
      optionFields.length > 0 && h("details.app-options", h("summary", "Options and house rules"), optionFields),
      h(
        "button.st-button",
        { type: "button", "data-do": "start", class: { primary: !resume }, onclick: start },
        icon("play"),
        resume && !seats.includes("guest") ? "Replace my game with this one" : "Start the game",
      ),
    ),
  );
}
