// Written by scripts/write-types. Change the Python, and run that again.

export type Answers = {
  basic: boolean;
  bidders: number[];
  bidding: Said[];
  pool: Said;
  villages: VillageAnswers[];
};

export type Holdings = {
  village: VillageCard[];
  scrolls: number;
  omen: number;
  black_omens: number;
  bid: number;
};

export type Play = {
  players: Holdings[];
  pool: number;
  forest: number;
  omen_best: number | null;
  omen_worst: number | null;
  past_pool: number;
};

export type Said = {
  text: string;
  rule: RuleId;
  tone: "" | "bad" | "good";
};

export type VillageAnswers = {
  line: number[];
  places: string[];
  shows: boolean[];
  verdict: Said[];
};

export type VillageCard = {
  kind: "empty" | "starter" | "villager";
  down: boolean;
  corner: "" | "barley" | "bell" | "bowl" | "gold" | "juniper";
  amount: number;
};
