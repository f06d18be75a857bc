// A table that is shared between devices: waiting for the others, and then the game.

import { h } from "../shared/dom.js";
import { button } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { pageWidget, slot } from "../shared/page.js";
import { callFor, hasSound, toggleSound } from "./attention.js";
import { invitation } from "./invitation.js";

/**
 * @param {{code: string, host: boolean, seats: (string | null)[], link: import("../shared/qr.js").Link | null, mustAct: boolean}} table
 * @param {import("../shared/page.js").Page} page
 */
function draw({ code, host, seats, link, mustAct }, page) {
  callFor(mustAct);
  const toggle = () => {
    toggleSound();
    page.redraw();
  };
  const sitters = seats.map((name, seat) =>
    h("li", { class: `seat-${seat}` }, icon("person"), name ? h("b", name) : h("span.st-quiet", "Waiting for someone…")),
  );
  const lobby =
    link &&
    h(
      "div.st-column.rm-padded",
      invitation(code, link),
      h(
        "section.st-panel.st-card",
        h("h2", "The game starts when every seat is taken"),
        h("ul.rm-seats", sitters),
        host && button(() => page.send("fill"), {}, "Start now, with bots in the empty seats"),
      ),
    );
  const sound = button(toggle, { "aria-pressed": hasSound() }, "Chime when I must act");
  return [lobby, slot(), h("div.rm-padded", sound)];
}

export default pageWidget(draw);
