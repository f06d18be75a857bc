// Written by scripts/write-types. Change the Python, and run that again.

export type Area = {
  id: string;
  name: string;
  spaces: Space[];
  text: string;
};

export type Built = {
  colour: string;
  name: string;
  space: string;
};

export type Card = {
  back?: Item[];
  basis: "own" | "practice" | "ruling" | "source";
  colour?: string;
  cost?: Item[];
  days?: Item[][];
  kind: string;
  name: string;
  needs?: Item[];
  penalty?: number;
  reward?: Item[];
  text: string;
  when?: string;
};

export type ChallengeView = {
  areas: Area[];
  beyond: Record<string, Record<string, Hindrance>>;
  block_round: number;
  building: string[];
  card_tokens: number;
  cards: Record<string, Card>;
  decks: Decks;
  die_rule: RuleId | null;
  die_rules: RuleId[];
  goals: Goal[];
  goals_left: number;
  grid: Record<string, Item[]>;
  hand: string[];
  hotels: Hotel[];
  inspector_loss: number;
  leaving: number;
  milestone_offer: string[];
  milestones: Milestone[];
  order: number[];
  pending: Pending | null;
  phase: string;
  projects: Record<string, string | null>;
  promotion_marks: Mark[];
  purple_rewards: Item[][];
  pyramid: PyramidSpace[];
  pyramid_basis: "own" | "practice" | "ruling" | "source";
  rank_points: number[];
  reach: Record<string, Record<string, Reach>>;
  round: number;
  round_card: string | null;
  rounds: number;
  score_token: number;
  seat: number;
  shared: SharedEvent[];
  snowman: number | null;
  station: string[];
  talent_offer: string[];
  tests: Test[];
  third_worker_at: number;
  tile_offer: string[];
  tiles: string[];
  track_values: number[];
  vips: Record<string, string>;
  window_supply: Record<string, number>;
};

export type Decks = {
  events: number;
  guests: number;
  projects: number;
  tiles: number;
};

export type Die = {
  face: number;
  id: string;
  space: string | null;
};

export type Goal = {
  card: string;
  owner: number | null;
};

export type Hindrance = {
  reason: string;
  rule: RuleId;
};

export type Hotel = {
  checked_out: string[];
  cubes?: number;
  dice: Die[];
  hand: number;
  houses: Record<string, number>;
  inspector_loss?: number;
  lasting: string[];
  multipliers: Record<string, number>;
  name: string;
  opening: number;
  points: number;
  projects: Built[];
  promotion: number;
  rooms: Record<string, Stay | null>;
  score: number;
  sleds?: number;
  sleds_up?: number;
  stock: Record<string, number>;
  talent: string | null;
  tiles: number;
  tracks: Record<string, number>;
  triggers: number;
  vips: string[];
  windows: Record<string, string>;
  word?: string;
};

export type Item = [kind: string, amount: number, per?: string, every?: number];

export type Mark = {
  at: number;
  reward: Item[];
};

export type Milestone = {
  card: string;
  progress: number[];
  ranks: (number | "blocked" | null)[];
};

export type Pending = {
  before?: string;
  colour?: string;
  kind: string;
  owed?: number;
  seat: number;
  slot?: string;
  source?: string;
  value?: number;
};

export type PlacedDie = {
  die: string;
  face: number;
  seat: number;
};

export type PyramidSpace = {
  below: string[];
  cost: Item[];
  fails?: Record<string, ("colour" | "cost" | "points" | "support")[]>;
  id: string;
  over: number | null;
  project: Sited | null;
  reward: Item[];
  row: number;
};

export type Reach = {
  can_pay: string[];
  reach: string[];
  refresh: boolean;
  rule: RuleId;
  value: number;
  with_snowman?: Reach;
};

export type SeasonView = {
  areas: Area[];
  beyond: Record<string, Record<string, Hindrance>>;
  building: string[];
  cards: Record<string, Card>;
  decks: Decks;
  die_rule: RuleId | null;
  die_rules: RuleId[];
  goals: Goal[];
  goals_left: number;
  grid: Record<string, Item[]>;
  hand: string[];
  hotels: Hotel[];
  leaving: number;
  milestone_offer: string[];
  milestones: Milestone[];
  order: number[];
  pending: Pending | null;
  phase: string;
  projects: Record<string, string | null>;
  promotion_marks: Mark[];
  purple_rewards: Item[][];
  rank_points: number[];
  reach: Record<string, Record<string, Reach>>;
  round: number;
  round_card: string | null;
  rounds: number;
  score_token: number;
  seat: number;
  snowman: number | null;
  station: string[];
  talent_offer: string[];
  third_worker_at: number;
  tile_offer: string[];
  tiles: string[];
  track_values: number[];
  vips: Record<string, string>;
  window_supply: Record<string, number>;
};

export type SharedEvent = {
  card: string;
  cubes: number[];
  key: string;
};

export type Sited = {
  colour: string;
  owner: number;
  window: string | null;
};

export type Space = {
  dice: PlacedDie[];
  id: string;
  modifier: number;
  open: boolean;
};

export type Stay = {
  card: string;
  day: number;
  last_day: number;
  served: boolean;
};

export type Test = {
  have: number;
  id: "average" | "projects" | "windows";
  passed: boolean;
  target: number;
  text: string;
};
