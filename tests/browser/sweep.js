// What test_tap_sweep.py asks of a page. It listens below the guard, so it hears what gets through.

const CONTROLS = "a[href^='#'], button, summary, [role=button], input[type=checkbox]";
let changedAt = 0;
new MutationObserver(() => (changedAt = performance.now())).observe(document, {
  subtree: true,
  childList: true,
});

/** The games share the frames of their boards and of their real tables. */
const screenOf = (control) =>
  control.closest("[data-entry]")?.dataset.entry.replace(/.*\/(?=board|companion)/, "") +
  (control.closest(".st-page, .st-board") ? "" : document.querySelector("main").className);

/** Controls of one kind are drawn and handled by the same code. */
const kindOf = (control) =>
  [
    control.matches("a, summary") || screenOf(control),
    control.tagName,
    control.classList[0],
    control.dataset.do ?? control.dataset.move?.split(" ")[0] ?? control.parentElement.classList[0],
    control.matches(".lit, .primary"),
    "again" in control.dataset,
  ].join(" ");

const controls = () =>
  [...document.querySelectorAll(CONTROLS)].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled,
  );

window.sweep = {
  reached: [],

  async quiet() {
    changedAt = performance.now();
    while (performance.now() - changedAt < 60 || document.querySelector("[data-sending]"))
      await new Promise(requestAnimationFrame);
  },

  /** The kind and the middle of a control whose kind is not among those, lit ones first. */
  next(tried) {
    this.reached = [];
    for (const control of controls().sort(
      (a, b) => b.matches(".lit, .primary") - a.matches(".lit, .primary"),
    )) {
      if (tried.includes(kindOf(control))) continue;
      control.scrollIntoView({ block: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      if (control.contains(document.elementFromPoint(...spot)))
        return { kind: kindOf(control), spot };
    }
    return null;
  },
};

document.addEventListener(
  "click",
  ({ target, isTrusted, detail }) => {
    const control = target.closest(CONTROLS);
    // What may be reached twice has a name.
    if (control?.dataset.again) window.sweep.reached.push(control.dataset.again);
    else if (isTrusted && detail) window.sweep.reached.push(control ? null : "no control");
  },
  { capture: true },
);
