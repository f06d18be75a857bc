// A slider over a game's moves. Timeline in snowtutor/widgets/components.py is the other side.

import { h, patch } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settleIn } from "../shared/jupyter.js";

/**
 * @import {RenderProps} from "../shared/types.js"
 * @typedef {{set(trait: string, value: number): void, save_changes(): void}} Writable
 */

export default {
  /** @param {RenderProps & {model: Writable}} props */
  render({ model, el, signal }) {
    const root = Object.assign(document.createElement("div"), { className: "st st-timeline" });
    /** @param {number} value */
    const go = (value) => {
      model.set("value", Math.max(0, Math.min(value, model.get("max"))));
      model.save_changes();
    };
    const draw = () => {
      const [value, max] = [model.get("value"), model.get("max")];
      const place = `Move ${value} of ${max}`;
      /** @type {{text: string}[]} */
      const events = model.get("events");
      /** @type {(name: string, by: number, atEnd: boolean) => import("../shared/dom.js").Child} */
      const step = (name, by, atEnd) =>
        h(
          "button.st-button",
          {
            type: "button",
            class: { back: by < 0 },
            "aria-label": name,
            "aria-disabled": atEnd,
            "data-again": name,
            onclick: () => go(value + by),
          },
          icon("next"),
        );
      const slider = h("input", {
        type: "range",
        min: 0,
        max,
        value,
        "aria-label": "Moves played",
        "aria-valuetext": place,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => go(target.valueAsNumber),
      });
      patch(root, [
        h("b", place),
        h(
          "div",
          step("One move back", -1, value === 0),
          slider,
          step("One move on", 1, value === max),
        ),
        h("p.st-quiet", events.map(({ text }) => text).join(" ")),
      ]);
    };
    el.append(root);
    settleIn(root);
    draw();
    const changes = ["change:value", "change:max", "change:events"];
    for (const change of changes) model.on(change, draw);
    signal.addEventListener("abort", () => {
      for (const change of changes) model.off(change, draw);
      root.remove();
    });
  },
};
