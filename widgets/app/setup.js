// The form that starts a game of free play.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Shell} from "./shell.js"
 * @typedef {boolean | string | number} Value
 * @typedef {{name: string, title: string, description: string, values: Value[], default: Value}} Option
 * @typedef {{id: string, title: string, players: number[], seatWord: string, names: string[], together: boolean, options: Option[]}} Ruleset
 * @typedef {{id: string, title: string, blurb: string, resume: string | null}} Preset
 * @typedef {{rulesets: Ruleset[], bots: {id: string, label: string}[], resume: string | null, presets: Preset[]}} Setup
 */

/** @param {Value} value */
function wording(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const words = String(value).replace(/[-_]/g, " ");
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * A row of buttons, of which one is chosen.
 * @template T
 * @param {string} title
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 * @param {string} [help]
 */
export function picker(title, options, chosen, choose, help) {
  const buttons = options.map(([value, label]) =>
    h("button.st-button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, label),
  );
  return h("fieldset.app-field", h("legend", title), help && h("p.st-quiet", help), h("div.app-picks", buttons));
}

/**
 * @param {Preset} preset
 * @param {Shell} shell
 */
function presetCard({ id, title, blurb, resume }, { local, redraw, send }) {
  // Starting again throws the stored one away, so it takes a second tap.
  const sure = !resume || local.restart === id;
  const onclick = () => (sure ? send("preset", id) : ((local.restart = id), redraw()));
  const label = !resume ? "Begin" : sure ? "Tap again to erase it and begin" : "Start again";
  return h(
    "section.st-panel.app-card",
    h("h2", title),
    h("p", blurb),
    h(
      "div.app-row",
      resume && h("a.st-button.primary", { href: resume }, "Continue"),
      h("button.st-button", { type: "button", "data-preset": id, class: { primary: !resume }, onclick }, label),
    ),
  );
}

/**
 * @param {Setup} setup
 * @param {Shell} shell
 */
export function setupPage({ rulesets, bots, resume, presets }, shell) {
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
    ruleset.options.map(({ name, default: usual }) => [name, local[`option ${name}`] ?? usual]),
  );
  /** @type {[string, string][]} */
  const sitters = [{ id: "person", label: "Person" }, ...bots].map(({ id, label }) => [id, label]);
  const optionFields = ruleset.options.map(({ name, title, description, values }) =>
    picker(title, values.map((v) => [v, wording(v)]), options[name], set(`option ${name}`), description),
  );
  const sharing = seats.filter((seat) => seat === "person").length > 1 && !ruleset.together;
  const start = () => shell.send("start", { ruleset: ruleset.id, seats, options });
  return h(
    "div.app-column",
    resume &&
      h(
        "section.st-panel.app-card",
        h("h2", "You have a game in play"),
        h("a.st-button.primary", { href: resume }, "Resume game"),
      ),
    presets.map((preset) => presetCard(preset, shell)),
    h(
      "section.st-panel.app-card",
      h("h2", "A new game"),
      rulesets.length > 1 && picker("Rules", rulesets.map((one) => [one, one.title]), ruleset, set("ruleset")),
      picker(`${wording(ruleset.seatWord)}s`, ruleset.players.map((n) => [n, String(n)]), count, set("count")),
      count > 1 && seats.map((who, seat) => picker(ruleset.names[seat], sitters, who, set(`seat ${seat}`))),
      sharing && h("p.st-quiet", "Pass this device round. Hands are hidden between turns."),
      optionFields.length > 0 && h("details.app-options", h("summary", "Options and house rules"), optionFields),
      h(
        "button.st-button",
        { type: "button", "data-do": "start", class: { primary: !resume }, onclick: start },
        icon("play"),
        resume ? "Replace my game with this one" : "Start the game",
      ),
    ),
  );
}
