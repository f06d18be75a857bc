// The pictures on Events. They decorate, and mean nothing.

import { h } from "../shared/dom.js";
import { pictures } from "../shared/icons.js";

const [RED, GOLD, WOOD, ICE, NIGHT, PINK, CREAM] = [
  "#e5534b",
  "#ffd23e",
  "#b9773c",
  "#bfe6f7",
  "#1d4a78",
  "#f27d9b",
  "#fff3d6",
];

/** @type {(d: string, fill: string) => string} */
const shape = (d, fill) => `<path d="${d}" fill="${fill}" stroke="#26364a" stroke-width=".8"/>`;
/** @type {(d: string, colour: string, width?: number) => string} */
const line = (d, colour, width = 1.5) =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;

/** @type {Record<string, string>} */
const SCENES = {
  cloud:
    shape("M6 14a4 4 0 0 1 0-8 6 6 0 0 1 11.5.5 3.8 3.8 0 0 1 .5 7.5z", "#fff") +
    line("M6 18v.1M12 18v.1M18 18v.1M9 22v.1M15 22v.1", "#2577c4", 2.4),
  cake:
    shape("M3 12h18v10H3z", CREAM) +
    shape("M3 12h18v3q-3 3-6 0-3 3-6 0-3 3-6 0z", PINK) +
    line("M8 11V7M12 11V6M16 11V7", RED) +
    line("M8 5v.1M12 4v.1M16 5v.1", "#f58f2e", 2.4),
  poster:
    shape("m5 2 15 2-2 18-15-2z", CREAM) +
    shape("m6 15 5-8 5 9z", "#4a9be8") +
    line("m6 17.5 9 1.2M12.5 3.5v.1", RED),
  moon:
    shape("M1 22 23 13v9z", "#fff") +
    shape("M14 9A6 6 0 0 1 7 2a6.2 6.2 0 1 0 7 7z", GOLD) +
    line("M18 4v.1M21 8v.1", NIGHT, 2),
  fondue:
    line("m9 11-3-9M14 11l5-9", "#7c8fa5") +
    shape("M3 10h18v3q0 6-9 6t-9-6z", RED) +
    line("M4 10h16", GOLD, 2.4) +
    line("m7 19-2 4M17 19l2 4", "#26364a"),
  board:
    line("m7 16-3 7M17 16l3 7", WOOD, 2) +
    shape("M2 3h20v14H2z", "#2f6b52") +
    line("M6 6q10 1 5 4t7 4", "#fff"),
  ladder:
    line("M5 23 9 2M13 23l3-21M8 7h7M7 12h7.5M6 17h8", WOOD, 1.8) +
    shape("M17 16h6l-1 7h-4z", "#4a9be8"),
  roller:
    shape("M3 3h15v6H3z", PINK) + line("M18 6h3v6h-9v4", "#7c8fa5") + line("M12 16v6", WOOD, 3),
  stall:
    line("M4 10v12M20 10v12", WOOD) +
    shape("M3 17h18v5H3z", WOOD) +
    shape("M4 3h16l3 7H1z", RED) +
    line("m9 4-1 5.5M15 4l1 5.5", "#fff", 2.4),
  fireworks:
    line("M9 2v4M9 12v4M2 9h4M12 9h4M4 4l2.5 2.5M14 4l-2.5 2.5M4 14l2.5-2.5", RED) +
    line(
      "M17 12v3M17 20v3M12 17.5h3M19.5 17.5h3M13.5 14l1.5 1.5M19 19.5l2 2M21 14l-2 2",
      "#7550a3",
    ),
  skate:
    shape("M5 3h7v8l8 3v4H4z", "#fff") +
    line("M2 21.5h18q2.5 0 2.5-2.5M7 18v3M17 18v3", "#7c8fa5") +
    line("M9 6h3M9 9h3", RED),
  balloons:
    line("m8 12 4 11 4-9", "#7c8fa5", 1) +
    shape("M3 7a5 5.5 0 1 1 10 0 5 5.5 0 0 1-10 0z", RED) +
    shape("M12 9a4.5 5 0 1 1 9 0 4.5 5 0 0 1-9 0z", GOLD),
  groomer:
    shape("M7 7h8l3 9H7z", RED) +
    shape("M9 9h5l1 4H9z", ICE) +
    shape("M5 16h13a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6z", "#56657a") +
    line("M6 19h.1M11.5 19h.1M17 19h.1", "#fff", 2.4),
  oven:
    shape("M10 1h4v6h-4z", "#7c8fa5") +
    shape("M2 22v-7a10 9 0 0 1 20 0v7z", "#c9a58a") +
    shape("M7 22v-4a5 5 0 0 1 10 0v4z", "#f58f2e"),
  cocoa:
    line("M17 11c6-1 6 7 0 6.5M8 6.5c-2-2 2-3 0-5M13 6.5c-2-2 2-3 0-5", "#7c8fa5") +
    shape("M3.5 9h14v9a4 4 0 0 1-4 4h-6a4 4 0 0 1-4-4z", RED),
  book:
    shape("M1 6q6-2 11 1 5-3 11-1v14q-6-2-11 1-5-3-11-1zM12 7v14", CREAM) +
    line("M4 10h5M4 14h5M15 14l7-12", NIGHT, 1.2),
  postcard:
    shape("M1.5 5h21v15h-21z", CREAM) +
    shape("M16 7h4.5v5H16z", RED) +
    line("M12 8v9M4 10h5M4 14h5M15 16h5", "#7c8fa5", 1),
  torch: line("m9 23 3-11", WOOD, 3) + shape("M12 13C5 11 10 5 13 1c1 4 7 10-1 12z", "#f58f2e"),
  barn: shape("M3 22V10l9-7 9 7v12z", RED) + line("M8 13h8v8H8zl8 8M16 13l-8 8", "#fff", 1.2),
  mitten:
    shape("M7 18V8a5 6 0 0 1 10 0v2q5-2 4 2l-4 6z", "#4cb872") + shape("M6 18h12v4H6z", "#fff"),
  piggy:
    shape("M3 13q0-7 10-7l3-3v4q3 1 4 4h3v5h-3l-2 2v4h-3v-2H9v2H6v-4q-3-2-3-5z", PINK) +
    line("M9 9h4M17 11v.1", "#26364a"),
  trophy:
    line("M6 5H2q0 6 6 6M18 5h4q0 6-6 6", "#b98600") +
    shape("M6 2h12v7l-5 6v3h4v4H7v-4h4v-3L6 9z", GOLD),
  bunting:
    line("M0 4q12 7 24 0", "#26364a", 1) +
    shape("m1 5 6 2-4 9z", RED) +
    shape("M9 7.5h6L12 18z", GOLD) +
    shape("m17 7 6-2-2 11z", "#4cb872"),
};

/** @type {Record<string, string>} */
const BY_NAME = {
  Snowfall: "cloud",
  "Bake Sale": "cake",
  Poster: "poster",
  "Night Skiing": "moon",
  "Fondue Night": "fondue",
  Masterclass: "board",
  Glazier: "ladder",
  Renovation: "roller",
  "Swap Meet": "stall",
  Gala: "fireworks",
  "Ice Show": "skate",
  "Open Day": "balloons",
  "Snow Cannon": "groomer",
  "Stone Oven": "oven",
  "Welcome Drink": "cocoa",
  Billboard: "poster",
  "Guest Book": "book",
  Postcards: "postcard",
  Brochure: "book",
  "Town Fair": "bunting",
  "Barn Raising": "barn",
  "Torch Parade": "torch",
  "Lend a Hand": "mitten",
  "Window Fund": "piggy",
  Prudence: "piggy",
  Hospitality: "cocoa",
  Grooming: "groomer",
  Baking: "oven",
  Thrift: "piggy",
  Teaching: "board",
  "Bright Rooms": "ladder",
  "Expert Staff": "board",
  "Snow Festival": "skate",
  Banquet: "fondue",
  "Master Plan": "trophy",
  "Joint Venture": "mitten",
};
const FOR_ANY = ["bunting", "balloons", "trophy", "fireworks", "moon", "stall", "torch"];

const picture = pictures("sp-scene", SCENES);

/**
 * Any name gives a picture, so a pack needs no art of its own.
 * @param {string} name
 */
export function scene(name) {
  const drawn = Object.hasOwn(BY_NAME, name)
    ? BY_NAME[name]
    : FOR_ANY[name.length % FOR_ANY.length];
  return h("span.sp-scene.st-art", picture(drawn));
}
