// The form that starts a game of free play.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";
import { icon } from "../shared/icons.js";

/**
 * @import {Shell} from "./shell.js"
 * @import {OptionForm, PresetEntry, RulesetForm, SetupDrawn} from "./types.js"
 */

/** @param {OptionForm["default"]} value */
function wording(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const words = String(value).replace(/[-_]/g, " ");
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * @param {PresetEntry} preset
 * @param {boolean} own
 * @param {Shell} shell
 */
function presetCard({ id, title, blurb, resume }, own, shell) {
  const begin = () => shell.send("preset", { id, own, replace: Boolean(resume) });
  const words = {
    question: `Start “${title}” again?`,
    loss: "The one that you are playing is erased.",
    yes: "Start again",
  };
  const buttons = resume
    ? [
        h("a.st-button.primary", { href: resume }, "Continue"),
        button(() => askFirst(words, begin), {}, "Start again"),
      ]
    : button(begin, { class: "primary", "data-preset": id }, "Begin");
  return h("section.st-panel.st-card", h("h2", title), h("p", blurb), h("div.st-row", buttons));
}

/**
 * @param {SetupDrawn} setup
 * @param {Shell} shell
 */
export function setupPage({ rulesets, bots, resume, games, presets, pack }, shell) {
  const { local } = shell;
  /** @type {(key: string) => (value: unknown) => void} */
  const set = (key) => (value) => {
    local[key] = value;
    shell.redraw();
  };
  /** @type {RulesetForm} */
  const ruleset = local.ruleset ?? rulesets[0];
  const count = local.count ?? ruleset.players[0];
  // A team's game is played solo by taking every seat.
  const solo = ruleset.together && count > 1 && (local.solo ?? true);
  /** @type {string[]} */
  const seats = Array.from(
    { length: count },
    (_, seat) =>
      (solo ? "person" : local[`seat ${seat}`]) ??
      (seat === 0 || ruleset.together ? "person" : "greedy"),
  );
  const options = Object.fromEntries(
    ruleset.options
      .filter(({ players }) => players.includes(count))
      .map(({ name, default: usual }) => [name, local[`option ${name}`] ?? usual]),
  );
  const guest = shell.alone ? [] : [{ id: "guest", label: "Another device" }];
  /** @type {[string, string][]} */
  const sitters = [{ id: "person", label: "Person" }, ...guest, ...bots].map(({ id, label }) => [
    id,
    label,
  ]);
  const optionFields = ruleset.options.map(({ name, title, description, values, players }) =>
    name in options
      ? picker(
          title,
          values.map((v) => [v, wording(v)]),
          options[name],
          set(`option ${name}`),
          description,
        )
      : h("p.st-quiet", `${title}: needs ${players.join(" or ")} ${ruleset.seatWord}s.`),
  );
  const sharing = seats.filter((seat) => seat === "person").length > 1 && ruleset.hidesHands;
  const own = Boolean(pack) && (local.own ?? true);
  const replace = Boolean(resume) && !seats.includes("guest");
  const begin = () => shell.send("start", { ruleset: ruleset.id, seats, options, own, replace });
  const words = {
    question: "Replace your game?",
    loss: "The game that you have in play is erased.",
    yes: "Replace it",
  };
  const start = replace ? () => askFirst(words, begin) : begin;
  return h(
    "div.st-column",
    resume &&
      h(
        "section.st-panel.st-card",
        h("h2", "You have a game in play"),
        h("a.st-button.primary", { href: resume }, "Resume game"),
      ),
    pack &&
      h(
        "section.st-panel.st-card",
        picker(
          "Cards",
          [
            [true, pack],
            [false, "Our practice cards"],
          ],
          own,
          set("own"),
        ),
      ),
    presets.map((preset) => presetCard(preset, own, shell)),
    h(
      "section.st-panel.st-card",
      h("h2", "A new game"),
      rulesets.length > 1 &&
        picker(
          "Rules",
          rulesets.map((one) => [one, one.title]),
          ruleset,
          set("ruleset"),
        ),
      picker(
        `${wording(ruleset.seatWord)}s`,
        ruleset.players.map((n) => [n, String(n)]),
        count,
        set("count"),
      ),
      ruleset.together &&
        count > 1 &&
        picker(
          "Who plays",
          [
            [true, "Solo"],
            [false, "With others"],
          ],
          solo,
          set("solo"),
        ),
      solo && h("p.st-quiet", `You play every ${ruleset.seatWord} yourself.`),
      count > 1 &&
        !solo &&
        seats.map((who, seat) =>
          h("div.app-seat", picker(ruleset.names[seat], sitters, who, set(`seat ${seat}`))),
        ),
      seats.includes("guest") &&
        h("p.st-quiet", "You will get a code for the others to join with."),
      sharing && h("p.st-quiet", "Pass this device round. Hands are hidden between turns."),
      optionFields.length > 0 &&
        h("details.app-options", h("summary", "Options and house rules"), optionFields),
      h(
        "button.st-button",
        { type: "button", "data-do": "start", class: { primary: !resume }, onclick: start },
        icon("play"),
        replace ? "Replace my game with this one" : "Start the game",
      ),
    ),
    games && h("a.st-button", { href: games }, icon("list"), "Your games"),
  );
}
