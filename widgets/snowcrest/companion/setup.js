// The setup checklist, with this game's icons.

import "../art.js";

export { default } from "../../reference/setup.js";
