export * from "./view.js";
import type { Bill, Goal, Member, Mission, Route, Squad } from "./view.js";

/** The price of a move, or of staying. */
export type Forecast = Bill & Partial<Route>;

export type OwnSquad = Omit<Squad, "members"> & { members: Member[] };

/** A mission, from one seat. */
export type Trip = Mission & { seat: number; me: OwnSquad; goal: Goal };
