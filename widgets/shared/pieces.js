// What a game's `draw` gets: the frame, and the means to make pieces that can be tapped.

import { h, Part } from "./dom.js";
import { pickMark, pickProps } from "./drill.js";
import { icon } from "./icons.js";

/**
 * @import {Child, Props} from "./dom.js"
 * @import {Basis, Frame, Rule} from "./types.js"
 *
 * @typedef {object} Facts
 * @property {string} name for screen readers, and the title of its explanation
 * @property {string | (string | false | null | undefined)[] | false | null} [move] what a tap
 *   asks for; of several, the first that is legal. Without one, a tap explains the piece.
 * @property {string} [about] what the piece is or does
 * @property {RuleId} [rule] the rule behind it
 * @property {Basis} [basis] where the component comes from
 * @property {() => Child} [large] a card's face, which opens beside its explanation
 *
 * @typedef {Facts & Props} PieceProps
 */

const FACTS = new Set(["move", "name", "about", "rule", "basis", "large"]);

/**
 * A piece's name and what a tap on it does, with nothing said twice.
 * @param {string} name
 * @param {string} [does]
 */
function spokenName(name, does = "") {
  if (name.includes(does)) return name;
  return does.includes(name) ? does : `${name}. ${does}`;
}

export class Pieces {
  /**
   * @param {Frame} frame
   * @param {Record<string, Rule>} rules
   * @param {Record<string, any>} local the board's own memory, such as an open panel; never rules
   * @param {{redraw: () => void, play: (move: string) => void, dismiss: () => void,
   *   reveal: (selector: string, above?: string) => void}} board
   */
  constructor(frame, rules, local, board) {
    this.frame = frame;
    this.rules = Object.keys(frame.houseRules).length ? { ...rules, ...frame.houseRules } : rules;
    /** @type {Basis} the label of a part of the table that the pack fills; an owner's may keep rows of ours */
    this.packBasis = frame.ownPack ? "mixed" : "practice";
    this.local = local;
    this.redraw = board.redraw;
    this.play = board.play;
    this.dismiss = board.dismiss;
    /** Scroll to a part of the board, once it is drawn. */
    this.reveal = board.reveal;
    /** A game with several screens names the one that it draws, and a new one opens at its top. */
    this.screen = "";
    /** @type {Map<string, () => Child>} by the piece's name */
    this.large = new Map();
    /** A game sets this if free actions may be taken out of turn, to keep their button in place. */
    this.anyTime = false;
    /** The move that a hint or the coach points at. */
    this.hinted = frame.task?.hint?.move ?? frame.coach?.advice?.move ?? null;
    this.labels = new Map(frame.moves.map(({ move, label }) => [move, label]));
    this.verbs = new Set(frame.moves.map(({ move }) => move.split(" ", 1)[0]));
    /** @type {Set<string>} legal moves that are not in here become buttons */
    this.placed = new Set();
  }

  /** @param {string} move */
  isLegal(move) {
    return this.labels.has(move);
  }

  /** @param {...string} verbs */
  asksFor(...verbs) {
    return verbs.some((verb) => this.verbs.has(verb));
  }

  /**
   * A tappable piece: a `button` in HTML or a `g` in SVG. It is lit when its move is legal.
   * @param {string} selector
   * @param {PieceProps} props
   * @param {...Child} children
   */
  piece(selector, props, ...children) {
    const { move, name, about, large } = props;
    if (large) this.large.set(name, large);
    const chosen = this.#chosen(move);
    const label = this.labels.get(chosen);
    const lit = label !== undefined;
    if (lit) this.placed.add(chosen);
    const isButton = selector.startsWith("button");
    /** @type {Props} */
    const attributes = {
      type: isButton ? "button" : undefined,
      role: isButton ? undefined : "button",
      tabindex: isButton ? undefined : 0,
      title: isButton ? about : undefined, // it is read out too, so it leaves out the name
      "data-move": chosen || undefined,
      "data-name": name,
      "data-about": about,
      "data-rule": props.rule,
      "data-basis": props.basis,
      class: undefined,
      key: undefined,
    };
    for (const prop in props) if (!FACTS.has(prop)) attributes[prop] = props[prop];
    const pick = this.frame.drill?.pieces.find(({ id }) =>
      [chosen, name, props["data-cell"]].includes(id),
    );
    const picking = pick && pickProps(pick);
    if (pick) this.placed.add(pick.id);
    Object.assign(attributes, picking);
    const hinted = lit && this.isHinted(chosen);
    attributes.class = [props.class, picking?.class, "st-piece", lit && "lit", hinted && "hinted"];
    const piece = h(selector, attributes, children, pick && pickMark(pick, !isButton));
    const spoken = spokenName(name, label);
    if (piece.children.length === 1 && piece.children[0] === spoken) return piece;
    // Read aloud, the digits beside icons mean nothing, so the name speaks for all that is inside.
    // It is no text, which would have to be laid out whenever it changed.
    const faces = piece.children.map((child) =>
      (typeof child === "string" ? h("span", child) : child).unspoken(),
    );
    faces.push(
      isButton ? h("i.st-unseen", { role: "img", "aria-label": spoken }) : h("title", spoken),
    );
    return new Part(piece.tag, piece.classes, attributes, faces);
  }

  /** @param {Facts["move"]} move */
  #chosen(move) {
    if (!Array.isArray(move)) return move || "";
    const wanted = move.filter((one) => typeof one === "string");
    return wanted.find((one) => this.isLegal(one)) ?? wanted[0] ?? "";
  }

  /**
   * The first of two taps, such as a die that is picked up before its space is chosen. It is lit
   * when a legal move begins with one of `starts`; otherwise it is an ordinary piece.
   * @param {string} selector
   * @param {{slot: string, starts: string[], pressed?: boolean}} pick a slot holds one at a time
   * @param {PieceProps} props
   * @param {...Child} children
   */
  pickable(
    selector,
    { slot, starts, pressed = this.held(slot) === starts[0] },
    props,
    ...children
  ) {
    const moves = [...this.labels.keys()].filter((move) =>
      starts.some((start) => move.startsWith(`${start} `)),
    );
    if (!moves.length) return this.piece(selector, props, children);
    for (const move of moves) this.placed.add(move);
    const hinted = !pressed && moves.some((move) => this.isHinted(move));
    const wiring = { "data-slot": slot, "data-starts": starts.join(";"), "aria-pressed": pressed };
    return this.piece(
      selector,
      { ...props, ...wiring, move: null, class: [props.class, "lit", { hinted }] },
      children,
    );
  }

  /**
   * What has been picked up, as the first of its `starts`. Any move puts it down.
   * @param {string} slot
   * @returns {string | null}
   */
  held(slot) {
    return this.local.held?.[slot] ?? null;
  }

  /**
   * A button that lets a seat step in for free actions, if it can.
   * @param {number} seat
   * @param {string} label
   */
  stepIn(seat, label) {
    const move = this.frame.windows.find((moment) => moment.seat === seat && moment.move)?.move;
    if (!move) return null;
    const props = { type: "button", "data-step-in": seat, onclick: () => this.play(move) };
    return h("button.st-button", props, icon("bolt"), label);
  }

  /** @param {string} move */
  isHinted(move) {
    return this.hinted === move;
  }

  /**
   * A named part of the board. A lesson's `focus` dims the others, and a phone may put the
   * first that it names on top.
   * @param {string} name
   * @param {string} selector
   * @param {Props} props
   * @param {...Child} children
   */
  area(name, selector, props, ...children) {
    const focus = this.frame.task?.focus ?? [];
    const marks = {
      // In a script only one piece glows, and it must not be greyed.
      dim: focus.length > 0 && !focus.includes(name) && !this.frame.task?.script,
      "in-focus": focus.includes(name),
      foremost: focus[0] === name,
    };
    const covered =
      name === "hand" &&
      this.frame.handsHidden &&
      h("p.st-covered", { key: "covered" }, icon("hidden"), " The hand is hidden.");
    return h(
      selector,
      { ...props, "data-area": name, class: [props.class, marks] },
      children,
      covered,
    );
  }

  /** What has happened, newest first. Each line opens its rule. */
  log() {
    /** @type {Map<string, Part> | undefined} most lines were there at the last drawing */
    const known = this.local.lines;
    this.local.lines = new Map();
    const lines = this.frame.log.map(({ id, text, rule, seat, fresh }) => {
      const facts = `${id} ${rule} ${seat} ${fresh} ${text}`;
      const props = { name: text, rule, class: [`seat-${seat}`, { fresh }] };
      const line =
        known?.get(facts) ?? h("li", { key: id }, this.piece("button.st-line", props, text));
      this.local.lines.set(facts, line);
      return line;
    });
    const list = lines.length ? h("ol", lines) : h("p.st-quiet", "Nothing yet.");
    return h("section.st-panel.st-log", h("h3", "What happened"), list);
  }
}
