// A Hotel: its rooms, its Window grid and the backs of its Projects.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { cube, die, gains, spoken, symbol } from "./art.js";
import { aboutCard, guestFace, isQuiz, myDecision, part, projectBack } from "./cards.js";
import { scene } from "./scenes.js";
import { stock } from "./tray.js";

/**
 * @import {Child, Props} from "../shared/dom.js"
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {View} from "./types.js"
 */

/**
 * A place for a Window. While one may be moved, it is picked up and then put down.
 * @param {View} view
 * @param {Pieces} ui
 * @param {string} space
 * @param {string} selector
 * @param {PieceProps & Props} props
 * @param {...Child} children
 */
export function windowSpace(view, ui, space, selector, props, ...children) {
  if (myDecision(view) !== "window-move")
    return ui.piece(selector, { ...props, move: `window ${space}` }, children);
  const lifted = ui.held("window");
  const placing = { ...props, move: lifted && `${lifted} ${space}` };
  return ui.pickable(selector, { slot: "window", starts: [`move ${space}`] }, placing, children);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {number} seat
 */
function rooms(view, ui, seat) {
  const doors = Object.entries(view.hotels[seat].rooms).map(([room, stay]) => {
    if (!stay)
      return ui.piece(
        "button.sp-card.empty",
        { key: room, name: "Free room", rule: "snow-planner.station" },
        h("span", "Free", h("span.sp-label", " room")),
      );
    const card = view.cards[stay.card];
    const about = aboutCard(card, "snow-planner.payment");
    const props = {
      ...about,
      key: `${room} ${stay.card}`,
      name: `${about.name}, Day ${stay.day}${stay.served ? ", served" : ""}`,
      move: seat === view.seat && `serve ${room}`,
      class: `sp-${card.colour}`,
      "data-from": "station",
    };
    return ui.piece(
      "button.sp-card",
      props,
      guestFace(card, stay),
      stay.served && h("span.sp-tag.good", icon("check"), h("span.sp-label", "Served")),
    );
  });
  return h("div.sp-cards.sp-floor", doors);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {number} seat
 */
function windows(view, ui, seat) {
  const hotel = view.hotels[seat];
  /** @type {(space: string, selector: string, props: PieceProps & Props, ...children: Child[]) => Child} */
  const place = (space, selector, props, ...children) =>
    seat === view.seat
      ? windowSpace(view, ui, space, selector, props, children)
      : ui.piece(selector, props, children);
  const holding = (/** @type {string} */ space) => `${hotel.windows[space] ?? "no"} Window`;
  const grid = Object.entries(view.grid).map(([space, reward]) => {
    const colour = hotel.windows[space];
    /** @type {PieceProps} */
    const props = {
      key: space,
      name: `Hotel space ${space.slice(1)}, ${holding(space)}`,
      about: `A Window placed here gives ${spoken(reward)}.`,
      rule: "snow-planner.window",
      class: { glazed: colour },
    };
    return place(
      space,
      "button.sp-window",
      props,
      colour ? h("span.sp-pane", symbol(`${colour}-window`)) : gains(reward),
    );
  });
  const backs = hotel.projects.map(({ space, name, colour }) => {
    const shared = view.pyramid?.some(({ id }) => id === space) && `Co-op ${space.toUpperCase()}`;
    /** @type {PieceProps} */
    const props = {
      key: space,
      name: `${name} (${colour}), ${holding(space)}`,
      rule: "new-season.project-window",
      class: `sp-${colour}`,
    };
    return place(
      space,
      "button.sp-built",
      props,
      projectBack(colour, hotel.windows[space]),
      h("small.sp-label", shared || name),
    );
  });
  return [h("div.sp-grid.sp-floor", grid), backs.length > 0 && h("div.sp-backs", backs)];
}

/**
 * What lies beside a Hotel.
 * @param {View} view
 * @param {Pieces} ui
 * @param {number} seat
 */
function belongings(view, ui, seat) {
  const hotel = view.hotels[seat];
  const rival = seat !== view.seat;
  /** @type {(name: string, rule: RuleId, ...children: Child[]) => Child} */
  const chip = (name, rule, ...children) =>
    ui.piece("button.sp-chip", { name, rule }, children.length ? children : name);
  /** @type {(title: string, rule: RuleId, colours: string[]) => Child} */
  const people = (title, rule, colours) =>
    colours.length > 0 &&
    chip(
      `${title}: ${colours.join(", ")}`,
      rule,
      title,
      colours.map((colour) => symbol(`${colour}-guest`)),
    );
  const inPlay = [hotel.talent ?? [], hotel.lasting].flat().map((id) => view.cards[id]);
  return h(
    "div.sp-chips",
    people("Checked out", "snow-planner.check-out", hotel.checked_out),
    people("VIPs", "snow-planner.vip", hotel.vips),
    chip(`Opening Guest ${hotel.opening}`, "snow-planner.opening-guest"),
    !isQuiz(ui) &&
      chip(
        `Score if it ended now: ${hotel.score}`,
        "new-season.score-tracks",
        `Score now: ${hotel.score}`,
      ),
    hotel.cubes !== undefined &&
      chip(`${hotel.cubes} cubes left`, "new-challenge.cubes", cube(view, seat), `×${hotel.cubes}`),
    rival && [
      inPlay.map((card) =>
        ui.piece(
          "button.sp-chip",
          aboutCard(
            card,
            card.kind === "talent" ? "snow-planner.talent" : "snow-planner.lasting-event",
          ),
          scene(card.name),
          h("span.sp-label", card.name),
        ),
      ),
      hotel.hand > 0 &&
        chip(`Events in hand: ${hotel.hand}`, "snow-planner.event", hotel.hand, symbol("event")),
      hotel.tiles > 0 &&
        chip(
          `Face-down Bonus tiles: ${hotel.tiles}`,
          "new-season.bonus-tile",
          hotel.tiles,
          symbol("tile"),
        ),
      Boolean(hotel.sleds_up) &&
        chip(
          "Dog Sled, face up",
          "new-challenge.dog-sled",
          symbol("sled"),
          h("span.sp-label", "Sled"),
        ),
      view.snowman === seat &&
        chip("The Snowman", "new-season.snowman", symbol("snowman"), h("span.sp-label", "Snowman")),
    ],
  );
}

/**
 * @param {View} view
 * @param {number} seat
 */
const roof = (view, seat) =>
  h("div.sp-roof", { class: `seat-${seat}` }, h("b", view.hotels[seat].name));

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function ownHotel(view, ui) {
  const { seat } = view;
  return [
    part(ui, "rooms", "Rooms", roof(view, seat), rooms(view, ui, seat)),
    part(ui, "windows", "Windows", windows(view, ui, seat), belongings(view, ui, seat)),
  ];
}

/**
 * @param {View} view
 * @param {Pieces} ui
 * @returns {import("../shared/panels.js").Panel[]}
 */
export function rivals(view, ui) {
  return view.hotels.flatMap((hotel, seat) => {
    if (seat === view.seat) return [];
    const home = hotel.dice.filter(({ space }) => !space);
    const name = `${hotel.name}'s dice at home: ${home.map(({ face }) => face).join(", ") || "none"}`;
    const dice = home.map(({ id, face }) => die(view, { seat, die: id, face }));
    const body = h(
      "div.sp-rival",
      { "data-edit": `seat ${seat}` },
      roof(view, seat),
      rooms(view, ui, seat),
      windows(view, ui, seat),
      h(
        "div.sp-holdings",
        stock(hotel, ui),
        home.length > 0 && ui.piece("button.sp-home", { name, rule: "snow-planner.place" }, dice),
      ),
      belongings(view, ui, seat),
      ui.stepIn(seat, `Free action for ${hotel.name}`),
    );
    const sheet = part(ui, "rivals", "Another Hotel", body);
    // By its place, so that when the turn passes a Hotel is touched up, and not built anew.
    const id = `rival ${seat - Number(seat > view.seat)}`;
    return { name: "rivals", title: "More", id, symbol: "list", body: sheet };
  });
}
