// Living on a Jupyter page, which has shortcuts and a theme of its own.

const DARK = "(prefers-color-scheme: dark)";
/** @type {WeakSet<CSSMediaRule>} */
const darkRules = new WeakSet();

/** Our styles follow the system's theme. Where the page has chosen one, they follow that. */
function followTheme() {
  const light = document.body.dataset.jpThemeLight;
  if (light === undefined) return;
  for (const style of document.querySelectorAll("style[id^=st-]"))
    for (const rule of /** @type {HTMLStyleElement} */ (style).sheet?.cssRules ?? []) {
      if (!(rule instanceof CSSMediaRule)) continue;
      if (rule.media.mediaText === DARK) darkRules.add(rule);
      if (darkRules.has(rule)) rule.media.mediaText = light === "false" ? "all" : "not all";
    }
}

new MutationObserver(followTheme).observe(document.body, {
  attributeFilter: ["data-jp-theme-light"],
});

/** @param {HTMLElement} root of a widget whose styles are on the page */
export function settleIn(root) {
  // Lumino looks for a shortcut from the focused element up, as far as one with this mark. A
  // notebook's shortcuts match `:focus`, so a mark on the root would come too late.
  root.addEventListener("focusin", ({ target }) =>
    /** @type {Element} */ (target).setAttribute("data-lm-suppress-shortcuts", "true"),
  );
  followTheme();
}
