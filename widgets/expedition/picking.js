// A first tap picks a cell, a card or the Camp and shows what it would do. Nothing is played.

import { h } from "../shared/dom.js";

/**
 * @import {Child, Props} from "../shared/dom.js"
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 */

/**
 * What is picked. Any move puts it down.
 * @param {Pieces} ui
 * @returns {string}
 */
export const picked = ({ local, frame }) => (local.pickedAt === frame.position ? local.picked : "");

/**
 * @param {Pieces} ui
 * @param {string} panel
 */
export function pick(ui, panel) {
  Object.assign(ui.local, { picked: panel, pickedAt: ui.frame.position });
  ui.dismiss();
}

/** @param {Pieces} ui */
export const canAct = ({ frame }) => frame.moves.length > 0 && !frame.task?.choices;

/** @param {Event} event */
export const isAsking = (event) => Boolean(/** @type {Element} */ (event.target).closest(".asking"));

/**
 * The props of a piece that brings a panel forward. It is lit for the moves on that panel.
 * @param {Pieces} ui
 * @param {string} panel
 * @param {string[]} moves
 * @returns {Props}
 */
export function opens(ui, panel, moves) {
  if (!canAct(ui)) return {};
  const open = picked(ui) === panel;
  /** @param {Event} event */
  const onclick = (event) => {
    if (isAsking(event)) return;
    event.stopPropagation();
    pick(ui, open ? "" : panel);
  };
  const legal = moves.filter((move) => ui.isLegal(move));
  const hinted = !open && legal.some((move) => ui.isHinted(move));
  return { "data-tab": panel, "aria-expanded": open, onclick, class: { lit: legal.length > 0, hinted, picked: open } };
}

/**
 * A panel's buttons are always there; the rest is drawn only when it is in front.
 * @param {Pieces} ui
 * @param {string} name
 * @param {() => Child} body
 * @param {Child} buttons
 */
export function panel(ui, name, body, buttons) {
  const props = { key: name, "data-panel": name };
  if (picked(ui) !== name) return h("div", { ...props, hidden: true }, buttons);
  return h("div.ex-picked", props, h("div.ex-picked-body", body()), h("div.ex-buttons", buttons));
}

/**
 * @param {Pieces} ui
 * @param {PieceProps & Props} props
 * @param {...Child} children
 */
export const button = (ui, props, ...children) => ui.piece("button.st-button", props, children);

/**
 * The part of a tabbed screen that is in front on a phone. A hint or a lesson's focus chooses it
 * until the learner does.
 * @param {Pieces} ui
 * @param {Record<string, string[]>} verbs by part
 * @param {string} usual
 */
export function frontPart({ frame, local }, verbs, usual) {
  const parts = Object.keys(verbs);
  const hint = frame.task?.hint?.move ?? "";
  if (hint !== local.hintSeen) {
    local.hintSeen = hint;
    local.part = parts.find((part) => verbs[part].includes(hint.split(" ")[0])) ?? local.part;
  }
  return [local.part, ...(frame.task?.focus ?? []), usual].find((part) => parts.includes(part));
}

/**
 * @param {Pieces} ui
 * @param {string} part
 * @param {string} front
 * @param {...Child} children
 */
export function tab(ui, part, front, ...children) {
  const onclick = () => {
    ui.local.part = part;
    ui.dismiss();
  };
  return h("button.ex-tab", { type: "button", "data-tab": part, "aria-pressed": part === front, onclick }, children);
}

/**
 * @param {Pieces} ui
 * @param {string} name
 * @param {string} front
 * @param {...Child} children
 */
export function part(ui, name, front, ...children) {
  const props = { key: name, "data-panel": name, class: { behind: name !== front } };
  return ui.area(name, "section.st-panel.ex-part", props, children);
}
