// Who is at the table.

import { h } from "../shared/dom.js";
import { button, picker } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { drawer, row, span } from "./parts.js";
import { once } from "./taps.js";

/** @param {unknown} value */
const wording = (value) => (value === true ? "Yes" : value === false ? "No" : String(value).replace(/^./, (c) => c.toUpperCase()));

/** @param {any} form @param {import("./parts.js").Desk} desk */
export function startForm(form, desk) {
  const draft = (desk.local.draft ??= {
    ruleset: form.rulesets[0][0],
    players: form.names.length || Math.max(2, form.players[0]),
    names: [...form.names],
    options: Object.fromEntries(form.options.map((/** @type {any} */ option) => [option.name, option.default])),
  });
  const change = (/** @type {object} */ changes) => desk.remember("draft", { ...draft, ...changes });
  const seats = span(0, draft.players - 1);
  const names = () => seats.map((seat) => draft.names[seat]?.trim() || form.usual[seat]);
  const fields = seats.map((seat) => {
    const oninput = (/** @type {any} */ event) => {
      draft.names[seat] = event.target.value;
      change({});
    };
    const props = { value: draft.names[seat] ?? "", placeholder: form.usual[seat], maxlength: 30, autocomplete: "off", oninput };
    return h("label.st-field.cp-seat", h("span.cp-cube", { class: `seat-${seat}` }, seat + 1), h("input", { ...props, "aria-label": `Name ${seat + 1}` }));
  });
  const drawFirst = () => {
    const [all, first] = [names(), Math.floor(Math.random() * draft.players)];
    change({ names: [...all.slice(first), ...all.slice(0, first)], drawn: `${all[first]} goes first.` });
  };
  const start = () => {
    const seed = Math.floor(Math.random() * 2 ** 50);
    desk.send("start", { ruleset: draft.ruleset, names: names(), options: draft.options, seed });
  };
  const options = form.options.map((/** @type {any} */ { name, title, values, description }) =>
    picker(
      title,
      values.map((/** @type {unknown} */ value) => [value, wording(value)]),
      draft.options[name],
      (value) => change({ options: { ...draft.options, [name]: value } }),
      description,
    ),
  );
  const counts = form.players.map((/** @type {number} */ n) => [n, n]);
  return [
    h(
      "section.st-panel.st-card",
      h("h2", "Who is at the table?"),
      form.rulesets.length > 1 && row("Rules", form.rulesets, draft.ruleset, (ruleset) => change({ ruleset })),
      row(`How many ${form.seatWord}s`, counts, draft.players, (players) => change({ players, drawn: "" })),
      h("p.st-quiet", "Names go clockwise, from the first player."),
      fields,
      draft.players > 1 && button(drawFirst, {}, icon("play"), "Draw the first player"),
      h("p.cp-drawn", { role: "status" }, draft.drawn),
      h("button.st-button.primary", { type: "button", onclick: once(start) }, "Start", icon("next")),
    ),
    drawer("Options and house rules", options),
  ];
}
