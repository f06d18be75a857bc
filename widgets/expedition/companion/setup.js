// The setup checklist, with this game's icons.

import "../drawings.js";

export { default } from "../../reference/setup.js";
