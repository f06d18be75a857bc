// Every tool for a real table, as tiles.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pageWidget } from "../shared/page.js";

/** @param {import("./types.js").Tile} tool */
const tile = (tool) =>
  h(
    "li",
    h("a.cp-tile", { href: tool.href }, icon(tool.icon), h("b", tool.title), h("span", tool.blurb)),
  );

/** @param {import("./types.js").HubDrawn} data */
const draw = ({ shelves, room }) => [
  room &&
    h(
      "div.cp-shared",
      icon("person"),
      h("span", "This phone is at ", h("b", "shared table"), ` ${room.code}`),
      h("a.st-button", { href: room.href }, "Open"),
    ),
  shelves.map(({ name, tools }) => h("section.cp-shelf", h("h2", name), h("ul", tools.map(tile)))),
];

export default pageWidget(draw);
