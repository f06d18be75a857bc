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
  if (panel) ui.reveal(`[data-panel="${panel}"]`);
}

/**
 * The id by which this board finds itself on a page of many.
 * @param {Pieces} ui
 * @returns {string}
 */
export const boardId = ({ local }) =>
  (local.boardId ??= `ex-${Math.random().toString(36).slice(2)}`);

/** @param {Pieces} ui */
export const canAct = ({ frame }) => frame.moves.length > 0 && !frame.task?.choices;

/**
 * Whether the turn's own actions are open. A scripted step offers only one of them.
 * @param {Pieces} ui
 */
export const isActing = (ui) =>
  ui.asksFor("stay", "end", "move", "scout", "play", "dispose", "camp", "sort");

/**
 * Whom a move would kill, or why it would end the mission.
 * @param {import("./types.js").Trip} trip
 * @param {Pieces} ui
 * @param {string} move
 */
export const risk = ({ warnings }, ui, move) => (canAct(ui) && warnings[move]) || "";

/**
 * A panel that a script has no use for stays shut, since it would push what glows out of sight.
 * @param {Pieces} ui
 * @param {string[]} moves those on the panel
 */
export const isOffScript = (ui, moves) =>
  Boolean(ui.frame.task?.script) && !moves.some((move) => ui.isLegal(move));

/** @param {Event} event */
export const isAsking = (event) =>
  Boolean(/** @type {Element} */ (event.target).closest(".asking"));

/**
 * @param {Event} event
 * @param {string} panel
 */
export function focusPanel({ currentTarget }, panel) {
  const board = /** @type {Element} */ (currentTarget).closest(".ex");
  const first = board?.querySelector(`[data-panel="${panel}"] .lit`);
  if (first instanceof HTMLElement) first.focus();
}

/**
 * The props of a piece that brings a panel forward. It is lit for the moves on that panel.
 * @param {Pieces} ui
 * @param {string} panel
 * @param {string[]} moves
 * @returns {Props}
 */
export function opens(ui, panel, moves) {
  if (!canAct(ui)) return {};
  if (isOffScript(ui, moves)) return { move: moves[0] };
  const open = picked(ui) === panel;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (isAsking(event)) return;
    event.stopPropagation();
    pick(ui, open ? "" : panel);
    if (!event.detail) focusPanel(event, panel); // it came from the keyboard
  };
  const legal = moves.filter((move) => ui.isLegal(move));
  const hinted = !open && legal.some((move) => ui.isHinted(move));
  return {
    "data-tab": panel,
    "aria-expanded": open,
    onclick,
    class: { lit: legal.length > 0, hinted, picked: open },
  };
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
export const button = (ui, props, ...children) =>
  ui.piece("button.st-button", props, children.flat());
