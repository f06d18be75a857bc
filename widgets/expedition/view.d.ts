// Written by scripts/write-types. Change the Python, and run that again.

export type Bill = {
  after: Record<string, Health>;
  ap: number;
  ends: boolean;
  frost: number;
  kills: string[];
  left: Record<string, number>;
  spirit: number;
  supplies: number;
  warning: string;
  wins: boolean;
};

export type Camp = {
  after: Record<string, Health>;
  allowed: boolean;
  discarded: string[];
  ends?: boolean;
  frost: number;
  injuries: Named[];
  kills?: string[];
  left?: Record<string, number>;
  open: boolean;
  rule: RuleId | "";
  spirit: number;
  supplies: number;
  tools: number;
  warning: string;
  why_not: string;
  wins?: boolean;
};

export type Campaign = {
  gold: number;
  missions: number;
  report: Report | null;
  reputation: number;
  wins: number;
};

export type Card = {
  ap: number | null;
  basis: "own" | "practice" | "ruling" | "source";
  dispose: string;
  effects: Effect[];
  id: string;
  kind: string;
  name: string;
  owner: string;
  passive: boolean;
  single_use: boolean;
  target: string;
  text: string;
  tools: number;
  trap: string;
};

export type Cell = {
  flag?: boolean;
  name: string;
  terrain: string;
  trap?: Trap;
  type: "danger" | "empty" | "normal" | "obstacle" | "settlement" | "source" | "special" | null;
  used?: boolean;
  visited?: boolean;
};

export type CellType = {
  camp_tools: number;
  name: string;
};

export type Check = {
  choice: string;
  die: number;
  least: number;
  passed: boolean;
};

export type Choice = {
  failure: Outcome | null;
  id: string;
  least: number | null;
  name: string;
  needs: Need[];
  odds: string;
  open: boolean;
  success: Outcome;
};

export type City = {
  collection: number;
  learning: Learning | null;
  recruits: Recruit[];
  roster: Veteran[];
  school: School;
  shop: Ware[];
};

export type Companion = {
  basis: "own" | "practice" | "ruling" | "source";
  experience: number;
  id: string;
  level: number;
  most_spirit: number;
  name: string;
  negative: Told;
  next_level: number | null;
  positive: Told;
  skills: Named[];
  specializations: Specialization[];
  text: string;
};

export type Costs = {
  scout: number;
  sort: number;
};

export type Effect = {
  amount: number;
  icon: string;
  who: string;
};

export type Figure = {
  basis: "own" | "practice" | "ruling" | "source";
  cold: string;
  experience: number;
  frost: number;
  id: string;
  level: number;
  most_spirit: number;
  name: string;
  negative: Told;
  next_level: number | null;
  positive: Told;
  specializations: Specialization[];
  spirit: number;
  text: string;
};

export type Goal = {
  basis: "own" | "practice" | "ruling" | "source";
  flags: number;
  home: boolean;
  id: string;
  name: string;
  needed: number;
  reward: number;
  text: string;
  turns: number;
};

export type Health = {
  frost: number;
  spirit: number;
};

export type Influence = {
  name: string;
  rule: RuleId;
  text: string;
};

export type Learning = {
  companion: string;
  old: string;
};

export type Limit = {
  least: number;
  most: number;
  now: number;
};

export type Limits = {
  deck: Limit;
  load: Limit;
  single_use: Limit;
  squad: Limit;
};

export type Lobby = {
  cards: OwnedCard[];
  companions: Companion[];
  limits: Limits;
  missions: Goal[];
  resources: Record<string, Resource>;
  squad: string[];
  why_not: string;
};

export type Member = {
  basis: "own" | "practice" | "ruling" | "source";
  cold: string;
  experience: number;
  frost: number;
  id: string;
  level: number;
  most_spirit: number;
  name: string;
  negative: Told;
  next_level: number | null;
  positive: Told;
  skills: Named[];
  specializations: Specialization[];
  spirit: number;
  text: string;
};

export type Mission = {
  active: number;
  aiming: Card | null;
  ap: number;
  camp: Camp | null;
  cells: Cell[];
  costs: Costs;
  die: number;
  event: Scene | null;
  height: number;
  home: string;
  influences: Influence[];
  phase: "activation" | "camp" | "end" | "over" | "preparation";
  reach: Record<string, Route>;
  round: number;
  squads: Squad[];
  stay: Bill | null;
  terrains: Record<string, Terrain>;
  trades: Trade[];
  types: Record<string, CellType>;
  warnings: Record<string, string>;
  weather: Weather;
  width: number;
};

export type Named = {
  id: string;
  name: string;
};

export type Need = {
  icon: string;
  met: boolean;
  text: string;
};

export type Outcome = {
  after: Record<string, Health>;
  effects: Effect[];
  ends: boolean;
  kills: string[];
  left: Record<string, number>;
  text: string;
  warning: string;
  wins: boolean;
};

export type OwnedCard = {
  ap: number | null;
  basis: "own" | "practice" | "ruling" | "source";
  dispose: string;
  effects: Effect[];
  id: string;
  kind: string;
  name: string;
  owned: number;
  owner: string;
  packed: number;
  passive: boolean;
  single_use: boolean;
  target: string;
  text: string;
  tools: number;
  trap: string;
};

export type Recruit = {
  basis: "own" | "practice" | "ruling" | "source";
  experience: number;
  id: string;
  level: number;
  most_spirit: number;
  name: string;
  negative: Told;
  next_level: number | null;
  positive: Told;
  price: number;
  skills: Named[];
  specializations: Specialization[];
  text: string;
};

export type Report = {
  dead: string[];
  fate: string;
  gold: number;
  mission: string;
  promoted: string[];
  reputation: number;
};

export type Resource = {
  amount: number;
  most: number;
  weight: number;
};

export type Route = {
  after: Record<string, Health>;
  ap: number;
  ends: boolean;
  frost: number;
  kills: string[];
  left: Record<string, number>;
  route: string[];
  spirit: number;
  supplies: number;
  unknown: number;
  warning: string;
  wins: boolean;
};

export type Scene = {
  basis: "own" | "practice" | "ruling" | "source";
  cell: string;
  check: Check | null;
  choices: Choice[];
  id: string;
  name: string;
  text: string;
  type: string;
};

export type School = {
  level: number;
  price: number;
  subjects: Specialization[];
};

export type Specialization = {
  id: string;
  name: string;
  text: string;
};

export type Squad = {
  at: string;
  dead: Named[];
  deck: number;
  discard: number;
  fate: string;
  found: number;
  gold: number;
  hand: Card[] | null;
  hand_size: number;
  lead: string;
  luck: number;
  members: Figure[];
  path: string[];
  supplies: number;
  tools: number;
};

export type Terrain = {
  ap: number;
  frost: number;
  name: string;
};

export type Told = {
  name: string;
  text: string;
};

export type Trade = {
  get: string;
  give: string;
  id: string;
  name: string;
  text: string;
};

export type Trap = {
  kind: string;
  name: string;
  owner: number;
};

export type Veteran = {
  basis: "own" | "practice" | "ruling" | "source";
  experience: number;
  id: string;
  learnable: Card[];
  level: number;
  most_spirit: number;
  name: string;
  negative: Told;
  next_level: number | null;
  no_course: string;
  positive: Told;
  skills: Card[];
  specializations: Specialization[];
  text: string;
};

export type View = {
  campaign: Campaign | null;
  city: City | null;
  goal: Goal;
  lobby: Lobby | null;
  mission: Mission | null;
  place: string;
  seat: number;
};

export type Ware = {
  ap: number | null;
  basis: "own" | "practice" | "ruling" | "source";
  dispose: string;
  effects: Effect[];
  id: string;
  kind: string;
  name: string;
  owner: string;
  passive: boolean;
  price: number;
  single_use: boolean;
  target: string;
  text: string;
  tools: number;
  trap: string;
};

export type Weather = {
  basis: "own" | "practice" | "ruling" | "source";
  kind: string;
  name: string;
  stage: number;
  text: string;
};
