// A table that several phones keep: its sign, the way in and the way out.

import { invitation } from "../rooms/invitation.js";
import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { drawer, listed, reveal } from "./parts.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {RoomDrawn as Room} from "./types.js"
 */

/** @param {number} n */
const phones = (n) => `${n} ${n === 1 ? "phone" : "phones"}`;

/** @param {Room} room @param {Page} page */
function leave(room, page) {
  const here = room.ownGame
    ? "This phone goes back to its own game."
    : "This phone keeps a copy of the game.";
  const there =
    room.phones > 1
      ? "To come back, you need the code."
      : "No other phone has it, so the shared table closes.";
  const loss = `${here} ${there}`;
  askFirst({ question: "Leave the shared table?", loss, yes: "Leave" }, () => page.send("leave"));
}

/** On every screen of a shared table. @param {Room | null} room @param {Page} page */
export const sharedSign = (room, page) =>
  room &&
  h(
    "div.cp-shared",
    icon("person"),
    h("span", h("b", "Shared table"), ` ${room.code} · ${phones(room.phones)}`),
    button(() => leave(room, page), { "aria-label": "Leave the shared table" }, "Leave"),
  );

/** @param {Room | null} room @param {Page} page */
export function shareDrawer(room, page) {
  reveal(page, "[open] .rm-invitation", room?.code ?? "");
  return h(
    "div.st-needs-rooms",
    drawer(
      "Share this table",
      room
        ? [
            invitation(room.code, room.link),
            h("p", `${phones(room.phones)} ${room.phones === 1 ? "has" : "have"} this table.`),
          ]
        : [
            h("p", "Other phones join with a code. Each can see and change this table."),
            button(() => page.send("share"), {}, "Get a code"),
          ],
    ),
  );
}

/** In place of a game that began without this phone. @param {Room} room @param {string[]} names @param {Page} page */
export const anotherGame = (room, names, page) =>
  h(
    "section.st-panel.st-card",
    h("h2", "Another game has begun"),
    h(
      "p",
      `This phone is still at shared table ${room.code}. The game there is for ${listed(names)}.`,
    ),
    h(
      "div.st-row",
      button(() => page.send("leave"), {}, "Leave the shared table"),
      button(() => page.send("join"), { class: "primary" }, "Join this game"),
    ),
  );
