// The tiles of At the table, with this game's icons.

import "../art.js";

export { default } from "../../companion/hub.js";
