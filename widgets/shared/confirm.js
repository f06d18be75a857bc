// The question before an act that erases something.

import { h, patch } from "./dom.js";

const ARMING_MS = 700; // longer than the slowest double tap

/**
 * Ask, and act only on a yes. Neither a second tap nor a second Enter can give it: the yes wakes
 * after a moment, and the focus starts on the no.
 * @param {object} words
 * @param {string} words.question such as "Remove Ana?"
 * @param {string} [words.loss] what goes with it, such as "Her results are erased."
 * @param {string} words.yes names the act, such as "Remove"
 * @param {string} [words.no]
 * @param {() => void} act
 */
export function askFirst({ question, loss, yes, no = "Cancel" }, act) {
  if (document.querySelector(".st-confirm")) return;
  const dialog = Object.assign(document.createElement("dialog"), { className: "st st-confirm" });
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "st-confirm-words");
  const close = () => {
    removeEventListener("hashchange", close);
    dialog.close();
    dialog.remove();
  };
  const agree = () => {
    close();
    act();
  };
  const draw = (/** @type {boolean} */ armed) =>
    patch(dialog, [
      h("div", { id: "st-confirm-words" }, h("h2", question), loss && h("p", loss)),
      h(
        "div.st-row",
        h("button.st-button", { type: "button", "data-confirm": "no", onclick: close }, no),
        h(
          "button.st-button.danger",
          { type: "button", "data-confirm": "yes", disabled: !armed, onclick: agree },
          yes,
        ),
      ),
    ]);
  draw(false);
  setTimeout(draw, ARMING_MS, true);
  dialog.addEventListener("close", close);
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
}
