// A real game in progress.

import { tableWidget } from "../../companion/table.js";
import { TOOLS } from "./trackers.js";

export default tableWidget(TOOLS);
