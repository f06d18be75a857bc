// A real game in progress: whose turn it is, one tool, and under the thumb the news, undo and tabs.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import { speak, startDevice } from "./device.js";
import { scorePad } from "./pad.js";
import { act, answer, answers, newsKey, putNewsAway, unread, who } from "./parts.js";
import { tableSettings } from "./settings.js";
import { anotherGame, sharedSign, shareDrawer } from "./sharing.js";
import { startForm, tableInUse } from "./start.js";
import { afterTheGame, dockedChoices, teach } from "./teach.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {Desk, Shown, Tools} from "./parts.js"
 * @import {BareTable, PhoneDrawn} from "./types.js"
 */

const BRING_NO_NEWS = ["correct", "count", "understood"];

/** @param {Shown} data */
const announced = ({ table, status }) =>
  table.news.filter(({ text }) => text !== status.reminder?.text);

/** @param {(BareTable & PhoneDrawn) | Shown} data @param {Page} page @returns {Desk["send"]} */
const sender =
  (data, page) =>
  (command, args = {}) => {
    // Old news stays out of the way of a correction; a command brings its own.
    page.local.closed = data.table && BRING_NO_NEWS.includes(command) && newsKey(announced(data));
    page.send("change", { stamp: data.stamp, seed: data.table?.seed ?? null, command, args });
  };

/** @param {Shown} data @param {Page} page @returns {Desk} */
function deskOf(data, page) {
  const { table, answers: worked, status, rules } = data;
  const { local } = page;
  const turn = `${table.seed} ${table.round} ${table.seat}`;
  if (local.turn !== turn) Object.assign(local, { turn, seat: table.seat });
  return {
    table,
    play: table.play,
    names: table.names,
    answers: worked,
    status,
    news: data.refusal ? [{ ...data.refusal, tone: "bad" }] : announced(data),
    rules,
    seat: local.seat,
    local,
    root: page.root,
    send: sender(data, page),
    remember(name, value) {
      local[name] = value;
      page.redraw();
    },
  };
}

/** @param {Desk} desk */
function banner(desk) {
  const { table } = desk;
  const { phase, rounds, reminder } = desk.status;
  const round = `Round ${table.round}${rounds ? ` of ${rounds}` : ""}`;
  const now = phase ? h("b", phase) : h("b", who(desk, table.seat), "’s turn");
  const settingUp = desk.local.tool === "teach" && ["aim", "setup"].includes(table.teaching.stage);
  return h(
    "header.cp-banner",
    { class: `seat-${table.seat}` },
    settingUp
      ? h("p", h("b", "Setting up"))
      : h("p", table.over ? h("b", "The game is over") : now, h("span", round)),
    reminder && !table.over && answer(desk, reminder),
  );
}

/** @param {Shown} data @param {Desk} desk @param {(tool: string) => void} open */
function onward(data, desk, open) {
  if (desk.table.over) return afterTheGame(data, desk, open, "primary");
  return data.status.onward.map(({ label, command }, n, all) =>
    act(
      desk,
      command,
      {},
      { class: { primary: n === all.length - 1 } },
      label,
      all.length === 1 && icon("next"),
    ),
  );
}

/** @param {Desk} desk @param {boolean} teaching which shows the news itself */
function news(desk, teaching) {
  const all = teaching ? [] : unread(desk);
  const shown = all.length > 0;
  const close = button(
    () => putNewsAway(desk),
    { "aria-label": "Close", class: "cp-close" },
    icon("close"),
  );
  return h("div.cp-news", { class: { shown } }, answers(desk, all), shown && close);
}

/** @param {(BareTable & PhoneDrawn) | Shown} data @param {Page} page @param {Tools} tools */
function draw(data, page, tools) {
  const send = sender(data, page);
  /** @type {string} */
  const current = (page.local.tool ??= data.tool);
  const undo =
    data.undo &&
    h(
      "button.st-button.cp-undo",
      { type: "button", onclick: () => send("undo") },
      icon("undo"),
      h("span", `Undo: ${data.undo}`),
    );
  if (!data.table || current !== "teach") speak([]);
  if (data.table === null) {
    const sharing = h("div.cp-settings", shareDrawer(data.room, page));
    return h(
      "div.st-column",
      sharedSign(data.room, page),
      startForm(data, page, send),
      undo,
      sharing,
    );
  }

  if (data.room?.playing === false)
    return h("div.st-column", anotherGame(data.room, data.table.names, page));

  const desk = deskOf(data, page);
  delete page.local.draft;
  if (data.carried && !page.local.keepsGame)
    return h("div.st-column", tableInUse(data, data.carried, desk));
  const open = (/** @type {string} */ tool) => {
    const step = tool === "score" && page.local.pad ? `/${page.local.pad.step + 1}` : "";
    history.replaceState(null, "", `${data.home}/companion/${tool}${step}`);
    page.local.closed = newsKey(desk.news);
    desk.remember("tool", tool);
    scrollTo(0, 0);
  };
  const tabs = data.tools.map((tool) =>
    h(
      "button",
      { type: "button", "aria-current": tool.id === current, onclick: () => open(tool.id) },
      icon(tool.icon),
      tool.tab,
    ),
  );
  const guided = current === "teach" || current === "score";
  const body =
    current === "teach"
      ? teach(data, desk, tools, open)
      : current === "score"
        ? data.pad && scorePad(data, data.pad, desk)
        : tools[current](desk);
  const title = data.tools.find((tool) => tool.id === current)?.title;
  return h(
    "div.cp",
    { class: { guided, teaching: current === "teach" } },
    h("div.cp-top", sharedSign(data.room, page), banner(desk)),
    h("div.cp-tool", { key: current }, h("h2", { class: { "st-unseen": guided } }, title), body),
    h("div.cp-settings", tableSettings(data, desk), shareDrawer(data.room, page)),
    h(
      "div.cp-dock",
      h(
        "div.cp-thumb",
        news(desk, current === "teach" && (data.lesson.stage === "play" || desk.table.over)),
        current === "teach" && dockedChoices(data, desk, open),
        h("div.cp-turn", undo, !guided && onward(data, desk, open)),
      ),
      h("nav.cp-tabs", { "aria-label": "Trackers", class: { many: tabs.length > 7 } }, tabs),
    ),
  );
}

/**
 * A game's table.js gives its tools, by the ids that its trackers and its script name.
 * @template Play, Answers
 * @param {Record<string, (desk: import("./parts.js").Desk<Play, Answers>) => import("../shared/dom.js").Child>} tools
 */
export const tableWidget = (tools) =>
  pageWidget(
    (/** @type {Parameters<typeof draw>[0]} */ data, page) =>
      draw(data, page, /** @type {Tools} */ (tools)),
    startDevice,
  );
