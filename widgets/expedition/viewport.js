// Getting round the map: where each hex lies, panning, zooming and the arrow keys.

import { h } from "../shared/dom.js";
import { isStill } from "../shared/motion.js";
import { boardId } from "./picking.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Trip} from "./types.js"
 */

const [ACROSS, DOWN, MARGIN] = [60, 52, 3];
const [LEAST_ZOOM, MOST_ZOOM, ZOOM_STEP] = [0.55, 2.2, 1.35];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} cell such as "c4" */
const place = (cell) => [cell.charCodeAt(0) - "a".charCodeAt(0), Number(cell.slice(1)) - 1];

/** @param {string} cell */
export function centre(cell) {
  const [column, row] = place(cell);
  return [MARGIN + ACROSS * (column + 0.5 + (row % 2) / 2), MARGIN + 35 + DOWN * row];
}

/** @type {(inside: Element) => HTMLElement} */
const windowOf = (inside) =>
  /** @type {HTMLElement} */ (inside.closest(".ex")?.querySelector(".ex-window"));

/**
 * Zoom about the middle of the window.
 * @param {Pieces} ui
 * @param {Element} inside any element of this board
 * @param {number} wanted
 */
function zoomTo(ui, inside, wanted) {
  const pane = windowOf(inside);
  const x = (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth;
  const y = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  ui.local.zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, wanted));
  ui.redraw();
  pane.scrollTo(
    x * pane.scrollWidth - pane.clientWidth / 2,
    y * pane.scrollHeight - pane.clientHeight / 2,
  );
}

/** @param {Pieces} ui */
export function zoomButtons(ui) {
  /** @type {(label: string, sign: string, factor: number) => Child} */
  const zoomer = (label, sign, factor) => {
    /** @param {Event} event */
    const onclick = ({ target }) =>
      zoomTo(ui, /** @type {Element} */ (target), (ui.local.zoom ?? 1) * factor);
    return h(
      "button.ex-zoom",
      { type: "button", "aria-label": label, "data-again": label, onclick },
      sign,
    );
  };
  return [zoomer("Zoom out", "−", 1 / ZOOM_STEP), zoomer("Zoom in", "+", ZOOM_STEP)];
}

/**
 * One finger pans, as the window scrolls by itself. Two pinch, and a mouse drags.
 * @param {Pieces} ui
 */
function gestures(ui) {
  const { local } = ui;
  /** @param {TouchList} touches */
  const spread = (touches) =>
    Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY);
  return {
    /** @param {TouchEvent} event */
    ontouchstart({ touches }) {
      if (touches.length === 2) local.zoomPerPixel = (local.zoom ?? 1) / spread(touches);
    },
    /** @param {TouchEvent} event */
    ontouchmove(event) {
      if (event.touches.length !== 2 || !local.zoomPerPixel) return;
      if (event.cancelable) event.preventDefault();
      zoomTo(
        ui,
        /** @type {Element} */ (event.currentTarget),
        local.zoomPerPixel * spread(event.touches),
      );
    },
    onpointerdown: () => (local.dragged = 0),
    /** @param {PointerEvent} event */
    onpointermove(event) {
      if (event.pointerType !== "mouse" || event.buttons !== 1) return;
      const pane = /** @type {Element} */ (event.currentTarget);
      local.dragged += Math.hypot(event.movementX, event.movementY);
      if (!(local.dragged > 8)) return;
      pane.setPointerCapture(event.pointerId); // so that letting go is not a tap on a cell
      pane.scrollBy(-event.movementX, -event.movementY);
    },
  };
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {KeyboardEvent} event
 */
function steer({ width, height, cells }, ui, event) {
  const target = /** @type {SVGElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || !target.dataset.cell) return;
  if (["+", "=", "-"].includes(event.key)) {
    zoomTo(ui, target, (ui.local.zoom ?? 1) * (event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP));
  }
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [column, row] = place(target.dataset.cell).map((n, axis) => n + ARROWS[event.key][axis]);
  if (column < 0 || column >= width || row < 0 || row >= height) return;
  const next = windowOf(target).querySelector(`[data-cell="${cells[row * width + column].name}"]`);
  /** @type {SVGElement} */ (next).focus();
}

/**
 * Pan to a cell, once each time that the cell to watch changes.
 * @param {Pieces} ui
 * @param {string} cell
 * @param {string} occasion
 */
function follow(ui, cell, occasion) {
  requestAnimationFrame(() => {
    const pane = document.querySelector(`#${boardId(ui)} .ex-window`);
    // Noted on the window itself, since a hand-over makes a new one that shows the far end.
    if (!pane || pane.getAttribute("data-followed") === `${cell} ${occasion}`) return;
    const hex = pane.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect();
    if (!hex?.width) return;
    pane.setAttribute("data-followed", `${cell} ${occasion}`);
    const box = pane.getBoundingClientRect();
    const left = hex.x + hex.width / 2 - box.x - box.width / 2;
    const top = hex.y + hex.height / 2 - box.y - box.height / 2;
    pane.scrollBy({ left, top, behavior: isStill() || !pane.scrollTop ? "auto" : "smooth" });
  });
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {...Child} layers
 */
export function viewport(trip, ui, ...layers) {
  const hinted = ui.hinted?.split(" ")[1];
  const watched = trip.cells.find(({ name }) => name === hinted)?.name ?? trip.me.at;
  follow(
    ui,
    watched,
    `${trip.round} ${trip.phase} ${trip.seat} ${trip.active === trip.seat} ${Boolean(trip.event)}`,
  );
  const columns = trip.width + (trip.height > 1 ? 0.5 : 0);
  const [wide, high] = [ACROSS * columns + 2 * MARGIN, DOWN * trip.height + 18 + 2 * MARGIN];
  const style = `--columns: ${wide / ACROSS}; --shape: ${wide / high}; --zoom: ${ui.local.zoom ?? 1}`;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => steer(trip, ui, event);
  const label = "The map. Arrow keys go from cell to cell.";
  return h(
    "div.ex-window",
    { onkeydown, ...gestures(ui), "data-pans": true, class: { far: (ui.local.zoom ?? 1) < 0.99 } },
    h(
      "svg.ex-land",
      { viewBox: `0 0 ${wide} ${high}`, style, role: "group", "aria-label": label },
      layers,
    ),
  );
}
