export default () => ({
  initialize: ({ model }) => ({ name: `badge ${model.get("label")}` }),
  render({ model, el }) {
    el.className = "badge";
    el.textContent = model.get("label");
    return () => (window.badgesGone = (window.badgesGone ?? 0) + 1);
  },
});
