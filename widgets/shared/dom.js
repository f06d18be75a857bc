// Describe a screen with `h`, and `patch` the page to match. Elements that stay are kept, so CSS
// transitions run and focus holds. Text only ever becomes text nodes.

import "./taps.js"; // whatever is drawn here is guarded against double taps

/**
 * @typedef {Record<string, any>} Props `key`, `class`, `onclick` and the like, or attributes
 * @typedef {{tag: string, props: Props, children: (Part | string)[]}} Part
 * @typedef {Part | string | number | boolean | null | undefined | Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);

/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();

/** @type {Map<string, [string, string]>} each selector's tag and classes */
const selectors = new Map();

/**
 * `h("button.card", {class: {flipped}, onclick}, "Draw")`. The props may be left out.
 * An element with the prop `foreign` keeps whatever children someone else gives it.
 * @param {string} selector
 * @param {Props | Child} [first]
 * @param {...Child} rest
 * @returns {Part}
 */
export function h(selector, first, ...rest) {
  const hasProps = first && typeof first === "object" && !Array.isArray(first) && !("tag" in first);
  /** @type {Props} */
  const props = hasProps ? { ...first } : {};
  const named = selectors.get(selector) ?? read(selector);
  props.class = withClasses(named[1], props.class) || undefined;
  const children = flatten(rest, hasProps ? [] : flatten(/** @type {Child} */ (first), []));
  return { tag: named[0], props, children };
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
 * Make an element's children match.
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const parts = flatten(content, []);
  // Most children are where they were, and need no search.
  let next = parent.firstChild;
  let settled = 0;
  while (next && settled < parts.length && sameKind(drawn.get(next) ?? "", parts[settled])) {
    update(next, parts[settled++]);
    next = next.nextSibling;
  }
  if (next || settled < parts.length) rearrange(parent, next, parts.slice(settled));
}

/**
 * Make the children from `first` on match.
 * @param {Element} parent
 * @param {ChildNode | null} first
 * @param {(Part | string)[]} parts
 */
function rearrange(parent, first, parts) {
  const last = first ? first.previousSibling : parent.lastChild;
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let node = first; node; node = node.nextSibling) {
    const kind = kindOf(drawn.get(node) ?? "");
    spare.get(kind)?.push(node) ?? spare.set(kind, [node]);
  }
  const nodes = parts.map((part) => spare.get(kindOf(part))?.shift() ?? create(parent, part));
  for (const unused of spare.values()) for (const node of unused) node.remove();
  let next = last ? last.nextSibling : parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    update(node, parts[index]);
  });
}

/**
 * An element is reused for a part with the same tag and key; without a key, the same first class.
 * @param {Part | string} part
 */
function kindOf(part) {
  if (typeof part === "string") return "";
  return `${part.tag} ${part.props.key ?? part.props.class?.split(" ", 1)[0] ?? ""}`;
}

/**
 * @param {Part | string} old
 * @param {Part | string} part
 */
function sameKind(old, part) {
  if (typeof old === "string" || typeof part === "string") return typeof old === typeof part;
  const { key, class: names } = part.props;
  if (old.tag === part.tag && old.props.key === key && old.props.class === names) return true;
  return kindOf(old) === kindOf(part);
}

/**
 * It is built whole before it joins the page, where every change has its price.
 * @param {Element} parent
 * @param {Part | string} part
 */
function create(parent, part) {
  if (typeof part === "string") return document.createTextNode(part);
  const { tag, props, children } = part;
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const node = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  drawn.set(node, part);
  if (!props.foreign) for (const child of children) node.appendChild(create(node, child));
  for (const name in props) if (props[name] !== undefined) set(node, name, props[name]);
  return node;
}

/**
 * @param {Node} node
 * @param {Part | string} part
 */
function update(node, part) {
  if (typeof part === "string") {
    if (node.nodeValue !== part) node.nodeValue = part;
    return;
  }
  const before = drawn.get(node);
  if (before === part) return;
  drawn.set(node, part);
  const { props, children } = part;
  const unchanged = before && alike(before.children, children);
  if (!props.foreign && !unchanged) patch(/** @type {Element} */ (node), children);
  for (const name in before?.props) if (!(name in props)) set(node, name, undefined);
  for (const name in props) if (props[name] !== before?.props[name]) set(node, name, props[name]);
}

/**
 * Comparing descriptions is far quicker than visiting the elements.
 * @param {(Part | string)[]} before
 * @param {(Part | string)[]} after
 * @returns {boolean}
 */
function alike(before, after) {
  if (before.length !== after.length) return false;
  for (let n = 0; n < after.length; n++) {
    const old = before[n];
    const part = after[n];
    if (old === part) continue;
    if (typeof old === "string" || typeof part === "string" || old.tag !== part.tag) return false;
    for (const name in part.props) if (part.props[name] !== old.props[name]) return false;
    for (const name in old.props) if (!(name in part.props)) return false;
    if (!alike(old.children, part.children)) return false;
  }
  return true;
}

/**
 * @param {any} element
 * @param {string} name
 * @param {any} value
 */
function set(element, name, value) {
  if (name === "key" || name === "foreign") return;
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (LIVE.has(name)) element[name] = value ?? "";
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
