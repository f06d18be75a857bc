// A real table's page on the stage of stage.js, and what is wrong at each prompt of Teach my table.
/* global modelOf, controls */

window.prompts = {
  count: 0,

  async open(folder) {
    const { default: table } = await import(`/widgets/${folder}/table.js`);
    const { default: shell } = await import("/widgets/app/shell.js");
    const [app, { signal }] = [modelOf({ alone: true }), new AbortController()];
    await new Promise((mounted) => {
      const host = { getWidget: () => ({ render: mounted }) };
      shell.render({ model: app, el: document.body, host, signal }).then(() => {
        app.set("widget", "table");
        const up = { label: "Back", href: "#/" };
        app.set("page", { count: 1, asked: "", up, kind: "live", heading: "Game", data: {} });
      });
    }).then(({ el }) => {
      this.show = async (page) => {
        const data = { revision: 1, answered: 0, page };
        if (this.model) this.model.set("data", data);
        else table.render({ model: (this.model = modelOf({ data })), el, signal });
        await this.fitted();
      };
    });
  },

  /** The step is fitted in a microtask, and may then be drawn and fitted once more. */
  async fitted() {
    for (let n = 0; n < 3; n++) await null;
  },

  /** The faults of a step, and of the screens that had to come before it. */
  async read({ lesson, table }) {
    const [found, texts] = [[], []];
    for (;;) {
      found.push(...controls.hidden(), ...controls.blanks());
      texts.push(document.querySelector(".cp-step")?.textContent);
      const goesOn = lesson.stage === "play" && document.querySelector(".cp-step > .cp-big");
      if (!goesOn) break;
      goesOn.click();
      await this.fitted();
    }
    const said = [...table.news, ...(lesson.stage === "play" ? lesson.fresh : [])];
    if (!said.every(({ text }) => texts.join().includes(text))) found.push("some news or a rule");
    const repeats = document.querySelector(".cp-main :not(.cp-stepper) > [data-again]");
    if (repeats && table.news.length === 1 && texts.length > 1) found.push("room for a quick run");
    if (document.documentElement.scrollWidth > innerWidth) found.push("the right edge");
    return found;
  },

  async sweep({ pictures, announcements, named }) {
    const faults = [];
    for (const [name, picture] of pictures) {
      const { lesson, rules } = picture;
      const fresh = lesson.stage === "play" ? lesson.rules.map((id) => rules[id]) : null;
      const counts = !fresh ? [0] : fresh.length ? [2] : [1, announcements.length];
      for (const count of counts) {
        // Numbered, so that none counts as read.
        const news = announcements
          .slice(0, count)
          .map((one) => ({ ...one, text: `${one.text} ${++this.count}.` }));
        const table = { ...picture.table, news };
        await this.show({ ...picture, table });
        const found = await this.read({ lesson: { ...lesson, fresh }, table });
        if (named && count < 2) found.push(...controls.twins().map((twin) => `twin of ${twin}`));
        if (found.length) faults.push(`${name}, ${count} announcements: ${found.join("; ")}`);
      }
    }
    return faults;
  },
};
