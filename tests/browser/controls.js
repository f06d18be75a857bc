// What the tests of a real table ask of a page's controls.
(() => {
  const CONTROLS = "button, a[href], summary, input, select";
  const shown = (root) =>
    [...root.querySelectorAll(CONTROLS)].filter((one) => one.checkVisibility());
  const nameOf = (one) =>
    (one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent)
      .replace(/\s+/g, " ")
      .trim();

  function inView(one) {
    const { left, right, top, bottom } = one.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      one.contains(document.elementFromPoint((left + right) / 2, y)),
    );
  }

  window.controls = {
    /** The names that two controls share, with every drawer open. */
    twins() {
      const closed = [...document.querySelectorAll("details.cp-drawer:not([open])")];
      for (const drawer of closed) drawer.open = true;
      const names = shown(document).map(nameOf);
      for (const drawer of closed) drawer.open = false;
      return names.filter((name, n) => names.indexOf(name) < n);
    },
    /** The icons that have no drawing. */
    blanks: () =>
      [...document.querySelectorAll("use")]
        .map((use) => use.getAttribute("href"))
        .filter((href) => !document.querySelector(href)),
    /** Of the question, its controls, its news and its answers: those that are out of view. */
    hidden() {
      const parts = document.querySelectorAll(".cp-step .cp-main, .cp-choices");
      const told = ".cp-question, .cp-big, .cp-step :is(.cp-said, .cp-rule, .cp-plan > div)";
      // Of a list that scrolls by itself, the first row must show.
      const scrolled = (one) => {
        const item = one.closest(".cp-long > *");
        return item && item.offsetTop > item.parentNode.firstChild.offsetTop;
      };
      const needed = [...document.querySelectorAll(told), ...[...parts].flatMap(shown)];
      return needed
        .filter((one) => !scrolled(one) && !inView(one))
        .map((one) => nameOf(one).slice(0, 40));
    },
  };
})();
