// Written by scripts/write-types. Change the Python, and run that again.

export type Achievement = {
  basis: "own" | "practice" | "ruling" | "source";
  goal: Progress[];
  id: string;
  name: string;
  note: string;
  scrolls: number;
  text: string;
};

export type Action = {
  effects: Effect[];
  price: Amount | null;
  text: string;
};

export type Amount = {
  n: number;
  what: string;
};

export type Bid = {
  bid: number;
  seat: number;
};

export type Building = {
  kind: string;
  pays: string;
  piece: string;
  used: boolean;
};

export type Card = {
  actions: Side[];
  anti_curse: boolean;
  basis: "own" | "practice" | "ruling" | "source";
  corner: Amount | null;
  cost: number;
  group: string;
  name: string;
  note: string;
  text: string;
};

export type Effect = {
  n: number;
  per: string;
  verb: string;
  what: string;
};

export type Forest = {
  cards: number;
  full: number;
  juniper: number;
  owed: number;
};

export type Meditation = {
  bids: Bid[];
  prize: number;
};

export type Need = {
  n: number;
  text: string;
  what: string;
};

export type OmenTrack = {
  best: number;
  worst: number;
};

export type Pending = {
  kind: "bid" | "build" | "curse" | "discard" | "outbid" | "pay" | "place" | "setup" | "side" | "turn";
  least?: number;
  lesser?: boolean;
  most?: number | null;
  need?: Need;
  owed?: number;
  part?: number;
  purpose?: string;
  resource?: string;
  seat: number;
};

export type Player = {
  achievements: string[];
  black_omens: number;
  buildings: Building[];
  can_raise: Record<string, number> | null;
  deck: number;
  discards: string[];
  final_tokens: Record<string, number> | null;
  hand: string[] | null;
  hand_size: number;
  lines: string[][];
  must_rest: boolean;
  omen: number;
  points: number;
  rest_gives: Record<string, number>;
  scrolls: number;
  tokens: Record<string, number>;
  village: Space[];
};

export type Progress = {
  have: number[];
  n: number;
  what: string;
};

export type Side = {
  effects: Effect[];
  price: Amount | null;
  side: string;
  text: string;
};

export type Space = {
  card: string | null;
  completes_line: boolean;
  down: boolean;
  in_line: boolean;
  piece: string;
  shows_corner: boolean;
};

export type Spirit = {
  basis: "own" | "practice" | "ruling" | "source";
  curse: Need[];
  deck: "forest" | "guardian";
  id: string;
  lesser_curse: Need[];
  name: string;
  note: string;
  reward: Action;
  text: string;
};

export type View = {
  achievements: Achievement[];
  acting: string | null;
  active: number;
  basic: boolean;
  building_pays: Record<string, string>;
  building_points: number[];
  cards: Record<string, Card>;
  commons: number;
  display: (string | null)[];
  forest: Forest;
  guardians: number;
  held: string | null;
  last_round: boolean;
  meditation: Meditation | null;
  omen_track: OmenTrack;
  over: boolean;
  pending: Pending | null;
  players: Player[];
  pool: number;
  pool_start: number;
  round: number;
  seat: number;
  spirit: Spirit | null;
  supply: Record<string, number>;
};
