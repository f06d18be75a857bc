// Describe a screen with `h`, and `patch` the page to match. Elements that stay are kept, so CSS
// transitions run and focus holds. Text only ever becomes text nodes.

import "./taps.js"; // whatever is drawn here is guarded against double taps

/**
 * @typedef {Record<string, any>} Props `key`, `class`, `onclick` and the like, or attributes
 * @typedef {Part | string | number | boolean | null | undefined | Child[]} Child
 * @typedef {{node: ChildNode, part: Part | string, inside: Drawn[]}} Drawn
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);
/** @type {Props} */
const NO_PROPS = Object.freeze({});
/** @type {Props} */
const UNSPOKEN = Object.freeze({ "aria-hidden": true });

/** An element's description. It never changes, so one may be drawn again and again. */
export class Part {
  /** @type {Part | undefined} */
  #unspoken;

  /**
   * @param {string} tag
   * @param {string} classes the selector's and those of `props.class`
   * @param {Props} props
   * @param {(Part | string)[]} children
   */
  constructor(tag, classes, props, children) {
    this.tag = tag;
    this.classes = classes;
    this.key = props.key;
    this.props = props;
    this.children = children;
  }

  /** @param {string} name */
  hasClass(name) {
    return this.classes.includes(name) && this.classes.split(" ").includes(name);
  }

  /** The same, hidden from a screen reader. */
  unspoken() {
    if (this.#unspoken) return this.#unspoken;
    const props = this.props === NO_PROPS ? UNSPOKEN : { ...this.props, ...UNSPOKEN };
    return (this.#unspoken = new Part(this.tag, this.classes, props, this.children));
  }
}

/** What each patched element holds. Comparing with this is far quicker than visiting the page. */
const drawnIn = /** @type {WeakMap<Element, Drawn[]>} */ (new WeakMap());
let patching = false;

/** @type {Map<string, [string, string]>} each selector's tag and classes */
const selectors = new Map();

/**
 * `h("button.card", {class: {flipped}, onclick}, "Draw")`. The props may be left out.
 * An element with the prop `foreign` keeps whatever children someone else gives it.
 * @param {string} selector
 * @param {[first?: Props | Child, ...rest: Child[]]} given
 * @returns {Part}
 */
export function h(selector, ...given) {
  const named = selectors.get(selector) ?? read(selector);
  const first = given[0];
  const hasProps = first && typeof first === "object" && !isFlat(first) && !Array.isArray(first);
  const props = hasProps ? /** @type {Props} */ (given.shift()) : NO_PROPS;
  const children = given.every(isFlat) ? given : flatten(/** @type {Child} */ (given), []);
  return new Part(
    named[0],
    hasProps ? withClasses(named[1], props.class) : named[1],
    props,
    children,
  );
}

/**
 * @param {unknown} child
 * @returns {child is Part | string}
 */
function isFlat(child) {
  return child instanceof Part || (typeof child === "string" && child !== "");
}

/** @param {string} selector */
function read(selector) {
  const [tag, ...classes] = selector.split(".");
  /** @type {[string, string]} */
  const named = [tag || "div", classes.join(" ")];
  selectors.set(selector, named);
  return named;
}

/**
 * @param {string} names
 * @param {any} more a name, a list, or names mapped to whether they apply
 * @returns {string}
 */
function withClasses(names, more) {
  if (!more) return names;
  if (typeof more === "string") return names ? `${names} ${more}` : more;
  if (Array.isArray(more)) return more.reduce(withClasses, names);
  for (const name in more) if (more[name]) names = withClasses(names, name);
  return names;
}

/**
 * @param {Child} child
 * @param {(Part | string)[]} into
 */
function flatten(child, into) {
  if (Array.isArray(child)) for (let n = 0; n < child.length; n++) flatten(child[n], into);
  else if (typeof child === "number") into.push(String(child));
  else if (child && child !== true) into.push(child);
  return into;
}

/**
 * For a drawing that depends on its arguments alone, of which there are few, such as a card's face.
 * Each is described once, and `patch` passes over it.
 * @template {unknown[]} Facts
 * @param {(...facts: Facts) => Child} describe
 * @returns {(...facts: Facts) => Child}
 */
export function remembered(describe) {
  /** @type {Map<string, Child>} */
  const made = new Map();
  return (...facts) => {
    const key = JSON.stringify(facts);
    if (!made.has(key)) made.set(key, describe(...facts));
    return made.get(key);
  };
}

/**
 * Make an element's children match.
 * @param {Element} parent
 * @param {Child} content
 * @param {boolean} [inPlace] a part whose key is new takes over a spare element of its sort, which
 *   is quicker where nothing should make an entrance
 * @returns {void}
 */
export function patch(parent, content, inPlace = false) {
  // A field that is taken away can tell of its change there and then, and so ask for a redraw.
  if (patching) return queueMicrotask(() => patch(parent, content, inPlace));
  patching = true;
  try {
    drawnIn.set(parent, match(parent, drawnIn.get(parent) ?? [], flatten(content, []), inPlace));
  } finally {
    patching = false;
  }
}

/**
 * @param {Element} parent
 * @param {Drawn[]} drawn
 * @param {(Part | string)[]} parts
 * @param {boolean} inPlace
 */
function match(parent, drawn, parts, inPlace) {
  // Most children are where they were, and need no search.
  const most = Math.min(drawn.length, parts.length);
  let settled = 0;
  for (; settled < most && sameKind(drawn[settled].part, parts[settled]); settled++)
    update(drawn[settled], parts[settled], inPlace);
  if (settled === drawn.length && settled === parts.length) return drawn;

  const [kept, rest] = [drawn.slice(0, settled), parts.slice(settled)];
  const spare = new Set(drawn.slice(settled));
  const found = /** @type {(Drawn | undefined)[]} */ ([]);
  for (const kind of inPlace ? [kindOf, sortOf] : [kindOf]) pair(rest, spare, kind, found);
  for (const { node } of spare) node.remove();
  let next = settled ? kept[settled - 1].node.nextSibling : parent.firstChild;
  rest.forEach((part, index) => {
    const one = found[index] ?? create(parent, part);
    if (one.node === next) next = next.nextSibling;
    else parent.insertBefore(one.node, next);
    update(one, part, inPlace);
    kept.push(one);
  });
  return kept;
}

/**
 * Give each part that has none yet the first spare element of its kind.
 * @param {(Part | string)[]} parts
 * @param {Set<Drawn>} spare
 * @param {(part: Part | string) => string} kind
 * @param {(Drawn | undefined)[]} found by the part's place
 */
function pair(parts, spare, kind, found) {
  /** @type {Map<string, Drawn[]>} */
  const waiting = new Map();
  for (const one of spare) {
    const name = kind(one.part);
    waiting.get(name)?.push(one) ?? waiting.set(name, [one]);
  }
  parts.forEach((part, index) => {
    const one = (found[index] ??= waiting.get(kind(part))?.shift());
    if (one) spare.delete(one);
  });
}

/** @param {Part | string} part */
const sortOf = (part) =>
  typeof part === "string" ? "" : `${part.tag} ${part.classes.split(" ", 1)[0]}`;

/**
 * An element is reused for a part with the same tag and key; without a key, the same first class.
 * @param {Part | string} part
 */
const kindOf = (part) =>
  typeof part === "string" || part.key == null ? sortOf(part) : `${part.tag} ${part.key}`;

/**
 * @param {Part | string} old
 * @param {Part | string} part
 */
function sameKind(old, part) {
  if (typeof old === "string" || typeof part === "string") return typeof old === typeof part;
  if (old.tag === part.tag && old.key === part.key && old.classes === part.classes) return true;
  return kindOf(old) === kindOf(part);
}

/**
 * It is built whole before it joins the page, where every change has its price.
 * @param {Element} parent
 * @param {Part | string} part
 * @returns {Drawn}
 */
function create(parent, part) {
  if (typeof part === "string") return { node: document.createTextNode(part), part, inside: [] };
  const { tag, classes, props, children } = part;
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const node = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const inside = props.foreign ? [] : children.map((child) => create(node, child));
  for (const child of inside) node.appendChild(child.node);
  const drawn = { node, part, inside };
  if (classes) node.setAttribute("class", classes);
  for (const name in props) if (props[name] !== undefined) set(drawn, name, props[name]);
  return drawn;
}

/**
 * @param {Drawn} drawn
 * @param {Part | string} part of its kind
 * @param {boolean} inPlace
 */
function update(drawn, part, inPlace) {
  if (drawn.part === part) return;
  const before = /** @type {Part} */ (drawn.part);
  const node = /** @type {Element} */ (drawn.node);
  drawn.part = part;
  if (typeof part === "string") return void (node.nodeValue = part);
  const { classes, props, children } = part;
  if (!props.foreign) drawn.inside = match(node, drawn.inside, children, inPlace);
  if (classes !== before.classes) node.setAttribute("class", classes);
  if (props === before.props) return;
  const old = before.props;
  for (const name in old) if (!(name in props)) set(drawn, name, undefined);
  for (const name in props) {
    const now = props[name];
    if (now !== old[name] && !(typeof now === "function" && old[name])) set(drawn, name, now);
  }
}

/**
 * A listener asks the latest part what to do, so it stays however often that is drawn again.
 * @param {Drawn} drawn
 * @param {string} name
 * @param {any} value
 */
function set(drawn, name, value) {
  if (name === "class" || name === "key" || name === "foreign") return;
  const element = /** @type {any} */ (drawn.node);
  /** @param {Event} event */
  const listener = (event) => /** @type {Part} */ (drawn.part).props[name](event);
  if (name.startsWith("on")) element[name] = value ? listener : null;
  else if (LIVE.has(name)) element[name] = value ?? "";
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
