// Every widget's `_esm`. It is sent with each instance, so all it does is link the real
// modules, which arrive once in library widgets, and hand over to the entry module.

const SHARED = "shared.js"; // all of shared/, joined
const IMPORT = /^((?:import|export)\s[^;"]*)"(\.\.?\/[^"]+\.js)";/gm;

const page = /** @type {{snowtutorModules?: Map<string, string>}} */ (globalThis);
/** Blob URLs by version and path, shared by the page's widgets. */
const linked = (page.snowtutorModules ??= new Map());

/** @typedef {import("./shared/types.js").Model} Library */

/** @param {string} code */
const addressOf = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/**
 * @param {string} path
 * @param {Library[]} libraries shared first
 * @param {string[]} fresh gains each module that was not linked before, after its imports
 * @returns {string}
 */
function link(path, libraries, fresh) {
  const needed = path === SHARED ? libraries.slice(0, 1) : libraries;
  const key = [...needed.map((library) => library.get("version")), path].join(" ");
  if (!linked.has(key)) {
    /** @type {string} */
    const source = needed.at(-1)?.get("files")[path];
    const code = source.replace(IMPORT, (_, start, relative) => {
      const target = new URL(relative, `file:///${path}`).pathname.slice(1);
      return `${start}"${link(target.startsWith("shared/") ? SHARED : target, libraries, fresh)}";`;
    });
    fresh.push(addressOf(`${code}\n//# sourceURL=${path}`));
    linked.set(key, fresh[fresh.length - 1]);
  }
  return /** @type {string} */ (linked.get(key));
}

/**
 * Its new modules are named all at once, or the browser would find them one level at a time.
 * @param {string} path
 * @param {Library[]} libraries
 */
async function load(path, libraries) {
  /** @type {string[]} */
  const fresh = [];
  const entry = link(path, libraries, fresh);
  if (fresh.length > 1) await import(addressOf(fresh.map((one) => `import "${one}";`).join("")));
  return import(entry);
}

/** @param {Library} library */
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
    const entry = await load(model.get("entry"), libraries);
    props.el.dataset.entry = model.get("entry");
    return entry.default.render(props);
  },
};
