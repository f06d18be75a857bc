// Describe a screen with `h`, and `patch` the page to match. Elements that stay are kept, so CSS
// transitions run and focus holds. Text only ever becomes text nodes.

/**
 * @typedef {Record<string, any>} Props `key`, `class`, `onclick` and the like, or attributes
 * @typedef {{tag: string, props: Props, children: (Part | string)[]}} Part
 * @typedef {Part | string | number | boolean | null | undefined | Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);

/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();

/**
 * `h("button.card", {class: {flipped}, onclick}, "Herder")`. The props may be left out.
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
  const [tag, ...classes] = selector.split(".");
  props.class = classNames([classes, props.class]) || undefined;
  const children = flatten(hasProps ? rest : [/** @type {Child} */ (first), rest], []);
  return { tag: tag || "div", props, children };
}

/**
 * @param {any} value a name, a list, or names mapped to whether they apply
 * @returns {string}
 */
function classNames(value) {
  if (!value || typeof value === "string") return value || "";
  const names = Array.isArray(value) ? value : Object.keys(value).filter((name) => value[name]);
  return names.map(classNames).filter(Boolean).join(" ");
}

/**
 * @param {Child} child
 * @param {(Part | string)[]} into
 */
function flatten(child, into) {
  if (Array.isArray(child)) for (const inner of child) flatten(inner, into);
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
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = kindOf(drawn.get(node) ?? "");
    spare.get(kind)?.push(node) ?? spare.set(kind, [node]);
  }
  const nodes = parts.map((part) => spare.get(kindOf(part))?.shift() ?? create(parent, part));
  for (const unused of spare.values()) for (const node of unused) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    const part = parts[index];
    if (typeof part !== "string") update(/** @type {Element} */ (node), part);
    else if (node.nodeValue !== part) node.nodeValue = part;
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
 * @param {Element} parent
 * @param {Part | string} part
 */
function create(parent, part) {
  if (typeof part === "string") return document.createTextNode(part);
  const isSvg = part.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, part.tag) : document.createElement(part.tag);
}

/**
 * @param {Element} element
 * @param {Part} part
 */
function update(element, part) {
  const before = drawn.get(element);
  if (before === part) return;
  drawn.set(element, part);
  if (!part.props.foreign) patch(element, part.children);
  for (const name in before?.props) if (!(name in part.props)) set(element, name, undefined);
  for (const [name, value] of Object.entries(part.props)) {
    if (value !== before?.props[name]) set(element, name, value);
  }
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
