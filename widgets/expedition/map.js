// The hex map: terrain, fog, what is known of each cell, the squads and their paths.

import { h, remembered } from "../shared/dom.js";
import { symbol } from "./art.js";
import { canAct, focusPanel, isActing, isAsking, isOffScript, pick, picked } from "./picking.js";
import { centre, viewport } from "./viewport.js";

/**
 * @import {Child, Part} from "../shared/dom.js"
 * @import {Pieces} from "../shared/pieces.js"
 * @import {Cell, Forecast, Trip} from "./types.js"
 */

const HEX = "M0-33.5 29-16.75v33.5L0 33.5-29 16.75v-33.5z";
const RIM = h("path", { d: "M0-31 26.8-15.5v31L0 31-26.8 15.5v-31z" });
const OUT_OF_SIGHT = 220;

/** @type {(name: string, x: number, y: number, size: number) => Part} */
const stamp = (name, x, y, size) =>
  h("use", {
    href: `#st-i-ex-${name}`,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
  });

/** @type {(ap: number, grave: boolean) => Child} */
export const tag = remembered((ap, grave) =>
  h(
    "g.ex-tag",
    { class: { grave } },
    h("circle", { cx: 18, cy: -2, r: 10.5 }),
    h("text", { x: 18, y: 3 }, `${ap}${grave ? "!" : ""}`),
  ),
);

/**
 * @param {string | null} initials a rival's
 * @param {import("../shared/dom.js").Props} props
 */
export const pin = (initials, props) =>
  h(
    "g.ex-token",
    props,
    h("path", { d: "M0 8C-5 2-13-3-13-12a13 13 0 0 1 26 0C13-3 5 2 0 8z" }),
    initials === null
      ? [h("circle", { cy: -12, r: 10 }), stamp("companion", 0, -12, 17)]
      : h("text", { y: -7 }, initials),
  );

/** @param {string[]} cells */
const points = (cells) => cells.map(centre).join(" ");

/** @type {(cell: Pick<Cell, "type">) => RuleId} */
export const cellRule = ({ type }) => `expedition.cell.${type ?? "hidden"}`;

/**
 * @param {Trip} trip
 * @param {Cell} cell
 */
export function cellFacts(
  { terrains, types, home, seat },
  { name, terrain, type, flag, used, trap },
) {
  const facts = [
    terrains[terrain].name,
    type ? types[type].name : "type hidden",
    flag && "flagged",
    name === home && "the start",
    used && "visited",
    trap && `${trap.owner === seat ? "your" : "a rival’s"} Trap (${trap.name})`,
  ];
  return facts.filter(Boolean).join(", ");
}

/**
 * A Question may ask for just what a forecast would tell.
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {string} cell
 * @returns {Forecast | null}
 */
export function forecast({ reach, stay, me }, ui, cell) {
  return (canAct(ui) && (cell === me.at ? stay : reach[cell])) || null;
}

/** @param {Forecast | null} price */
export const isGrave = (price) => Boolean(price && (price.ends || price.kills.length));

/**
 * The painted tiles. They are redrawn only when something new is known.
 * @param {Trip} trip
 * @param {Pieces} ui
 * @returns {Part}
 */
function ground({ cells, home, goal }, { local }) {
  const known = JSON.stringify([cells, home, goal.home]);
  if (local.ground?.known === known) return local.ground.tiles;
  // A type pops as it is found. Those known from the first would repaint the whole map for nothing.
  const old = (local.knownAtFirst ??= new Set(cells.map(({ name, type }) => `${name} ${type}`)));
  const tiles = cells.map(({ name, terrain, type, flag, used, trap }) =>
    h(
      "g.ex-tile",
      { class: [terrain, { fogged: !type }], transform: `translate(${centre(name)})` },
      h("path", { d: HEX }),
      stamp(terrain, 0, 1, 52),
      h("text", { y: -17 }, name),
      h(
        "g.ex-type",
        { key: type, class: { used, found: !old.has(`${name} ${type}`) } },
        stamp(type ?? "fog", 0, 17, type && type !== "empty" ? 25 : 20),
      ),
      flag && stamp("flag", -13, -9, 30),
      name === home && stamp("home", -17, -6, 22),
      trap &&
        h(
          "g.ex-trap",
          { class: `seat-${trap.owner}` },
          h("circle", { cx: -17, cy: 9, r: 10 }),
          stamp("trap", -17, 8, 16),
        ),
    ),
  );
  local.ground = { known, tiles: h("g.ex-ground", { "aria-hidden": true }, tiles) };
  return local.ground.tiles;
}

/**
 * A first tap, or the keyboard's focus, shows the route. A second tap takes it, unless it would
 * kill someone or end the mission: then only the button under the warning does.
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {string} name
 */
function walking(trip, ui, name) {
  const here = name === trip.me.at;
  const [go, scout] = [here ? "stay" : `move ${name}`, `scout ${name}`];
  const lit = !here && (ui.isLegal(go) || ui.isLegal(scout));
  const chosen = picked(ui) === name;
  const armed = chosen && !here && ui.isLegal(go) && !isGrave(forecast(trip, ui, name));
  const stray = isOffScript(ui, [go, scout]);
  const refused = stray || (!lit && !here);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (isAsking(event) || armed || stray) return;
    if (!refused) event.stopPropagation();
    pick(ui, name);
    if (chosen) focusPanel(event, name);
  };
  const hinted = !chosen && (ui.isHinted(go) || ui.isHinted(scout));
  return {
    move: (armed || refused) && go,
    "data-tab": name,
    "data-again": `cell ${name}`,
    onclick,
    class: { lit, hinted, picked: chosen },
  };
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 * @param {Cell} cell
 * @param {string} cursor the cell at which the keyboard enters the map
 */
function hex(trip, ui, cell, cursor) {
  const { name } = cell;
  const { ap, frost } = trip.terrains[cell.terrain];
  const price = name === trip.me.at ? null : forecast(trip, ui, name);
  const roaming = canAct(ui) && isActing(ui);
  const standing = trip.squads.flatMap(({ at }, seat) => (at === name ? ui.frame.names[seat] : []));
  /** @param {FocusEvent} event */
  const onfocus = ({ target }) => {
    if (!(/** @type {Element} */ (target).matches(":focus-visible"))) return;
    ui.local.cursor = name;
    if (roaming) pick(ui, name);
    else ui.redraw();
  };
  const props = {
    name: [
      `${name}: ${cellFacts(trip, cell)}`,
      ...standing,
      price && `${price.ap} AP away`,
      price?.warning,
    ]
      .filter(Boolean)
      .join(". "),
    about: `Entering it costs ${ap} AP and adds ${frost} Frost.`,
    rule: cellRule(cell),
    basis: ui.packBasis,
    tabindex: name === cursor ? 0 : -1,
    transform: `translate(${centre(name)})`,
    "data-cell": name,
    "data-edit": `cell ${name}`,
    onfocus,
    ...(roaming ? walking(trip, ui, name) : { move: trip.aiming && `target ${name}` }),
  };
  return ui.piece("g.ex-hex", props, RIM, price && tag(price.ap, isGrave(price)));
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function trails(trip, ui) {
  const route = forecast(trip, ui, picked(ui))?.route;
  const paths = trip.squads.map(({ path }, seat) =>
    h("polyline.ex-path", { class: `seat-${seat}`, points: points(path) }),
  );
  const way =
    route && h("polyline.ex-route", { key: "route", points: points([trip.me.at, ...route]) });
  return h("g.ex-travellers", { "aria-hidden": true }, paths, way);
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function travellers(trip, ui) {
  const tokens = trip.squads.map(({ at, fate }, seat) => {
    const together = trip.squads.flatMap((other, n) => (other.at === at ? n : []));
    const [x, y] = centre(at);
    const aside =
      (together.indexOf(seat) - (together.length - 1) / 2) * (together.length > 2 ? 16 : 23);
    return pin(seat === trip.seat ? null : ui.frame.names[seat].slice(0, 2), {
      class: [`seat-${seat}`, { out: fate && fate !== "won", mine: seat === trip.seat }],
      style: `translate: ${x + aside}px ${y}px`,
    });
  });
  const mineOnTop = [...tokens.filter((_, seat) => seat !== trip.seat), tokens[trip.seat]];
  return h("g.ex-travellers", { "aria-hidden": true }, mineOnTop);
}

/**
 * On a phone the flags of a tall map start out of sight, so this names them.
 * @param {Trip} trip
 * @param {Pieces} ui
 */
function bearings({ cells, me }, { local }) {
  const flags = cells.filter(({ flag, visited }) => flag && !visited).map(({ name }) => name);
  const far = flags.some((name) => centre(me.at)[1] - centre(name)[1] > OUT_OF_SIGHT);
  return (
    far &&
    (local.zoom ?? 1) >= 1 &&
    h("p.ex-bearings", symbol("flag"), ` ↑ Flags on ${flags.join(", ")}`)
  );
}

/**
 * @param {Trip} trip
 * @param {Pieces} ui
 */
export function map(trip, ui) {
  const { kind, stage } = trip.weather;
  const cursor = trip.cells.find(({ name }) => name === ui.local.cursor)?.name ?? trip.me.at;
  const hexes = h(
    "g.ex-hexes",
    trip.cells.map((cell) => hex(trip, ui, cell, cursor)),
  );
  return ui.area(
    "map",
    "div.ex-map",
    {},
    viewport(trip, ui, ground(trip, ui), trails(trip, ui), hexes, travellers(trip, ui)),
    bearings(trip, ui),
    h("div.ex-sky", { key: `${kind} ${stage}`, class: [kind, `stage-${stage}`] }),
  );
}
