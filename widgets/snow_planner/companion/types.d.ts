// Written by scripts/write-types. Change the Python, and run that again.

export type ChallengeAnswers = {
  cubes: number[];
  described: boolean;
  die: DieAnswers;
  goals: Said;
  goalsLeft: number;
  guide: Said;
  houses: Record<string, number>[];
  housesRule: RuleId;
  open: boolean[][];
  phaseRules: RuleId[];
  phases: string[];
  pointsRule: RuleId;
  price: Said;
  shapeRule: RuleId;
  sledRule: RuleId;
  snowman: Said | null;
  tests: Said[];
};

export type Coop = {
  events: Event[];
  sleds: number[];
  sleds_used: number[];
  spaces: Project[][];
  bottom: number;
  rows: number;
  thresholds: (number | null)[];
  site: Site;
  tokens: number;
  cost: number;
  to_discard: number;
  change: number[];
  revealed: number;
  blocked: boolean;
};

export type Die = {
  face: number;
  modifier: number;
  slot: "a" | "b" | "c";
  snowman: boolean;
};

export type DieAnswers = {
  reach: string[];
  verdict: Said[];
};

export type Event = {
  name: string;
  cubes: boolean[];
};

export type Hotel = {
  opening: number;
  steps: Record<string, number>;
  projects: Project[];
  tiles: number;
  points: number;
};

export type Milestone = {
  name: string;
  finishers: number[];
};

export type Play = {
  hotels: Hotel[];
  order: number[];
  milestones: Milestone[];
  ranks: number;
  rank_points: number[];
  tiles: number;
  goals: (number | null)[];
  snowman: number | null;
  snowman_waits: number;
  phase: number;
  die: Die;
  track_end: number;
  purple_end: number;
  coop: Coop | null;
};

export type Project = {
  colour: "" | "blue" | "green" | "orange";
  window: "" | "blue" | "green" | "orange";
  owner: number;
  absent: boolean;
};

export type Said = {
  text: string;
  rule: RuleId;
  tone: "" | "bad" | "good";
};

export type SeasonAnswers = {
  die: DieAnswers;
  goals: Said;
  goalsLeft: number;
  guide: Said;
  houses: Record<string, number>[];
  housesRule: RuleId;
  phaseRules: RuleId[];
  phases: string[];
  snowman: Said | null;
};

export type Site = {
  seat: number;
  colour: "blue" | "green" | "orange";
  can_pay: boolean;
};
