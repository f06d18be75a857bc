// A real game in progress.

import { tableWidget } from "../../companion/table.js";
import { CHALLENGE } from "./challenge.js";
import { SEASON } from "./season.js";

export default tableWidget({ ...SEASON, ...CHALLENGE });
