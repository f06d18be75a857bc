// The table of New Season and New Challenge. Areas for a lesson's `focus`: round, dice (with the
// stock, Dog Sled and Snowman), choice (drafts and offers), areas (where dice go), projects (the
// display and its die spaces), station, rooms, windows (the grid and Project backs), hand (with
// the Talent and Bonus tiles), shared, goals, tracks, promotion, works, pyramid, victory, rivals.

import { boardWidget } from "../shared/board.js";

export default boardWidget((_, ui) => ui.log());
