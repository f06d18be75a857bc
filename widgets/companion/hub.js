// Every tool for a real table, as tiles.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";
import "../expedition/drawings.js";
import "../snow_planner/art.js";
import "../snowcrest/art.js";

/** @param {{href: string, title: string, blurb: string, icon: string}} tool */
const tile = (tool) =>
  h("li", h("a.cp-tile", { href: tool.href }, icon(tool.icon), h("b", tool.title), h("span", tool.blurb)));

/** @param {{name: string, tools: Parameters<typeof tile>[0][]}[]} shelves */
const draw = (shelves) =>
  shelves.map(({ name, tools }) => h("section.cp-shelf", h("h2", name), h("ul", tools.map(tile))));

export default pageWidget(draw);
