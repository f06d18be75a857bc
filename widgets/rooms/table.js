// A table that is shared between devices: waiting for the others, and then the game.

import { askFirst } from "../shared/confirm.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { callFor, hasSound, toggleSound } from "./attention.js";
import { invitation } from "./invitation.js";

/**
 * @import {Page} from "../shared/page.js"
 * @import {SharedTableDrawn} from "./types.js"
 */

/**
 * What the host can do with another seat.
 * @param {string | null} name
 * @param {number} seat
 * @param {number | null} sitter
 * @param {Page} page
 */
function offers(name, seat, sitter, page) {
  /** @type {(bot: boolean, label: string) => import("../shared/dom.js").Child} */
  const offer = (bot, label) => {
    const give = () => page.send("give", { seat, sitter, bot });
    const loss = `${name} leaves the table. ${bot ? "A bot plays on" : "The game waits for someone to join"} in that seat.`;
    const ask = () =>
      askFirst({ question: `Give away ${name}’s seat?`, loss, yes: "Give it away" }, give);
    return button(sitter === null ? give : ask, { key: label }, label);
  };
  return h(
    "div.st-row",
    name && offer(false, "Free the seat"),
    (!name || sitter !== null) && offer(true, "Give to a bot"),
  );
}

/**
 * @param {SharedTableDrawn} table
 * @param {Page} page
 */
function seating({ host, seat: own, seats, sitters, over, inClass }, page) {
  const rows = seats.map((name, seat) =>
    h(
      "li",
      { class: `seat-${seat}` },
      h(
        "span",
        icon("person"),
        name ? h("b", name) : h("span.st-quiet", over ? "Has left" : "Waiting for someone…"),
        seat === own && " (you)",
      ),
      host && !over && seat !== own && offers(name, seat, sitters[seat], page),
    ),
  );
  const others = sitters.filter((sitter) => sitter !== null).length > 1;
  const leave = {
    question: "Leave this table?",
    loss: "Your seat goes to someone else, or to a bot.",
    yes: "Leave",
  };
  const close = {
    question: "Close this table?",
    loss: over
      ? "Everyone keeps the finished game, in Your games."
      : "Its game is erased for everyone.",
    yes: "Close the table",
  };
  return [
    h("ul.rm-seats", rows),
    h(
      "div.st-row",
      own !== null &&
        (others || inClass) &&
        button(() => askFirst(leave, () => page.send("leave")), {}, "Leave the table"),
      !host &&
        !over &&
        !inClass &&
        button(() => page.send("take-over"), {}, "Host gone? Take over"),
      host && button(() => askFirst(close, () => page.send("close")), {}, "Close the table"),
    ),
  ];
}

/**
 * @param {SharedTableDrawn} table
 * @param {Page} page
 */
function draw(table, page) {
  const { code, host, link, mustAct, gone, onward, seat } = table;
  callFor(mustAct);
  if (gone) {
    return h(
      "div.st-column.rm-padded",
      h(
        "section.st-panel.st-card",
        h("p", gone),
        h("a.st-button", { href: onward.href }, onward.label),
      ),
    );
  }
  const toggle = () => {
    toggleSound();
    page.redraw();
  };
  const lobby =
    link &&
    h(
      "div.st-column.rm-padded",
      { key: "lobby" },
      invitation(code, link),
      h(
        "section.st-panel.st-card",
        h("h2", "The game waits until every seat is taken"),
        host && button(() => page.send("fill"), {}, "Play now, with bots in the empty seats"),
        seating(table, page),
      ),
    );
  const seats =
    !link &&
    h(
      "details.st-panel.rm-shelf",
      h("summary", `Shared table ${code}: seats`),
      h("div.rm-stack", seating(table, page)),
    );
  const sound =
    seat !== null && button(toggle, { "aria-pressed": hasSound() }, "Chime when I must act");
  return [lobby, slot(), h("div.st-column.rm-padded", { key: "below" }, seats, sound)];
}

export default pageWidget(draw);
