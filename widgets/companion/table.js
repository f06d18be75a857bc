// A real game in progress: whose turn it is, one tool, and under the thumb the news, undo and tabs.

import { invitation } from "../rooms/invitation.js";
import { h } from "../shared/dom.js";
import { button, wary } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { CHALLENGE } from "./challenge.js";
import { speak, startDevice } from "./device.js";
import { EXPEDITION } from "./expedition.js";
import { scorePad } from "./pad.js";
import { act, answer, answers, counter, drawer, everyone, nameField, pick, toggle, who } from "./parts.js";
import { SEASON } from "./season.js";
import { SNOWCREST } from "./snowcrest.js";
import { startForm } from "./start.js";
import { once } from "./taps.js";
import { dockedChoices, teach } from "./teach.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {Desk, Tool} from "./parts.js"
 */

const ENTRIES = ["correct", "enter"];

/** @type {Record<string, Record<string, Tool>>} */
const TOOLS = {
  snowcrest: SNOWCREST,
  "new-season": SEASON,
  "new-challenge": { ...SEASON, ...CHALLENGE },
  expedition: EXPEDITION,
};

/** @param {any} data snowtutor/companion/live/picture.py @param {Page} page @returns {Desk} */
function deskOf({ table, answers: worked, rules, stamp, answered, obeyed }, page) {
  const { local } = page;
  const turn = table && `${table.seed} ${table.round} ${table.seat}`;
  if (local.turn !== turn) Object.assign(local, { turn, seat: table?.seat });
  /** @type {Desk["send"]} */
  const send = (command, args = {}) => {
    if (local.entry) return void (local.entry.next ??= [command, args]);
    if (ENTRIES.includes(command)) local.entry = { stamp, answered };
    // Old news stays out of the way of a correction; a command brings its own.
    local.closed = command === "correct" ? JSON.stringify(table.news) : null;
    page.send("change", { stamp, command, args });
  };
  // Tapping a button is also what sends a typed number, so the tap waits for that to be taken.
  if (local.entry && local.entry.answered !== answered) {
    const { entry } = local;
    local.entry = null;
    if (entry.next && obeyed === entry.stamp && stamp === obeyed + 1) send(entry.next[0], entry.next[1]);
  }
  return {
    table,
    play: table?.play,
    names: table?.names,
    answers: worked,
    rules,
    seat: local.seat,
    local,
    send,
    correct: (path, value, label) => send("correct", { path, value, label }),
    remember(name, value) {
      local[name] = value;
      page.redraw();
    },
  };
}

/** @param {Desk} desk */
function banner(desk) {
  const { table, play, answers: worked } = desk;
  const phase = worked.phases?.[play.phase];
  const round = `Round ${table.round}${worked.rounds ? ` of ${worked.rounds}` : ""}`;
  const now = phase && phase !== "Main" ? h("b", phase) : h("b", who(desk, table.seat), "’s turn");
  const settingUp = desk.local.tool === "teach" && table.teaching.stage === "setup";
  return h(
    "header.cp-banner",
    { class: `seat-${table.seat}` },
    settingUp ? h("p", h("b", "Setting up")) : h("p", table.over ? h("b", "The game is over") : now, h("span", round)),
    worked.reminder && !table.over && answer(desk, worked.reminder),
  );
}

/** @param {any} data @param {Desk} desk @param {(tool: string) => void} open */
function onward(data, desk, open) {
  const phase = desk.answers.phases?.[desk.play.phase];
  const primary = { class: "primary" };
  if (desk.table.over) return data.pad && button(() => open("score"), primary, "Score the game");
  if (!phase) return act(desk, "end_turn", {}, primary, "End turn", icon("next"));
  if (phase !== "Main") return act(desk, "next_phase", {}, primary, `End ${phase}`, icon("next"));
  return [act(desk, "next_phase", {}, {}, "End Main"), act(desk, "next_player", {}, primary, "End turn")];
}

/** @param {any} data */
const latest = ({ refusal, table }) => (refusal ? [{ ...refusal, tone: "bad" }] : table.news);

/** @param {any} data @param {Desk} desk @param {boolean} teaching which shows the news itself */
function news(data, desk, teaching) {
  const all = teaching && !data.refusal ? [] : latest(data);
  const key = JSON.stringify(all);
  const shown = all.length > 0 && desk.local.closed !== key;
  const close = button(() => desk.remember("closed", key), { "aria-label": "Close", class: "cp-close" }, icon("close"));
  return h("div.cp-news", { class: { shown } }, answers(desk, shown ? all : []), shown && close);
}

/** @param {any} data @param {Desk} desk @param {Page} page */
function settings({ room }, desk, page) {
  const sharing = room
    ? [
        invitation(room.code, room.link),
        h("p", `${room.phones} ${room.phones === 1 ? "phone has" : "phones have"} this table.`),
        wary(page, "leave", ["Leave the shared table", "Tap again to leave"], () => page.send("leave")),
      ]
    : [h("p", "Other phones join with a code. Each can see and change this table."), button(() => page.send("share"), {}, "Get a code")];
  const corrections = desk.table && [
    pick(desk, "Whose turn", ["seat"], everyone(desk)),
    counter(desk, "Round", ["round"], { least: 1, most: desk.answers.rounds ?? 999 }),
    desk.names.map((_, seat) => nameField(desk, `Name ${seat + 1}`, ["names", seat])),
    toggle(desk, "The game is over", ["over"]),
    act(desk, "clear", {}, {}, "Clear the table for a new game"),
  ];
  return h("div.cp-settings", corrections && drawer("Turn, names and new game", corrections), drawer("Share this table", sharing));
}

/** @param {any} data @param {Page} page */
function draw(data, page) {
  const desk = deskOf(data, page);
  const current = (page.local.tool ??= data.tool);
  const undo =
    data.undo &&
    h("button.st-button.cp-undo", { type: "button", onclick: once(() => desk.send("undo")) }, icon("undo"), h("span", `Undo: ${data.undo}`));
  if (!data.table || current !== "teach") speak([]);
  const progress = { "data-answered": data.answered };
  if (!data.table) return h("div.st-column", progress, startForm(data.form, desk), undo, settings(data, desk, page));

  const open = (/** @type {string} */ tool) => {
    history.replaceState(null, "", `${data.home}/companion/${tool}`);
    page.local.closed = JSON.stringify(latest(data));
    desk.remember("tool", tool);
    scrollTo(0, 0);
  };
  const tools = TOOLS[data.game];
  const tabs = data.tools.map((/** @type {any} */ tool) =>
    h("button", { type: "button", "aria-current": tool.id === current, onclick: () => open(tool.id) }, icon(tool.icon), tool.tab),
  );
  const guided = current === "teach" || current === "score";
  const body = current === "teach" ? teach(data, desk, tools, open) : current === "score" ? scorePad(data, desk) : tools[current](desk);
  const title = data.tools.find((/** @type {any} */ tool) => tool.id === current).title;
  return h(
    "div.cp",
    progress,
    banner(desk),
    h("div.cp-tool", { key: current }, h("h2", { class: { "st-unseen": guided } }, title), body),
    settings(data, desk, page),
    h(
      "div.cp-dock",
      news(data, desk, current === "teach" && data.lesson.stage === "play" && !data.lesson.tool),
      current === "teach" && dockedChoices(data.lesson, desk),
      h("div.cp-turn", undo, !guided && onward(data, desk, open)),
      h("nav.cp-tabs", { "aria-label": "Trackers", class: { many: tabs.length > 7 } }, tabs),
    ),
  );
}

export default pageWidget(draw, startDevice);
