// Who is at the table. What the checklist has settled is not asked again.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { row } from "./fields.js";
import { drawer, listed, span } from "./parts.js";
import { clearTable, optionRows } from "./settings.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {Desk, Shown} from "./parts.js"
 * @import {BareTable, Carried, PhoneDrawn, StartForm} from "./types.js"
 * @typedef {{ruleset: string, players: number, names: string[], options: Record<string, unknown>,
 *   drawn: string, carried: Carried | null}} Draft
 */

/** The address names the checklist that led here, until the group has said what becomes of it. @param {PhoneDrawn} data */
const settleAddress = ({ home, tool }) =>
  history.replaceState(null, "", `${home}/companion/${tool}`);

/** @param {StartForm} form @param {Carried | null} carried @param {string[]} names @returns {Draft} */
const draftOf = (form, carried, names = form.names) => ({
  ruleset: carried?.ruleset ?? form.rulesets[0][0],
  players: carried?.players ?? (names.length || Math.max(2, form.players[0])),
  names: [...names],
  options: {
    ...Object.fromEntries(form.options.map(({ name, chosen }) => [name, chosen])),
    ...carried?.options,
  },
  drawn: carried?.draw ?? "",
  carried,
});

/** @param {StartForm} form @param {Draft} draft @param {Carried} carried */
function settled(form, { ruleset, players, options }, { left, checklist, options: asked }) {
  const rules =
    form.rulesets.length > 1
      ? form.rulesets.filter(([id]) => id === ruleset).map(([, title]) => title)
      : [];
  const switches = form.options
    .filter(({ name }) => name in asked && options[name])
    .map(({ title }) => title);
  const facts = listed([
    ...rules,
    `${players} ${form.seatWord}${players === 1 ? "" : "s"}`,
    ...switches,
  ]);
  const progress = left ? `Steps of setup left: ${left}.` : "Setup is done.";
  return h(
    "p.cp-said.good",
    h("b", "From your checklist: "),
    `${facts}. `,
    checklist.steps.length > 0 && progress,
  );
}

/** @param {BareTable & PhoneDrawn} data @param {Page} page @param {Desk["send"]} send */
export function startForm(data, page, send) {
  const { form } = data;
  /** @type {Draft} */
  const draft = (page.local.draft ??= draftOf(
    form,
    data.carried,
    form.names.length ? form.names : page.local.names,
  ));
  const { carried } = draft;
  const change = (/** @type {Partial<Draft>} */ changes) => {
    page.local.draft = { ...draft, ...changes };
    page.redraw();
  };
  const seats = span(0, draft.players - 1);
  const names = () => seats.map((seat) => draft.names[seat]?.trim() || form.usual[seat]);
  const fields = seats.map((seat) => {
    const oninput = (/** @type {Event} */ { target }) => {
      draft.names[seat] = /** @type {HTMLInputElement} */ (target).value;
      change({});
    };
    const props = {
      value: draft.names[seat] ?? "",
      placeholder: form.usual[seat],
      maxlength: 30,
      autocomplete: "off",
      oninput,
    };
    return h(
      "label.st-field.cp-seat",
      h("span.cp-cube", { class: `seat-${seat}` }, seat + 1),
      h("input", { ...props, "aria-label": `Name ${seat + 1}` }),
    );
  });
  const drawFirst = () => {
    const [all, first] = [names(), Math.floor(Math.random() * draft.players)];
    change({
      names: [...all.slice(first), ...all.slice(0, first)],
      drawn: `${all[first]} goes first.`,
    });
  };
  const offered = form.options.filter(({ players }) => players.includes(draft.players));
  const start = () => {
    const seed = Math.floor(Math.random() * 2 ** 50);
    const options = Object.fromEntries(offered.map(({ name }) => [name, draft.options[name]]));
    if (!form.names.length) page.local.names = names(); // or an undo would lose them
    settleAddress(data);
    send("start", {
      ruleset: draft.ruleset,
      names: names(),
      options,
      seed,
      checklist: carried?.checklist,
    });
  };
  /** @type {[number, number][]} */
  const counts = form.players.map((n) => [n, n]);
  const seating = [
    form.rulesets.length > 1 &&
      row("Rules", form.rulesets, draft.ruleset, (ruleset) => change({ ruleset })),
    row(`How many ${form.seatWord}s`, counts, draft.players, (players) =>
      change({ players, drawn: "" }),
    ),
  ];
  const options = optionRows(
    offered.map((option) => ({
      ...option,
      chosen: /** @type {boolean | string} */ (draft.options[option.name]),
    })),
    (name, value) => change({ options: { ...draft.options, [name]: value } }),
  );
  const hasFirst = carried && (carried.left === 0 || (carried.draw && draft.drawn));
  return [
    h(
      "section.st-panel.st-card",
      h("h2", "Who is at the table?"),
      carried ? settled(form, draft, carried) : seating,
      h("p.st-quiet", "Names go clockwise, from the first player."),
      fields,
      draft.players > 1 &&
        !hasFirst &&
        button(drawFirst, {}, icon("play"), "Draw the first player"),
      h("p.cp-drawn", { role: "status" }, draft.drawn),
      button(start, { class: "primary" }, "Start", icon("next")),
    ),
    carried
      ? drawer(
          "Change these, or house rules",
          seating,
          options,
          button(() => change({ carried: null }), {}, "Set up from the beginning"),
        )
      : drawer("Options and house rules", options),
  ];
}

/** The checklist has led to a table that holds a game. @param {Shown} data @param {Carried} carried @param {Desk} desk */
export function tableInUse(data, { fits, checklist }, desk) {
  const keep = () => {
    settleAddress(data);
    if (fits) desk.send("carry_setup", { checklist });
    desk.remember("keepsGame", true);
  };
  const { finished } = desk.table.pad;
  return h(
    "section.st-panel.st-card",
    h("h2", finished ? "Your last game is still on the table" : "A game is already on the table"),
    h("p", `It is the game of ${listed(desk.names)}.`),
    button(
      keep,
      { class: { primary: fits } },
      finished ? "Look at that game" : "Go on with that game",
    ),
    button(() => clearTable(data, desk), { class: { primary: !fits } }, "Clear it for a new game"),
  );
}
