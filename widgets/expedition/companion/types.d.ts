// Written by scripts/write-types. Change the Python, and run that again.

export type Answers = {
  ap: number;
  camp: Said[];
  canCamp: boolean;
  decks: Said[];
  die: Said;
  disposal: Record<string, [string, number]>;
  practice: RuleId[];
  squads: Said[][];
};

export type Day = {
  die: number | null;
  ap_change: number;
  gained: number;
  spent: number;
  went: "" | "camp" | "move" | "stay";
  frost: number;
  path_ap: number;
  discards: number;
  sorted: boolean;
};

export type Member = {
  name: string;
  spirit: number;
  most_spirit: number;
  frost: number;
};

export type Play = {
  squads: Squad[];
  day: Day;
  rolls: number;
  camp_tools: number;
  rest_spirit: number;
  rest_frost: number;
  drain: number;
};

export type Said = {
  text: string;
  rule: RuleId;
  tone: "" | "bad" | "good";
};

export type Squad = {
  companions: Member[];
  lead: number;
  supplies: number;
  tools: number;
  luck: number;
  cards: number;
  single_use: number;
  extra_meal: number;
  extra_spirit: number;
  extra_sort: number;
  fate: "" | "late" | "lost" | "starved" | "won";
};
