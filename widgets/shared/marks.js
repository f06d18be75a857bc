// A teacher's marks. A piece is known by its name and its place among those of the same name,
// which is the same on a projector and on a phone.

/** @param {Element} root */
function named(root) {
  /** @type {Record<string, number>} */
  const seen = {};
  return [...root.querySelectorAll("[data-name]")].map((piece) => {
    const name = piece.getAttribute("data-name")?.slice(0, 150) ?? "";
    seen[name] = (seen[name] ?? 0) + 1;
    return { piece, id: `${seen[name]} ${name}` };
  });
}

/**
 * @param {Element} root
 * @param {Element} target
 */
export const markOf = (root, target) => named(root).find(({ piece }) => piece === target)?.id;

/**
 * @param {Element} root
 * @param {string[]} marks
 */
export function showMarks(root, marks) {
  for (const { piece, id } of named(root)) piece.toggleAttribute("data-marked", marks.includes(id));
}
