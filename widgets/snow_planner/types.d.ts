export * from "./view.js";
import type { ChallengeView, SeasonView } from "./view.js";

/** One board draws both boxes. */
export type View = SeasonView & Partial<ChallengeView>;
