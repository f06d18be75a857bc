// Every widget's `_esm`. It is sent with each instance, so all it does is link the real
// modules, which arrive once in library widgets, and hand over to the entry module.

const IMPORT = /^((?:import|export)\s[^;"]*)"(\.\.?\/[^"]+\.js)";/gm;

/** @type {Map<string, string>} blob URLs by version and path, shared by the page's widgets */
const linked = (/** @type {any} */ (globalThis).snowtutorModules ??= new Map());

/**
 * @param {string} path
 * @param {import("./shared/types.js").Model[]} libraries shared first
 * @returns {string}
 */
function link(path, libraries) {
  const needed = path.startsWith("shared/") ? libraries.slice(0, 1) : libraries;
  const key = [...needed.map((library) => library.get("version")), path].join(" ");
  if (!linked.has(key)) {
    /** @type {string} */
    const source = needed.at(-1)?.get("files")[path];
    const code = source.replace(IMPORT, (_, start, relative) => {
      const target = new URL(relative, `file:///${path}`).pathname.slice(1);
      return `${start}"${link(target, libraries)}";`;
    });
    const blob = new Blob([code, `\n//# sourceURL=${path}`], { type: "text/javascript" });
    linked.set(key, URL.createObjectURL(blob));
  }
  return /** @type {string} */ (linked.get(key));
}

/** @param {import("./shared/types.js").Model} library */
function addStyles(library) {
  const id = `st-${library.get("version")}`;
  if (document.getElementById(id)) return;
  const sheets = Object.entries(library.get("files")).filter(([path]) => path.endsWith(".css"));
  const textContent = sheets.map(([, text]) => text).join("\n");
  document.head.append(Object.assign(document.createElement("style"), { id, textContent }));
}

export default {
  /** @param {import("./shared/types.js").RenderProps} props */
  async render(props) {
    const { model, host } = props;
    const libraries = await Promise.all(["shared", "own"].map((t) => host.getModel(model.get(t))));
    libraries.forEach(addStyles);
    const entry = await import(link(model.get("entry"), libraries));
    return entry.default.render(props);
  },
};
