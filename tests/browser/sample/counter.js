export default {
  async render({ model, el, host, signal }) {
    await new Promise((welcomed) => {
      model.on("msg:custom", welcomed);
      model.send({ do: "hello" });
    });
    el.innerHTML = `<button>Add</button> <output id="count"></output><div id="badges"></div>`;
    el.querySelector("button").onclick = () => model.send({ do: "add" });
    const draw = () => (el.querySelector("output").textContent = model.get("count"));
    model.on("change:count", draw);
    draw();
    model.on("change:badges", async () => {
      el.querySelector("#badges").replaceChildren();
      for (const ref of model.get("badges")) {
        const place = el.querySelector("#badges").appendChild(document.createElement("span"));
        const badge = await host.getWidget(ref);
        place.title = badge.exports.name;
        place.dataset.label = (await host.getModel(ref)).get("label");
        await badge.render({ el: place });
      }
    });
    window.model = model;
    window.views = (window.views ?? 0) + 1;
    signal.addEventListener("abort", () => window.views--);
  },
};
